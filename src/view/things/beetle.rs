//! The beetle walks, and scrabbles while it slides the wrong way.

use super::context::DrawContext;
use crate::{
    level::thing,
    rules::{Pixel, Side},
    sim::foes::{Foe, beetle::Beetle},
    view::{Sheet, Stamp},
};

const WALK: Sheet = Sheet("beetle_walk");
const SKID: Sheet = Sheet("beetle_skid");

pub(super) fn draw(ctx: &mut DrawContext) {
    for (body, (beetle, foe)) in ctx.actors::<(&Beetle, &Foe)>() {
        let skids = body.velocity.x.side() == Some(beetle.facing.opposite());
        let stamp = ctx.looped(if skids { SKID } else { WALK }, body.feet());
        ctx.foe(foe, stamp.flip_x(beetle.facing == Side::Left));
    }
}

pub(super) fn icon(spec: &thing::Beetle) -> Vec<Stamp> {
    vec![Stamp::new(WALK, Pixel::new(0, 8)).flip_x(spec.facing == Side::Left)]
}
