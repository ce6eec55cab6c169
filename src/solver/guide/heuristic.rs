//! Looks a real moment up in the guide, between the points of its graph.

use rustc_hash::FxHashMap;

use super::{
    Cost, FAR, Guide, LOST, TICK,
    fight::shot_so_far,
    nav_graph::{JUMP, NavGraph, STEP, Spot, coast, fall_of},
    nav_grid::{STAGES, Site},
    rides::{Gait, HOLDS},
};
use crate::{
    level::{TILE, ThingId},
    rules::{Pixel, RUN, Speed, Ticks, approach, fall},
    sim::{Body, Clock, Ground, hero::State, props::lift::Lift},
    solver::{Pace, lifts, situation::Situation},
};

/// The most that the worse of two neighbouring spots counts for, over the better.
const BRINK: Cost = 30 * TICK;
/// How many ticks of the hero's speed count as ground already covered.
const MOMENTUM: i32 = 5;
/// How far ahead a flight is followed to see whether it meets a lift.
const LONGEST_FLIGHT: u32 = 96;
/// A lift comes round again, so a rider's place in its trip counts for this much less than its time.
const RIDERS_CALM: Cost = 8;
/// An arena is crossed for less than this.
const ARENA: Cost = 100 * TICK;
/// Bounds the memory. Past this many, the flights that have been worked out are forgotten.
const MOST_FLIGHTS: usize = 400_000;

pub struct Heuristic<'a> {
    guide: &'a Guide<'a>,
    objective: usize,
    /// For each objective, the cost from spots in flight, not counting on any lift.
    flights: FxHashMap<(usize, Spot), Cost>,
}

/// The cost `part` of the way, out of `whole`, from one spot to the next.
fn blend(from: Cost, to: Cost, part: i32, whole: i32) -> Cost {
    from + ((to - from).clamp(-BRINK, BRINK) * part / whole) - (from - to - BRINK).max(0)
}

impl<'a> Heuristic<'a> {
    pub fn new(guide: &'a Guide<'a>) -> Self {
        Self { guide, objective: 0, flights: FxHashMap::default() }
    }

    /// About how long it will take to win from `now`.
    pub fn remaining(&mut self, now: &Situation) -> Cost {
        if self.flights.len() > MOST_FLIGHTS {
            self.flights.clear();
        }
        self.objective = self.guide.stage(now);
        let objective = &self.guide.objectives[self.objective];
        if let Some(fight) = &now.fight {
            let left = objective.rest + self.guide.workload.left_of(fight, now);
            if objective.thing == Some(fight.keeper) {
                return left;
            }
            // The hero has strayed into it, and the objective is still to come.
            let site = Site::near(objective.chart.terrain.level.things[fight.keeper].cell.feet());
            let way = self.cost(Spot::Standing { site, drift: 0 }).min(LOST);
            return left + ARENA + way + objective.work;
        }
        let offset = objective.at - now.body.feet();
        let straight = offset.x.abs() + offset.y.abs();
        let way = match self.travel(now) {
            travel if travel < FAR / 2 => travel + straight.min(2 * objective.margin),
            _ => LOST + straight,
        };
        let done = objective.thing.map_or(0, |thing| shot_so_far(thing, now).min(objective.work));
        objective.rest + objective.work - done + way
    }

    fn nav_graph(&self) -> &'a NavGraph<'a> {
        &self.guide.objectives[self.objective].chart.nav_graph
    }

    /// The same for a hero who falls out of sight, and trusts that the way on is somewhere near.
    pub fn hoped_for(&mut self, now: &Situation) -> Cost {
        let real = self.remaining(now);
        let (objective, site) =
            (&self.guide.objectives[self.objective], Site::near(now.body.feet()));
        let near = (-3..=3).map(|dx| Spot::Flying { site: site.offset(dx, 0), drift: 0, fall: 3 });
        let best = near.map(|spot| self.cost(spot)).fold(FAR, Cost::min);
        real.min(objective.rest + objective.work + best + 4 * STEP)
    }

