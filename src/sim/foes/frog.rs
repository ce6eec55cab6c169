//! The frog hops toward the hero, under the hero's own gravity.

use bevy::ecs::prelude::*;

use super::{Foe, Hide};
use crate::{
    level::{Cell, thing},
    rules::{Pixel, Side, Speed, Ticks, Velocity, approach, fall},
    sim::{Body, GameCamera, Happening, Happenings, Rules, Terrain, hero::Hero},
};

const SIZE: Pixel = Pixel::new(16, 14);
const HEALTH: u16 = 3;
const HOP: Velocity = Velocity { x: Speed(0x0160), y: Speed(-0x0580) };
/// It crouches for this long before a hop.
pub const CROUCH: Ticks = Ticks(16);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frog {
    pub facing: Side,
    /// Until the next hop.
    pub wait: Ticks,
    every: Ticks,
}

pub(in crate::sim) fn bundle(cell: Cell, spec: thing::Frog) -> impl Bundle {
    let frog = Frog { facing: Side::Left, wait: CROUCH + CROUCH, every: spec.every };
    (frog, Body::standing(cell.feet(), SIZE), Foe::new(HEALTH, Hide::PLAIN))
}

pub(in crate::sim) fn hop(
    mut frogs: Populated<(&mut Frog, &mut Body), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (rules, terrain, camera): (Res<Rules>, Res<Terrain>, Res<GameCamera>),
    mut log: ResMut<Happenings>,
) {
    let space = terrain.space();
    for (mut frog, mut body) in &mut frogs {
        if body.is_grounded() {
            body.velocity.x = approach(body.velocity.x, Speed::ZERO, rules.physics);
            // It digs in at an edge, or on ice it would slide off whatever it landed on.
            if !body.has_floor_ahead(&space, body.velocity.x * 2) {
                body.velocity.x = Speed::ZERO;
            }
            if camera.view().overlaps(body.area()) {
                frog.facing = (hero.at.x - body.at.x).side().unwrap_or(frog.facing);
                frog.wait.count_down();
            }
            if frog.wait.is_zero() {
                frog.wait = frog.every;
                body.velocity.x = HOP.x * frog.facing;
                body.leap(HOP.y);
                log.tell(Happening::FrogHopped, body.feet());
            }
        }
        body.velocity.y = fall(body.velocity.y, true);
        body.travel(&space, 0);
    }
}
