//! What the player has done in each level.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Folders, Stored};
use crate::rules::{Physics, Ticks};

/// The player's progress, by the id of the level.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    levels: BTreeMap<String, LevelProgress>,
}

impl Progress {
    /// What has been done in a level, which may be nothing.
    pub fn level(&self, id: &str) -> LevelProgress {
        self.levels.get(id).copied().unwrap_or_default()
    }

    /// The entry for a level, which is made if need be.
    pub fn level_mut(&mut self, id: &str) -> &mut LevelProgress {
        self.levels.entry(id.into()).or_default()
    }
}

impl Stored for Progress {
    const VERSION: u32 = 1;
    const NAME: &str = "progress";

    fn path(folders: &Folders) -> PathBuf {
        folders.data.join("progress.ron")
    }
}

/// What has been done in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelProgress {
    pub stars: Stars,
    normal: Record,
    ice: Record,
}

impl LevelProgress {
    /// Whether the level has been won under either physics.
    pub fn is_cleared(self) -> bool {
        self.normal.cleared || self.ice.cleared
    }

    /// The best done under one physics.
    pub fn record(mut self, physics: Physics) -> Record {
        *self.record_mut(physics)
    }

    /// Notes a win, keeping the best of each figure.
    ///
    /// `time` is that of the best run on the level as it is now, so it replaces any other.
    pub fn win(&mut self, physics: Physics, stars: Stars, tangerines: u32, time: Option<Ticks>) {
        self.stars.0 |= stars.0;
        let record = self.record_mut(physics);
        record.cleared = true;
        record.most_tangerines = record.most_tangerines.max(tangerines);
        record.best_time = time.or(record.best_time);
    }

    fn record_mut(&mut self, physics: Physics) -> &mut Record {
        match physics {
            Physics::Normal => &mut self.normal,
            Physics::Ice => &mut self.ice,
        }
    }
}

/// The best done in one level under one physics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub cleared: bool,
    pub most_tangerines: u32,
    pub best_time: Option<Ticks>,
}

/// Which of a level's stars have been found: a bit for each, the first star's lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stars(pub u64);

impl Stars {
    /// Whether the star with this number, counted from 0, has been found.
    pub fn has(self, star: u32) -> bool {
        self.0.unbounded_shr(star) & 1 == 1
    }

    /// How many have been found.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}
