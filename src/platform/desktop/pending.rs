//! A write that goes on beside the game, since a disk may be slow.

use bevy::tasks::{IoTaskPool, Task, TaskPool, block_on};

pub struct Pending<T>(Task<T>);

impl<T: Send + 'static> Pending<T> {
    pub fn start(write: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(IoTaskPool::get_or_init(TaskPool::new).spawn(async { write() }))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn wait(self) -> T {
        block_on(self.0)
    }
}
