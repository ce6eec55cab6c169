//! The penguin waddles, flaps in warning, and slides on its belly.

use super::prelude::*;
use crate::sim::foes::penguin::{Gait, Penguin, SQUAWKED};

pub(super) struct View(pub thing::Penguin);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![
            Stamp::new(sheets::PENGUIN_WALK, Pixel::new(0, 10)).flip_x(self.0.facing == Side::Left),
        ]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (penguin, foe)) in ctx.actors::<(&Penguin, &Foe)>() {
            let sheet = match penguin.gait {
                Gait::Waddling => sheets::PENGUIN_WALK,
                Gait::Bracing => sheets::PENGUIN_BRACE,
                Gait::Sliding => sheets::PENGUIN_SLIDE,
            };
            ctx.foe(foe, ctx.looped(sheet, body.feet()).flip_x(penguin.facing == Side::Left));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            SQUAWKED => {
                fx.sound(sounds::PENGUIN_SQUAWK);
                fx.play(sheets::FX_ALERT, at - Pixel::new(0, 24));
            }
            _ => fx.general(event, at),
        }
    }
}
