//! The guard patrols until it spots the hero, then stops and fires.

use bevy::ecs::prelude::*;

use super::{Foe, Hide, gun::Gunner, patrol::patrol};
use crate::{
    level::{Cell, thing::Gun},
    rules::{Pixel, Side, Speed, Ticks},
    sim::{Body, Happening, Happenings, Rules, Terrain, hero::Hero},
};

const SIZE: Pixel = Pixel::new(14, 28);
const HEALTH: u16 = 6;
const PACE: Speed = Speed(0x0090);
/// It notices a hero this near, in pixels, even with its back turned.
const EARSHOT: i32 = 56;
/// How long it stands ready after losing sight of the hero.
const WARY: Ticks = Ticks(70);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard {
    pub facing: Side,
    /// Until it goes back to its patrol.
    pub wary: Ticks,
}

pub(in crate::sim) fn bundle(cell: Cell, gun: Gun) -> impl Bundle {
    let guard = Guard { facing: Side::Left, wary: Ticks::ZERO };
    let gunner = Gunner { holstered: true, ..Gunner::new(gun) };
    (guard, Body::standing(cell.feet(), SIZE), Foe::new(HEALTH, Hide::PLAIN), gunner)
}

pub(in crate::sim) fn march(
    mut guards: Populated<(&mut Guard, &mut Body, &mut Gunner), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (rules, terrain): (Res<Rules>, Res<Terrain>),
    mut log: ResMut<Happenings>,
) {
    for (mut guard, mut body, mut gunner) in &mut guards {
        let offset = hero.centre() - body.centre();
        let side = Side::of(offset.x).unwrap_or(guard.facing);
        guard.wary.count_down();
        if gunner.has_sight
            && (!guard.wary.is_zero() || side == guard.facing || offset.is_within(EARSHOT))
        {
            if guard.wary.is_zero() {
                log.tell(Happening::GuardAlerted, body.centre());
            }
            *guard = Guard { facing: side, wary: WARY };
        }
        gunner.holstered = guard.wary.is_zero();
        let pace = if gunner.holstered { PACE } else { Speed::ZERO };
        patrol(&mut body, &mut guard.facing, pace, rules.physics, &terrain);
    }
}
