//! Puts the objectives in order: first the openers and the goal, then the errands where they are
//! least out of the way, and last the ambushes that all that leads through.

use std::sync::Arc;

use super::{
    Cost, FAR, LOST, TICK,
    chart::{Atlas, Chart},
    fight::{SHOT, Workload},
    nav_graph::Spot,
    nav_grid::Site,
    objective::Objective,
    openers,
};
use crate::{
    level::{Cell, Thing, ThingId},
    sim::{Game, Tally},
    solver::deadline::Deadline,
};

/// What finishing an objective gains, however badly placed it leaves the hero for the next.
const REWARD: Cost = 200 * TICK;
/// Bounds the memory. The objectives past this many distances are approached in a straight line.
const MOST_DISTANCES: usize = 24_000_000;
/// More than any route that fits in the time limit, and far from overflowing.
const MOST_REST: Cost = 1 << 29;

struct Plan<'a, 'b> {
    start: Vec<Spot>,
    objectives: Vec<Objective<'a>>,
    deadline: Deadline<'b>,
}

/// The objectives in order. There are none for a level with no goal, or if it is stopped first.
pub fn plan<'a>(
    atlas: &mut Atlas<'a, '_>,
    posed: &Game,
    workload: &Workload,
) -> Option<Vec<Objective<'a>>> {
    let (things, tally) = (&atlas.level.things, posed.get::<Tally>());
    let goals: Vec<_> = things.all(Thing::Goal).map(|(id, _)| id).collect();
    goals.first()?;
    let errands = things.iter().filter(|(id, it)| {
        workload.bosses.contains_key(id) || it.thing == Thing::Star && atlas.options.stars
    });
    let errands: Vec<_> = errands.map(|(id, _)| id).collect();
    let opened = things.wiring.locks.iter().filter(|lock| tally.has_opened(lock));
    let mut open: Vec<_> = opened.map(|lock| lock.glyph).chain(tally.keys.clone()).collect();

    let start = start(&*atlas.chart(&open)?, atlas.options.setup.start);
    let openers = openers::needed(atlas, &open, &start, (&goals, &errands))?;
    let mut plan = Plan { start, objectives: Vec::new(), deadline: atlas.deadline };
    for opener in openers {
        let mut objective = Objective::new(&atlas.chart(&open)?, &[opener], 0);
        objective.work = Cost::from(objective.is_shot()) * SHOT;
        plan.push(objective)?;
        open.extend(things.wiring.opened_by(&things[opener].thing).map(|lock| lock.glyph));
    }
    plan.push(Objective::new(&atlas.chart(&open)?, &goals, 0))?;
    for errand in errands {
        plan.fit_in(errand, workload.bosses.get(&errand).copied().unwrap_or(0))?;
    }
    plan.walk_through(workload)?;
    Some(plan.objectives)
}

/// The floor that the hero first stands on, or drops to.
fn start(chart: &Chart, cell: Cell) -> Vec<Spot> {
    let top = Site::near(cell.feet()).offset(0, -1);
    let below = (0..i8::MAX).map(|dy| Spot::Standing { site: top.offset(0, dy), drift: 0 });
    below.filter(|&spot| chart.graph.number(spot).is_some()).take(1).collect()
}

impl<'a> Plan<'a, '_> {
    /// Where the hero sets off for the objective at `index`.
    fn before(&self, index: usize) -> Vec<Spot> {
        index.checked_sub(1).map_or(self.start.clone(), |it| self.objectives[it].end_spots())
    }

    fn measured(&self, mut objective: Objective<'a>, index: usize) -> Option<Objective<'a>> {
        if self.objectives.len() * objective.chart.graph.size() < MOST_DISTANCES {
            objective.measure(&self.before(index), self.deadline)?;
        }
        self.deadline.passed().is_none().then_some(objective)
    }

    fn push(&mut self, objective: Objective<'a>) -> Option<()> {
        let objective = self.measured(objective, self.objectives.len())?;
        self.objectives.push(objective);
        Some(())
    }

    /// Puts an errand where it can be reached, with the doors that are open then, by the least detour.
    fn fit_in(&mut self, thing: ThingId, work: Cost) -> Option<()> {
        let (mut first, mut best) = (0, None);
        for leg in self.objectives.chunk_by(|a, b| Arc::ptr_eq(&a.chart, &b.chart)) {
            let errand = self.measured(Objective::new(&leg[0].chart, &[thing], work), first)?;
            let ends = errand.end_spots();
            let detours = leg.iter().zip(first..).map(|(next, index)| {
                let from = self.before(index);
                let detour =
                    errand.cost_from(&from) + next.cost_from(&ends) - next.cost_from(&from);
                (errand.margin, detour, index)
            });
            let rank = detours.min()?;
            if best.as_ref().is_none_or(|(least, _)| rank < *least) {
                best = Some((rank, errand));
            }
            first += leg.len();
        }
        let ((.., index), errand) = best?;
        self.objectives.insert(index, errand);
        Some(())
    }

    /// Follows the shortest way, adds each ambush that it sets off, and sums up what is left after
    /// each objective.
    fn walk_through(&mut self, workload: &Workload) -> Option<()> {
        let mut waiting: Vec<_> = workload.waves.keys().copied().collect();
        let (mut here, mut legs) = (self.start.first().copied(), Vec::new());
        while let Some(next) = self.objectives.get(legs.len()) {
            let index = legs.len();
            let from = here.filter(|&spot| next.distance(spot) < FAR);
            let from = from.or(self.before(index).into_iter().min_by_key(|&it| next.distance(it)));
            let way = Vec::from_iter(from.into_iter().flat_map(|spot| next.way_from(spot)));
            let met = waiting.iter().filter_map(|&id| {
                let ambush = Objective::new(&next.chart, &[id], workload.of_waves(id, 0));
                Some((way.iter().position(|&spot| ambush.is_touched_at(spot))?, ambush))
            });
            if let Some((_, ambush)) = met.min_by_key(|&(step, _)| step) {
                waiting.retain(|&id| Some(id) != ambush.thing);
                let ambush = self.measured(ambush, index)?;
                self.objectives.insert(index, ambush);
            } else {
                let leg = from.map(|spot| next.distance(spot)).filter(|&leg| leg < FAR);
                legs.push(leg.unwrap_or(2 * LOST));
                here = way.last().copied();
            }
        }
        for index in (1..legs.len()).rev() {
            let next = &self.objectives[index];
            self.objectives[index - 1].rest =
                MOST_REST.min(REWARD + legs[index] + next.margin + next.work + next.rest);
        }
        Some(())
    }
}
