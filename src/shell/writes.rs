//! Writes files off the main thread, tries again after a failure, and finishes before the exit.

use std::{collections::BTreeSet, mem, path::PathBuf};

use bevy::{prelude::*, window::ExitSystems};

use super::Notices;
use crate::{level::reading::printable, platform::Pending};

/// How many updates go by before something that failed is tried again.
pub(super) const RETRY_EVERY: u32 = 60;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Writes>().add_systems(Last, work.in_set(WriteSystems).after(ExitSystems));
}

/// Starts the writes that have been asked for, in [`Last`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct WriteSystems;

/// Writes one file, or says why it can't. It may add other news for the player to the list.
type Job = Box<dyn Fn(&mut Vec<String>) -> Result<(), String> + Send + Sync>;

/// What came of some jobs.
#[derive(Default)]
struct Report {
    written: Vec<PathBuf>,
    failed: Vec<(PathBuf, Job, String)>,
    news: Vec<String>,
}

/// The files that are still to be written. A job stays here until it has succeeded.
#[derive(Resource, Default)]
pub struct Writes {
    /// In the order that they were asked for.
    waiting: Vec<(PathBuf, Job)>,
    /// There is one at a time, so that an older text never lands on a newer one.
    running: Option<Pending<Report>>,
    /// The files whose failure the player has been told of.
    failing: BTreeSet<PathBuf>,
    until_retry: u32,
    news: Vec<String>,
}

impl Writes {
    /// Has a file written, in place of any job that is still waiting to write it.
    pub(super) fn ask(
        &mut self,
        path: PathBuf,
        job: impl Fn(&mut Vec<String>) -> Result<(), String> + Send + Sync + 'static,
    ) {
        self.waiting.retain(|(other, _)| *other != path);
        self.waiting.push((path, Box::new(job)));
        self.until_retry = 0;
    }

    /// Waits until every job has had a try.
    pub fn flush(&mut self) {
        if let Some(task) = self.running.take() {
            self.take_in(task.wait());
        }
        let report = run(mem::take(&mut self.waiting));
        self.take_in(report);
    }

    fn advance(&mut self) {
        if let Some(task) = self.running.take_if(|task| task.is_finished()) {
            self.take_in(task.wait());
        }
        self.until_retry = self.until_retry.saturating_sub(1);
        if self.running.is_none() && self.until_retry == 0 && !self.waiting.is_empty() {
            let jobs = mem::take(&mut self.waiting);
            self.running = Some(Pending::start(|| run(jobs)));
        }
    }

    fn take_in(&mut self, report: Report) {
        self.news.extend(report.news);
        self.failing.retain(|path| !report.written.contains(path));
        for (path, job, why) in report.failed {
            self.news.extend(self.failing.insert(path.clone()).then_some(why));
            if self.waiting.iter().all(|(other, _)| *other != path) {
                self.waiting.push((path, job));
            }
            self.until_retry = RETRY_EVERY;
        }
    }
}

/// Some ways to quit send no [`AppExit`], such as Cmd+Q.
impl Drop for Writes {
    fn drop(&mut self) {
        self.flush();
        self.news.iter().for_each(|news| warn!("{}", printable(news)));
    }
}

fn run(jobs: Vec<(PathBuf, Job)>) -> Report {
    let mut report = Report::default();
    for (path, job) in jobs {
        match job(&mut report.news) {
            Ok(()) => report.written.push(path),
            Err(why) => report.failed.push((path, job, why)),
        }
    }
    report
}

fn work(mut writes: ResMut<Writes>, mut notices: ResMut<Notices>, exits: MessageReader<AppExit>) {
    match exits.is_empty() {
        true => writes.advance(),
        false => writes.flush(),
    }
    writes.news.drain(..).for_each(|news| notices.tell(news));
}
