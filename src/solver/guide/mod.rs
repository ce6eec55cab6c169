//! Tells the search how far a moment is from a win.
//!
//! A straight line would lure it under ceilings and into pits. So the [`nav_graph`] sketches what the
//! hero can do, a [`chart`] solves the sketch for each [`objective`] of a [`plan`], and a
//! [`Heuristic`] looks real moments up in the answers.

mod chart;
mod distances;
mod fight;
mod heuristic;
mod nav_graph;
mod nav_grid;
mod objective;
mod openers;
mod plan;
mod rides;
mod survey;

use std::sync::Arc;

use chart::Atlas;
use fight::Workload;
pub use heuristic::Heuristic;
use objective::Objective;
pub use survey::DeadEnd;

use super::{Options, deadline::Deadline};
use crate::{
    level::{Level, ThingId},
    sim::{Game, hero::State},
    solver::situation::Situation,
};

/// A time, in the pixels that a running hero covers in it.
pub type Cost = i32;
pub const TICK: Cost = 3;
/// The distance from where the graph knows no way.
const FAR: Cost = 1 << 26;
/// What being in such a place costs, on top of the straight line.
const LOST: Cost = 1 << 20;

pub struct Guide<'a> {
    objectives: Vec<Objective<'a>>,
    workload: Workload,
}

impl<'a> Guide<'a> {
    /// There is none for a level with no goal, or if it is stopped first.
    pub fn new(level: &'a Arc<Level>, options: &Options, deadline: Deadline) -> Option<Self> {
        let posed = Game::posed(level.clone(), options.setup);
        let workload = Workload::new(&posed);
        let objectives = plan::plan(&mut Atlas::new(level, options, deadline), &posed, &workload)?;
        Some(Self { objectives, workload })
    }

    /// Whether the buttons do nothing for now, so that there is no choice to make.
    pub fn is_helpless(&self, state: State) -> bool {
        match state {
            State::Flung(..) | State::Thrown(_) | State::Reeling(_) => true,
            State::Loaded(id) => self.objectives[0].chart.nav_graph.nav_grid.cannons[&id].spec.auto,
            _ => false,
        }
    }

    /// How many objectives are done.
    pub fn stage(&self, now: &Situation) -> usize {
        let is_done =
            |objective: &&Objective| objective.done_by.iter().any(|&id| now.taken.contains(id));
        self.objectives.iter().take_while(is_done).count()
    }

    /// The thing that comes next, unless it is the goal.
    pub fn objective(&self, now: &Situation) -> Option<ThingId> {
        self.objectives[self.stage(now)].thing
    }

    /// Whether nothing is left but the goal.
    pub fn is_last(&self, objective: usize) -> bool {
        objective + 1 == self.objectives.len()
    }
}
