//! The frog sits, crouches in warning, and leaps.

use super::context::DrawContext;
use crate::{
    rules::{Pixel, Side, Speed},
    sim::foes::{
        Foe,
        frog::{CROUCH, Frog},
    },
    view::{Sheet, Stamp},
};

const SITTING: Sheet = Sheet("frog_sit");
const CROUCHING: Sheet = Sheet("frog_crouch");
const LEAPING: Sheet = Sheet("frog_leap");

pub(super) fn draw(ctx: &mut DrawContext) {
    for (body, (frog, foe)) in ctx.actors::<(&Frog, &Foe)>() {
        let stamp = if !body.is_grounded() && body.velocity.y != Speed::ZERO {
            Stamp::new(LEAPING, body.feet()).frame((body.velocity.y > Speed::ZERO).into())
        } else {
            ctx.looped(if frog.wait <= CROUCH { CROUCHING } else { SITTING }, body.feet())
        };
        ctx.foe(foe, stamp.flip_x(frog.facing == Side::Left));
    }
}

pub(super) fn icon() -> Vec<Stamp> {
    vec![Stamp::new(SITTING, Pixel::new(0, 8)).flip_x(true)]
}
