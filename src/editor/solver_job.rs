//! Runs the solver in the background, and keeps what it finds.

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
    },
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, TaskPool, futures::check_ready},
};

use super::{
    EditorSystems,
    camera::{EditorCamera, Shifted},
    command::Command,
    document::LevelFile,
    gesture::ActiveGesture,
    init_per_level,
    play_test::trace,
    problems::playable,
    status::Say,
};
use crate::{
    level::{Cell, Level},
    rules::{Pixel, Ticks},
    shell::Step,
    solver::{self, NoRoute, Options, Outcome, Reason},
    view::sounds,
};

pub(super) fn plugin(app: &mut App) {
    init_per_level::<SolverJob>(app)
        .add_observer(toggle)
        .add_observer(|_: On<Shifted>, mut job: ResMut<SolverJob>| *job = default())
        .add_systems(Step, collect.in_set(EditorSystems::Jobs));
}

#[derive(Resource, Default)]
pub(super) struct SolverJob {
    search: Option<Search>,
    /// What the solver found, and in which revision of the document.
    pub finding: Option<(Finding, u64)>,
}

pub(super) enum Finding {
    /// Where the hero is on each tick.
    Route(Vec<Pixel>),
    Stuck {
        reached: BTreeSet<Cell>,
        nearest: Cell,
    },
}

struct Search {
    task: Task<Outcome>,
    level: Arc<Level>,
    revision: u64,
    cancel: Arc<AtomicBool>,
    percent: Arc<AtomicU8>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

impl SolverJob {
    /// How much of the way the solver has found, while it runs.
    pub fn progress(&self) -> Option<u8> {
        self.search.as_ref().map(|search| search.percent.load(Relaxed))
    }
}

/// Starts the solver; or stops it, or hides what it found if that is still true.
fn toggle(
    command: On<Command>,
    mut job: ResMut<SolverJob>,
    file: Res<LevelFile>,
    mut commands: Commands,
) {
    let Command::Solve = *command else { return };
    if let Some(search) = &job.search {
        search.cancel.store(true, Relaxed);
    } else if job.finding.take().is_none_or(|(_, found_in)| found_in != file.document.revision()) {
        commands.queue(start);
    }
}

fn start(world: &mut World) {
    let Some(level) = playable(world).map(Arc::new) else { return };
    let revision = world.resource::<LevelFile>().document.revision();
    let (cancel, percent) = (Arc::<AtomicBool>::default(), Arc::<AtomicU8>::default());
    let shared = (level.clone(), cancel.clone(), percent.clone());
    let task = AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(async move {
        let (level, cancel, percent) = shared;
        // One core, so that the editor keeps the other.
        let options = Options { parallel: false, ..Options::of(&level) };
        solver::solve(&level, &options, &cancel, &|now| _ = percent.fetch_max(now.percent, Relaxed))
    });
    world.resource_mut::<SolverJob>().search =
        Some(Search { task, level, revision, cancel, percent });
    world.trigger(Say::info(
        "Searching, while you work. F6 stops it, and shows how far the hero has got.",
    ));
}

fn collect(
    mut job: ResMut<SolverJob>,
    mut camera: ResMut<EditorCamera>,
    gesture: Res<ActiveGesture>,
    mut commands: Commands,
) {
    let Some(mut search) = job.search.take_if(|search| search.task.is_finished()) else { return };
    let Some(Outcome { route, reached, .. }) = check_ready(&mut search.task) else { return };
    let finding = match route {
        Ok(replay) => {
            let seconds = f64::from(replay.length().0) / f64::from(Ticks::SECOND.0);
            commands.trigger(Say::info(format!(
                "It can be won: this route takes {seconds:.1} seconds."
            )));
            commands.write_message(sounds::CHECKPOINT);
            Finding::Route(trace(&search.level, replay))
        }
        Err(NoRoute { reason: Reason::NoGoal, .. }) => {
            return commands.trigger(Say::error("Paint a goal first: press 8."));
        }
        Err(NoRoute { nearest, reason, .. }) => {
            let place = search.level.place_of(nearest);
            commands.trigger(Say::error(format!(
                "No route: {reason}. The hero reached the shaded cells, and got nearest at {place}."
            )));
            if gesture.0.is_none() {
                camera.reveal(nearest);
            }
            Finding::Stuck { reached, nearest }
        }
    };
    job.finding = Some((finding, search.revision));
}
