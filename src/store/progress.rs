//! What the player has done in each edition of each level. Nothing is ever taken out of it.

use std::{collections::BTreeMap, fmt, ops::Not, path::PathBuf};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Folders, Stars, Stored, progress_1};
use crate::{
    level::Level,
    rules::{Physics, Ticks},
    sim::RULES_VERSION,
};

/// The player's progress, by the id of the level.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "AnyVersion")]
pub struct Progress {
    #[serde(skip_serializing_if = "Not::not")]
    pub has_seen_opening: bool,
    records: BTreeMap<String, LevelProgress>,
}

/// Each version of the file has a field of its own.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AnyVersion {
    has_seen_opening: bool,
    levels: BTreeMap<String, progress_1::LevelProgress>,
    records: BTreeMap<String, LevelProgress>,
}

impl From<AnyVersion> for Progress {
    fn from(AnyVersion { has_seen_opening, levels, records }: AnyVersion) -> Self {
        let mut progress = Self { has_seen_opening, records };
        levels.into_iter().for_each(|(id, old)| old.migrate(progress.level_mut(&id)));
        progress
    }
}

impl Progress {
    /// Whether the story is still to begin.
    pub fn is_new_game(&self) -> bool {
        !self.has_seen_opening && self.records.is_empty()
    }

    /// What has been done in a level, which may be nothing.
    pub fn level(&self, id: &str) -> &LevelProgress {
        const NOTHING: &LevelProgress = &LevelProgress(Vec::new());
        self.records.get(id).unwrap_or(NOTHING)
    }

    /// The entry for a level, which is made if need be.
    pub fn level_mut(&mut self, id: &str) -> &mut LevelProgress {
        self.records.entry(id.into()).or_default()
    }

    /// Counts for `id` whatever was done under `former_id` on the same map as `edition`.
    pub fn inherit(&mut self, id: &str, former_id: &str, edition: Edition) {
        let mut former = self.level(former_id).clone();
        former.0.retain(|done| done.edition.level == edition.level);
        if former.is_cleared() {
            self.level_mut(id).absorb(former);
        }
    }
}

impl Stored for Progress {
    const VERSION: u32 = 2;
    const NAME: &str = "progress";
    const DEPTH: usize = 4;

    fn path(folders: &Folders) -> PathBuf {
        folders.data.join("progress.ron")
    }

    /// A level maker often has two games running, and neither may undo the other's wins.
    fn absorb(&mut self, saved: Self) {
        self.has_seen_opening |= saved.has_seen_opening;
        saved.records.into_iter().for_each(|(id, theirs)| self.level_mut(&id).absorb(theirs));
    }
}

/// The editions of one level that have been won, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LevelProgress(Vec<EditionProgress>);

impl LevelProgress {
    /// Whether any edition has been won, under either physics.
    pub fn is_cleared(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether it was won in version 0.1.0, where a boss led straight on to the next world.
    pub fn was_cleared_before_escapes(&self) -> bool {
        const RULES_OF_0_1_0: u32 = 1;
        self.editions().any(|done| done.edition.rules <= RULES_OF_0_1_0)
    }

    /// The most stars found in any one edition. Totals add these up, so that they never fall.
    pub fn most_stars(&self) -> u32 {
        self.0.iter().map(|done| done.stars.count()).max().unwrap_or(0)
    }

    /// The stars found in one edition, under either physics.
    pub fn stars(&self, edition: Edition) -> &Stars {
        self.on(edition).map_or(Stars::NONE, |done| &done.stars)
    }

    /// The best done in one edition under one physics, if it has been won.
    pub fn record(&self, edition: Edition, physics: Physics) -> Option<Record> {
        self.on(edition)?.record(physics)
    }

    pub fn best_time(&self, edition: Edition, physics: Physics) -> Option<Ticks> {
        self.record(edition, physics)?.time
    }

    /// Every edition that has been won, newest first.
    pub fn editions(&self) -> impl Iterator<Item = &EditionProgress> + Clone {
        self.0.iter().rev()
    }

    /// Notes a win, keeping the best of each figure.
    pub fn win(&mut self, edition: Edition, physics: Physics, stars: Stars, record: Record) {
        let under = |wanted| (physics == wanted).then_some(record);
        let (normal, ice) = (under(Physics::Normal), under(Physics::Ice));
        self.absorb(Self(vec![EditionProgress { edition, stars, normal, ice }]));
    }

    fn on(&self, edition: Edition) -> Option<&EditionProgress> {
        self.editions().find(|done| done.edition == edition)
    }

    fn absorb(&mut self, other: Self) {
        for theirs in other.0 {
            match self.0.iter_mut().rfind(|ours| ours.edition == theirs.edition) {
                Some(ours) => ours.absorb(theirs),
                None => self.0.push(theirs),
            }
        }
    }
}

/// What has been done in one edition of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EditionProgress {
    pub edition: Edition,
    pub stars: Stars,
    #[serde(skip_serializing_if = "Option::is_none")]
    normal: Option<Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ice: Option<Record>,
}

impl EditionProgress {
    pub fn record(&self, physics: Physics) -> Option<Record> {
        match physics {
            Physics::Normal => self.normal,
            Physics::Ice => self.ice,
        }
    }

    fn absorb(&mut self, other: Self) {
        self.stars.absorb(other.stars);
        for (ours, theirs) in [(&mut self.normal, other.normal), (&mut self.ice, other.ice)] {
            *ours = ours.iter().copied().chain(theirs).reduce(Record::best);
        }
    }
}

/// The best of each figure, among the wins of one edition under one physics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub tangerines: u32,
    /// A win with assists, for one, sets none.
    pub time: Option<Ticks>,
}

impl Record {
    fn best(self, other: Self) -> Self {
        Self {
            tangerines: self.tangerines.max(other.tangerines),
            time: self.time.into_iter().chain(other.time).min(),
        }
    }
}

/// One version of a level under one version of the rules. Only figures from the same one compare.
///
/// The default is no level's, and stands for an edition that a file doesn't name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edition {
    /// The high half of the level's fingerprint.
    pub level: u32,
    pub rules: u32,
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
