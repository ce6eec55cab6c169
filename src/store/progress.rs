//! What the player has done in each level.

use std::{collections::BTreeMap, fmt, path::PathBuf};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Folders, Stored};
use crate::{
    level::{Level, Thing},
    rules::{Physics, Ticks},
    sim::{RULES_VERSION, Tally},
};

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

    /// A level maker often has two games running, and neither may undo the other's wins.
    fn absorb(&mut self, saved: Self) {
        for (id, theirs) in saved.levels {
            let ours = self.level_mut(&id);
            ours.stars.0 |= theirs.stars.0;
            ours.normal.absorb(theirs.normal);
            ours.ice.absorb(theirs.ice);
        }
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
    pub fn record(self, physics: Physics) -> Record {
        match physics {
            Physics::Normal => self.normal,
            Physics::Ice => self.ice,
        }
    }

    /// Says which edition the next wins are on. A time from any other is dropped.
    pub fn renew(&mut self, physics: Physics, edition: Edition) {
        let record = self.record_mut(physics);
        (record.best_time, record.edition) = (record.time_on(edition), Some(edition));
    }

    /// Notes a win, keeping the best of each figure.
    pub fn win(&mut self, physics: Physics, stars: Stars, tangerines: u32, time: Option<Ticks>) {
        self.stars.0 |= stars.0;
        let record = self.record_mut(physics);
        record.absorb(Record {
            cleared: true,
            most_tangerines: tangerines,
            best_time: time,
            ..*record
        });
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
    /// What that time was set on, if it is known.
    pub edition: Option<Edition>,
}

impl Record {
    /// The best time, unless the level or the rules have changed since it was set.
    pub fn time_on(self, edition: Edition) -> Option<Ticks> {
        self.best_time.filter(|_| self.edition.is_none_or(|own| own == edition))
    }

    /// Keeps the better of each figure. Of times on two editions, this record's stands.
    fn absorb(&mut self, other: Self) {
        self.cleared |= other.cleared;
        self.most_tangerines = self.most_tangerines.max(other.most_tangerines);
        self.edition = self.edition.or(other.edition);
        let theirs = self.edition.map_or(other.best_time, |edition| other.time_on(edition));
        self.best_time = self.best_time.into_iter().chain(theirs).min();
    }
}

/// One version of a level under one version of the rules. Only times on the same one compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    /// The high half of the level's fingerprint.
    level: u32,
    rules: u32,
}

impl Edition {
    /// The level as it is now.
    pub fn of(level: &Level) -> Self {
        Self { level: (level.fingerprint() >> u32::BITS) as u32, rules: RULES_VERSION }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}-{}", self.level, self.rules)
    }
}

/// Which of a level's stars have been found: a bit for each, the first star's lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stars(pub u64);

impl Stars {
    /// Those that a run has collected.
    pub fn taken(level: &Level, tally: &Tally) -> Self {
        let stars = level.things.all(Thing::Star).zip(0..u64::BITS);
        Self(stars.map(|((id, _), number)| u64::from(tally.taken.contains(id)) << number).sum())
    }

    /// Whether the star with this number, counted from 0, has been found.
    pub fn has(self, star: u32) -> bool {
        self.0.unbounded_shr(star) & 1 == 1
    }

    /// How many have been found.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}
