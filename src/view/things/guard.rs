//! The guard marches with its gun down, and raises it when it has spotted the hero.

use super::{gun, prelude::*};
use crate::sim::foes::{
    guard::{ALERTED, Guard},
    gun::Gunner,
};

const STANDING: Sheet = sheets::GUARD_STAND;
const WALKING: Sheet = sheets::GUARD_WALK;
const AIMING: Sheet = sheets::GUARD_AIM;
const GUN: Sheet = sheets::GUARD_GUN;

pub(super) struct View(pub thing::Gun);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(STANDING, Pixel::new(0, 14)).row(self.0.aim as u32).flip_x(true)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (guard, gunner, foe)) in ctx.actors::<(&Guard, &Gunner, &Foe)>() {
            let metal = gunner.gun.aim as u32;
            let sheet = match (gunner.holstered, body.velocity.x) {
                (false, _) => AIMING,
                (true, Speed::ZERO) => STANDING,
                (true, _) => WALKING,
            };
            let stamp = ctx.looped(sheet, body.feet()).row(metal);
            ctx.foe(foe, stamp.flip_x(guard.facing == Side::Left));
            if !gunner.holstered {
                ctx.foe(foe, turned(GUN, body.centre(), gunner.angle).row(metal));
            }
            gun::draw(ctx, gunner, body);
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            ALERTED => {
                fx.sound(sounds::ALERT);
                fx.play(sheets::FX_ALERT, at - Pixel::new(0, 28));
            }
            _ => fx.general(event, at),
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        gun::guides(cell, self.0)
    }

    fn remains(&self) -> Remains {
        Remains::MACHINE
    }
}
