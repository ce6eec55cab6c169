//! Long work on another thread, which stops when it is dropped.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use bevy::tasks::{AsyncComputeTaskPool, Task, TaskPool, futures::check_ready};

use crate::platform::{Stopped, Work};

pub struct Job<W: Work> {
    task: Task<W::Output>,
    signals: Arc<Signals>,
}

/// What passes between a job and its owner while it runs.
#[derive(Default)]
struct Signals {
    cancel: AtomicBool,
    percent: AtomicUsize,
}

impl<W: Work> Job<W> {
    pub fn spawn(work: W) -> Self {
        let signals = Arc::<Signals>::default();
        let shared = signals.clone();
        let task = AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(async move {
            work.run(&shared.cancel, &|percent| _ = shared.percent.fetch_max(percent, Relaxed))
        });
        Self { task, signals }
    }

    pub fn percent(&self) -> usize {
        self.signals.percent.load(Relaxed)
    }

    /// Asks the work to end early. It still gives its output.
    pub fn cancel(&self) {
        self.signals.cancel.store(true, Relaxed);
    }

    /// The output, once there is one. The job must then be dropped.
    pub fn poll(&mut self) -> Option<Result<W::Output, Stopped>> {
        check_ready(&mut self.task).map(Ok)
    }
}

impl<W: Work> Drop for Job<W> {
    fn drop(&mut self) {
        self.cancel();
    }
}
