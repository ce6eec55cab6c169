//! The frog sits, crouches in warning, and leaps.

use super::prelude::*;
use crate::sim::foes::frog::{CROUCH, Frog, HOPPED};

const SITTING: Sheet = sheets::FROG_SIT;
const CROUCHING: Sheet = sheets::FROG_CROUCH;
const LEAPING: Sheet = sheets::FROG_LEAP;

pub(super) struct View;

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(SITTING, Pixel::new(0, 8)).flip_x(true)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (frog, foe)) in ctx.actors::<(&Frog, &Foe)>() {
            let stamp = if !body.is_grounded() && body.velocity.y != Speed::ZERO {
                Stamp::new(LEAPING, body.feet()).frame((body.velocity.y > Speed::ZERO).into())
            } else {
                ctx.looped(if frog.wait <= CROUCH { CROUCHING } else { SITTING }, body.feet())
            };
            ctx.foe(foe, stamp.flip_x(frog.facing == Side::Left));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            HOPPED => {
                fx.sound(sounds::FROG_HOP);
                fx.puffs(at, 0.5);
            }
            _ => fx.general(event, at),
        }
    }
}
