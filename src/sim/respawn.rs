//! Setting the world up round a hero who appears: at the start, after a death or after a reload.

use bevy::ecs::{query::QueryFilter, system::RunSystemOnce};

use super::{
    activation::{self, ActiveZone},
    hero::{self, shooter::Shooter},
    prelude::*,
    shots::Serial,
};
use crate::rules::{Point, Ticks};

/// From a death to the hero's return.
pub const DEATH: Ticks = Ticks(48);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Tick,
        after_death.in_set(TickSystems::Spawning).after(activation::wake_and_sleep),
    );
}

fn after_death(mut commands: Commands, hero: Single<&Hero>) {
    if matches!(hero.state, State::Dead(since) if since >= DEATH) {
        commands.queue(come_back);
    }
}

/// Brings the hero back to the last checkpoint, safe from foes until the player next touches a button.
pub(super) fn come_back(world: &mut World) {
    let checkpoint = world.resource::<Tally>().checkpoint;
    let (hero, body) = hero::appear(Point::at(checkpoint.feet()), &fresh_terrain(world));
    reset(world, hero.waiting(), body, None);
}

/// Puts everything back at its post, round this hero, seen by `camera` or by one that has settled.
pub(super) fn reset(world: &mut World, hero: Hero, body: Body, camera: Option<GameCamera>) {
    despawn_all::<Or<(With<Body>, With<Serial>)>>(world);
    let terrain = fresh_terrain(world);
    world.spawn((hero::Player, hero, body, Shooter::default()));
    world.insert_resource(camera.unwrap_or(GameCamera::on(&body, terrain.level.grid.area())));
    world.insert_resource(terrain);
    world.insert_resource(Arena::default());
    world.insert_resource(ActiveZone::default());
    super::chase::resume(world, &body);
    world.resource_mut::<Clock>().life = Ticks::ZERO;
    if camera.is_none() {
        world.resource_mut::<GameEvents>().send(GameEvent::Appeared, body.feet());
    }
    world.run_system_once(activation::wake_and_sleep).expect("the world has every resource");
}

fn fresh_terrain(world: &World) -> Terrain {
    Terrain::after(world.resource::<Terrain>().level.clone(), world.resource())
}

pub(super) fn despawn_all<F: QueryFilter>(world: &mut World) {
    let entities: Vec<_> = world.query_filtered::<Entity, F>().iter(world).collect();
    entities.into_iter().for_each(|entity| _ = world.despawn(entity));
}
