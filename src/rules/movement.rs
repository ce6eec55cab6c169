//! How a body speeds up, slows down, jumps and falls.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Button, Buttons, Side, Speed};

/// The speed that a held direction leads to.
pub const WALK: Speed = Speed(0x0200);
/// The same, with Run held.
pub const RUN: Speed = Speed(0x0300);
/// The speed that a jump starts with.
pub const JUMP: Speed = Speed(-0x0700);
/// What a tick adds to a fall while Jump is held.
pub const LIGHT_GRAVITY: Speed = Speed(0x0048);
/// What a tick adds to a fall otherwise.
pub const HEAVY_GRAVITY: Speed = Speed(0x0070);
/// The fastest fall.
pub const FALL_CAP: Speed = Speed(0x0800);
/// The downward speed of a body on the ground, and so the speed that a fall off a ledge starts at.
pub const GROUND_SPEED: Speed = Speed(0x0300);
/// The downhill pull of an icy ramp that rises one tile in one.
pub const STEEPEST_DRAG: Speed = Speed(0x0100);

/// How much grip there is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Physics {
    /// A tick closes an eighth of the gap to the target speed.
    #[default]
    Normal,
    /// A tick closes a sixty-fourth of it, and ramps pull downhill.
    Ice,
}

impl Physics {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Normal, Self::Ice];

    /// How many bits the gap to the target speed is shifted by.
    pub const fn inertia(self) -> u32 {
        match self {
            Self::Normal => 3,
            Self::Ice => 6,
        }
    }

    /// Its name on a command line, or in a file's name.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Ice => "ice",
        }
    }

    /// The other kind.
    pub const fn flipped(self) -> Self {
        match self {
            Self::Normal => Self::Ice,
            Self::Ice => Self::Normal,
        }
    }

    /// What standing on a ramp that rises one tile in `run` adds to the target speed.
    pub fn drag(self, downhill: Side, run: u8) -> Speed {
        match self {
            Self::Normal => Speed::ZERO,
            Self::Ice => STEEPEST_DRAG / i32::from(run) * downhill,
        }
    }
}

impl fmt::Display for Physics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The speed along x that these buttons ask for.
pub fn target_speed(held: Buttons) -> Speed {
    let pace = if held.has(Button::Run) { RUN } else { WALK };
    held.side().map_or(Speed::ZERO, |side| pace * side)
}

/// Moves `speed` one tick toward `target`.
///
/// The shift rounds down, so a small gap to the right closes at once while one to the left closes
/// a unit at a time.
pub fn approach(speed: Speed, target: Speed, physics: Physics) -> Speed {
    match (target - speed) >> physics.inertia() {
        Speed::ZERO => target,
        step => speed + step,
    }
}

/// Adds one tick of gravity to a downward `speed`. Holding Jump makes it lighter, rising or falling.
pub fn fall(speed: Speed, jump_held: bool) -> Speed {
    (speed + if jump_held { LIGHT_GRAVITY } else { HEAVY_GRAVITY }).min(FALL_CAP)
}
