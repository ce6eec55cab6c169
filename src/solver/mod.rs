//! Searches the real game, through its snapshots, for a replay that wins.
//!
//! A `guide` says how far each moment is from a win. A `search` tries held buttons, best first, in
//! a quick coarse `pass` and then in finer ones. The earliest pass in the list that finds a route
//! gives the answer, whichever finishes first, so it is the same on any number of cores.

mod choices;
mod deadline;
mod frontier;
mod guide;
mod lifts;
mod pace;
mod pass;
mod route_spec;
mod search;
mod situation;
mod state_key;

use std::{
    collections::BTreeSet,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

pub(crate) use deadline::Deadline;
pub(crate) use guide::{Cost, DeadEnd, Guide, Heuristic, TICK};
pub use pace::{LEEWAY, Lapse, Pace, SHORTEST_HOLD, check_human_pace};
use pass::{Pass, passes};
use rayon::prelude::*;
pub use route_spec::RouteSpec;
use search::{Findings, Search};
use serde::{Deserialize, Serialize};
pub(crate) use situation::{Senses, Situation};

use crate::{
    level::{Cell, Level, Thing, ThingId},
    replay::Replay,
    rules::{Buttons, Ticks},
    sim::{Game, Setup, Tally},
};

/// How many states go by between two reports of progress.
const REPORT_EVERY: u64 = 2048;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The physics, and where the route starts.
    pub setup: Setup,
    pub pace: Pace,
    /// Whether the route must collect every star.
    pub stars: bool,
    /// Buttons that the route mustn't use.
    pub banned: Buttons,
    pub time_limit: Duration,
    /// A limit on each pass that, unlike the time, falls at the same point on every run.
    pub most_states: u64,
    /// Whether the finer passes run side by side.
    pub parallel: bool,
}

impl Options {
    /// Any route from the start, under the level's own physics.
    pub fn of(level: &Level) -> Self {
        let time_limit = Duration::from_secs(30);
        Self {
            setup: Setup::of(level),
            pace: Pace::Any,
            stars: false,
            banned: Buttons::NONE,
            time_limit,
            most_states: u64::MAX,
            parallel: true,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// How many times it has restored a snapshot, held some buttons and taken another.
    pub states: u64,
    /// How much of the way it has found, by the guide's reckoning.
    pub percent: u8,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    /// A replay that has been played again from a fresh start, and has won.
    pub route: Result<Replay, NoRoute>,
    /// Every cell that the hero got to alive.
    pub reached: BTreeSet<Cell>,
    pub states: u64,
}

/// This is no proof that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoute {
    /// The foothold nearest to the goal, or to the next thing that must be done, that was reached.
    pub nearest: Cell,
    /// That star, boss, key, switch or ambush.
    pub objective: Option<ThingId>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Reason {
    #[error("the level has no goal")]
    NoGoal,
    #[error("the search ran out of things to try")]
    GaveUp,
    #[error("the time ran out")]
    OutOfTime,
    #[error("the search was stopped")]
    Cancelled,
}

/// Searches until it has a route, gives up, runs out of time or finds `cancel` set.
pub fn solve(
    level: &Arc<Level>,
    options: &Options,
    cancel: &AtomicBool,
    progress: &(dyn Fn(Progress) + Sync),
) -> Outcome {
    let run = Passes {
        level,
        options,
        deadline: Deadline::new(options.time_limit, cancel),
        progress,
        states: AtomicU64::new(0),
        winner: AtomicUsize::new(usize::MAX),
        findings: Mutex::default(),
    };
    let route = Guide::new(level, options, run.deadline).and_then(|guide| {
        let mut passes = passes(options.pace).into_iter().enumerate();
        let attempt = |(rank, pass)| Some((rank, run.attempt(&guide, rank, pass)?));
        let best = passes.next().and_then(attempt).or_else(|| match options.parallel {
            true => passes.par_bridge().filter_map(attempt).min_by_key(|&(rank, _)| rank),
            false => passes.find_map(attempt),
        });
        best.map(|(_, route)| route)
    });

    let reason = match level.things.all(Thing::Goal).next() {
        Some(_) => run.deadline.passed().unwrap_or(Reason::GaveUp),
        None => Reason::NoGoal,
    };
    let all = run.findings.into_inner().expect("no pass panics");
    let nearest = all.iter().filter_map(|findings| findings.nearest).min();
    let objective = nearest.and_then(|it| it.objective);
    let nearest = nearest.map_or(options.setup.start, |it| it.cell);
    let reached = all.iter().flat_map(|findings| &findings.reached).copied();
    Outcome {
        route: route.ok_or(NoRoute { nearest, objective, reason }),
        reached: reached.filter(|&cell| level.grid.contains(cell)).collect(),
        states: all.iter().map(|findings| findings.states).sum(),
    }
}

/// What the passes of one search share.
struct Passes<'a> {
    level: &'a Arc<Level>,
    options: &'a Options,
    deadline: Deadline<'a>,
    progress: &'a (dyn Fn(Progress) + Sync),
    states: AtomicU64,
    /// The earliest pass that has found a route.
    winner: AtomicUsize,
    findings: Mutex<Vec<Findings>>,
}

impl Passes<'_> {
    fn attempt(&self, guide: &Guide, rank: usize, pass: Pass) -> Option<Replay> {
        let game = Game::new(self.level.clone(), self.options.setup);
        let mut search = Search::new(game, guide, self.options, pass);
        let (mut reported, mut whole) = (0, None);
        let inputs = search.run(|findings| {
            let left = findings.nearest.map_or(0, |it| it.remaining);
            let (whole, new) = (*whole.get_or_insert(left), findings.states - reported);
            if new >= REPORT_EVERY || (reported == 0 && new > 0) {
                reported = findings.states;
                let states = self.states.fetch_add(new, Relaxed) + new;
                (self.progress)(Progress { states, percent: percent(whole - left, whole) });
            }
            self.winner.load(Relaxed) > rank
                && findings.states < self.options.most_states
                && self.deadline.passed().is_none()
        });
        self.findings.lock().expect("no pass panics").push(search.findings);
        let route = self.proven(&inputs?)?;
        self.winner.fetch_min(rank, Relaxed);
        Some(route)
    }

    /// The replay of these buttons, if it does all that was asked when played from a fresh start.
    fn proven(&self, inputs: &[Buttons]) -> Option<Replay> {
        let mut replay = Replay::begin(self.level, self.options.setup);
        inputs.iter().for_each(|&held| replay.hold(Ticks(1), held));
        let game = replay.run(self.level);
        let tally = game.get::<Tally>();
        let has_stars = tally.stars as usize == self.level.things.all(Thing::Star).count();
        let holds = game.is_won()
            && tally.deaths == 0
            && (has_stars || !self.options.stars)
            && (self.options.pace == Pace::Any || check_human_pace(self.level, &replay).is_ok());
        holds.then_some(replay)
    }
}

fn percent(part: Cost, whole: Cost) -> u8 {
    (i64::from(part) * 100 / i64::from(whole.max(1))).clamp(0, 100) as u8
}
