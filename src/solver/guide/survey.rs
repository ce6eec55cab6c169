//! What the guide can say of a level as a whole: its dead ends, and its drops.

use rustc_hash::FxHashSet;

use super::{FAR, Guide, nav_graph::Spot, nav_grid::Site, objective::Objective};
use crate::{
    level::{Cell, Thing, ThingId},
    rules::{Pixel, Side},
    sim::{locks::Unlocked, pickups::touch_area},
};

/// A floor that is this many rows below an edge may be out of view from it.
const DEEP: i16 = 7;

/// Ground from which the graph knows no way on.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    pub cell: Cell,
    /// The doors that are open by then.
    pub unlocked: Unlocked,
    /// The key or the switch that has been left behind.
    pub opener: Option<ThingId>,
}

fn cell_of(site: Site) -> Cell {
    Cell::of(site.feet() - Pixel::new(0, 1))
}

impl Guide<'_> {
    /// Each opener and then the goal, with the floors that can be reached before it is.
    fn legs(&self, start: Cell) -> impl Iterator<Item = (&Objective<'_>, Vec<Site>)> {
        let site = Site::near(start.feet()).offset(0, -1);
        let mut from = vec![Spot::Flying { site, drift: 0, fall: 1 }];
        let legs = self.objectives.iter().filter(|it| it.is_opener() || it.thing.is_none());
        legs.map(move |objective| {
            // Nothing makes a hero shoot, but a touch can't be helped.
            let goes_on = |spot| objective.is_shot() || objective.distance(spot) > 0;
            let spots = objective.beyond(&from, goes_on);
            from = spots.iter().copied().filter(|spot| objective.ends.contains_key(spot)).collect();
            let (grid, mut known) = (&objective.chart.nav_graph.nav_grid, FxHashSet::default());
            let standing = spots.into_iter().filter(|spot| matches!(spot, Spot::Standing { .. }));
            let is_new_floor =
                |&site: &Site| grid.at(site).floor && !grid.at(site).crated && known.insert(site);
            (objective, standing.filter_map(Spot::site).filter(is_new_floor).collect())
        })
    }

    /// One cell of each stretch of ground that can be reached, and leads to neither the next opener
    /// or the goal, nor to a death that gives another try at it.
    pub fn dead_ends(&self, start: Cell) -> Vec<DeadEnd> {
        let mut dead_ends = Vec::<DeadEnd>::new();
        for (objective, floors) in self.legs(start) {
            let (grid, opener) = (&objective.chart.nav_graph.nav_grid, objective.thing);
            let bottom = grid.level.grid.area().max.y - 8;
            let is_deadly = |site: Site| grid.at(site).spikes || site.feet().y >= bottom;
            let checkpoints = grid.level.things.all(Thing::Checkpoint);
            let stranded = checkpoints.filter(|&(_, cell)| {
                let spot = Spot::Standing { site: Site::near(cell.feet()), drift: 0 };
                opener.is_some() && objective.distance(spot) >= FAR
            });
            let stranded =
                Vec::from_iter(stranded.filter_map(|it| touch_area(&grid.level.things[it.0])));
            let strands = |site: Site| stranded.iter().any(|area| area.overlaps(site.area()));
            let mut known = FxHashSet::default();
            for site in floors {
                let spot = Spot::Standing { site, drift: 0 };
                if objective.distance(spot) < FAR || known.contains(&spot) {
                    continue;
                }
                let beyond = objective.beyond(&[spot], |_| true);
                let mut sites = beyond.iter().filter_map(|spot| spot.site());
                if !sites.clone().any(is_deadly) || sites.any(strands) {
                    let unlocked = objective.chart.unlocked;
                    dead_ends.push(DeadEnd { cell: cell_of(site), unlocked, opener });
                }
                known.extend(beyond);
            }
        }
        dead_ends
    }

    /// The edges that can be reached, from which the shortest way on is a long way down.
    pub fn drops(&self, start: Cell) -> Vec<(Cell, Side)> {
        let mut drops = Vec::new();
        for (objective, floors) in self.legs(start) {
            let grid = &objective.chart.nav_graph.nav_grid;
            for (site, side) in
                floors.into_iter().flat_map(|it| [(it, Side::Left), (it, Side::Right)])
            {
                let ahead = site.offset(side.sign() as i8, 0);
                let is_edge =
                    (-2..=2).all(|dy| !grid.at(ahead.offset(0, dy)).floor) && grid.at(ahead).open;
                let is_down =
                    |to: Site| to.y - site.y >= DEEP && (to.x - site.x) * side.sign() as i16 > 0;
                let drop = (cell_of(site), side);
                if is_edge
                    && objective.next_floor(site, side).is_some_and(is_down)
                    && !drops.contains(&drop)
                {
                    drops.push(drop);
                }
            }
        }
        drops
    }
}

impl Objective<'_> {
    /// Every spot that can be reached from these, nearest first.
    fn beyond(&self, from: &[Spot], goes_on: impl Fn(Spot) -> bool) -> Vec<Spot> {
        let (mut found, mut known) = (from.to_vec(), FxHashSet::from_iter(from.iter().copied()));
        let (mut next, mut moves) = (0, Vec::new());
        while let Some(&spot) = found.get(next) {
            if next < from.len() || goes_on(spot) {
                self.chart.nav_graph.moves(spot, &mut moves);
            }
            let is_new = |to: &Spot| self.chart.graph.number(*to).is_some() && known.insert(*to);
            found.extend(moves.drain(..).map(|(to, _)| to).filter(is_new));
            next += 1;
        }
        found
    }

    /// Where the shortest way on next stands, for a hero who comes to an edge on this side.
    fn next_floor(&self, site: Site, side: Side) -> Option<Site> {
        let drift = side.sign() as i8;
        let sliding = Spot::Standing { site, drift };
        let is_icy = self.chart.graph.number(sliding).is_some();
        let mut way =
            self.way_from(if is_icy { sliding } else { Spot::Standing { site, drift: 0 } });
        let next = way.find(|spot| match *spot {
            Spot::Flying { .. } => false,
            Spot::Standing { site: to, .. } => to != site,
            _ => true,
        });
        if let Spot::Standing { site, .. } = next? { Some(site) } else { None }
    }
}
