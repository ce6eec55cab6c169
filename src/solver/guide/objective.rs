//! A thing that a route must reach, and how far it is from everywhere.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Cost, FAR, TICK, chart::Chart, distances::touches, nav_graph::Spot};
use crate::{
    level::{Placed, TILE, Thing, ThingId},
    rules::{Aim, Angle, Area, Pixel},
    sim::{arena, hero::shooter::MOUTH, pickups::touch_area},
    solver::deadline::Deadline,
};

/// In tiles. Where the graph knows no way to a thing, it leads to within the least of these.
const MARGINS: [i32; 6] = [0, 1, 2, 4, 8, 16];
/// In pixels, and well short of a pip's flight, since the graph is coarse.
const FIRING_RANGE: i32 = 128;
/// A shot that is held this near to a thing surely bends to it.
const SURE_AIM: Angle = Angle::from_degrees(11);
/// What it costs to fire from the air, or at a thing so far below that it may be out of view.
const AWKWARD_SHOT: Cost = 40 * TICK;
const VIEW_BELOW: i32 = 4 * TILE;

/// A star, a boss, a key, a switch, an ambush or, last, any goal.
#[derive(Clone)]
pub struct Objective<'a> {
    /// With the doors open that are by then.
    pub chart: Arc<Chart<'a>>,
    pub thing: Option<ThingId>,
    /// It is done when any of these is taken.
    pub done_by: Vec<ThingId>,
    pub at: Pixel,
    /// Where the graph leads to, and how many pixels short that may be.
    pub areas: Vec<Area>,
    pub margin: i32,
    /// The spots at which it is reached, or shot from, and what that costs.
    pub ends: FxHashMap<Spot, Cost>,
    distances: Vec<Cost>,
    /// The fight, or the shot, that is left to do there.
    pub work: Cost,
    /// All the objectives after it.
    pub rest: Cost,
}

impl<'a> Objective<'a> {
    /// To reach any of `things`, of which there is at least one.
    pub fn new(chart: &Arc<Chart<'a>>, things: &[ThingId], work: Cost) -> Self {
        let all = &chart.terrain.level.things;
        let placed = &all[things[0]];
        let thing = Some(things[0]).filter(|_| placed.thing != Thing::Goal);
        let area = |&id: &ThingId| match all.wiring.ambushes.contains_key(&id) {
            true => arena::trigger(arena::around(all[id].cell)).grown(-TILE),
            false => touch_area(&all[id]).unwrap_or(all[id].cell.area()),
        };
        let lock = all.wiring.opened_by(&placed.thing);
        Self {
            chart: chart.clone(),
            thing,
            done_by: lock.map_or(Vec::from_iter(thing), |lock| lock.openers.clone()),
            at: placed.cell.feet(),
            areas: things.iter().map(area).collect(),
            margin: 0,
            ends: FxHashMap::default(),
            distances: Vec::new(),
            work,
            rest: 0,
        }
    }

    fn placed(&self) -> Option<&Placed> {
        self.thing.map(|id| &self.chart.terrain.level.things[id])
    }

    pub fn is_opener(&self) -> bool {
        self.placed().is_some_and(|it| (it.thing.kind().opens)(&it.thing).is_some())
    }

    /// Whether it is an opener that a touch does nothing to.
    pub fn is_shot(&self) -> bool {
        self.is_opener() && self.placed().is_some_and(|it| touch_area(it).is_none())
    }

    /// Whether a hero who passes through `spot` has reached it.
    pub fn is_touched_at(&self, spot: Spot) -> bool {
        (!self.is_shot() || self.margin > 0) && touches(spot, &self.areas)
    }

    pub fn find_ends(&mut self, deadline: Deadline) -> Option<()> {
        let (graph, needs_a_line) = (&self.chart.graph, self.is_shot() && self.margin == 0);
        let mut ends = FxHashMap::default();
        for number in 0..graph.size() {
            deadline.allows(number)?;
            let spot = graph.spot(number);
            let cost = match needs_a_line {
                true => self.shot_from(spot),
                false => touches(spot, &self.areas).then_some(0),
            };
            ends.extend(cost.map(|cost| (spot, cost)));
        }
        self.ends = ends;
        Some(())
    }

    /// What a shot from `spot` costs, if there is a line of fire from anywhere about there.
    fn shot_from(&self, spot: Spot) -> Option<Cost> {
        let (site, target) = (spot.site()?, self.areas[0].centre());
        let (mouth, offset) = (site.feet() + MOUTH, target - site.feet() - MOUTH);
        if !offset.is_within(FIRING_RANGE) || !self.chart.nav_graph.nav_grid.at(site).roomy {
            return None;
        }
        let bearing = Aim::Sharp.angle(offset);
        let can_aim = (0..8).any(|way| bearing.distance(Angle::of_turn(way, 8)) <= SURE_AIM.0);
        let is_clear = |dx| self.chart.terrain.is_clear(mouth + Pixel::new(dx, 0), target);
        let is_awkward = matches!(spot, Spot::Flying { .. }) || offset.y > VIEW_BELOW;
        (can_aim && [-4, 4].into_iter().all(is_clear))
            .then_some(Cost::from(is_awkward) * AWKWARD_SHOT)
    }

    /// Finds the distances, with the least margin that leaves a way from one of `starts`.
    pub fn measure(&mut self, starts: &[Spot], deadline: Deadline) -> Option<()> {
        let exact = self.areas.clone();
        for margin in MARGINS.map(|tiles| tiles * TILE) {
            (self.margin, self.areas) = (margin, exact.iter().map(|it| it.grown(margin)).collect());
            self.find_ends(deadline)?;
            self.distances = self.chart.graph.distances(&self.ends, deadline)?;
            if self.cost_from(starts) < FAR {
                break;
            }
        }
        Some(())
    }

    /// The cost to it from a spot.
    pub fn distance(&self, spot: Spot) -> Cost {
        let distance = |number: usize| self.distances.get(number).copied();
        self.chart.graph.number(spot).and_then(distance).unwrap_or(FAR)
    }

    pub fn cost_from(&self, spots: &[Spot]) -> Cost {
        spots.iter().map(|&spot| self.distance(spot)).fold(FAR, Cost::min)
    }

    pub fn end_spots(&self) -> Vec<Spot> {
        self.ends.keys().copied().collect()
    }

    /// A shortest way to it.
    pub fn way_from(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.chart.way(spot, |spot| self.distance(spot))
    }
}
