//! The frog hops toward the hero, under the hero's own gravity.

use super::{Contact, Foe};
use crate::{
    level::Thing,
    rules::{Pixel, Side, Speed, Ticks, Velocity, approach, fall},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, hop.in_set(TickSystems::Foes));
}

pub const HOPPED: GameEvent = GameEvent::Cue("hopped");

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

fn spawn(at: SpawnPoint) -> Option<(Frog, Body, Foe)> {
    let Thing::Frog(spec) = at.thing else { return None };
    let frog = Frog { facing: Side::Left, wait: CROUCH + CROUCH, every: spec.every };
    Some((frog, Body::standing(at.cell.feet(), SIZE), Foe::new(HEALTH, Contact::PLAIN)))
}

fn hop(
    mut frogs: Populated<(&SpawnId, &mut Frog, &mut Body), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (rules, terrain, camera): (Res<Rules>, Res<Terrain>, Res<GameCamera>),
    mut events: ResMut<GameEvents>,
) {
    let space = terrain.space();
    for (id, mut frog, mut body) in &mut frogs {
        if body.is_grounded() {
            body.velocity.x = approach(body.velocity.x, Speed::ZERO, body.grip(rules.physics));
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
                events.send_from(id.0, HOPPED, body.feet());
            }
        }
        body.velocity.y = fall(body.velocity.y, true);
        body.travel(&space, 0);
    }
}
