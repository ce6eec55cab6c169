//! The 60 Hz tick: ECS components and systems, with a module for each kind of thing.
//!
//! A [`Game`] is a Bevy world of its own and the schedule below. The window, `trace`, replays, the
//! tests and the solver all tick one; only the source of the buttons differs. Nothing here knows
//! of sprites, sounds, files, clocks or floats, and no result depends on the order of a query.

#![deny(clippy::float_arithmetic)]

mod activation;
pub mod arena;
mod body;
mod camera;
pub mod chase;
mod clock;
mod event;
pub mod foes;
mod game;
pub mod hero;
mod kind;
pub mod locks;
mod mover;
mod pad;
pub mod pickups;
mod pose;
pub mod props;
mod respawn;
mod setup;
pub mod shots;
mod sight;
mod snapshot;
mod spikes;
mod tally;
mod terrain;
#[cfg(test)]
mod tests;
mod thing_set;

pub use arena::Arena;
use bevy::{
    app::App,
    ecs::{prelude::*, schedule::ScheduleLabel},
};
pub use body::{Body, Ground};
pub use camera::GameCamera;
pub use clock::Clock;
pub use event::{GameEvent, GameEvents, Occurrence};
pub use game::Game;
pub use kind::SpawnId;
pub use mover::STEP_HEIGHT;
pub use pad::Pad;
pub use pose::Pose;
pub use setup::{Assists, ReplayEvent, Rules, Setup};
pub use snapshot::Snapshot;
use snapshot::SnapshotApp;
pub use spikes::{Pointing, Spikes};
pub use tally::Tally;
pub use terrain::Terrain;
pub use thing_set::ThingSet;

/// Goes up whenever a change to the rules could make a recorded run play back differently.
pub const RULES_VERSION: u32 = 3;

/// What the modules of `sim` have in common.
mod prelude {
    pub use bevy::{app::App, ecs::prelude::*};

    pub(super) use super::{
        Arena, Body, Clock, GameCamera, GameEvent, GameEvents, Pad, Rules, SpawnId, Tally, Terrain,
        Tick, TickSystems,
        hero::{Hero, State},
        kind::{KindApp, SpawnPoint},
        snapshot::SnapshotApp,
    };
}

/// One tick. What it spawns and despawns comes and goes at its end.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// The parts of a [`Tick`], in order. Two systems of one part that touch the same data, and aren't
/// ordered, are an error.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TickSystems {
    Begin,
    /// Whatever carries the hero moves first.
    Platforms,
    /// The buttons set the hero's state and velocity.
    Steering,
    /// The way ahead of the hero is cleared.
    Smashing,
    Movement,
    /// Things take hold of the hero, or throw them.
    Props,
    /// The ground answers the hero's weight.
    Ground,
    Pickups,
    Camera,
    /// Each foe changes only itself, so these need no order.
    Foes,
    Arenas,
    Ambushes,
    Guns,
    Shots,
    Switches,
    Contact,
    Damage,
    Spawning,
}

fn plugin(app: &mut App) {
    use TickSystems::*;
    let movement = (Begin, Platforms, Steering, Smashing, Movement, Props, Ground, Pickups, Camera);
    let combat = (
        Foes.ambiguous_with(Foes),
        Arenas,
        Ambushes,
        Guns,
        Shots,
        Switches,
        Contact,
        Damage,
        Spawning,
    );
    app.configure_sets(Tick, (movement.chain(), combat.chain()).chain())
        .snapshot_resource::<Rules>()
        .snapshot_resource::<Tally>()
        .snapshot_resource::<Terrain>()
        .init_resource::<GameEvents>()
        .add_plugins((clock::plugin, hero::plugin, props::plugin, pickups::plugin, camera::plugin))
        .add_plugins((
            arena::plugin,
            chase::plugin,
            foes::plugin,
            locks::plugin,
            shots::plugin,
            activation::plugin,
            respawn::plugin,
        ));
}
