//! Which of a level's stars have been found.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    level::{Level, Thing},
    sim::Tally,
};

/// Stars by number, from 0 at the left of the level. A file has the first and third as `"*.*"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Stars(BTreeSet<u32>);

impl Stars {
    pub const NONE: &Self = &Self(BTreeSet::new());

    /// Those that a run has collected.
    pub fn taken(level: &Level, tally: &Tally) -> Self {
        let stars = level.things.all(Thing::Star).zip(0..);
        stars.filter(|&((id, _), _)| tally.taken.contains(id)).map(|(_, number)| number).collect()
    }

    pub fn has(&self, star: u32) -> bool {
        self.0.contains(&star)
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

impl FromIterator<u32> for Stars {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}

impl From<String> for Stars {
    fn from(marks: String) -> Self {
        marks.chars().zip(0..).filter(|&(mark, _)| mark == '*').map(|(_, number)| number).collect()
    }
}

impl From<Stars> for String {
    fn from(stars: Stars) -> Self {
        let length = stars.0.last().map_or(0, |last| last + 1);
        (0..length).map(|star| if stars.has(star) { '*' } else { '.' }).collect()
    }
}
