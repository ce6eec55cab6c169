//! The lift is two ends and as many middles as it needs, over a faint track.

use super::context::DrawContext;
use crate::{
    level::{Cell, TILE, Theme, thing},
    rules::{Area, Pixel},
    sim::{
        SpawnId,
        props::lift::{Lift, reach},
    },
    view::{Colour, Layer, Painter, Sheet, Stamp},
};

const DECK: Sheet = Sheet("lift");
const HALF: i32 = TILE / 2;
const TRACK: Colour = Colour::WHITE.alpha(190);
const DOT_GAP: usize = 4;

pub(super) fn draw(ctx: &mut DrawContext) {
    let level = ctx.game.level();
    // A track may be in view when its lift is not.
    let mut tracks = ctx.game.all::<(&SpawnId, &Lift)>();
    tracks.sort_unstable_by_key(|(id, _)| **id);
    for (id, lift) in tracks {
        let cell = level.things[id.0].cell;
        if reach(cell, &lift.spec).overlaps(ctx.view) {
            draw_path(ctx.painter, cell, &lift.spec, TRACK);
        }
    }
    for (body, lift) in ctx.actors::<&Lift>() {
        deck(body.area().min, lift.spec.width, level.theme).for_each(|piece| ctx.prop(piece));
    }
}

/// It is drawn in half tiles, so that a lift one tile wide has both its ends.
fn deck(corner: Pixel, tiles: i32, theme: Theme) -> impl Iterator<Item = Stamp> {
    (0..2 * tiles).map(move |half| {
        let frame = u32::from(half > 0) + u32::from(half == 2 * tiles - 1);
        let part = Area::new(Pixel::new(half % 2 * HALF, 0), Pixel::new(HALF, TILE));
        let at = corner + Pixel::new(half / 2 * TILE + HALF, -1);
        Stamp::new(DECK, at).frame(frame).row(theme as u32).crop(part)
    })
}

pub(super) fn draw_path(painter: &mut Painter, cell: Cell, spec: &thing::Lift, colour: Colour) {
    let near = cell.centre() - Pixel::new(0, HALF / 2);
    let far = near + Pixel::new(spec.right * TILE, -spec.up * TILE);
    painter.dotted(Layer::Decor, near, far, DOT_GAP, colour);
    for end in [near, far] {
        painter.ring(Layer::Decor, end, 1..3, colour);
    }
}

pub(super) fn icon(theme: Theme) -> Vec<Stamp> {
    deck(Pixel::new(-TILE, -HALF / 2), 2, theme).collect()
}