    fn travel(&mut self, now: &Situation) -> Cost {
        let Situation { hero, body, .. } = now;
        let site = Site::near(body.feet());
        if let Some(ride) = hero.ride {
            return self.carted(body, Gait::of(ride));
        }
        match (hero.state, body.ground) {
            (State::Loaded(id), _) => self.cost(Spot::Loaded(id)),
            (State::Climbing, _) => self.cost(Spot::Climbing { site }),
            (_, Some(Ground::Lift(id))) => {
                let lift = now.lifts.iter().find(|lift| lift.0 == id);
                lift.map_or(FAR, |(_, lift, deck)| {
                    let drifting_to = body.feet().x + (self.slide(body).0 >> 8);
                    self.ride(id, lift, now.clock) + (drifting_to - deck.feet().x).abs() / 4
                })
            }
            (_, Some(_)) => self.around(body.feet(), body.velocity.x, |heuristic, site, drift| {
                let mut sites = [0, -1, 1, -2, 2].into_iter().map(|dy| site.offset(0, dy));
                let floor = sites.find(|&site| heuristic.nav_graph().nav_grid.at(site).floor);
                heuristic.cost(match floor {
                    Some(site) => Spot::Standing { site, drift },
                    None => Spot::Flying { site, drift, fall: fall_of(body.velocity.y) },
                })
            }),
            (State::Rolling(_), None) if self.nav_graph().pace == Pace::Any => {
                let jumping = self.flying(body.feet(), body.velocity.x, JUMP);
                self.flight(now).min(jumping + STEP)
            }
            (_, None) => self.flight(now),
        }
    }

    /// How far the hero goes after letting go.
    fn slide(&self, body: &Body) -> Speed {
        body.velocity.x * (1 << body.grip(self.nav_graph().physics).inertia())
    }

    fn carted(&mut self, body: &Body, gait: Gait) -> Cost {
        let (nav_graph, objective) = (self.nav_graph(), &self.guide.objectives[self.objective]);
        if body.is_grounded() {
            return self.around(body.feet(), Speed::ZERO, |heuristic, site, _| {
                let sites = [0, -1, 1, -2, 2].map(|dy| site.offset(0, dy));
                let floor = sites.into_iter().find(|&site| nav_graph.nav_grid.at(site).floor);
                floor.map_or(FAR, |site| heuristic.cost(Spot::Carted { site, gait }))
            });
        }
        let costs = HOLDS.map(|hold| {
            let mut is_there = false;
            let pass = |site| is_there |= objective.is_touched_at(Spot::Carted { site, gait });
            match nav_graph.soar(body.at, body.velocity, gait, hold, pass) {
                Some((_, time)) if is_there => time / 2,
                Some((to @ Spot::Flying { .. }, time)) => time + self.unaided(to),
                Some((to, time)) => time + self.cost(to),
                None => FAR,
            }
        });
        costs.into_iter().fold(FAR, Cost::min)
    }

    fn flight(&mut self, now: &Situation) -> Cost {
        let Situation { hero, body, .. } = now;
        let nav_grid = &self.nav_graph().nav_grid;
        let (mut at, mut velocity, mut time) = (body.at, body.velocity, 0);
        let is_open = |feet| nav_grid.at(Site::near(feet)).roomy;
        if hero.state == State::Coasting
            && is_open(Pixel { x: (at.x + coast(velocity.x)).pixel(), ..at.pixel() })
        {
            at.x = at.x + coast(velocity.x);
        }
        // A rise is followed to the graph's next speed, since rounding it would move the apex.
        let rounded = |speed| fall_of(speed - Speed(0x00A0));
        let first = rounded(velocity.y);
        while velocity.y < Speed::ZERO && rounded(velocity.y) == first {
            velocity.y = fall(velocity.y, true);
            if !is_open((at + velocity).pixel()) {
                velocity.x = Speed::ZERO;
            }
            if !is_open((at + velocity).pixel()) {
                break;
            }
            (at, time) = (at + velocity, time + TICK);
        }
        let unaided = time + self.flying(at.pixel(), velocity.x, fall_of(velocity.y));
        let lifts = lifts::nearest(now).into_iter().flat_map(|lift| [(lift, true), (lift, false)]);
        lifts.fold(unaided, |best, ((id, lift), light)| {
            best.min(self.catch(body, id, lift, light, now.clock))
        })
    }

    fn flying(&mut self, feet: Pixel, speed: Speed, fall: i8) -> Cost {
        self.around(feet, speed, |heuristic, site, drift| {
            let mut sites = [0, -1, 1].into_iter().map(|dy| site.offset(0, dy));
            let open = sites.find(|&site| heuristic.nav_graph().nav_grid.at(site).open);
            open.map_or(FAR, |site| heuristic.unaided(Spot::Flying { site, drift, fall }))
        })
    }

