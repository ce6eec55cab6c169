//! Hearts, keys, tangerines, stars and the time, along the top. Each jumps when it changes.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use super::{banner, boss::Bar};
use crate::sim::hero::shooter::Shooter;
use crate::{
    level::{Cell, Level, Thing, ThingId},
    rules::{Angle, Pixel, Speed, Ticks},
    sim::{Clock, Game, GameEvent, Tally, hero::HEARTS},
    view::{
        Align, Canvas, Colour, Layer, Painter, Pen, Scene, Sheet, Stamp, changes::TickChanges,
        sheets, things::share,
    },
};

const HEART: Sheet = sheets::HUD_HEART;
const STAR: Sheet = sheets::HUD_STAR;
/// The middle of the first icon, from the canvas's corner.
const MARGIN: i32 = 12;
/// From one icon to the next.
const PITCH: i32 = 13;
const TANGERINES_AT: Pixel = Pixel::new(MARGIN + 4 * PITCH - 4, MARGIN);
/// Clear of an arena's gate.
const KEYS_AT: Pixel = Pixel::new(MARGIN + PITCH, MARGIN + 22);
/// The room that the time takes, with its icon.
const TIME_WIDTH: i32 = 62;
const DIGIT_WIDTH: i32 = 6;
/// A level with more stars than this shows a count instead.
const MOST_SLOTS: usize = 5;
const JUMP: Ticks = Ticks(12);
const HEART_FALL: Ticks = Ticks(30);
const STAR_FLIGHT: Ticks = Ticks(32);
const FIGURES: Pen = Pen::new(Colour::WHITE).outline();

/// The timers count down.
#[derive(Resource, Default)]
pub(in crate::view) struct Gauges {
    healed: Ticks,
    wounded: Ticks,
    fed: Ticks,
    /// Where on the map the last star was. It flies to its slot, which then jumps.
    star: (Pixel, Ticks),
    pub(super) banner: Ticks,
    pub(super) bar: Bar,
}

/// A level's stars, which are looked for only once.
#[derive(Default)]
pub(in crate::view) struct StarList {
    level: Weak<Level>,
    stars: Vec<(ThingId, Cell)>,
}

impl StarList {
    fn of(&mut self, level: &Arc<Level>) -> &[(ThingId, Cell)] {
        if self.level.as_ptr() != Arc::as_ptr(level) {
            (self.level, self.stars) =
                (Arc::downgrade(level), level.things.all(Thing::Star).collect());
        }
        &self.stars
    }
}

pub(in crate::view) fn watch(game: Res<Game>, changes: Res<TickChanges>, gauges: ResMut<Gauges>) {
    let Gauges { healed, wounded, fed, star, banner, bar } = gauges.into_inner();
    [&mut *healed, wounded, fed, &mut star.1, banner].into_iter().for_each(Ticks::count_down);
    bar.follow(&game);
    for &crate::sim::Occurrence { event, at, .. } in &changes.events {
        match event {
            GameEvent::GotHeart => *healed = JUMP,
            GameEvent::Hurt | GameEvent::Died => *wounded = HEART_FALL,
            GameEvent::GotTangerine => *fed = JUMP,
            GameEvent::GotStar => *star = (at, STAR_FLIGHT + JUMP),
            GameEvent::Appeared if game.get::<Clock>().run.is_zero() => *banner = banner::SHOWN,
            _ => {}
        }
    }
}

pub(in crate::view) fn draw_gauges(
    (game, gauges): (Res<Game>, Res<Gauges>),
    (scene, canvas): (Res<Scene>, Res<Canvas>),
    mut painter: ResMut<Painter>,
    mut stars: Local<StarList>,
) {
    let (tally, now) = (game.get::<Tally>(), game.get::<Clock>().run);
    draw_hearts(&mut painter, &gauges, game.hero().0.hearts, now);
    for slot in 0..tally.keys.len() as i32 {
        let key = Stamp::new(sheets::KEY, KEYS_AT + Pixel::new(slot * PITCH, 0));
        painter.stamp(Layer::Hud, key.frame(sheets::KEY.looping(now)));
    }

    if let Some(weapon) = game.all::<&Shooter>().into_iter().find_map(|it| it.weapon) {
        let at = Pixel::new(MARGIN, MARGIN + PITCH + 4);
        painter.stamp(Layer::Hud, Stamp::new(sheets::HUD_WEAPON, at).row(weapon as u32));
    }

    let colour = if gauges.fed.is_zero() { Colour::WHITE } else { Colour::GOLD };
    let icon = Stamp::new(sheets::HUD_TANGERINE, TANGERINES_AT + hop(gauges.fed));
    painter.stamp(Layer::Hud, icon);
    let count = tally.tangerines.to_string();
    painter.text(Layer::Hud, TANGERINES_AT + Pixel::new(9, -4), &count, FIGURES.colour(colour));

    let clock = Pixel::new(canvas.size().x - TIME_WIDTH, MARGIN);
    draw_time(&mut painter, clock, tally.time, now);
    let last_star = clock - Pixel::new(PITCH + 7, banner::lowered(gauges.banner));
    draw_stars(&mut painter, stars.of(game.level()), tally, &gauges, &scene, last_star);
}

