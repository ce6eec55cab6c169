//! The wasp flies a path from the sine table, and can't be stomped.

use bevy::ecs::prelude::*;

use super::{Foe, Hide};
use crate::{
    level::{Cell, TILE, thing},
    rules::{Area, Pixel, Point, Speed, Velocity},
    sim::{Body, Clock},
};

const SIZE: Pixel = Pixel::new(16, 14);
const HEALTH: u16 = 5;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wasp {
    pub spec: thing::Wasp,
    cell: Cell,
}

impl Wasp {
    fn place(&self, clock: Clock) -> Point {
        let cycle = clock.cycle(self.spec.period, self.spec.phase);
        let swing = |tiles: i32| Speed::pixels(tiles * TILE);
        let offset =
            Velocity { x: cycle.cos(swing(self.spec.across)), y: -cycle.sin(swing(self.spec.up)) };
        Body::around(self.cell.centre(), SIZE).at + offset
    }
}

/// Everywhere that it goes.
pub fn reach(cell: Cell, spec: &thing::Wasp) -> Area {
    Area::around(
        cell.centre(),
        SIZE + Pixel::new(spec.across.abs() * 2 * TILE, spec.up.abs() * 2 * TILE),
    )
}

pub(in crate::sim) fn bundle(cell: Cell, spec: thing::Wasp, clock: Clock) -> impl Bundle {
    let wasp = Wasp { spec, cell };
    let body = Body::standing(wasp.place(clock).pixel(), SIZE);
    (wasp, body, Foe::new(HEALTH, Hide { spiky: true, ..Hide::PLAIN }))
}

pub(in crate::sim) fn fly(mut wasps: Populated<(&Wasp, &mut Body)>, clock: Res<Clock>) {
    for (wasp, mut body) in &mut wasps {
        body.glide_to(wasp.place(*clock));
    }
}
