//! How good a simulated player is.

use std::fmt;

use crate::rules::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Skill {
    /// Runs, jumps and shoots, and rolls only where it must.
    Novice,
    /// Has every move but the jump out of a roll in mid-air.
    Regular,
    Expert,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Regular, Self::Expert];

    /// Its name on a command line.
    pub const fn word(self) -> &'static str {
        ["novice", "regular", "expert"][self as usize]
    }

    /// The standard deviation of the time of each press and release, in ticks: 70, 45 and 20 ms.
    pub(super) const fn timing_error(self) -> f32 {
        [4.2, 2.7, 1.2][self as usize]
    }

    /// From seeing something to answering it: 400, 290 and 200 ms.
    pub(super) const fn reaction(self) -> Ticks {
        Ticks([24, 17, 12][self as usize])
    }

    /// The least time between two presses: 4, 6 and 9 a second.
    pub(super) const fn press_gap(self) -> Ticks {
        Ticks([15, 10, 7][self as usize])
    }

    /// How often it looks at the screen and thinks again.
    pub(super) const fn glance(self) -> Ticks {
        Ticks([12, 10, 8][self as usize])
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.word())
    }
}
