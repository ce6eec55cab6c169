//! The things that a route must reach, and the order to take them in.

use super::{BOSS_HEALTH, Cost, FAR, LOST, TICK, chart::Site, graph::Graph, lattice::Spot};
use crate::{
    level::{Level, TILE, Thing, ThingId},
    rules::{Area, Pixel},
    sim::{foes::boss::script::Script, pickups::touch_area},
    solver::{Options, deadline::Deadline},
};

/// What finishing an errand gains, however badly placed it leaves the hero for the next.
const REWARD: Cost = 200 * TICK;
/// In tiles. Where the lattice knows no way to a thing, it leads to within the least of these.
const MARGINS: [i32; 6] = [0, 1, 2, 4, 8, 16];
/// Bounds the memory. The errands past this many distances are approached in a straight line.
const MOST_DISTANCES: usize = 24_000_000;
/// More than any route that fits in the time limit, and far from overflowing.
const MOST_REST: Cost = 1 << 29;

/// A star, a boss or, last, any goal.
pub struct Errand {
    pub thing: Option<ThingId>,
    pub at: Pixel,
    /// Where the lattice leads to, and how many pixels short that may be.
    pub areas: Vec<Area>,
    pub margin: i32,
    distances: Vec<Cost>,
    /// The spots that are in its areas.
    ends: Vec<usize>,
    /// The fight, if it is a boss.
    pub work: Cost,
    /// All the errands after it.
    pub rest: Cost,
}

impl Errand {
    fn new(level: &Level, things: &[ThingId]) -> Option<Self> {
        let placed = &level.things[*things.first()?];
        let area = |&id: &ThingId| touch_area(&level.things[id]).unwrap_or(placed.cell.area());
        let work = match placed.thing {
            Thing::Boss(boss) => Cost::from(Script::of(boss.aim).health) * BOSS_HEALTH,
            _ => 0,
        };
        Some(Self {
            thing: Some(things[0]).filter(|_| placed.thing != Thing::Goal),
            at: placed.cell.feet(),
            areas: things.iter().map(area).collect(),
            margin: 0,
            distances: Vec::new(),
            ends: Vec::new(),
            work,
            rest: 0,
        })
    }

    fn chart(&mut self, graph: &Graph, start: &[usize], deadline: Deadline) -> Option<()> {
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

/// The errands in order. There are none for a level with no goal, or if it is stopped first.
pub fn plan(
    level: &Level,
    options: &Options,
    graph: &Graph,
    deadline: Deadline,
) -> Option<Vec<Errand>> {
    let start = starts(options, graph);
    let goals: Vec<_> = level.things.all(Thing::Goal).map(|(id, _)| id).collect();
    let mut errands = vec![Errand::new(level, &goals)?];
    errands[0].chart(graph, &start, deadline)?;

    for (id, placed) in level.things.iter() {
        if !(matches!(placed.thing, Thing::Boss(_)) || placed.thing == Thing::Star && options.stars)
        {
            continue;
        }
        let mut errand = Errand::new(level, &[id]).filter(|_| deadline.passed().is_none())?;
        if errands.len() * graph.size() < MOST_DISTANCES {
            errand.chart(graph, &start, deadline)?;
        }
        let detour = |&index: &usize| {
            let from = index.checked_sub(1).map_or(&start, |before| &errands[before].ends);
            let next = &errands[index];
            errand.cost_from(from) + next.cost_from(&errand.ends) - next.cost_from(from)
        };
        let index = (0..errands.len()).min_by_key(detour)?;
        errands.insert(index, errand);
    }
    for index in (1..errands.len()).rev() {
        let (before, next) = (&errands[index - 1], &errands[index]);
        let leg = Some(next.cost_from(&before.ends)).filter(|&leg| leg < FAR).unwrap_or(2 * LOST);
        errands[index - 1].rest = MOST_REST.min(REWARD + leg + next.margin + next.work + next.rest);
    }
    Some(errands)
}

/// The floor that the hero first stands on, or drops to.
fn starts(options: &Options, graph: &Graph) -> Vec<usize> {
    let top = Site::near(options.setup.start.feet()).offset(0, -1);
    let below = (0..i8::MAX).map(|dy| Spot::Standing { site: top.offset(0, dy), drift: 0 });
    below.filter_map(|spot| graph.number(spot)).take(1).collect()
}
