//! The drone's metal shows its method.

use super::{gun, prelude::*};
use crate::sim::foes::{
    drone::{self, Drone, ROUSED},
    gun::Gunner,
};

pub(super) struct View(pub thing::Gun);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(sheets::DRONE, MIDDLE).row(self.0.aim as u32)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (_, gunner, foe)) in ctx.actors::<(&Drone, &Gunner, &Foe)>() {
            let stamp = ctx.looped(sheets::DRONE, body.centre()).row(gunner.gun.aim as u32);
            ctx.foe(foe, stamp.flip_x(gunner.angle.side() == Some(Side::Left)));
            gun::draw(ctx, gunner, body);
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            ROUSED => fx.sound(sounds::DRONE_WHIR),
            _ => fx.general(event, at),
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        let leash = Guide(GuideRole::Danger, GuideShape::Outline(drone::reach(cell)));
        gun::guides(cell, self.0).into_iter().chain([leash]).collect()
    }

    fn remains(&self) -> Remains {
        Remains::MACHINE
    }
}
