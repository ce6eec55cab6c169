//! The wasp faces the way that it flies, or else the hero.

use super::context::{DrawContext, MIDDLE};
use crate::{
    level::{Cell, TILE, thing},
    rules::{Angle, Area, Pixel, Side, Speed},
    sim::foes::{Foe, wasp::Wasp},
    view::{Colour, Layer, Painter, Sheet, Stamp},
};

const WASP: Sheet = Sheet("wasp");
/// How many dots of a path there are for each tile that it swings.
const DOTS_A_TILE: u32 = 12;

pub(super) fn draw(ctx: &mut DrawContext) {
    let hero = ctx.game.hero().1.at.x;
    for (body, (wasp, foe)) in ctx.actors::<(&Wasp, &Foe)>() {
        let heading = if wasp.spec.across == 0 { hero - body.at.x } else { body.velocity.x };
        let stamp = ctx.looped(WASP, body.centre());
        ctx.foe(foe, stamp.flip_x(heading.side() != Some(Side::Right)));
    }
}

pub(super) fn draw_path(painter: &mut Painter, cell: Cell, spec: &thing::Wasp, colour: Colour) {
    let dots = DOTS_A_TILE * spec.across.unsigned_abs().max(spec.up.unsigned_abs());
    for angle in (0..dots).map(|dot| Angle::of_turn(dot, dots)) {
        let (x, y) = (angle.cos(Speed(spec.across * TILE)), angle.sin(Speed(spec.up * TILE)));
        let dot = Area::around(cell.centre() + Pixel::new(x.0, y.0), Pixel::new(2, 2));
        painter.fill(Layer::Props, dot, colour);
    }
}

pub(super) fn icon() -> Vec<Stamp> {
    vec![Stamp::new(WASP, MIDDLE).flip_x(true)]
}
