//! Time, counted in sixtieths of a second.

use std::{fmt, ops};

use serde::{Deserialize, Serialize};

/// A length of time, or the time since a start.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time at all.
    pub const ZERO: Self = Self(0);
    /// One second.
    pub const SECOND: Self = Self(60);

    /// Counts one more tick.
    pub fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Counts one tick off a timer, which stays at zero once it is there.
    pub fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    /// Whether a timer has run out.
    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }
}

impl ops::Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// The time from `other` to `self`, or zero if `other` is later.
impl ops::Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// As on a stopwatch: `1:07.25`.
impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, rest) = (self.0 / Self::SECOND.0, self.0 % Self::SECOND.0);
        write!(f, "{}:{:02}.{:02}", seconds / 60, seconds % 60, rest * 100 / Self::SECOND.0)
    }
}