/// Up and down again, as a timer of [`JUMP`] runs out.
fn hop(left: Ticks) -> Pixel {
    Pixel::new(0, -Angle::of_turn(left.min(JUMP).0, 2 * JUMP.0).sin(Speed(4)).0)
}

fn draw_hearts(painter: &mut Painter, gauges: &Gauges, hearts: u8, now: Ticks) {
    let place = |slot: u8| Pixel::new(MARGIN + i32::from(slot) * PITCH, MARGIN);
    for slot in 0..HEARTS {
        // The last heart beats.
        let beat = if hearts == 1 { JUMP - Ticks(now.0 % 40) } else { gauges.healed };
        let jump = if slot + 1 == hearts { hop(beat) } else { Pixel::default() };
        painter.stamp(
            Layer::Hud,
            Stamp::new(HEART, place(slot) + jump).frame((slot >= hearts).into()),
        );
    }
    if !gauges.wounded.is_zero() && hearts < HEARTS {
        let time = (HEART_FALL - gauges.wounded).0 as i32;
        let lost = Stamp::new(HEART, place(hearts) + Pixel::new(time / 2, time * time / 12 - time));
        let fade = share(gauges.wounded, JUMP);
        painter.stamp(Layer::Hud, lost.flip_y(time > 10).alpha(fade));
    }
}

/// Every digit has the same room, so that the figures don't shuffle as they run.
fn draw_time(painter: &mut Painter, icon: Pixel, won: Option<Ticks>, now: Ticks) {
    let pen = FIGURES.centred().colour(won.map_or(Colour::WHITE, |_| Colour::GOLD));
    painter.stamp(Layer::Hud, Stamp::new(sheets::HUD_CLOCK, icon));
    let mut at = icon + Pixel::new(9, -4);
    for figure in won.unwrap_or(now).to_string().chars() {
        let width = if figure.is_ascii_digit() { DIGIT_WIDTH } else { DIGIT_WIDTH / 2 };
        painter.text(Layer::Hud, at + Pixel::new(width / 2, 0), &figure.to_string(), pen);
        at.x += width;
    }
}

/// A slot for each star, in the order that they lie in the level, ending at `last`.
fn draw_stars(
    painter: &mut Painter,
    stars: &[(ThingId, Cell)],
    tally: &Tally,
    gauges: &Gauges,
    scene: &Scene,
    last: Pixel,
) {
    if stars.len() > MOST_SLOTS {
        painter.stamp(Layer::Hud, Stamp::new(STAR, last + hop(gauges.star.1)));
        let count = format!("{}/{}", tally.stars, stars.len());
        return painter.text(
            Layer::Hud,
            last - Pixel::new(9, 4),
            &count,
            FIGURES.align(Align::Right),
        );
    }
    for (index, &(id, cell)) in (0..).zip(stars.iter().rev()) {
        let slot = last - Pixel::new(index * PITCH, 0);
        let left = if cell.centre() == gauges.star.0 { gauges.star.1 } else { Ticks::ZERO };
        let flight = left - JUMP;
        let empty = !tally.taken.contains(id) || !flight.is_zero();
        painter.stamp(Layer::Hud, Stamp::new(STAR, slot + hop(left)).frame(empty.into()));
        if !flight.is_zero() {
            let (gone, whole) =
                ((STAR_FLIGHT - flight).0.pow(2) as i32, STAR_FLIGHT.0.pow(2) as i32);
            let from = scene.to_canvas(cell.centre());
            let way = slot - from;
            let at = from + Pixel::new(way.x * gone / whole, way.y * gone / whole);
            painter.stamp(Layer::Hud, Stamp::new(sheets::STAR, at).frame(flight.0 / 2));
        }
    }
}
