//! Inputs over time. The tick is deterministic, so they are all that a run needs to be kept.

mod file;
mod playback;
mod trace;

use std::sync::Arc;

pub use playback::Playback;
use serde::{Deserialize, Serialize};

use crate::{
    level::{Cell, Level},
    rules::{Buttons, Physics, Ticks},
    sim::{Assists, Game, Pose, RULES_VERSION, ReplayEvent, Setup},
};

/// Only `inputs` is needed. A recording fills in the rest, so that it plays back the same.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    /// The [`RULES_VERSION`] that it was made under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<u32>,
    /// The name of its level, for people.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// That level's [`Level::fingerprint`], in hex.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub physics: Option<Physics>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assists: Option<Assists>,
    /// The column and row that it starts from, counting from 0, if that isn't the level's start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<(i32, i32)>,
    /// How the hero was carried over, if it began with a reload of the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pose: Option<Pose>,
    /// Each comes after so many ticks have run, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<(Ticks, ReplayEvent)>,
    /// Each set of buttons is held for so many ticks.
    pub inputs: Vec<(Ticks, Buttons)>,
}

/// Why a replay may not play back as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    #[error("it was recorded under version {0} of the rules, and this is version {RULES_VERSION}")]
    Rules(u32),
    #[error("it was recorded on another level, \"{0}\"")]
    OtherLevel(String),
    #[error("the level has changed since it was recorded")]
    LevelChanged,
    #[error("its start, column {} of row {}, is in rock or off the map", .0.x, .0.y)]
    NoRoom(Cell),
}

impl Replay {
    /// An empty recording of a run that begins like this.
    pub fn begin(level: &Level, setup: Setup) -> Self {
        Self {
            rules: Some(RULES_VERSION),
            level: Some(level.name.clone()),
            fingerprint: Some(fingerprint(level)),
            physics: Some(setup.physics),
            assists: Some(setup.assists).filter(|&assists| assists != Assists::default()),
            start: Some(setup.start)
                .filter(|&cell| cell != level.start)
                .map(|cell| (cell.x, cell.y)),
            pose: setup.pose,
            ..Self::default()
        }
    }

    /// Adds `ticks` more ticks of these buttons.
    pub fn hold(&mut self, ticks: Ticks, buttons: Buttons) {
        match self.inputs.last_mut() {
            Some((so_far, last)) if *last == buttons => *so_far = *so_far + ticks,
            _ => self.inputs.push((ticks, buttons)),
        }
    }

    /// Adds an event after the ticks so far.
    pub fn note(&mut self, event: ReplayEvent) {
        self.events.push((self.length(), event));
    }

    /// Drops everything after the first `length` ticks.
    pub fn cut(&mut self, length: Ticks) {
        let mut left = length;
        self.inputs.retain_mut(|(ticks, _)| {
            *ticks = left.min(*ticks);
            left = left - *ticks;
            !ticks.is_zero()
        });
        self.events.retain(|&(after, _)| after < length);
    }

    pub fn length(&self) -> Ticks {
        self.inputs.iter().fold(Ticks::ZERO, |sum, &(ticks, _)| sum + ticks)
    }

    /// How its run begins on `level`.
    pub fn setup(&self, level: &Level) -> Setup {
        Setup {
            physics: self.physics.unwrap_or(level.physics),
            assists: self.assists.unwrap_or_default(),
            start: self
                .start_cell()
                .filter(|&cell| level.can_start_in(cell))
                .unwrap_or(level.start),
            pose: self.pose,
        }
    }

    /// Why it may not play back on `level` as it was recorded, if there is a reason.
    pub fn mismatch(&self, level: &Level) -> Option<Mismatch> {
        if let Some(rules) = self.rules.filter(|&rules| rules != RULES_VERSION) {
            return Some(Mismatch::Rules(rules));
        }
        if self.fingerprint.as_ref().is_some_and(|recorded| *recorded != fingerprint(level)) {
            let other = self.level.clone().filter(|name| *name != level.name);
            return Some(other.map_or(Mismatch::LevelChanged, Mismatch::OtherLevel));
        }
        self.start_cell().filter(|&cell| !level.can_start_in(cell)).map(Mismatch::NoRoom)
    }

    fn start_cell(&self) -> Option<Cell> {
        self.start.map(|(x, y)| Cell::new(x, y))
    }

    /// Plays it from a fresh start, to its end or to a win.
    pub fn run(&self, level: &Arc<Level>) -> Game {
        let mut game = Game::new(level.clone(), self.setup(level));
        let mut playback = Playback::new(self.clone());
        while !game.is_won() && playback.tick(&mut game) {}
        game
    }
}

fn fingerprint(level: &Level) -> String {
    format!("{:016x}", level.fingerprint())
}
