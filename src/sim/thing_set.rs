//! A set of a level's things.

use std::sync::Arc;

use crate::level::{ThingId, Things};

/// One bit for each thing. Copies share their bits until one changes, which keeps snapshots small.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ThingSet(Arc<[u64]>);

impl ThingSet {
    pub(super) fn none_of(things: &Things) -> Self {
        Self(vec![0; things.iter().len().div_ceil(64)].into())
    }

    pub fn contains(&self, id: ThingId) -> bool {
        let (word, bit) = Self::place(id);
        self.0[word] & bit != 0
    }

    /// Adds `id`, and says whether it is new to the set.
    pub(super) fn insert(&mut self, id: ThingId) -> bool {
        let new = !self.contains(id);
        if new {
            let (word, bit) = Self::place(id);
            Arc::make_mut(&mut self.0)[word] |= bit;
        }
        new
    }

    pub(super) fn remove(&mut self, id: ThingId) {
        let (word, bit) = Self::place(id);
        Arc::make_mut(&mut self.0)[word] &= !bit;
    }

    fn place(id: ThingId) -> (usize, u64) {
        (usize::from(id.0 / 64), 1 << (id.0 % 64))
    }
}
