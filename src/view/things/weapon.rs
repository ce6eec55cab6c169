//! A weapon floats on its wings.

use super::prelude::*;
use crate::sim::props::weapon::{TAKEN, WeaponPickup};

/// It is drawn this many pixels high, so that one on a floor floats clear of it.
const HOVER: i32 = 6;

pub(super) struct View(pub thing::Weapon);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(sheets::WEAPON, MIDDLE).row(self.0.shot as u32)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, pickup) in ctx.actors::<&WeaponPickup>() {
            let bob = Pixel::new(0, Angle::of_turn(ctx.clock.0, 96).sin(Speed(2)).0 - HOVER);
            ctx.prop(ctx.looped(sheets::WEAPON, body.centre() + bob).row(pickup.0 as u32));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            TAKEN => {
                fx.sound(sounds::WEAPON_GET);
                fx.ring(Colour::GOLD, at, 36);
                fx.say(["Fan!", "Coconut!", "Seeker!"][self.0.shot as usize], Colour::WHITE, at);
            }
            _ => fx.general(event, at),
        }
    }
}
