//! What a run is played under, and what can be done to it from outside.

use bevy::ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Pose;
use crate::{
    level::{Cell, Level},
    rules::Physics,
};

/// How a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub physics: Physics,
    pub assists: Assists,
    /// Where the hero first appears.
    pub start: Cell,
    /// If set, the hero begins like this, and `start` is only where they come back to.
    pub pose: Option<Pose>,
}

impl Setup {
    /// The level as its maker meant it.
    pub fn of(level: &Level) -> Self {
        Self { physics: level.physics, assists: Assists::default(), start: level.start, pose: None }
    }
}

/// The settings that change what a tick does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// A hit knocks the hero back but costs no heart.
    pub no_damage: bool,
    pub always_run: bool,
    /// Coyote time, the jump buffer and corner correction.
    pub forgiveness: bool,
}

impl Default for Assists {
    fn default() -> Self {
        Self { no_damage: false, always_run: false, forgiveness: true }
    }
}

/// The physics and assists in force on this tick.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub physics: Physics,
    pub assists: Assists,
}

/// Something that the player does between two ticks, other than press a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReplayEvent {
    /// Goes back to the last checkpoint.
    Retry,
    Physics(Physics),
    Assists(Assists),
}
