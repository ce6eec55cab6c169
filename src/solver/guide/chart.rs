//! The graph of a level with some of its doors open.

use std::{cmp::Reverse, collections::BinaryHeap, iter, sync::Arc};

use rustc_hash::FxHashMap;

use super::{
    Cost, FAR,
    distances::DistanceField,
    nav_graph::{NavGraph, Spot},
    nav_grid::NavGrid,
};
use crate::{
    level::Level,
    sim::{Game, Pose, Setup, Terrain, locks::Unlocked},
    solver::{Options, deadline::Deadline},
};

/// Bounds the memory. Once the charts have this many spots, any other has every door open.
const MOST_SPOTS: usize = 3_000_000;

pub struct Chart<'a> {
    pub nav_graph: NavGraph<'a>,
    pub graph: DistanceField,
    pub terrain: Terrain,
    pub unlocked: Unlocked,
}

impl Chart<'_> {
    /// The cost to each spot from the nearest of `starts`, which have costs of their own.
    pub fn costs_from(&self, starts: &[(Spot, Cost)], deadline: Deadline) -> Option<Vec<Cost>> {
        let (mut costs, mut moves) = (vec![FAR; self.graph.size()], Vec::new());
        let numbered = |(spot, cost)| Some(Reverse((cost, self.graph.number(spot)?)));
        let mut queue: BinaryHeap<_> = starts.iter().copied().filter_map(numbered).collect();
        while let Some(Reverse((cost, number))) = queue.pop() {
            deadline.allows(number)?;
            if cost < costs[number] {
                costs[number] = cost;
                self.nav_graph.moves(self.graph.spot(number), &mut moves);
                let next = moves.drain(..).filter_map(|(to, step)| numbered((to, cost + step)));
                queue.extend(next.filter(|&Reverse((cost, to))| cost < costs[to]));
            }
        }
        Some(costs)
    }

    /// The spots of a shortest way from `start`, by each spot's `distance` from its end.
    pub fn way(&self, start: Spot, distance: impl Fn(Spot) -> Cost) -> impl Iterator<Item = Spot> {
        let mut moves = Vec::new();
        iter::successors(Some(start), move |&spot| {
            let left = Some(distance(spot)).filter(|left| (1..FAR).contains(left))?;
            self.nav_graph.moves(spot, &mut moves);
            let best =
                moves.drain(..).find(|&(to, cost)| to != spot && distance(to) + cost == left);
            best.map(|(to, _)| to)
        })
    }
}

/// Makes each chart of a level once.
pub struct Atlas<'a, 'b> {
    pub level: &'a Arc<Level>,
    pub options: &'b Options,
    pub deadline: Deadline<'b>,
    charts: FxHashMap<Unlocked, Arc<Chart<'a>>>,
}

impl<'a, 'b> Atlas<'a, 'b> {
    pub fn new(level: &'a Arc<Level>, options: &'b Options, deadline: Deadline<'b>) -> Self {
        Self { level, options, deadline, charts: FxHashMap::default() }
    }

    pub fn every_door(&self) -> Vec<char> {
        self.level.things.wiring.locks.iter().map(|lock| lock.glyph).collect()
    }

    pub fn is_full(&self) -> bool {
        self.charts.values().map(|chart| chart.graph.size()).sum::<usize>() > MOST_SPOTS
    }

    /// The chart with the doors of these glyphs open. There is none if it is stopped first.
    pub fn chart(&mut self, open: &[char]) -> Option<Arc<Chart<'a>>> {
        let mut unlocked = Unlocked::new(self.level, open, &[]);
        if !self.charts.contains_key(&unlocked) && self.is_full() {
            unlocked = Unlocked::new(self.level, &self.every_door(), &[]);
        }
        if !self.charts.contains_key(&unlocked) {
            let (&Options { setup, pace, .. }, deadline) = (self.options, self.deadline);
            let pose = Some(Pose::standing(setup.start, unlocked));
            let posed = Game::posed(self.level.clone(), Setup { pose, ..setup });
            let nav_grid = NavGrid::new(self.level, &posed, deadline)?;
            let nav_graph = NavGraph::new(nav_grid, setup.physics, pace);
            let graph = DistanceField::new(&nav_graph, deadline)?;
            let terrain = posed.get::<Terrain>().clone();
            self.charts.insert(unlocked, Arc::new(Chart { nav_graph, graph, terrain, unlocked }));
        }
        self.charts.get(&unlocked).cloned()
    }
}
