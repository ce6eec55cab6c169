//! Simulated players try a level, to show how hard it is, where it hurts and how it can be cheated.
//!
//! A `player` plays the real game. It sees only the screen, answers after a reaction time, and
//! presses a little early or late: the model of Isaksen, Gopstein and Nealen's "Exploring Game
//! Space Using Survival Analysis". None of it is calibrated against people.

mod finding;
mod hands;
mod harm;
mod ideas;
mod imagination;
mod memory;
mod pitfalls;
mod plan;
mod planner;
mod player;
mod report;
mod shortcuts;
mod skill;

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

pub use finding::Finding;
pub use harm::{Cause, Mishap};
use imagination::Imagination;
pub use player::{Attempt, MOST_DEATHS};
use rayon::prelude::*;
pub use report::{Cohort, Hotspot, Rating};
pub use shortcuts::BlindPlay;
pub use skill::Skill;

use crate::{
    level::{Level, Thing},
    sim::{Game, Setup},
    solver::{self, Deadline, Guide, Pace, Reason},
};

#[derive(Clone, Debug)]
pub struct Options {
    pub skills: Vec<Skill>,
    /// Of each skill.
    pub players: usize,
    pub seed: u64,
    /// Whether to look for traps, shortcuts and the like too.
    pub inspects: bool,
    /// Whether the players are spread over every core.
    pub parallel: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { skills: Skill::ALL.into(), players: 50, seed: 0, inspects: true, parallel: true }
    }
}

/// Rates a level under its own physics. The result is the same for the same seed, on any number of
/// cores. `progress` is told how many players have finished.
pub fn rate(
    level: &Arc<Level>,
    options: &Options,
    cancel: &AtomicBool,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Rating, Reason> {
    level.things.all(Thing::Goal).next().ok_or(Reason::NoGoal)?;
    let deadline = Deadline::new(Duration::MAX, cancel);
    let guide_at = |pace| {
        let options = solver::Options { pace, ..solver::Options::of(level) };
        Guide::new(level, &options, deadline).ok_or(Reason::Cancelled)
    };
    let guide = guide_at(Pace::Human)?;
    let (mut rating, done) = (Rating::default(), AtomicUsize::new(0));
    let share = if options.parallel { 1 } else { usize::MAX };
    for &skill in &options.skills {
        let imagine = || Imagination::new(Game::new(level.clone(), Setup::of(level)), &guide);
        let attempts = (0..options.players).into_par_iter().with_min_len(share).map_init(
            imagine,
            |imagination, player| {
                deadline.passed().map_or(Ok(()), Err)?;
                let mut seeds = fastrand::Rng::with_seed(options.seed);
                let seed = seeds.u64(..) ^ (player as u64 * 3 + skill as u64);
                let attempt = player::play(level, imagination, skill, seed);
                progress(done.fetch_add(1, Relaxed) + 1);
                Ok(attempt)
            },
        );
        rating.groups.push(Cohort { skill, attempts: attempts.collect::<Result<_, Reason>>()? });
    }
    if options.inspects {
        // A place counts even if it takes a roll jump to get there.
        let guide = guide_at(Pace::Any)?;
        let posed = Game::posed(level.clone(), Setup::of(level));
        rating.findings = [
            pitfalls::traps(level, &guide),
            pitfalls::unsafe_starts(level),
            pitfalls::blind_drops(level, &guide),
            shortcuts::find(level, &posed),
            unseen_harms(&rating),
            silent_guns(&rating),
        ]
        .concat();
        rating.findings.sort_by_key(|finding| finding.cell(level));
    }
    deadline.passed().map_or(Ok(rating), Err)
}

/// One player's bad luck is no fault of the level's, so it takes one in twenty, and at least two.
fn unseen_harms(rating: &Rating) -> Vec<Finding> {
    let least = (rating.attempts().count() / 20).max(2);
    let spots = report::hotspots(rating.mishaps().filter(|it| it.was_unseen).copied().collect());
    let spots =
        spots.into_iter().map(|it| (it, it.deaths + it.hits)).filter(|&(_, times)| times >= least);
    spots
        .map(|(Hotspot { cell, cause, .. }, times)| Finding::UnseenHarm { cell, cause, times })
        .collect()
}

/// The guns that most players passed, and that fired at no more than one in twenty of those.
fn silent_guns(rating: &Rating) -> Vec<Finding> {
    let mut guns = BTreeMap::<_, (usize, usize)>::new();
    for (&gun, &shots) in rating.attempts().flat_map(|it| &it.guns) {
        let (fired_at, passed) = guns.entry(gun).or_default();
        (*fired_at, *passed) = (*fired_at + usize::from(shots > 0), *passed + 1);
    }
    let players = rating.attempts().count();
    let silent = guns
        .into_iter()
        .filter(|&(_, (fired_at, passed))| 2 * passed > players && 20 * fired_at <= passed);
    silent.map(|(gun, (fired_at, passed))| Finding::SilentGun { gun, fired_at, passed }).collect()
}
