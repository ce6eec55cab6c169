//! Long work in the background, which stops when it is dropped.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use bevy::tasks::{AsyncComputeTaskPool, Task, TaskPool, futures::check_ready};

pub(crate) struct Job<T> {
    task: Task<T>,
    signals: Arc<Signals>,
}

/// What passes between a job and its owner while it runs.
#[derive(Default)]
pub(crate) struct Signals {
    pub cancel: AtomicBool,
    percent: AtomicUsize,
}

impl Signals {
    pub fn report(&self, percent: usize) {
        self.percent.fetch_max(percent, Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Signals) -> T + Send + 'static) -> Self {
        let signals = Arc::<Signals>::default();
        let shared = signals.clone();
        let pool = AsyncComputeTaskPool::get_or_init(TaskPool::new);
        Self { task: pool.spawn(async move { work(&shared) }), signals }
    }
}

impl<T> Job<T> {
    pub fn percent(&self) -> usize {
        self.signals.percent.load(Relaxed)
    }

    /// Asks the work to end early. It still gives a result.
    pub fn cancel(&self) {
        self.signals.cancel.store(true, Relaxed);
    }

    /// The result, once there is one. The job must then be dropped.
    pub fn poll(&mut self) -> Option<T> {
        check_ready(&mut self.task)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
