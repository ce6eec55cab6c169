//! Setting the world up round a hero who appears: at the start, after a death or after a reload.

use bevy::ecs::{prelude::*, system::RunSystemOnce};

use super::{
    Body, Clock, GameCamera, Happening, Happenings, Tally, Terrain,
    foes::boss::Arena,
    hero::{self, Hero, State, shooter::Shooter},
    shots::Serial,
    waking::{self, Zone},
};
use crate::{
    level::{Cell, Tile},
    rules::{Area, Pixel, Ticks},
};

/// From a death to the hero's return.
pub const DEATH: Ticks = Ticks(48);
/// How far a reload looks for somewhere to put a hero who has been walled in, in pixels.
const RESCUE_REACH: i32 = 512;

pub(super) fn after_death(mut commands: Commands, hero: Single<&Hero>) {
    if matches!(hero.state, State::Dead(since) if since >= DEATH) {
        commands.queue(come_back);
    }
}

/// Brings the hero back to the last checkpoint, safe until the player next touches a button.
pub(super) fn come_back(world: &mut World) {
    let checkpoint = world.resource::<Tally>().checkpoint;
    let (hero, body) = hero::appear(checkpoint, &fresh_terrain(world));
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

/// The cell nearest to `feet` in which the hero can stand in safety.
pub(super) fn nearest_safe_cell(terrain: &Terrain, feet: Pixel) -> Option<Cell> {
    let is_safe = |&cell: &Cell| {
        [0, -1].iter().all(|&dy| matches!(terrain.tile(cell.offset(0, dy)), Tile::Air | Tile::Vine))
            && matches!(terrain.tile(cell.offset(0, 1)), Tile::Rock | Tile::Ledge | Tile::Ramp(_))
    };
    Cell::all_in(Area::new(feet, Pixel::new(1, 1)).grown(RESCUE_REACH))
        .filter(is_safe)
        .min_by_key(|cell| (cell.feet() - feet).length_squared())
}
