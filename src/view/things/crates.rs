//! The crate is of its theme's stuff, and is marked if it holds a heart.

use super::prelude::*;
use crate::sim::props::crates::BROKE;

pub(super) struct View(pub thing::Crate);

impl KindView for View {
    fn icon(&self, theme: Theme) -> Vec<Stamp> {
        let block = Stamp::new(sheets::CRATE, Pixel::new(0, TILE / 2)).row(theme as u32);
        let has_heart = self.0.holds == thing::Contents::Heart;
        [block]
            .into_iter()
            .chain(has_heart.then(|| Stamp::new(sheets::HUD_HEART, MIDDLE)))
            .collect()
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        for stamp in self.icon(ctx.game.level().theme) {
            ctx.prop(stamp.moved(it.cell.centre()));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            BROKE => {
                fx.varied_sound(sounds::CRATE);
                fx.shake(1);
                fx.play(Effects::POP, at);
                let splinters = fx.themed([Debris::Wood, Debris::Ice, Debris::Metal]);
                fx.debris(splinters, at, 7, 2.4);
            }
            _ => fx.general(event, at),
        }
    }
}
