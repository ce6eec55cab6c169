//! The 60 Hz tick: ECS components and systems, with a module for each kind of thing.
//!
//! A [`Game`] is a Bevy world of its own and the schedule below. The window, `trace`, replays, the
//! tests and the solver all tick one; only the source of the buttons differs. Nothing here knows
//! of sprites, sounds, files, clocks or floats, and no result depends on the order of a query.

#![deny(clippy::float_arithmetic)]

mod body;
mod camera;
mod clock;
pub mod foes;
mod game;
mod happening;
pub mod hero;
mod mover;
mod pad;
#[macro_use]
mod phase;
pub mod pickups;
mod pose;
pub mod props;
mod setup;
pub mod shots;
mod sight;
mod snapshot;
mod spawn;
mod spikes;
mod tally;
mod terrain;
mod thing_set;
mod waking;

use bevy::ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
pub use body::{Body, Ground};
pub use camera::{GameCamera, SCREEN};
pub use clock::Clock;
pub use game::Game;
pub use happening::{Happening, Happenings};
pub use mover::STEP_HEIGHT;
pub use pad::Pad;
pub use pose::Pose;
pub use setup::{Assists, Event, Rules, Setup};
pub use snapshot::Snapshot;
pub use spikes::{Pointing, Spikes};
pub use tally::Tally;
pub use terrain::Terrain;
pub use thing_set::ThingSet;
pub use waking::Home;

/// Goes up whenever a change to the rules could make a recorded run play back differently.
pub const RULES_VERSION: u32 = 2;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// One tick, in order. What it spawns and despawns comes and goes at its end.
fn tick() -> Schedule {
    use foes::{beetle, boss, frog, guard, gun, wasp};
    use hero::{harm, moves, shooter};
    use props::{cannon, crates, crumble, lift, spring};
    use shots::{bullet, pip};

    let mut schedule = Schedule::new(Tick);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        auto_insert_apply_deferred: false,
        ..Default::default()
    });
    let start = phase![clock::advance, pad::assist, happening::forget];
    let hero = phase![lift::carry, moves::start, moves::accelerate, crates::smash, moves::travel];
    let props = phase![
        spring::bounce,
        cannon::load_and_fire,
        crumble::give_way,
        pickups::collect,
        camera::follow
    ];
    let foes = phase![beetle::crawl, frog::hop, wasp::fly, guard::march, boss::fight, gun::fire];
    let shots = phase![shooter::shoot, pip::fly, bullet::fly, bullet::launch];
    let reckoning =
        phase![foes::clash, foes::bury, harm::suffer, waking::wake_and_sleep, spawn::after_death];
    let (movement, combat) = (phase![start, hero, props], phase![foes, shots, reckoning]);
    schedule.add_systems((movement, combat).chain());
    schedule
}
