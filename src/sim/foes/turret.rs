//! The turret is a gun that stays where it is put.

use bevy::ecs::prelude::*;

use super::{Foe, Hide, gun::Gunner};
use crate::{
    level::{Cell, thing::Gun},
    rules::Pixel,
    sim::Body,
};

const SIZE: Pixel = Pixel::new(16, 16);
const HEALTH: u16 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turret;

pub(in crate::sim) fn bundle(cell: Cell, gun: Gun) -> impl Bundle {
    let foe = Foe::new(HEALTH, Hide { bites: false, ..Hide::PLAIN });
    (Turret, Body::around(cell.centre(), SIZE), foe, Gunner::new(gun))
}
