//! Bullets, pips, returned bullets, and the reticle on what a pip would bend to.

use super::{gun::BARREL_LENGTH, prelude::*};
use crate::{
    level::{
        ThingId,
        thing::{Hardness, WeaponKind},
    },
    sim::{
        hero::shooter::{MOUTH, Shooter},
        shots::{
            Serial,
            bullet::Bullet,
            pip::{Pip, Shot},
        },
    },
};

const RETURNED: Sheet = sheets::BULLET_RETURNED;
const RETICLE: Sheet = sheets::RETICLE;
/// From the hero's mouth to the end of the blowpipe, and the longest that a pip takes over that.
const PIPE_LENGTH: i32 = 17;
const IN_THE_PIPE: Ticks = Ticks(4);
/// A returned bullet's streak grows by this many pixels a tick, up to the longest.
const STREAK_GROWTH: i32 = 7;
const LONGEST_STREAK: i32 = 64;
/// To each side of its middle.
const STREAK_WIDTH: i32 = 5;

pub(super) fn draw(ctx: &mut DrawContext) {
    let game = ctx.game;
    for target in game.all::<&Shooter>().into_iter().filter_map(|shooter| shooter.lock) {
        draw_reticle(ctx, target);
    }

    let mut pips = game.all::<(&Serial, &Pip)>();
    pips.sort_unstable_by_key(|(serial, _)| **serial);
    let mouth = game.hero().1.feet() + MOUTH;
    for (_, pip) in pips {
        let at = pip.at.pixel();
        if let Shot::Returned(sender) = pip.shot {
            if ctx.admits_long_line() {
                draw_tail(ctx, pip, sender);
            }
            ctx.painter.stamp(Layer::Bullets, ctx.looped(RETURNED, at));
        } else if pip.age > IN_THE_PIPE || !(at - mouth).is_within(PIPE_LENGTH) {
            let (sheet, trail) = match pip.shot {
                Shot::Fired(Some(WeaponKind::Coconut)) => {
                    let stamp =
                        ctx.looped(sheets::SHOT_COCONUT, at).flip_x(pip.velocity.x < Speed::ZERO);
                    ctx.painter.stamp(Layer::Bullets, stamp);
                    continue;
                }
                Shot::Fired(Some(WeaponKind::Fan)) => (sheets::SHOT_FAN, Colour::hex(0xB0F080)),
                Shot::Fired(Some(WeaponKind::Seeker)) => (sheets::SHOT_SEEKER, Colour::GOLD),
                _ => (sheets::PIP, Colour::WHITE),
            };
            let tail = [5, 13].map(|behind| at - along(pip.angle, behind));
            ctx.painter.line(Layer::Effects, tail[0], tail[1], trail.alpha(140));
            ctx.painter.stamp(Layer::Bullets, turned(sheet, at, pip.angle));
        }
    }

    let mut bullets = game.all::<(&Serial, &Bullet)>();
    bullets.sort_unstable_by_key(|(serial, _)| **serial);
    for (_, bullet) in bullets {
        let flown = |speed: i32| (i64::from(speed) * i64::from(bullet.age.0) / 256) as i32;
        let flown = Pixel::new(flown(bullet.velocity.x.0), flown(bullet.velocity.y.0));
        if !flown.is_within(BARREL_LENGTH - 3) {
            let sheet = if bullet.hardness == Hardness::Hard {
                sheets::BULLET_HARD
            } else {
                sheets::BULLET
            };
            let stamp = Stamp::new(sheet, bullet.at.pixel()).frame(sheet.looping(bullet.age));
            ctx.painter.stamp(Layer::Bullets, stamp);
        }
    }
}

/// A returned bullet is a comet, whose tail has a white core and golden edges.
fn draw_tail(ctx: &mut DrawContext, pip: &Pip, sender: ThingId) {
    let (at, length) = (pip.at.pixel(), (pip.age.0 as i32 * STREAK_GROWTH).min(LONGEST_STREAK));
    let tail = at - along(pip.angle, length);
    for side in (0..=STREAK_WIDTH).rev() {
        let colour = if side < STREAK_WIDTH / 2 { Colour::WHITE } else { Colour::GOLD };
        for edge in [-side, side].map(|side| at + along(pip.angle + Angle::DOWN, side)) {
            ctx.painter.line(Layer::Bullets, edge, tail, colour);
        }
    }
    if let Some(sender) = centre_of(ctx, sender) {
        // A ring closes on the gunner as its own shot comes home.
        let radius = 12 + (sender - at).length_squared().isqrt().min(160) as i32 / 6;
        ctx.painter.ring(Layer::Effects, sender, radius..radius + 2, Colour::GOLD);
    }
}

fn draw_reticle(ctx: &mut DrawContext, target: ThingId) {
    if let Some(centre) = centre_of(ctx, target) {
        ctx.painter.stamp(Layer::Effects, ctx.looped(RETICLE, centre));
    }
}

fn centre_of(ctx: &DrawContext, id: ThingId) -> Option<Pixel> {
    let found = ctx.actors::<&SpawnId>().find(|(_, it)| it.0 == id);
    found.map(|(body, _)| body.centre())
}
