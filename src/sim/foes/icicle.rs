//! An icicle shakes when the hero comes near, and falls.

use super::{Contact, Foe};
use crate::{
    level::Thing,
    rules::{Pixel, Point, Ticks, fall},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, crack_and_fall.in_set(TickSystems::Foes));
}

pub const CRACKED: GameEvent = GameEvent::Cue("cracked");

const SIZE: Pixel = Pixel::new(10, 16);
/// How long it shakes before it falls.
pub const SHAKE: Ticks = Ticks(18);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icicle {
    /// The time since it cracked.
    pub cracked: Option<Ticks>,
    range: i32,
}

fn spawn(at: SpawnPoint) -> Option<(Icicle, Body, Foe)> {
    let Thing::Icicle(spec) = at.thing else { return None };
    let icicle = Icicle { cracked: None, range: spec.range };
    Some((icicle, Body::standing(at.cell.feet(), SIZE), Foe::new(1, Contact::PRICKLY)))
}

fn crack_and_fall(
    mut icicles: Populated<(&SpawnId, &mut Icicle, &mut Body, &mut Foe), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (terrain, camera, mut events): (Res<Terrain>, Res<GameCamera>, ResMut<GameEvents>),
) {
    for (id, mut icicle, mut body, mut foe) in &mut icicles {
        let offset = hero.centre() - body.centre();
        let is_under = offset.y > 0 && offset.x.abs() <= icicle.range;
        match &mut icicle.cracked {
            None if is_under && camera.view().contains(body.centre()) => {
                icicle.cracked = Some(Ticks::ZERO);
                events.send_from(id.0, CRACKED, body.centre());
            }
            None => {}
            Some(since) if *since < SHAKE => since.count_up(),
            Some(_) => {
                let to = Point { y: body.at.y + fall(body.velocity.y, true), ..body.at };
                if terrain.first_rock(Point::at(body.centre()), to).is_some() {
                    foe.take(1);
                } else {
                    body.glide_to(to);
                }
            }
        }
    }
}
