//! The beetle walks, and scrabbles while it slides the wrong way.

use super::prelude::*;
use crate::sim::foes::beetle::Beetle;

const WALK: Sheet = sheets::BEETLE_WALK;
const SKID: Sheet = sheets::BEETLE_SKID;

pub(super) struct View(pub thing::Beetle);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(WALK, Pixel::new(0, 8)).flip_x(self.0.facing == Side::Left)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (beetle, foe)) in ctx.actors::<(&Beetle, &Foe)>() {
            let skids = body.velocity.x.side() == Some(beetle.facing.opposite());
            let stamp = ctx.looped(if skids { SKID } else { WALK }, body.feet());
            ctx.foe(foe, stamp.flip_x(beetle.facing == Side::Left));
        }
    }

    fn remains(&self) -> Remains {
        Remains { debris: Debris::Shell, ..Remains::CREATURE }
    }
}