    /// Blends the costs of the two columns, and on ice of the two drifts, that the hero is between.
    fn around(
        &mut self,
        feet: Pixel,
        speed: Speed,
        cost: impl Fn(&mut Self, Site, i8) -> Cost,
    ) -> Cost {
        let shifted = feet - Pixel::new(TILE / 2, 0);
        let (left, part) = (Site::near(shifted), shifted.x.rem_euclid(TILE));
        let icy = self.nav_graph().has_ice;
        let [left, right] = [left, left.offset(1, 0)].map(|site| {
            let still = cost(self, site, 0);
            match speed.side().filter(|_| icy) {
                Some(side) => {
                    blend(still, cost(self, site, side.sign() as i8), speed.abs().min(RUN).0, RUN.0)
                }
                None => still,
            }
        });
        let slope =
            if (right - left).abs() > BRINK { 0 } else { (right - left).clamp(-STEP, STEP) };
        blend(left, right, part, TILE) + slope * (speed * MOMENTUM).0 / Speed::pixels(TILE).0
    }

    fn cost(&self, spot: Spot) -> Cost {
        self.guide.objectives[self.objective].distance(spot)
    }

    /// The graph lets a hero land wherever a lift ever goes. One who is in the air already needs
    /// it to be there in time, so this leaves lifts to [`Self::catch`].
    fn unaided(&mut self, spot: Spot) -> Cost {
        if let Some(&cost) = self.flights.get(&(self.objective, spot)) {
            return cost;
        }
        let objective = &self.guide.objectives[self.objective];
        if objective.is_touched_at(spot) {
            return 0;
        }
        let mut moves = Vec::new();
        self.nav_graph().moves(spot, &mut moves);
        let Spot::Flying { fall: before, .. } = spot else { return self.cost(spot) };
        let costs = moves.into_iter().map(|(to, cost)| match to {
            Spot::Riding(..) => FAR,
            // A bounce isn't followed, or the flight might have no end.
            Spot::Flying { fall, .. } if fall >= before => cost + self.unaided(to),
            _ => cost + self.cost(to),
        });
        let cost = costs.fold(objective.ends.get(&spot).copied().unwrap_or(FAR), Cost::min);
        self.flights.insert((self.objective, spot), cost);
        cost
    }

    fn ride(&self, id: ThingId, lift: &Lift, clock: Clock) -> Cost {
        let period = lift.spec.period.0;
        let stages = clock.life.0 % period * u32::from(STAGES);
        let stage = (stages / period) as u8;
        let cost = |stage| self.cost(Spot::Riding(id, stage));
        let (this, next) = (cost(stage), cost((stage + 1) % STAGES));
        let best = (0..STAGES).map(cost).fold(FAR, Cost::min);
        best + (blend(this, next, (stages % period) as i32, period as i32) - best) / RIDERS_CALM
    }

    /// The cost by way of a lift, if the hero can steer onto it. Walls aren't looked for.
    fn catch(&self, body: &Body, id: ThingId, lift: &Lift, light: bool, mut clock: Clock) -> Cost {
        let physics = body.grip(self.nav_graph().physics);
        let (mut y, mut speed) = (body.at.y, body.velocity.y);
        let mut reach = [-RUN, RUN].map(|target| (body.at.x, body.velocity.x, target));
        let mut was_above = y.pixel() <= lift.area(clock).min.y;
        for time in 1..=LONGEST_FLIGHT {
            speed = fall(speed, light);
            (y, clock.life) = (y + speed, clock.life + Ticks(1));
            for (x, speed, target) in &mut reach {
                *speed = approach(*speed, *target, physics);
                *x = *x + *speed;
            }
            if time % 3 != 0 {
                continue;
            }
            let deck = lift.area(clock);
            let is_above = y.pixel() <= deck.min.y;
            if was_above && !is_above {
                let [left, right] = reach.map(|(x, ..)| x.pixel());
                if left > deck.max.x || right < deck.min.x {
                    break;
                }
                let middle = deck.centre().x;
                let miss = (middle - middle.max(left).min(right)).abs();
                return time as Cost * TICK + miss + self.ride(id, lift, clock) + STEP;
            } else if !is_above && speed > RUN {
                break;
            }
            was_above = is_above;
        }
        FAR
    }
}
