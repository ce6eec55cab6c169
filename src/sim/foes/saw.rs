//! The saw skids along its floor after the hero, and only a shot gets rid of it.

use super::{Contact, Foe, patrol::patrol};
use crate::{
    level::Thing,
    rules::{Physics, Pixel, Side, Speed},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, chase.in_set(TickSystems::Foes));
}

pub const REVVED: GameEvent = GameEvent::Cue("revved");

const SIZE: Pixel = Pixel::new(18, 16);
const HEALTH: u16 = 6;
/// How far along and how far above or below it notices the hero, in pixels.
const SIGHT: Pixel = Pixel::new(176, 96);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Saw {
    pub is_running: bool,
    speed: Speed,
}

fn spawn(at: SpawnPoint) -> Option<(Saw, Body, Foe)> {
    let Thing::Saw(spec) = at.thing else { return None };
    let saw = Saw { is_running: false, speed: spec.speed };
    Some((saw, Body::standing(at.cell.feet(), SIZE), Foe::new(HEALTH, Contact::PRICKLY)))
}

fn chase(
    mut saws: Populated<(&SpawnId, &mut Saw, &mut Body), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (terrain, camera, mut events): (Res<Terrain>, Res<GameCamera>, ResMut<GameEvents>),
) {
    for (id, mut saw, mut body) in &mut saws {
        let offset = hero.centre() - body.centre();
        let notices = offset.x.abs() < SIGHT.x
            && offset.y.abs() < SIGHT.y
            && camera.view().contains(body.centre());
        if !std::mem::replace(&mut saw.is_running, notices) && notices {
            events.send_from(id.0, REVVED, body.centre());
        }
        let pace = if notices { saw.speed } else { Speed::ZERO };
        // Its wheel has no grip on any floor, so a jump over it sends it skidding past.
        patrol(
            &mut body,
            &mut Side::of(offset.x).unwrap_or(Side::Left),
            pace,
            Physics::Ice,
            &terrain,
        );
    }
}
