//! Setting the world up round a hero who appears: at the start, after a death or after a reload.

use bevy::ecs::{prelude::*, system::RunSystemOnce};

use super::{
    Body, Clock, GameCamera, Happening, Happenings, Tally, Terrain,
    foes::boss::Arena,
    hero::{self, Hero, State, shooter::Shooter},
    shots::Serial,
    waking::{self, Zone},
};
use crate::rules::{Point, Ticks};

/// From a death to the hero's return.
pub const DEATH: Ticks = Ticks(48);

pub(super) fn after_death(mut commands: Commands, hero: Single<&Hero>) {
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
    let mut everything = world.query_filtered::<Entity, Or<(With<Body>, With<Serial>)>>();
    for entity in everything.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    let terrain = fresh_terrain(world);
    world.spawn((hero::Player, hero, body, Shooter::default()));
    world.insert_resource(camera.unwrap_or(GameCamera::on(&body, terrain.level.grid.area())));
    world.insert_resource(terrain);
    world.insert_resource(Arena::default());
    world.insert_resource(Zone::default());
    world.resource_mut::<Clock>().life = Ticks::ZERO;
    if camera.is_none() {
        world.resource_mut::<Happenings>().tell(Happening::Appeared, body.feet());
    }
    world.run_system_once(waking::wake_and_sleep).expect("the world has every resource");
}

fn fresh_terrain(world: &World) -> Terrain {
    Terrain::new(world.resource::<Terrain>().level.clone())
}
