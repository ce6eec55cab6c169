//! The drone flies after the hero as if on ice, and fires from above.

use super::{Contact, Foe, gun::Gunner};
use crate::{
    level::{Cell, TILE, Thing},
    rules::{Area, Coord, Physics, Pixel, Point, Speed, Ticks, approach},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_roaming_kind(spawn, |_, cell| reach(cell), hunt.in_set(TickSystems::Foes));
}

pub const ROUSED: GameEvent = GameEvent::Cue("roused");

const SIZE: Pixel = Pixel::new(18, 14);
const HEALTH: u16 = 4;
const MUZZLE: Pixel = Pixel::new(0, 4);
const TOP_SPEED: Speed = Speed(0x0280);
/// How far to each side of its post it goes, in pixels.
const LEASH: i32 = 6 * TILE;
/// How far to the side of the hero it likes to be.
const STAND_OFF: i32 = 56;
const BOB: (Ticks, Speed) = (Ticks(100), Speed::pixels(4));

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drone {
    post: Point,
    is_roused: bool,
}

/// Everywhere that it goes.
pub fn reach(cell: Cell) -> Area {
    Area::around(cell.centre(), SIZE + Pixel::new(2 * LEASH, 8))
}

fn spawn(at: SpawnPoint) -> Option<(Drone, Body, Foe, Gunner)> {
    let &Thing::Drone(gun) = at.thing else { return None };
    let body = Body::around(at.cell.centre(), SIZE);
    let foe = Foe::new(HEALTH, Contact { spiky: true, ..Contact::PLAIN });
    Some((
        Drone { post: body.at, is_roused: false },
        body,
        foe,
        Gunner { mount: MUZZLE, ..Gunner::new(gun) },
    ))
}

fn hunt(
    mut drones: Populated<(&SpawnId, &mut Drone, &mut Body, &Gunner), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (clock, terrain, mut events): (Res<Clock>, Res<Terrain>, ResMut<GameEvents>),
) {
    for (id, mut drone, mut body, gunner) in &mut drones {
        if gunner.has_sight && !std::mem::replace(&mut drone.is_roused, true) {
            events.send_from(id.0, ROUSED, body.centre());
        }
        let leashed = |x: Coord| {
            x.clamp(drone.post.x - Speed::pixels(LEASH), drone.post.x + Speed::pixels(LEASH))
        };
        let beside = hero.at.x + Speed::pixels(STAND_OFF * (body.at.x - hero.at.x).0.signum());
        let goal = if drone.is_roused { leashed(beside) } else { drone.post.x };
        let wanted = ((goal - body.at.x) / 16).clamp(-TOP_SPEED, TOP_SPEED);
        let speed = approach(body.velocity.x, wanted, Physics::Ice);
        let nose = body.centre() + Pixel::new(speed.0.signum() * (SIZE.x / 2 + 3), 0);
        let x = if terrain.is_clear(body.centre(), nose) {
            leashed(body.at.x + speed)
        } else {
            body.at.x
        };
        body.glide_to(Point { x, y: drone.post.y + clock.cycle(BOB.0, 0).sin(BOB.1) });
    }
}
