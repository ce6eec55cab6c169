//! The porcupine patrols, and only a shot gets rid of it.

use super::{Contact, Foe, patrol::patrol};
use crate::{
    level::Thing,
    rules::{Pixel, Side, Speed},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, amble.in_set(TickSystems::Foes));
}

pub const BRISTLED: GameEvent = GameEvent::Cue("bristled");

const SIZE: Pixel = Pixel::new(20, 16);
const HEALTH: u16 = 4;
/// It rattles its quills at a hero this near, in pixels.
const WARY: i32 = 72;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Porcupine {
    pub facing: Side,
    pub is_bristling: bool,
    pace: Speed,
}

fn spawn(at: SpawnPoint) -> Option<(Porcupine, Body, Foe)> {
    let Thing::Porcupine(spec) = at.thing else { return None };
    let porcupine = Porcupine { facing: spec.facing, is_bristling: false, pace: spec.speed };
    Some((porcupine, Body::standing(at.cell.feet(), SIZE), Foe::new(HEALTH, Contact::PRICKLY)))
}

fn amble(
    mut porcupines: Populated<(&SpawnId, &mut Porcupine, &mut Body), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (rules, terrain, mut events): (Res<Rules>, Res<Terrain>, ResMut<GameEvents>),
) {
    for (id, porcupine, mut body) in &mut porcupines {
        let Porcupine { facing, is_bristling, pace } = porcupine.into_inner();
        let is_near = (hero.centre() - body.centre()).is_within(WARY);
        if !std::mem::replace(is_bristling, is_near) && is_near {
            events.send_from(id.0, BRISTLED, body.centre());
        }
        patrol(&mut body, facing, *pace, rules.physics, &terrain);
    }
}
