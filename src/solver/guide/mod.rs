//! Tells the search how far a moment is from a win.
//!
//! A straight line would lure it under ceilings and into pits. So the [`lattice`] sketches what the
//! hero can do, the [`graph`] solves the sketch for each [`errand`], and a
//! [`Reader`] looks real moments up in the answers.

mod chart;
mod errand;
mod graph;
mod lattice;
mod reader;

use chart::Chart;
use errand::Errand;
use graph::Graph;
use lattice::Lattice;
pub use reader::Reader;

use super::{Options, deadline::Deadline};
use crate::{
    level::{Level, ThingId},
    sim::Snapshot,
};

/// A time, in the pixels that a running hero covers in it.
pub type Cost = i32;
pub const TICK: Cost = 3;
/// The distance from where the lattice knows no way.
const FAR: Cost = 1 << 26;
/// What being in such a place costs, on top of the straight line.
const LOST: Cost = 1 << 20;
/// What each point of a boss's health counts for.
const BOSS_HEALTH: Cost = 12 * TICK;

pub struct Guide<'a> {
    lattice: Lattice<'a>,
    graph: Graph,
    errands: Vec<Errand>,
}

impl<'a> Guide<'a> {
    /// There is none for a level with no goal, or if it is stopped first.
    pub fn new(level: &'a Level, options: &Options, deadline: Deadline) -> Option<Self> {
        let (physics, pace) = (options.setup.physics, options.pace);
        let lattice = Lattice { chart: Chart::new(level, deadline)?, physics, pace };
        let graph = Graph::new(&lattice, deadline)?;
        let errands = errand::plan(level, options, &graph, deadline)?;
        Some(Self { lattice, graph, errands })
    }

    /// Which errand comes next.
    pub fn errand(&self, now: &Snapshot) -> usize {
        let is_done =
            |errand: &&Errand| errand.thing.is_some_and(|id| now.tally.taken.contains(id));
        self.errands.iter().take_while(is_done).count()
    }

    /// The star or the boss that comes next, unless it is the goal.
    pub fn objective(&self, now: &Snapshot) -> Option<ThingId> {
        self.errands[self.errand(now)].thing
    }

    /// Whether nothing is left but the goal.
    pub fn is_last(&self, errand: usize) -> bool {
        errand + 1 == self.errands.len()
    }
}
