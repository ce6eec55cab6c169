//! The ending: the [`finale`], then fireworks over the cast, the totals, a roll call and the credits.

use bevy::prelude::*;

use super::{
    add_screen,
    backdrop::{Backdrop, Ground},
    catalogue,
    clock::Clock,
    cutscene::{self, BOSSES, looped},
    finale, fireworks, go, menu,
    mouse::Click,
    sound, transition,
    ui::{GOLD, Key, MIDDLE, TEXT, Ui, WIDTH, area, at, wave},
};
use crate::{
    level::{Mood, Theme, Thing, catalogue::Group},
    rules::{Physics, Pixel, SCREEN, Ticks},
    shell::{Screen, input::Intent, play},
    store::{Edition, Progress},
    view::{Layer, Sheet, Stamp, sheets, sounds},
};

/// How long the totals, and then the credits, stay up by themselves.
const READING: Ticks = Ticks(10 * 60);
/// How long each of the cast is shown for.
const BOW: Ticks = Ticks(150);
const ENTRANCE: Ticks = Ticks(24);

struct Actor {
    sheet: Sheet,
    name: &'static str,
    line: &'static str,
    /// Where it stands in the group.
    x: i32,
    /// How far above the ground its sheet's origin is.
    lift: i32,
}

const fn actor(
    sheet: Sheet,
    name: &'static str,
    line: &'static str,
    (x, lift): (i32, i32),
) -> Actor {
    Actor { sheet, name, line, x, lift }
}

const CAST: [Actor; 16] = [
    actor(sheets::BEETLE_WALK, "Beetle", "Never did learn to stop on ice.", (158, 0)),
    actor(sheets::FROG_SIT, "Frog", "Looked before it leapt. Leapt anyway.", (232, 0)),
    actor(sheets::WASP, "Wasp", "Had its ups and downs, straight from the sine table.", (146, 46)),
    actor(sheets::TURRET, "Turret", "Always said where it would fire.", (132, 10)),
    actor(sheets::GUARD_WALK, "Guard", "Saw you coming. It didn't help.", (266, 0)),
    actor(sheets::PORCUPINE_WALK, "Porcupine", "Made its point.", (112, 0)),
    actor(sheets::SPITTER_OPEN, "Spitter", "Should have kept its mouth shut.", (290, 0)),
    actor(sheets::PENGUIN_WALK, "Penguin", "Understood momentum. Not brakes.", (214, 0)),
    actor(sheets::WALRUS_STAND, "Walrus", "Never once looked behind it.", (364, 0)),
    actor(sheets::DRONE, "Drone", "Was above it all.", (246, 52)),
    actor(sheets::SAW, "Saw", "Came. Saw. Overshot.", (14, 10)),
    actor(
        BOSSES[0].0,
        "Rustjaw",
        "Aimed like the 1980s, and missed like them too.",
        (66, BOSSES[0].1),
    ),
    actor(BOSSES[1].0, "Cyclone", "Got sharper the closer you came.", (34, 104)),
    actor(BOSSES[2].0, "The Sextant", "Had no blind spot. Had not met you.", (346, 96)),
    actor(sheets::BARON_FALL, "Baron Vernier", "Measured twice. Fell once.", (322, 0)),
    actor(sheets::HERO_WIN, "Arctangutan", "Found the right angle.", (MIDDLE, 0)),
];

const CREDITS: [(&str, &str); 2] = [
    (
        "The running and the jumping",
        "come from Donkey Kong Country,\nas its fans took it apart and described it.",
    ),
    ("The aiming", "comes from the arctangent tables of MSX games."),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ending), open);
    add_screen(app, Screen::Ending, obey, paint);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Act {
    Finale,
    Totals,
    /// One of the [`CAST`] takes a bow.
    Bow(usize),
    Credits,
    TheEnd,
}

#[derive(Resource)]
struct Show {
    act: Act,
    /// The screen's age when the act began.
    since: Ticks,
    /// An icon and a figure for each thing that the campaign counts.
    totals: [(Sheet, String); 3],
}

fn open(world: &mut World) {
    play::end(world);
    Backdrop::set(world, Ground::Lawn, (Theme::Works, Mood::Dusk), Physics::Normal);
    transition::open(world, Layer::Menu);

    let (catalogue, progress) = (catalogue(world), world.resource::<Progress>());
    let (mut stars, mut all_stars, mut tangerines, mut time) = (0, 0, 0, Some(Ticks::ZERO));
    for entry in catalogue.entries().iter().filter(|it| matches!(it.group, Group::Campaign { .. }))
    {
        let done = progress.level(&entry.id);
        let level = entry.loaded().level.as_ref();
        let total = level.map_or(0, |level| level.things.all(Thing::Star).count() as u32);
        stars += done.most_stars();
        all_stars += total.max(done.most_stars());
        let records = done.editions().flat_map(|it| Physics::ALL.map(|physics| it.record(physics)));
        tangerines += records.flatten().map(|it| u64::from(it.tangerines)).max().unwrap_or(0);
        let edition = level.map(Edition::of);
        let best = Physics::ALL.into_iter().filter_map(|it| done.best_time(edition?, it)).min();
        time = time.zip(best).map(|(sum, best)| sum + best);
    }
    let totals = [
        (sheets::HUD_STAR, format!("Stars: {stars} of {all_stars}")),
        (sheets::HUD_TANGERINE, format!("Tangerines: {tangerines}")),
        (
            sheets::HUD_CLOCK,
            time.map_or("Records to be set".into(), |time| format!("Best times: {time}")),
        ),
    ];
    world.insert_resource(Show { act: Act::Finale, since: Ticks::ZERO, totals });
}

