//! Version 1 of the progress file, which has one record for each level and physics.

use serde::Deserialize;

use super::{Edition, progress};
use crate::rules::{Physics, Ticks};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LevelProgress {
    /// A bit for each star, the first star's lowest.
    stars: u64,
    normal: Record,
    ice: Record,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    cleared: bool,
    most_tangerines: u32,
    best_time: Option<Ticks>,
    edition: Option<Edition>,
}

impl LevelProgress {
    /// The stars have no edition of their own, so they go with each record's.
    pub fn migrate(self, into: &mut progress::LevelProgress) {
        let stars = || (0..u64::BITS).filter(|star| self.stars >> star & 1 == 1).collect();
        for (physics, old) in [(Physics::Normal, self.normal), (Physics::Ice, self.ice)] {
            if old != Record::default() {
                let record =
                    progress::Record { tangerines: old.most_tangerines, time: old.best_time };
                into.win(old.edition.unwrap_or_default(), physics, stars(), record);
            }
        }
        if self.stars != 0 && !into.is_cleared() {
            into.win(Edition::default(), Physics::Normal, stars(), progress::Record::default());
        }
    }
}
