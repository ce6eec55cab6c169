//! The gates that shut an arena, in the style of each world.

use super::prelude::*;
use crate::{
    level::Tile,
    sim::{Arena, arena},
};

pub(super) fn draw(ctx: &mut DrawContext) {
    let Arena(Some(arena)) = *ctx.game.get() else { return };
    let grid = &ctx.game.level().grid;
    // An arena has no roof, so its gates go as high as the view does.
    let (top, bottom) = (ctx.view.min.y, arena.max.y.min(grid.area().max.y));
    for x in arena::gates(arena).map(|column| column * TILE) {
        let column = Area { min: Pixel::new(x, top), max: Pixel::new(x + TILE, bottom) };
        for cell in Cell::all_in(column).filter(|&cell| grid.tile(cell) != Tile::Rock) {
            ctx.prop(ctx.looped(sheets::GATE, cell.area().min).row(ctx.theme_row()));
        }
    }
}

/// The outline of the arena of a thing in `cell`.
pub(super) fn guides(cell: Cell) -> Vec<Guide> {
    let arena = arena::around(cell);
    [GuideShape::Outline(arena), GuideShape::Label(arena.min, "arena")]
        .map(|shape| Guide(GuideRole::Danger, shape))
        .into()
}