fn obey(world: &mut World) {
    let (age, asked) = (world.resource::<Clock>().age, menu::asked(world));
    let &Show { act, since, .. } = world.resource();
    if act == Act::Finale {
        cutscene::play_cues(world, &finale::CUES);
    }
    let (next, is_over) = match act {
        Act::Finale => (Some(Act::Totals), age >= finale::LENGTH),
        Act::Totals => (Some(Act::Bow(0)), age - since >= READING),
        Act::Bow(actor) if actor + 1 < CAST.len() => {
            (Some(Act::Bow(actor + 1)), age - since >= BOW)
        }
        Act::Bow(_) => (Some(Act::Credits), age - since >= BOW),
        Act::Credits => (Some(Act::TheEnd), age - since >= READING),
        Act::TheEnd => (None, false),
    };
    match (asked, next) {
        (Some(Intent::Back), _) | (Some(Intent::Confirm), None) => {
            sound(world, sounds::MENU_BACK);
            go(world, Screen::Select);
        }
        (_, Some(act)) if is_over || asked == Some(Intent::Confirm) => {
            sound(world, sounds::SIGN);
            if Backdrop::set(world, Ground::Lawn, (Theme::Works, Mood::Night), Physics::Normal) {
                transition::open(world, Layer::Menu);
            }
            let mut show = world.resource_mut::<Show>();
            (show.act, show.since) = (act, age);
        }
        _ => {}
    }
}

fn paint(mut ui: Ui, show: Res<Show>, backdrop: Res<Backdrop>) {
    if show.act == Act::Finale {
        return finale::paint(&mut ui);
    }
    let (age, ground) = (ui.clock.age, backdrop.feet(MIDDLE).y);
    fireworks::paint(&mut ui, age);
    if let Act::Bow(index) = show.act {
        let actor = &CAST[index];
        let to_come = (ENTRANCE - (age - show.since)).0.pow(2) as i32;
        let x = MIDDLE + to_come * WIDTH / 2 / ENTRANCE.0.pow(2) as i32;
        paint_actor(&mut ui, actor, at(x, ground - actor.lift.min(44)), age);
    } else {
        for (actor, turn) in CAST.iter().zip(0..) {
            let hop = wave(age + Ticks(turn * 11), Ticks(40), 5).max(0);
            paint_actor(&mut ui, actor, at(actor.x, ground - actor.lift - hop), age);
        }
    }

    let line = TEXT.outline().centred();
    match show.act {
        Act::Finale => {}
        Act::Totals => {
            ui.heading(14, "The guns are quiet!");
            ui.panel(area(MIDDLE - 74, 42, 148, 70));
            for ((icon, figure), row) in show.totals.iter().zip(0..) {
                ui.figure(at(MIDDLE - 62, 55 + row * 18), *icon, 0, figure, TEXT);
            }
        }
        Act::Bow(index) => {
            ui.heading(44, CAST[index].name);
            ui.text(at(MIDDLE, 72), CAST[index].line, line);
        }
        Act::Credits => {
            ui.heading(8, "With thanks");
            ui.panel(area(MIDDLE - 132, 32, 264, 82));
            let mut y = 42;
            for (idea, source) in CREDITS {
                ui.text(at(MIDDLE, y), idea, GOLD.centred());
                ui.text(at(MIDDLE, y + 12), source, TEXT.centred());
                y += TEXT.measure(source).y + 18;
            }
        }
        Act::TheEnd => {
            ui.stamp(Stamp::new(sheets::LOGO, at(MIDDLE, 42)));
            ui.text(at(MIDDLE, 88), "Thank you for playing!", GOLD.outline().centred());
            ui.text(at(MIDDLE, 101), "Now try it all on the other physics.", line);
        }
    }
    ui.target(area(0, 0, WIDTH, SCREEN.y), Click::Intent(Intent::Confirm));
    ui.hints(&[(Key::Confirm, "Go on"), (Key::Back, "Map")]);
}

/// Everyone faces the hero.
fn paint_actor(ui: &mut Ui, actor: &Actor, origin: Pixel, time: Ticks) {
    ui.stamp(looped(actor.sheet, origin, time).flip_x(origin.x > MIDDLE));
    if actor.sheet == sheets::HERO_WIN {
        ui.stamp(looped(sheets::GOLDEN_TANGERINE, origin + finale::ALOFT, time));
    }
}
