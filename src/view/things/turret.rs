//! The turret's metal shows its method. It is bolted to a floor or a ceiling, or else it hovers.

use super::{
    context::{DrawContext, MIDDLE, along, turned},
    gun,
};
use crate::{
    level::{Cell, Tile},
    rules::{Aim, Angle, Pixel, Ticks},
    sim::{
        Terrain,
        foes::{Foe, gun::Gunner, turret::Turret},
    },
    view::{Sheet, Stamp},
};

const DOME: Sheet = Sheet("turret");
const STAND: Sheet = Sheet("turret_stand");
const ROTOR: Sheet = Sheet("turret_rotor");
/// How long a shot kicks it back for. It returns a pixel every other tick.
const RECOIL: Ticks = Ticks(6);

pub(super) fn draw(ctx: &mut DrawContext) {
    let terrain = ctx.game.get::<Terrain>();
    for (body, (_, gunner, foe)) in ctx.actors::<(&Turret, &Gunner, &Foe)>() {
        let (centre, aim) = (body.centre(), gunner.gun.aim);
        let tile = |dy| terrain.tile(Cell::of(centre).offset(0, dy));
        let mount = match (tile(1), tile(-1)) {
            (Tile::Rock | Tile::Ledge, _) => Stamp::new(STAND, centre),
            (_, Tile::Rock) => Stamp::new(STAND, centre).flip_y(true),
            _ => ctx.looped(ROTOR, centre),
        };
        let has_fired = gunner.has_sight && gunner.wait <= gunner.gun.every;
        let kick = if has_fired { RECOIL - (gunner.gun.every - gunner.wait) } else { Ticks::ZERO };
        ctx.foe(foe, mount.row(aim as u32));
        ctx.foe(foe, dome(aim, centre - along(gunner.angle, kick.0 as i32 / 2), gunner.angle));
        gun::draw(ctx, gunner, centre);
    }
}

pub(super) fn dome(aim: Aim, centre: Pixel, angle: Angle) -> Stamp {
    turned(DOME, centre, angle).row(aim as u32)
}

pub(super) fn icon(aim: Aim) -> Vec<Stamp> {
    vec![Stamp::new(STAND, MIDDLE).row(aim as u32), dome(aim, MIDDLE, Angle::LEFT)]
}
