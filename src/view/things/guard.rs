//! The guard marches with its gun down, and raises it when it has spotted the hero.

use super::{
    context::{DrawContext, turned},
    gun,
};
use crate::{
    rules::{Aim, Pixel, Side, Speed},
    sim::foes::{Foe, guard::Guard, gun::Gunner},
    view::{Sheet, Stamp},
};

const STANDING: Sheet = Sheet("guard_stand");
const WALKING: Sheet = Sheet("guard_walk");
const AIMING: Sheet = Sheet("guard_aim");
const GUN: Sheet = Sheet("guard_gun");

pub(super) fn draw(ctx: &mut DrawContext) {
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
        gun::draw(ctx, gunner, body.centre());
    }
}

pub(super) fn icon(aim: Aim) -> Vec<Stamp> {
    vec![Stamp::new(STANDING, Pixel::new(0, 14)).row(aim as u32).flip_x(true)]
}
