//! When a search must stop. Every loop whose length a level decides asks this.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use bevy::platform::time::Instant;

use super::Reason;

/// How many turns of a tight loop go by between two looks at the clock.
const STRIDE: usize = 256;

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    began: Instant,
    time_limit: Duration,
    cancel: &'a AtomicBool,
}

impl<'a> Deadline<'a> {
    pub fn new(time_limit: Duration, cancel: &'a AtomicBool) -> Self {
        Self { began: Instant::now(), time_limit, cancel }
    }

    /// Why the search must stop, if it must.
    pub fn passed(self) -> Option<Reason> {
        let late = self.began.elapsed() >= self.time_limit;
        self.cancel.load(Relaxed).then_some(Reason::Cancelled).or(late.then_some(Reason::OutOfTime))
    }

    /// For `?` in a tight loop that has had `turns` so far.
    #[inline]
    pub fn allows(self, turns: usize) -> Option<()> {
        (!turns.is_multiple_of(STRIDE) || self.passed().is_none()).then_some(())
    }
}
