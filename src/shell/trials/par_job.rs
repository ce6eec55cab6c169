//! Works out the par of a level that has none, in the background, from when it is first played.

use std::{
    collections::VecDeque,
    sync::{Arc, atomic::AtomicBool},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Medals, Outcome, Par, Pars};
use crate::{
    level::{Level, Source},
    platform::{Job, Work},
    rules::Physics,
    shell::{
        Step, StepSystems, Writes,
        play::{Began, Purpose, Session},
    },
    sim::Game,
    solver::Reason,
    store::{Edition, Folders},
};

/// Gives medals to every level that is played.
pub fn plugin(app: &mut App) {
    let award = award.run_if(resource_changed::<Pars>.and_then(resource_exists::<Session>));
    app.init_resource::<Queue>()
        .add_systems(Began, ask)
        .add_systems(Step, (work, award).chain().in_set(StepSystems::React));
}

#[derive(Resource, Default)]
struct Queue(VecDeque<Request>);

struct Request {
    id: String,
    level: Arc<Level>,
    edition: Edition,
    physics: Physics,
    /// Only the first in the queue has one.
    job: Option<Job<Measure>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Measure(Source, Physics);

impl Work for Measure {
    type Output = Result<Par, Reason>;

    fn run(self, cancel: &AtomicBool, _: &(dyn Fn(usize) + Sync)) -> Self::Output {
        // One core, so that the game keeps the other.
        Par::measure(&self.0.reread(), self.1, Par::PLAYERS, false, cancel)
    }
}

fn ask(mut queue: ResMut<Queue>, session: Res<Session>, game: Res<Game>, pars: Res<Pars>) {
    let is_ranked = session.launch.purpose == Purpose::Play && session.unranked().is_none();
    let Some(entry) = session.launch.entry.as_ref().filter(|_| is_ranked) else { return };
    let (level, physics) = (game.level().clone(), game.setup().physics);
    let edition = Edition::of(&level);
    queue.0.retain(|it| it.id != entry.id || it.edition == edition);
    let is_asked = queue.0.iter().any(|it| (it.edition, it.physics) == (edition, physics));
    if !is_asked && pars.get(edition, physics).is_none() {
        queue.0.push_back(Request { id: entry.id.clone(), level, edition, physics, job: None });
    }
}

fn work(
    mut queue: ResMut<Queue>,
    mut pars: ResMut<Pars>,
    folders: Res<Folders>,
    mut writes: ResMut<Writes>,
) {
    let Some(Request { level, physics, job, .. }) = queue.0.front_mut() else { return };
    let job = job.get_or_insert_with(|| Job::spawn(Measure(level.source.clone(), *physics)));
    let Some(result) = job.poll() else { return };
    queue.0.pop_front();
    if let Ok(Ok(par)) = result {
        pars.keep(par, &folders, &mut writes);
    }
}

/// The player may have won before the simulated ones.
fn award(
    outcome: Option<ResMut<Outcome>>,
    session: Res<Session>,
    game: Res<Game>,
    pars: Res<Pars>,
) {
    if let Some(mut outcome) = outcome {
        outcome.medals = Medals::of_run(&session, &game, &pars);
    }
}
