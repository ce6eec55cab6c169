//! What only the player's own hero shows: a trail, the glow of a parry, and the blink of invulnerability.

use super::HeroLook;
use crate::{
    rules::{Angle, Pixel},
    sim::{Game, GameCamera, hero::State},
    view::{
        Colour, Layer, Painter, Sheet, Stamp, sheets,
        things::{along, cart},
    },
};

const TRAIL: Colour = Colour::hex(0xFFB060);
const GLINT: Sheet = sheets::FX_TWINKLE;
const GLINT_AT_ITS_BRIGHTEST: u32 = 2;
/// Marks a hero who is above the picture, from this far below its top.
const BADGE: Sheet = sheets::HERO_HEAD;
const BADGE_DROP: i32 = 9;
/// From the feet to the middle of the ball.
const BALL: Pixel = Pixel::new(0, -9);
/// Any fainter, and the hero is lost against the backdrop.
const FAINT: u8 = 140;
/// Half of one blink.
const BLINK: u32 = 4;

impl HeroLook {
    pub(in crate::view) fn draw_as_player(
        &self,
        painter: &mut Painter,
        game: &Game,
        light: Colour,
        flashes: bool,
    ) {
        let Some(stamp) = self.stamp(game).map(|it| it.tint(light)) else { return };
        let (hero, body) = game.hero();
        let top = game.get::<GameCamera>().view().min.y;
        if body.feet().y < top && hero.is_in_play() {
            painter.stamp(
                Layer::Marks,
                Stamp::new(BADGE, Pixel::new(body.feet().x, top + BADGE_DROP)),
            );
        }
        let parries = hero.parry_area(body).is_some();

        let tint = if parries { Colour::GOLD } else { TRAIL };
        for (age, &feet) in self.trail.iter().enumerate().skip(1).step_by(2).rev() {
            let ghost = stamp.moved(feet - body.feet()).tint(tint).flash(parries && flashes);
            painter.stamp(Layer::Hero, ghost.alpha(150 - 16 * age as u8));
        }
        if let State::Rolling(roll) = hero.state
            && parries
        {
            draw_guard(painter, stamp, body.feet() + BALL, roll.parry.0);
        }

        let struck =
            matches!(hero.state, State::Reeling(_) | State::Dead(_)) && self.since.0 < BLINK;
        let alpha = match (self.dazed, flashes) {
            (true, true) if !struck && hero.invulnerability.0 / BLINK % 2 == 1 => FAINT,
            (true, false) => FAINT,
            _ => u8::MAX,
        };
        let ([far_side, near_side], rider) = (cart::ridden(game), stamp.flash(struck && flashes));
        for stamp in far_side.into_iter().chain([rider.alpha(alpha)]).chain(near_side) {
            painter.stamp(Layer::Hero, stamp);
        }
    }
}

/// A white rim, and a golden ring that shrinks as the time to return a bullet runs out.
fn draw_guard(painter: &mut Painter, ball: Stamp, centre: Pixel, ticks_left: u32) {
    let radius = 12 + ticks_left as i32 / 2;
    painter.ring(Layer::Hero, centre, 0..radius, Colour::GOLD.alpha(70));
    painter.ring(Layer::Hero, centre, radius - 2..radius, Colour::GOLD);
    painter.ring(Layer::Hero, centre, radius..radius + 1, Colour::WHITE);
    for side in (0..4).map(|quarter| along(Angle::of_turn(quarter, 4), 1)) {
        painter.stamp(Layer::Hero, ball.moved(side).flash(true));
    }
    for half in [Angle::RIGHT, Angle::LEFT] {
        let at = centre + along(half - Angle::of_turn(ticks_left, 20), radius);
        painter.stamp(Layer::Effects, Stamp::new(GLINT, at).frame(GLINT_AT_ITS_BRIGHTEST));
    }
}
