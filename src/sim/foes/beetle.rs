//! The beetle patrols, and turns at ledges.

use bevy::ecs::prelude::*;

use super::{Foe, Hide, patrol::patrol};
use crate::{
    level::{Cell, thing},
    rules::{Pixel, Side, Speed},
    sim::{Body, Rules, Terrain},
};

const SIZE: Pixel = Pixel::new(18, 14);
const HEALTH: u16 = 3;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beetle {
    pub facing: Side,
    pace: Speed,
}

pub(in crate::sim) fn bundle(cell: Cell, spec: thing::Beetle) -> impl Bundle {
    let beetle = Beetle { facing: spec.facing, pace: spec.speed };
    (beetle, Body::standing(cell.feet(), SIZE), Foe::new(HEALTH, Hide::PLAIN))
}

pub(in crate::sim) fn crawl(
    mut beetles: Populated<(&mut Beetle, &mut Body)>,
    rules: Res<Rules>,
    terrain: Res<Terrain>,
) {
    for (beetle, mut body) in &mut beetles {
        let Beetle { facing, pace } = beetle.into_inner();
        patrol(&mut body, facing, *pace, rules.physics, &terrain);
    }
}
