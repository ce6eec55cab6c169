//! Things are entities only while they are near the view, so a tick's cost doesn't grow with the level.

use bevy::ecs::prelude::*;

use super::{
    Body, Clock, GameCamera, Tally, Terrain,
    foes::{beetle, boss, frog, guard, turret, wasp},
    props::{cannon, crumble, lift, spring},
};
use crate::{
    level::{Placed, TILE, Thing, ThingId, thing::LONGEST_TRIP},
    rules::{Area, Pixel},
};

/// How far outside the view things wake, at the least.
const MARGIN: i32 = 48;
/// The zone's edges move in steps of this many pixels, so most ticks have nothing to do here.
const GRAIN: i32 = 32;
/// No thing's reach is farther than this from its cell.
const FARTHEST_REACH: i32 = (LONGEST_TRIP + 8) * TILE;

/// Which of the level's things an entity is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Home(pub ThingId);

/// The part of the map in which things are awake.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Zone(Option<Area>);

/// Everywhere that a thing goes while it keeps to its post.
fn reach(&Placed { cell, ref thing }: &Placed) -> Area {
    match thing {
        Thing::Lift(lift) => lift::reach(cell, lift),
        Thing::Wasp(wasp) => wasp::reach(cell, wasp),
        Thing::Boss(_) => boss::arena_of(cell),
        _ => cell.area(),
    }
}

pub(super) fn spawn(commands: &mut Commands, id: ThingId, placed: &Placed, clock: Clock) {
    let (home, cell) = (Home(id), placed.cell);
    match placed.thing {
        Thing::Spring => commands.spawn((home, spring::bundle(cell))),
        Thing::Cannon(spec) => commands.spawn((home, cannon::bundle(cell, spec, clock))),
        Thing::Lift(spec) => commands.spawn((home, lift::bundle(cell, spec, clock))),
        Thing::Crumble => commands.spawn((home, crumble::bundle(cell))),
        Thing::Beetle(spec) => commands.spawn((home, beetle::bundle(cell, spec))),
        Thing::Frog(spec) => commands.spawn((home, frog::bundle(cell, spec))),
        Thing::Wasp(spec) => commands.spawn((home, wasp::bundle(cell, spec, clock))),
        Thing::Turret(gun) => commands.spawn((home, turret::bundle(cell, gun))),
        Thing::Guard(gun) => commands.spawn((home, guard::bundle(cell, gun))),
        Thing::Boss(spec) => commands.spawn((home, boss::bundle(cell, spec))),
        // These never move, so they are read straight from the level.
        Thing::Goal
        | Thing::Checkpoint
        | Thing::Tangerine
        | Thing::Star
        | Thing::Heart
        | Thing::Sign(_)
        | Thing::Crate(_) => return,
    };
}

/// A thing wakes at its post when that comes into the zone, and sleeps when both it and its post
/// have left.
pub(super) fn wake_and_sleep(
    mut commands: Commands,
    mut zone: ResMut<Zone>,
    awake: Query<(Entity, &Home, &Body)>,
    (camera, terrain, tally, clock): (Res<GameCamera>, Res<Terrain>, Res<Tally>, Res<Clock>),
) {
    let near = camera.view().grown(MARGIN);
    let snap = |place: i32| place.div_euclid(GRAIN) * GRAIN;
    let corner = Pixel::new(snap(near.min.x), snap(near.min.y));
    let new = Area::new(corner, near.size() + Pixel::new(GRAIN, GRAIN));
    let old = zone.0.replace(new);
    if old == Some(new) {
        return;
    }

    let things = &terrain.level.things;
    let mut strays = Vec::new();
    for (entity, &Home(id), body) in &awake {
        let reach = reach(&things[id]);
        if !old.is_some_and(|old| reach.overlaps(old)) {
            strays.push(id);
        }
        // A fallen ledge stays awake to count the time until it is back.
        if !reach.overlaps(new) && !body.area().overlaps(new) && !terrain.gone.contains(id) {
            commands.entity(entity).try_despawn();
        }
    }
    for (id, placed) in things.within(new.grown(FARTHEST_REACH)) {
        let reach = reach(placed);
        let comes_in = reach.overlaps(new) && !old.is_some_and(|old| reach.overlaps(old));
        if comes_in
            && !terrain.gone.contains(id)
            && !tally.taken.contains(id)
            && !strays.contains(&id)
        {
            spawn(&mut commands, id, placed, *clock);
        }
    }
}
