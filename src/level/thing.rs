//! Everything that can be placed on a map, with its fields and their defaults.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{Aim, Side, Speed, Ticks};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thing {
    Goal,
    Checkpoint,
    Tangerine,
    Star,
    Heart,
    Sign(Sign),
    Spring,
    Cannon(Cannon),
    Lift(Lift),
    Crumble,
    Crate(Crate),
    Beetle(Beetle),
    Frog(Frog),
    Wasp(Wasp),
    Turret(Gun),
    Guard(Gun),
    Boss(Boss),
}

/// The farthest that a lift or a wasp may travel from its cell along each axis, in tiles.
pub const LONGEST_TRIP: i32 = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sign {
    /// A button's name in braces, such as `{Jump}`, is shown as the player's own key.
    /// Every sign of one legend entry shares it.
    pub text: Arc<str>,
}

/// Swallows the hero and fires them along its barrel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cannon {
    /// In 256ths of a turn: 0 is right, 64 down, 128 left and 192 up.
    pub angle: u8,
    /// How many degrees it swings to each side of `angle`.
    pub sweep: u8,
    /// Whether it fires by itself, without waiting for Jump.
    pub auto: bool,
}

impl Default for Cannon {
    fn default() -> Self {
        Self { angle: 224, sweep: 0, auto: false }
    }
}

/// A moving ledge. It starts level with the top of its cell, and goes there and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lift {
    /// How many tiles to the right its far end is; negative for the left.
    pub right: i32,
    /// How many tiles up its far end is; negative for down.
    pub up: i32,
    /// The time there and back.
    pub period: Ticks,
    /// How far into the trip it starts, in 256ths.
    pub phase: u8,
    /// In tiles.
    pub width: i32,
}

impl Default for Lift {
    fn default() -> Self {
        Self { right: 4, up: 0, period: Ticks(300), phase: 0, width: 3 }
    }
}

/// A block that a roll or a pip breaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Crate {
    pub holds: Contents,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    Nothing,
    #[default]
    Tangerines,
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Beetle {
    pub facing: Side,
    pub speed: Speed,
}

impl Default for Beetle {
    fn default() -> Self {
        Self { facing: Side::Left, speed: Speed(0x00A0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Frog {
    /// How long it sits between hops.
    pub every: Ticks,
}

impl Default for Frog {
    fn default() -> Self {
        Self { every: Ticks(70) }
    }
}

/// Swings to and fro about the centre of its cell. With both `across` and `up`, it circles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wasp {
    /// How many tiles it swings to each side; negative to go round the other way.
    pub across: i32,
    /// How many tiles it swings above and below.
    pub up: i32,
    pub period: Ticks,
    /// How far round it starts, in 256ths.
    pub phase: u8,
}

impl Default for Wasp {
    fn default() -> Self {
        Self { across: 0, up: 2, period: Ticks(180), phase: 0 }
    }
}

/// How a turret or a guard fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gun {
    pub aim: Aim,
    /// The time from the start of one volley to the start of the next.
    pub every: Ticks,
    pub speed: Speed,
    /// In pixels.
    pub range: i32,
    /// How many shots follow each other in a volley.
    pub burst: u8,
    /// How many bullets fan out in each shot.
    pub spread: u8,
    /// Whether it aims at where the hero is going to be.
    pub lead: bool,
}

impl Default for Gun {
    fn default() -> Self {
        Self {
            aim: Aim::default(),
            every: Ticks(120),
            speed: Speed(0x0200),
            range: 200,
            burst: 1,
            spread: 1,
            lead: false,
        }
    }
}

/// Stands in the middle of the floor of an arena one screen in size. Its method picks which it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boss {
    pub aim: Aim,
}
