//! The walrus stands behind its shield, and rocks back as it fires.

use super::{gun, prelude::*};
use crate::sim::foes::{
    gun::Gunner,
    walrus::{TURNED, Walrus},
};

pub(super) struct View(pub thing::Gun);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        [sheets::WALRUS_STAND, sheets::WALRUS_SHIELD]
            .map(|sheet| Stamp::new(sheet, Pixel::new(0, 13)).flip_x(true))
            .into()
    }

    fn draw(ctx: &mut DrawContext) {
        const FIRING: Sheet = sheets::WALRUS_FIRE;
        for (body, (walrus, gunner, foe)) in ctx.actors::<(&Walrus, &Gunner, &Foe)>() {
            let own = match gunner.since_shot {
                since if since < FIRING.duration() => {
                    Stamp::new(FIRING, body.feet()).frame(FIRING.once(since))
                }
                _ => ctx.looped(sheets::WALRUS_STAND, body.feet()),
            };
            for stamp in [own, Stamp::new(sheets::WALRUS_SHIELD, body.feet())] {
                ctx.foe(foe, stamp.flip_x(walrus.facing == Side::Left));
            }
            gun::draw(ctx, gunner, body);
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            TURNED => {
                fx.sound(sounds::WALRUS_GRUNT);
                fx.puffs(at, 0.6);
            }
            _ => fx.general(event, at),
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        gun::guides(cell, self.0)
    }
}
