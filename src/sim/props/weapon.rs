//! A weapon that floats until the hero takes it, and is back after a death.

use crate::{
    level::{Thing, thing::WeaponKind},
    rules::Pixel,
    sim::{hero::shooter::Shooter, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, arm.in_set(TickSystems::Pickups).after(crate::sim::pickups::collect));
}

pub const TAKEN: GameEvent = GameEvent::Cue("taken");

const SIZE: Pixel = Pixel::new(22, 22);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeaponPickup(pub WeaponKind);

fn spawn(at: SpawnPoint) -> Option<(WeaponPickup, Body)> {
    let Thing::Weapon(spec) = at.thing else { return None };
    Some((WeaponPickup(spec.shot), Body::around(at.cell.centre(), SIZE)))
}

pub(in crate::sim) fn arm(
    mut commands: Commands,
    pickups: Populated<(Entity, &SpawnId, &WeaponPickup, &Body)>,
    hero: Single<(&Hero, &Body, &mut Shooter)>,
    (mut terrain, mut events): (ResMut<Terrain>, ResMut<GameEvents>),
) {
    let (hero, body, mut shooter) = hero.into_inner();
    let touched =
        pickups.iter().filter(|it| hero.is_in_play() && it.3.area().overlaps(body.area()));
    if let Some((entity, id, pickup, at)) = touched.min_by_key(|it| *it.1) {
        shooter.weapon = Some(pickup.0);
        terrain.gone.insert(id.0);
        events.send_from(id.0, TAKEN, at.centre());
        commands.entity(entity).try_despawn();
    }
}
