//! A browser has local storage, and workers.

pub mod files;
mod job;

pub use job::Job;

/// A write. Local storage takes it at once.
pub struct Pending<T>(T);

impl<T> Pending<T> {
    pub fn start(write: impl FnOnce() -> T) -> Self {
        Self(write())
    }

    pub fn is_finished(&self) -> bool {
        true
    }

    pub fn wait(self) -> T {
        self.0
    }
}
