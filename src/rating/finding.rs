//! What is wrong with a level, in words that its maker can act on.

use super::{BlindPlay, Cause};
use crate::{
    level::{Cell, Level, Place, ThingId},
    rules::Ticks,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Ground from which a player can neither win nor die, or get back to an opener that they need.
    Trap { cell: Cell, opener: Option<ThingId> },
    /// Blind play that beats a boss, or wins past a hazard.
    Shortcut { start: Cell, play: BlindPlay, wins: u32, tries: u32, boss: Option<ThingId> },
    /// The start or a checkpoint, where a hero who touches nothing is hurt.
    UnsafeStart { cell: Cell, cause: Cause, after: Ticks },
    /// An edge from which the way on is down, onto harm that can't be seen.
    BlindDrop { cell: Cell, cause: Cause },
    /// Harm that players met, which came into view too late to avoid.
    UnseenHarm { cell: Cell, cause: Cause, times: usize },
    /// A gun that players passed, and that fired at few or none of them.
    SilentGun { gun: ThingId, fired_at: usize, passed: usize },
}

impl Finding {
    /// Where it is on the map.
    pub fn cell(self, level: &Level) -> Cell {
        match self {
            Self::Trap { cell, .. }
            | Self::UnsafeStart { cell, .. }
            | Self::BlindDrop { cell, .. }
            | Self::UnseenHarm { cell, .. }
            | Self::Shortcut { start: cell, boss: None, .. } => cell,
            Self::Shortcut { boss: Some(id), .. } | Self::SilentGun { gun: id, .. } => {
                level.things[id].cell
            }
        }
    }

    /// Its sort, in a word or two.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Trap { .. } => "trap",
            Self::Shortcut { .. } => "shortcut",
            Self::UnsafeStart { .. } => "unsafe checkpoint",
            Self::BlindDrop { .. } | Self::UnseenHarm { .. } => "unseen harm",
            Self::SilentGun { .. } => "silent gun",
        }
    }

    pub fn describe(self, level: &Level) -> String {
        match self {
            Self::Trap { opener: Some(id), .. } => {
                let opener = Cause::Thing(id).describe(level);
                format!("from here a player can't win, or get back to {opener}")
            }
            Self::Trap { .. } => "from here a player can neither win nor die".into(),
            Self::Shortcut { play, wins, tries, boss, .. } => {
                let deed = if boss.is_some() { "beats this boss" } else { "wins from here" };
                format!("{play} {deed} in {wins} of {tries} tries")
            }
            Self::UnsafeStart { cause, after, .. } => {
                format!("a hero who waits here is hurt at {after} by {}", cause.describe(level))
            }
            Self::BlindDrop { cause, .. } => {
                format!("many drops from here end out of view, harmed by {}", cause.describe(level))
            }
            Self::UnseenHarm { cause, times, .. } => {
                format!("{} came into view too late to avoid, {times} times", cause.describe(level))
            }
            Self::SilentGun { fired_at, passed, .. } => {
                format!("it fired at {fired_at} of the {passed} players who passed it")
            }
        }
    }
}

impl Cause {
    pub fn describe(self, level: &Level) -> String {
        match self {
            Self::Spikes => "spikes".into(),
            Self::Pit => "a pit".into(),
            Self::Thing(id) => {
                let (placed, name) = (&level.things[id], level.things[id].thing.kind().name);
                let Place { line, column } = level.place_of(placed.cell);
                format!("the {} at line {line}, column {column}", name.to_lowercase())
            }
        }
    }
}
