//! Things are entities only while they are near the view, so a tick's cost doesn't grow with the level.

use super::{kind::Roster, prelude::*};
use crate::{
    level::{TILE, thing::LONGEST_TRIP},
    rules::{Area, Pixel},
};

/// How far outside the view things wake, at the least.
const MARGIN: i32 = 48;
/// The zone's edges move in steps of this many pixels, so most ticks have nothing to do here.
const GRAIN: i32 = 32;
/// No thing's reach is farther than this from its cell.
const FARTHEST_REACH: i32 = (LONGEST_TRIP + 8) * TILE;

pub(super) fn plugin(app: &mut App) {
    app.snapshot_resource::<ActiveZone>()
        .add_systems(Tick, wake_and_sleep.in_set(TickSystems::Spawning));
}

/// The part of the map in which things are awake.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ActiveZone(Option<Area>);

/// A thing wakes at its post when that comes into the zone, and sleeps when both it and its post
/// have left.
pub(super) fn wake_and_sleep(
    mut commands: Commands,
    mut zone: ResMut<ActiveZone>,
    (roster, arena): (Res<Roster>, Res<Arena>),
    awake: Query<(Entity, &SpawnId, &Body)>,
    (camera, terrain, tally, clock): (Res<GameCamera>, Res<Terrain>, Res<Tally>, Res<Clock>),
) {
    // A fight goes on while the view is up after a hero who has climbed out of it.
    let near = arena.0.into_iter().fold(camera.view(), Area::union).grown(MARGIN);
    let snap = |place: i32| place.div_euclid(GRAIN) * GRAIN;
    let corner = Pixel::new(snap(near.min.x), snap(near.min.y));
    let new = Area::new(corner, near.size() + Pixel::new(GRAIN, GRAIN));
    let old = zone.0.replace(new);
    if old == Some(new) {
        return;
    }

    let mut strays = Vec::new();
    for (entity, &SpawnId(id), body) in &awake {
        let Some(reach) = roster.reach(id) else { continue };
        if !old.is_some_and(|old| reach.overlaps(old)) {
            strays.push(id);
        }
        // A fallen ledge stays awake to count the time until it is back.
        if !reach.overlaps(new) && !body.area().overlaps(new) && !terrain.gone.contains(id) {
            commands.entity(entity).try_despawn();
        }
    }
    for (id, placed) in terrain.level.things.within(new.grown(FARTHEST_REACH)) {
        let Some(reach) = roster.reach(id) else { continue };
        let comes_in = reach.overlaps(new) && !old.is_some_and(|old| reach.overlaps(old));
        if comes_in
            && !terrain.gone.contains(id)
            && !tally.taken.contains(id)
            && !terrain.level.things.wiring.is_held_back(id)
            && !strays.contains(&id)
        {
            roster.spawn(&mut commands, id, placed, *clock);
        }
    }
}
