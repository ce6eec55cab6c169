//! The turret's metal shows its method. It is bolted to a floor or a ceiling, or else it hovers.

use super::{gun, prelude::*};
use crate::{
    level::Tile,
    sim::{
        Terrain,
        foes::{gun::Gunner, turret::Turret},
    },
};

const DOME: Sheet = sheets::TURRET;
const STAND: Sheet = sheets::TURRET_STAND;
const ROTOR: Sheet = sheets::TURRET_ROTOR;
/// How long a shot kicks it back for. It returns a pixel every other tick.
const RECOIL: Ticks = Ticks(6);

pub(super) struct View(pub thing::Gun);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        let aim = self.0.aim;
        vec![
            Stamp::new(STAND, MIDDLE).row(aim as u32),
            dome(aim, MIDDLE, self.0.angle.map_or(Angle::LEFT, Angle::from_degrees)),
        ]
    }

    fn draw(ctx: &mut DrawContext) {
        let terrain = ctx.game.get::<Terrain>();
        for (body, (_, gunner, foe)) in ctx.actors::<(&Turret, &Gunner, &Foe)>() {
            let (centre, aim) = (body.centre(), gunner.gun.aim);
            let tile = |dy| terrain.tile(Cell::of(centre).offset(0, dy));
            let mount = match (tile(1), tile(-1)) {
                (Tile::Rock | Tile::Ledge, _) => Stamp::new(STAND, centre),
                (_, Tile::Rock) => Stamp::new(STAND, centre).flip_y(true),
                _ => ctx.looped(ROTOR, centre),
            };
            let kick = RECOIL - gunner.since_shot;
            ctx.foe(foe, mount.row(aim as u32));
            ctx.foe(foe, dome(aim, centre - along(gunner.angle, kick.0 as i32 / 2), gunner.angle));
            gun::draw(ctx, gunner, body);
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        gun::guides(cell, self.0)
    }

    fn remains(&self) -> Remains {
        Remains::MACHINE
    }
}

fn dome(aim: Aim, centre: Pixel, angle: Angle) -> Stamp {
    turned(DOME, centre, angle).row(aim as u32)
}
