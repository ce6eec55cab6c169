//! The wasp flies a path from the sine table, and can't be stomped.

use super::{Contact, Foe};
use crate::{
    level::{Cell, TILE, Thing, thing},
    rules::{Angle, Area, Pixel, Point, Speed, Velocity},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_roaming_kind(spawn, |(wasp, ..), _| wasp.reach(), fly.in_set(TickSystems::Foes));
}

const SIZE: Pixel = Pixel::new(16, 14);
const HEALTH: u16 = 5;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wasp {
    pub spec: thing::Wasp,
    pub cell: Cell,
}

impl Wasp {
    /// Its box when it is this far round its path.
    pub fn body(&self, cycle: Angle) -> Body {
        let swing = |tiles: i32| Speed::pixels(tiles * TILE);
        let offset =
            Velocity { x: cycle.cos(swing(self.spec.across)), y: -cycle.sin(swing(self.spec.up)) };
        let middle = Body::around(self.cell.centre(), SIZE);
        Body { at: middle.at + offset, ..middle }
    }

    fn place(&self, clock: Clock) -> Point {
        self.body(clock.cycle(self.spec.period, self.spec.phase)).at
    }

    /// Everywhere that it goes.
    fn reach(&self) -> Area {
        let turns = [Angle::RIGHT, Angle::DOWN, Angle::LEFT, Angle::UP];
        turns
            .into_iter()
            .map(|cycle| self.body(cycle).area())
            .fold(self.body(Angle::UP).area(), Area::union)
    }
}

fn spawn(at: SpawnPoint) -> Option<(Wasp, Body, Foe)> {
    let &Thing::Wasp(spec) = at.thing else { return None };
    let wasp = Wasp { spec, cell: at.cell };
    let body = Body::standing(wasp.place(at.clock).pixel(), SIZE);
    Some((wasp, body, Foe::new(HEALTH, Contact { spiky: true, ..Contact::PLAIN })))
}

fn fly(mut wasps: Populated<(&Wasp, &mut Body)>, clock: Res<Clock>) {
    for (wasp, mut body) in &mut wasps {
        body.glide_to(wasp.place(*clock));
    }
}
