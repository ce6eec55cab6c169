//! What the guide can say of a level as a whole: its dead ends, and its drops.

use rustc_hash::FxHashSet;

use super::{FAR, Guide, nav_graph::Spot, nav_grid::Site};
use crate::{
    level::Cell,
    rules::{Pixel, Side},
};

/// A floor that is this many rows below an edge may be out of view from it.
const DEEP: i16 = 7;

fn cell_of(site: Site) -> Cell {
    Cell::of(site.feet() - Pixel::new(0, 1))
}

impl Guide<'_> {
    /// Every spot that can be reached from this one, nearest first.
    fn beyond(&self, from: Spot, goes_on: impl Fn(Spot) -> bool) -> Vec<Spot> {
        let (mut found, mut known) = (vec![from], FxHashSet::from_iter([from]));
        let (mut next, mut moves) = (0, Vec::new());
        while let Some(&spot) = found.get(next) {
            if next == 0 || goes_on(spot) {
                self.nav_graph.moves(spot, &mut moves);
            }
            let is_new = |to: &Spot| self.graph.number(*to).is_some() && known.insert(*to);
            found.extend(moves.drain(..).map(|(to, _)| to).filter(is_new));
            next += 1;
        }
        found
    }

    /// The floors that can be reached from the start, without going past a goal.
    fn floors(&self, start: Cell) -> impl Iterator<Item = Site> {
        let first =
            Spot::Flying { site: Site::near(start.feet()).offset(0, -1), drift: 0, fall: 1 };
        let spots = self.beyond(first, |spot| self.distance_to_goal(spot) > 0).into_iter();
        let mut known = FxHashSet::default();
        let floors =
            spots.filter(|spot| matches!(spot, Spot::Standing { .. })).filter_map(Spot::site);
        floors.filter(move |&site| {
            self.nav_graph.nav_grid.at(site).floor
                && !self.nav_graph.nav_grid.at(site).crated
                && known.insert(site)
        })
    }

    fn distance_to_goal(&self, spot: Spot) -> i32 {
        let distance = |number| Some(self.objectives.last()?.distance(number));
        self.graph.number(spot).and_then(distance).unwrap_or(FAR)
    }

    /// One cell of each stretch of ground that can be reached, and leads to no goal, spikes or pit.
    pub fn dead_ends(&self, start: Cell) -> Vec<Cell> {
        let grid = &self.nav_graph.nav_grid;
        let is_deadly =
            |site: Site| grid.at(site).spikes || site.feet().y >= grid.level.grid.area().max.y - 8;
        let (mut dead_ends, mut known) = (Vec::new(), FxHashSet::default());
        for site in self.floors(start) {
            let spot = Spot::Standing { site, drift: 0 };
            if self.distance_to_goal(spot) < FAR || known.contains(&spot) {
                continue;
            }
            let beyond = self.beyond(spot, |_| true);
            if !beyond.iter().filter_map(|spot| spot.site()).any(is_deadly) {
                dead_ends.push(cell_of(site));
            }
            known.extend(beyond);
        }
        dead_ends
    }

    /// The edges that can be reached, from which the shortest way on is a long way down.
    pub fn drops(&self, start: Cell) -> Vec<(Cell, Side)> {
        let grid = &self.nav_graph.nav_grid;
        let edges =
            self.floors(start).flat_map(|site| [Side::Left, Side::Right].map(|side| (site, side)));
        let is_drop = |&(site, side): &(Site, Side)| {
            let ahead = site.offset(side.sign() as i8, 0);
            let is_edge =
                (-2..=2).all(|dy| !grid.at(ahead.offset(0, dy)).floor) && grid.at(ahead).open;
            is_edge
                && self.next_floor(site).is_some_and(|to| {
                    to.y - site.y >= DEEP && (to.x - site.x) * side.sign() as i16 > 0
                })
        };
        edges.filter(is_drop).map(|(site, side)| (cell_of(site), side)).collect()
    }

    /// Where the shortest way on from a floor next stands.
    fn next_floor(&self, site: Site) -> Option<Site> {
        let (mut spot, mut moves) = (Spot::Standing { site, drift: 0 }, Vec::new());
        loop {
            let left = Some(self.distance_to_goal(spot)).filter(|left| (1..FAR).contains(left))?;
            self.nav_graph.moves(spot, &mut moves);
            let best = moves
                .drain(..)
                .find(|&(to, cost)| to != spot && self.distance_to_goal(to) + cost == left);
            spot = best?.0;
            match spot {
                Spot::Flying { .. } => {}
                Spot::Standing { site: to, .. } if to == site => {}
                Spot::Standing { site, .. } => return Some(site),
                _ => return None,
            }
        }
    }
}
