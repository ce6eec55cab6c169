//! The porcupine ambles, and shivers its quills when the hero is near.

use super::prelude::*;
use crate::sim::foes::porcupine::{BRISTLED, Porcupine};

pub(super) struct View(pub thing::Beetle);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![
            Stamp::new(sheets::PORCUPINE_WALK, Pixel::new(0, 8))
                .flip_x(self.0.facing == Side::Left),
        ]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (porcupine, foe)) in ctx.actors::<(&Porcupine, &Foe)>() {
            let shiver = Pixel::new(i32::from(porcupine.is_bristling) * ctx.shiver(), 0);
            let stamp = ctx.looped(sheets::PORCUPINE_WALK, body.feet() + shiver);
            ctx.foe(foe, stamp.flip_x(porcupine.facing == Side::Left));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            BRISTLED => fx.sound(sounds::PORCUPINE_BRISTLE),
            _ => fx.general(event, at),
        }
    }
}
