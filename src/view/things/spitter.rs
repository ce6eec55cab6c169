//! The spitter sways while it is shut, and gapes to fire.

use super::{gun, prelude::*};
use crate::sim::foes::{
    gun::Gunner,
    spitter::{HINGE, OPENED, Spitter},
};

pub(super) struct View(pub thing::Gun);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(sheets::SPITTER_OPEN, Pixel::new(0, 13)).flip_x(true)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (spitter, gunner, foe)) in ctx.actors::<(&Spitter, &Gunner, &Foe)>() {
            let stamp = match spitter.opening {
                Ticks::ZERO => ctx.looped(sheets::SPITTER_SHUT, body.feet()),
                HINGE => ctx.looped(sheets::SPITTER_OPEN, body.feet()),
                part => Stamp::new(sheets::SPITTER_OPENING, body.feet())
                    .frame(sheets::SPITTER_OPENING.once(part)),
            };
            ctx.foe(foe, stamp.flip_x(spitter.facing == Side::Left));
            gun::draw(ctx, gunner, body);
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            OPENED => fx.sound(sounds::SPITTER_OPEN),
            _ => fx.general(event, at),
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        gun::guides(cell, self.0)
    }
}
