//! Whether a run is fair to race, and the time that it sets.

use std::sync::Arc;

use super::LONGEST_RUN;
use crate::{
    level::Level,
    replay::{Mismatch, Replay},
    rules::{Physics, Ticks},
    sim::{Assists, ReplayEvent},
};

/// A run that has been played through on its level.
#[derive(Clone, Debug)]
pub struct Challenge {
    /// As today's rules would record it, with nothing after its win.
    pub run: Replay,
    pub physics: Physics,
    /// The time to beat, if it wins.
    pub time: Option<Ticks>,
}

/// Why a run can't be raced.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("it was recorded on another level, or before this one was changed")]
    OtherLevel,
    #[error("{0}, under which it doesn't win")]
    Rules(#[from] Mismatch),
    #[error("it doesn't begin at the start")]
    Start,
    #[error("it has assists on, or changes its physics")]
    Helped,
    #[error("it is longer than the limit of {} minutes", LONGEST_RUN.0 / 3600)]
    TooLong,
}

impl Challenge {
    /// A run from other rules will do, if it still wins.
    pub fn new(run: &Replay, level: &Arc<Level>) -> Result<Self, Unfit> {
        // A mismatch of the rules would hide one of the level.
        let undated = Replay { rules: None, level: None, ..run.clone() };
        let setup = run.setup(level);
        let helps = |assists: Assists| assists.no_damage || assists.always_run;
        let is_unfair = |&(_, event): &(Ticks, ReplayEvent)| match event {
            ReplayEvent::Retry => false,
            ReplayEvent::Physics(_) => true,
            ReplayEvent::Assists(assists) => helps(assists),
        };
        if undated.mismatch(level) == Some(Mismatch::LevelChanged) {
            return Err(Unfit::OtherLevel);
        } else if run.start.is_some_and(|at| at != (level.start.x, level.start.y))
            || setup.pose.is_some()
        {
            return Err(Unfit::Start);
        } else if helps(setup.assists) || run.events.iter().any(is_unfair) {
            return Err(Unfit::Helped);
        } else if run.length() > LONGEST_RUN {
            return Err(Unfit::TooLong);
        }
        let game = run.run(level);
        let time = game.is_won().then(|| game.time());
        if let (None, Some(dated)) = (time, run.mismatch(level)) {
            return Err(dated.into());
        }
        let Replay { inputs, events, .. } = undated;
        let mut run = Replay { inputs, events, ..Replay::begin(level, setup) };
        run.cut(game.time());
        Ok(Self { run, physics: setup.physics, time })
    }
}
