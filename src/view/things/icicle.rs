//! An icicle glints, shakes and shatters.

use super::prelude::*;
use crate::sim::foes::icicle::{CRACKED, Icicle, SHAKE};

pub(super) struct View;

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(sheets::ICICLE, MIDDLE)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (icicle, foe)) in ctx.actors::<(&Icicle, &Foe)>() {
            let shakes = icicle.cracked.is_some_and(|since| since < SHAKE);
            let at = body.centre() + Pixel::new(i32::from(shakes) * ctx.shiver(), 0);
            ctx.foe(foe, ctx.looped(sheets::ICICLE, at));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            CRACKED => {
                fx.sound(sounds::ICICLE_CRACK);
                fx.debris(Debris::Ice, at, 2, 0.6);
            }
            GameEvent::FoeDefeated => {
                fx.sound(sounds::ICICLE_SHATTER);
                fx.debris(Debris::Ice, at, 7, 2.2);
            }
            _ => fx.general(event, at),
        }
    }
}
