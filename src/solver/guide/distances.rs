//! Every spot of the graph that can be reached from a foothold, and distances over them.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::{
    Cost, FAR,
    nav_graph::{NavGraph, Spot},
};
use crate::{rules::Area, solver::deadline::Deadline};

/// These bound the memory. Past either, the rest of the level is searched with no guide.
const MOST_SPOTS: usize = 1_800_000;
const MOST_MOVES: usize = 8_000_000;
/// Ends a list of [`Arrival`]s.
const NO_MORE: u32 = u32::MAX;

/// A move, in the list of those that end at one spot.
struct Arrival {
    from: u32,
    cost: Cost,
    next: u32,
}

#[derive(Default)]
pub struct DistanceField {
    numbers: FxHashMap<Spot, u32>,
    /// Each with the first of its arrivals.
    spots: Vec<(Spot, u32)>,
    arrivals: Vec<Arrival>,
}

impl DistanceField {
    /// Like the methods below, it gives nothing if it is stopped first.
    pub fn new(nav_graph: &NavGraph, deadline: Deadline) -> Option<Self> {
        let (mut graph, nav_grid) = (Self::default(), &nav_graph.nav_grid);
        for site in nav_grid.sites().filter(|&site| nav_grid.at(site).floor).take(MOST_SPOTS) {
            deadline.allows(graph.size())?;
            graph.add(Spot::Standing { site, drift: 0 });
            for &gait in nav_grid.gaits.iter().take(MOST_SPOTS.saturating_sub(graph.size())) {
                graph.add(Spot::Carted { site, gait });
            }
        }
        let rides = nav_grid.lifts.keys().map(|&id| Spot::Riding(id, 0));
        for spot in rides.chain(nav_grid.cannons.keys().map(|&id| Spot::Loaded(id))) {
            graph.add(spot);
        }
        let (mut from, mut moves) = (0, Vec::new());
        while from < graph.size() && graph.size() < MOST_SPOTS && graph.arrivals.len() < MOST_MOVES
        {
            deadline.allows(from)?;
            nav_graph.moves(graph.spots[from].0, &mut moves);
            for (to, cost) in moves.drain(..) {
                let to = graph.add(to);
                let next = std::mem::replace(&mut graph.spots[to].1, graph.arrivals.len() as u32);
                graph.arrivals.push(Arrival { from: from as u32, cost, next });
            }
            from += 1;
        }
        Some(graph)
    }

    fn add(&mut self, spot: Spot) -> usize {
        *self.numbers.entry(spot).or_insert_with(|| {
            self.spots.push((spot, NO_MORE));
            self.spots.len() as u32 - 1
        }) as usize
    }

    /// Where `spot` is in a list of [`Self::distances`].
    pub fn number(&self, spot: Spot) -> Option<usize> {
        self.numbers.get(&spot).map(|&number| number as usize)
    }

    pub fn size(&self) -> usize {
        self.spots.len()
    }

    pub fn spot(&self, number: usize) -> Spot {
        self.spots[number].0
    }

    /// The cost from each spot to the nearest of `ends`, which have costs of their own, by
    /// Dijkstra's method.
    pub fn distances(&self, ends: &FxHashMap<Spot, Cost>, deadline: Deadline) -> Option<Vec<Cost>> {
        let (mut distances, mut queue) = (vec![FAR; self.size()], BinaryHeap::new());
        for (end, &cost) in ends {
            distances[self.numbers[end] as usize] = cost;
            queue.push(Reverse((cost, self.numbers[end])));
        }
        while let Some(Reverse((distance, spot))) = queue.pop() {
            deadline.allows(spot as usize)?;
            if distance > distances[spot as usize] {
                continue;
            }
            let mut arrival = self.spots[spot as usize].1;
            while let Some(&Arrival { from, cost, next }) = self.arrivals.get(arrival as usize) {
                if distance + cost < distances[from as usize] {
                    distances[from as usize] = distance + cost;
                    queue.push(Reverse((distance + cost, from)));
                }
                arrival = next;
            }
        }
        Some(distances)
    }
}

pub fn touches(spot: Spot, areas: &[Area]) -> bool {
    spot.site().is_some_and(|site| areas.iter().any(|area| area.overlaps(site.area())))
}
