//! The beetle patrols, and turns at ledges.

use super::{Contact, Foe, patrol::patrol};
use crate::{
    level::Thing,
    rules::{Pixel, Side, Speed},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, crawl.in_set(TickSystems::Foes));
}

const SIZE: Pixel = Pixel::new(18, 14);
const HEALTH: u16 = 3;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beetle {
    pub facing: Side,
    pace: Speed,
}

fn spawn(at: SpawnPoint) -> Option<(Beetle, Body, Foe)> {
    let Thing::Beetle(spec) = at.thing else { return None };
    let beetle = Beetle { facing: spec.facing, pace: spec.speed };
    Some((beetle, Body::standing(at.cell.feet(), SIZE), Foe::new(HEALTH, Contact::PLAIN)))
}

fn crawl(
    mut beetles: Populated<(&mut Beetle, &mut Body)>,
    rules: Res<Rules>,
    terrain: Res<Terrain>,
) {
    for (beetle, mut body) in &mut beetles {
        let Beetle { facing, pace } = beetle.into_inner();
        patrol(&mut body, facing, *pace, rules.physics, &terrain);
    }
}
