//! The lift is two ends and as many middles as it needs, over a faint track.

use super::prelude::*;
use crate::sim::{
    Clock,
    props::lift::{Lift, reach},
};

const DECK: Sheet = sheets::LIFT;
const HALF: i32 = TILE / 2;
const TRACK: Colour = Colour::WHITE.alpha(190);

pub(super) struct View(pub thing::Lift);

impl KindView for View {
    fn icon(&self, theme: Theme) -> Vec<Stamp> {
        deck(Pixel::new(-TILE, -HALF / 2), 2, theme).collect()
    }

    fn draw(ctx: &mut DrawContext) {
        let level = ctx.game.level();
        // A track may be in view when its lift is not.
        let mut tracks = ctx.game.all::<(&SpawnId, &Lift)>();
        tracks.sort_unstable_by_key(|(id, _)| **id);
        for (id, lift) in tracks {
            let cell = level.things[id.0].cell;
            if reach(cell, &lift.spec).overlaps(ctx.view) {
                for guide in Self(lift.spec).guides(cell) {
                    guide.draw_path(ctx.painter, TRACK);
                }
            }
        }
        for (body, lift) in ctx.actors::<&Lift>() {
            deck(body.area().min, lift.spec.width, level.theme).for_each(|piece| ctx.prop(piece));
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        let [near, far] = [0, 128]
            .map(|phase| Lift::new(cell, thing::Lift { phase, ..self.0 }).area(Clock::default()));
        vec![
            Guide(GuideRole::Handle, GuideShape::Outline(cell.area())),
            Guide(GuideRole::Track, GuideShape::Dots(near.centre(), far.centre())),
            Guide(GuideRole::Track, GuideShape::Outline(far)),
        ]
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
