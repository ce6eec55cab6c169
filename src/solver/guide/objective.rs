//! The things that a route must reach, and the order to take them in.

use std::collections::BTreeMap;

use super::{
    BOSS_HEALTH, Cost, FAR, LOST, TICK, distances::DistanceField, nav_graph::Spot, nav_grid::Site,
};
use crate::{
    level::{Level, TILE, Thing, ThingId},
    rules::{Area, Pixel},
    sim::{Game, SpawnId, foes::Foe, pickups::touch_area},
    solver::{Options, deadline::Deadline},
};

/// What finishing an objective gains, however badly placed it leaves the hero for the next.
const REWARD: Cost = 200 * TICK;
/// In tiles. Where the graph knows no way to a thing, it leads to within the least of these.
const MARGINS: [i32; 6] = [0, 1, 2, 4, 8, 16];
/// Bounds the memory. The objectives past this many distances are approached in a straight line.
const MOST_DISTANCES: usize = 24_000_000;
/// More than any route that fits in the time limit, and far from overflowing.
const MOST_REST: Cost = 1 << 29;

/// A star, a boss or, last, any goal.
pub struct Objective {
    pub thing: Option<ThingId>,
    pub at: Pixel,
    /// Where the graph leads to, and how many pixels short that may be.
    pub areas: Vec<Area>,
    pub margin: i32,
    distances: Vec<Cost>,
    /// The spots that are in its areas.
    ends: Vec<usize>,
    /// The fight, if it is a boss.
    pub work: Cost,
    /// All the objectives after it.
    pub rest: Cost,
}

impl Objective {
    fn new(level: &Level, things: &[ThingId], health: u16) -> Option<Self> {
        let placed = &level.things[*things.first()?];
        let area = |&id: &ThingId| touch_area(&level.things[id]).unwrap_or(placed.cell.area());
        Some(Self {
            thing: Some(things[0]).filter(|_| placed.thing != Thing::Goal),
            at: placed.cell.feet(),
            areas: things.iter().map(area).collect(),
            margin: 0,
            distances: Vec::new(),
            ends: Vec::new(),
            work: Cost::from(health) * BOSS_HEALTH,
            rest: 0,
        })
    }

    fn measure(
        &mut self,
        graph: &DistanceField,
        start: &[usize],
        deadline: Deadline,
    ) -> Option<()> {
        let exact = self.areas.clone();
        for margin in MARGINS.map(|tiles| tiles * TILE) {
            (self.margin, self.areas) = (margin, exact.iter().map(|it| it.grown(margin)).collect());
            self.ends = graph.touching(&self.areas, deadline)?;
            self.distances = graph.distances(&self.ends, deadline)?;
            if self.cost_from(start) < FAR {
                break;
            }
        }
        Some(())
    }

    /// The cost to it from the spot with this number in the graph.
    pub fn distance(&self, spot: usize) -> Cost {
        self.distances.get(spot).copied().unwrap_or(FAR)
    }

    fn cost_from(&self, spots: &[usize]) -> Cost {
        spots.iter().map(|&spot| self.distance(spot)).fold(FAR, Cost::min)
    }
}

/// The objectives in order. There are none for a level with no goal, or if it is stopped first.
pub fn plan(
    posed: &Game,
    options: &Options,
    graph: &DistanceField,
    deadline: Deadline,
) -> Option<Vec<Objective>> {
    let level = posed.level();
    let foes = posed.all::<(&SpawnId, &Foe)>().into_iter().filter(|(_, foe)| foe.contact.heavy);
    let bosses: BTreeMap<_, _> = foes.map(|(id, foe)| (id.0, foe.health)).collect();
    let start = starts(options, graph);
    let goals: Vec<_> = level.things.all(Thing::Goal).map(|(id, _)| id).collect();
    let mut objectives = vec![Objective::new(level, &goals, 0)?];
    objectives[0].measure(graph, &start, deadline)?;

    for (id, placed) in level.things.iter() {
        let health = bosses.get(&id).copied();
        if !(health.is_some() || placed.thing == Thing::Star && options.stars) {
            continue;
        }
        let mut objective = Objective::new(level, &[id], health.unwrap_or(0))
            .filter(|_| deadline.passed().is_none())?;
        if objectives.len() * graph.size() < MOST_DISTANCES {
            objective.measure(graph, &start, deadline)?;
        }
        let detour = |&index: &usize| {
            let from = index.checked_sub(1).map_or(&start, |before| &objectives[before].ends);
            let next = &objectives[index];
            objective.cost_from(from) + next.cost_from(&objective.ends) - next.cost_from(from)
        };
        let index = (0..objectives.len()).min_by_key(detour)?;
        objectives.insert(index, objective);
    }
    for index in (1..objectives.len()).rev() {
        let (before, next) = (&objectives[index - 1], &objectives[index]);
        let leg = Some(next.cost_from(&before.ends)).filter(|&leg| leg < FAR).unwrap_or(2 * LOST);
        objectives[index - 1].rest =
            MOST_REST.min(REWARD + leg + next.margin + next.work + next.rest);
    }
    Some(objectives)
}

/// The floor that the hero first stands on, or drops to.
fn starts(options: &Options, graph: &DistanceField) -> Vec<usize> {
    let top = Site::near(options.setup.start.feet()).offset(0, -1);
    let below = (0..i8::MAX).map(|dy| Spot::Standing { site: top.offset(0, dy), drift: 0 });
    below.filter_map(|spot| graph.number(spot)).take(1).collect()
}
