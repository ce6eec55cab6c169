//! Has simulated players try the level in the background, and keeps what they find.

use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    EditorSystems, camera::Shifted, command::Command, document::LevelFile, init_per_level,
    problems::playable, status::Say,
};
use crate::{
    level::Source,
    platform::{Job, Work},
    rating::{self, Options},
    shell::Step,
    solver::Reason,
    view::{RatingMarks, sounds},
};

/// Of each skill: fewer than `rate` has, since someone is waiting.
const PLAYERS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    init_per_level::<RatingJob>(app)
        .add_observer(toggle)
        .add_observer(|_: On<Shifted>, mut job: ResMut<RatingJob>| *job = default())
        .add_systems(Step, collect.in_set(EditorSystems::Jobs));
}

#[derive(Resource, Default)]
pub(super) struct RatingJob {
    running: Option<Job<Rate>>,
    pub marks: Option<RatingMarks>,
    /// The revision of the document that is, or was, rated.
    pub revision: u64,
}

impl RatingJob {
    pub fn percent(&self) -> Option<usize> {
        self.running.as_ref().map(Job::percent)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Rate(Source);

impl Work for Rate {
    type Output = Result<RatingMarks, Reason>;

    fn run(self, cancel: &AtomicBool, report: &(dyn Fn(usize) + Sync)) -> Self::Output {
        let (level, options) = (self.0.reread(), Options { players: PLAYERS, ..default() });
        // The search for findings comes after the last player.
        let report = |done| report(90 * done / (PLAYERS * options.skills.len()));
        Ok(RatingMarks::new(&level, &rating::rate(&level, &options, cancel, &report)?))
    }
}

/// Starts a rating; or stops it, or hides it if it is still true.
fn toggle(
    command: On<Command>,
    mut job: ResMut<RatingJob>,
    file: Res<LevelFile>,
    mut commands: Commands,
) {
    let Command::Rate = *command else { return };
    if job.running.take().is_some() {
        commands.trigger(Say::info("The rating was stopped."));
    } else if job.marks.take().is_none() || job.revision != file.document.revision() {
        commands.queue(start);
    }
}

fn start(world: &mut World) {
    let Some(level) = playable(world) else { return };
    let revision = world.resource::<LevelFile>().document.revision();
    let job = Job::spawn(Rate(level.source));
    world.insert_resource(RatingJob { running: Some(job), marks: None, revision });
    world.trigger(Say::info(
        "Simulated players are trying the level, while you work. F7 stops them.",
    ));
}

fn collect(mut job: ResMut<RatingJob>, mut commands: Commands) {
    let Some(result) = job.running.as_mut().and_then(Job::poll) else { return };
    job.running = None;
    match result {
        Ok(Ok(marks)) => {
            job.marks = Some(marks);
            commands.trigger(Say::info(
                "Rated. Point at a labelled cell to read about it. F7 hides the marks.",
            ));
            commands.write_message(sounds::CHECKPOINT);
        }
        Ok(Err(Reason::NoGoal)) => commands.trigger(Say::error("Paint a goal first: press 8.")),
        Ok(Err(reason)) => commands.trigger(Say::error(format!("No rating: {reason}."))),
        Err(why) => commands.trigger(Say::error(format!("No rating: {why}."))),
    }
}
