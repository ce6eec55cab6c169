//! Tells the search how far a moment is from a win.
//!
//! A straight line would lure it under ceilings and into pits. So the [`lattice`] sketches what the
//! hero can do, the [`graph`] solves the sketch for each thing that must be reached, and a
//! [`Reader`] looks real moments up in the answers.

mod chart;
mod graph;
mod lattice;
mod reader;

use chart::{Chart, Site};
use graph::Graph;
use lattice::{Lattice, Spot};
pub use reader::Reader;

use super::Options;
use crate::{
    level::{Cell, Level, Thing, ThingId},
    rules::Area,
    sim::{Snapshot, foes::boss::script::Script, pickups::touch_area},
};

/// A time, in the pixels that a running hero covers in it.
pub type Cost = i32;
pub const TICK: Cost = 3;
/// The cost from where the lattice knows no way.
const FAR: Cost = 1 << 26;
/// What each point of a boss's health counts for.
const BOSS_HEALTH: Cost = 12 * TICK;

/// Something that the route must reach: a star, a boss or, last, any goal.
struct Errand {
    thing: Option<ThingId>,
    cell: Cell,
    areas: Vec<Area>,
    distances: Vec<Cost>,
    /// The fight, if it is a boss.
    work: Cost,
    /// All the errands after it.
    rest: Cost,
}

pub struct Guide<'a> {
    lattice: Lattice<'a>,
    graph: Graph,
    errands: Vec<Errand>,
}

impl<'a> Guide<'a> {
    /// There is none for a level with no goal, or if it is stopped first.
    pub fn new(
        level: &'a Level,
        options: &Options,
        should_stop: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let goals: Vec<_> = level.things.all(Thing::Goal).collect();
        let &(_, cell) = goals.first()?;
        let (physics, pace) = (options.setup.physics, options.pace);
        let lattice = Lattice { chart: Chart::new(level), physics, pace };
        let graph = Graph::new(&lattice, should_stop);
        let errand = |thing, cell, areas: Vec<Area>, work| {
            let distances = graph.distances(&areas);
            (!should_stop()).then_some(Errand { thing, cell, areas, distances, work, rest: 0 })
        };

        let areas = goals.iter().filter_map(|&(id, _)| touch_area(&level.things[id])).collect();
        let last = errand(None, cell, areas, 0)?;
        let mut others = Vec::new();
        for (id, placed) in level.things.iter() {
            let (area, work) = match placed.thing {
                Thing::Star if options.stars => (touch_area(placed)?, 0),
                Thing::Boss(boss) => {
                    (placed.cell.area(), Cost::from(Script::of(boss.aim).health) * BOSS_HEALTH)
                }
                _ => continue,
            };
            others.push(errand(Some(id), placed.cell, vec![area], work)?);
        }
        let mut guide = Self { lattice, graph, errands: vec![last] };
        others.into_iter().for_each(|errand| guide.fit_in(errand, options.setup.start));
        for index in (1..guide.errands.len()).rev() {
            let (before, after) = (&guide.errands[index - 1], &guide.errands[index]);
            let leg = guide.between(before.cell, after);
            guide.errands[index - 1].rest =
                if leg < FAR { leg } else { 0 } + after.work + after.rest;
        }
        Some(guide)
    }

    /// Puts an errand where it makes the shortest detour.
    fn fit_in(&mut self, errand: Errand, start: Cell) {
        let detour = |&index: &usize| {
            let from = index.checked_sub(1).map_or(start, |before| self.errands[before].cell);
            let next = &self.errands[index];
            self.between(from, &errand) + self.between(errand.cell, next) - self.between(from, next)
        };
        let index = (0..self.errands.len()).min_by_key(detour).unwrap_or(0);
        self.errands.insert(index, errand);
    }

    /// The cost to an errand from a hero who is passing through `cell`.
    fn between(&self, cell: Cell, errand: &Errand) -> Cost {
        let sites = (0..=3).map(|dy| Site::near(cell.feet()).offset(0, dy));
        let spots = sites.flat_map(|site| {
            let drifts = (-1..=1).flat_map(|drift| (-1..=5).map(move |fall| (drift, fall)));
            drifts.map(move |(drift, fall)| Spot::Flying { site, drift, fall })
        });
        let numbers = spots.filter_map(|spot| self.graph.number(spot));
        numbers.map(|number| errand.distances[number]).min().unwrap_or(FAR)
    }

    /// Which errand comes next.
    pub fn errand(&self, now: &Snapshot) -> usize {
        let is_done =
            |errand: &&Errand| errand.thing.is_some_and(|id| now.tally.taken.contains(id));
        self.errands.iter().take_while(is_done).count()
    }

    /// Whether nothing is left but the goal.
    pub fn is_last(&self, errand: usize) -> bool {
        errand + 1 == self.errands.len()
    }
}
