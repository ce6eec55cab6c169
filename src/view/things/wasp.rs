//! The wasp faces the way that it flies, or else the hero.

use super::prelude::*;
use crate::sim::foes::wasp::Wasp;

const WASP: Sheet = sheets::WASP;

pub(super) struct View(pub thing::Wasp);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(WASP, MIDDLE).flip_x(true)]
    }

    fn draw(ctx: &mut DrawContext) {
        let hero = ctx.game.hero().1.at.x;
        for (body, (wasp, foe)) in ctx.actors::<(&Wasp, &Foe)>() {
            let heading = if wasp.spec.across == 0 { hero - body.at.x } else { body.velocity.x };
            let stamp = ctx.looped(WASP, body.centre());
            ctx.foe(foe, stamp.flip_x(heading.side() != Some(Side::Right)));
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        let wasp = Wasp { spec: self.0, cell };
        let path = GuideShape::Loop(Box::new(move |cycle| wasp.body(cycle).centre()));
        vec![
            Guide(GuideRole::Handle, GuideShape::Outline(cell.area())),
            Guide(GuideRole::Patrol, path),
        ]
    }
}
