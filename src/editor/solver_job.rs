//! Runs the solver in the background, and keeps what it finds.

use std::{
    collections::BTreeSet,
    sync::{Arc, atomic::AtomicBool},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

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
    level::{Cell, Level, Source},
    platform::{IS_BROWSER, Job, Work},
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

#[derive(Serialize, Deserialize)]
pub(crate) enum Finding {
    /// Where the hero is on each tick.
    Route(Vec<Pixel>),
    Stuck {
        reached: BTreeSet<Cell>,
        nearest: Cell,
        reason: Reason,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Solve(Source);

impl Work for Solve {
    type Output = Finding;

    fn run(self, cancel: &AtomicBool, report: &(dyn Fn(usize) + Sync)) -> Finding {
        let level = self.0.reread();
        // One core, so that the editor keeps the other.
        let options = Options { parallel: false, ..Options::of(&level) };
        let Outcome { route, reached, .. } =
            solver::solve(&level, &options, cancel, &|now| report(now.percent.into()));
        match route {
            Ok(replay) => Finding::Route(trace(&level, replay)),
            Err(NoRoute { nearest, reason, .. }) => Finding::Stuck { reached, nearest, reason },
        }
    }
}

struct Search {
    job: Job<Solve>,
    level: Arc<Level>,
    revision: u64,
}

impl SolverJob {
    /// How much of the way the solver has found, while it runs.
    pub fn percent(&self) -> Option<usize> {
        self.search.as_ref().map(|search| search.job.percent())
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
        search.job.cancel();
    } else if job.finding.take().is_none_or(|(_, found_in)| found_in != file.document.revision()) {
        commands.queue(start);
    }
}

fn start(world: &mut World) {
    let Some(level) = playable(world).map(Arc::new) else { return };
    let revision = world.resource::<LevelFile>().document.revision();
    let job = Job::spawn(Solve(level.source.clone()));
    world.resource_mut::<SolverJob>().search = Some(Search { job, level, revision });
    world.trigger(Say::info(match IS_BROWSER {
        true => "Searching, while you work. F6 stops it.",
        false => "Searching, while you work. F6 stops it, and shows how far the hero has got.",
    }));
}

fn collect(
    mut job: ResMut<SolverJob>,
    mut camera: ResMut<EditorCamera>,
    gesture: Res<ActiveGesture>,
    mut commands: Commands,
) {
    let Some(outcome) = job.search.as_mut().and_then(|search| search.job.poll()) else { return };
    let Some(search) = job.search.take() else { return };
    match &outcome {
        Ok(Finding::Route(path)) => {
            let seconds = path.len() as f64 / f64::from(Ticks::SECOND.0);
            commands.trigger(Say::info(format!(
                "It can be won: this route takes {seconds:.1} seconds."
            )));
            commands.write_message(sounds::CHECKPOINT);
        }
        Ok(Finding::Stuck { reason: Reason::NoGoal, .. }) => {
            return commands.trigger(Say::error("Paint a goal first: press 8."));
        }
        &Ok(Finding::Stuck { nearest, reason, .. }) => {
            let place = search.level.place_of(nearest);
            commands.trigger(Say::error(format!(
                "No route: {reason}. The hero reached the shaded cells, and got nearest at {place}."
            )));
            if gesture.0.is_none() {
                camera.reveal(nearest);
            }
        }
        Err(why) => commands.trigger(Say::error(format!("No route: {why}."))),
    }
    job.finding = outcome.ok().map(|finding| (finding, search.revision));
}
