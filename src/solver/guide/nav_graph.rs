//! A sketch of the hero's moves, coarse enough to be solved for a whole level at once.
//!
//! A step is the 5⅓ ticks in which a running hero crosses a tile. In that time, gravity adds just
//! one row a step to a fall, so jumps lie on whole numbers: one rises 4, 3, 2 and 1 rows. Costs are
//! in pixels of running, three to a tick. The sketch only advises: the real game has the last word.

use super::{
    Cost, TICK,
    nav_grid::{Aid, NavCell, NavGrid, STAGES, Site, deck},
    rides::{Gait, Hop},
};
use crate::{
    level::{Patch, TILE, ThingId},
    rules::{Angle, LIGHT_GRAVITY, Physics, Point, RUN, Speed, Velocity},
    sim::{hero::CURLED, props::cannon},
    solver::Pace,
};

pub const STEP: Cost = TILE;
/// Falls are in rows a step.
pub const JUMP: i8 = -4;
const SPRING: i8 = -6;
const OFF_A_LEDGE: i8 = 2;
const FASTEST_FALL: i8 = 5;
/// How far a roll sinks in each of its steps off a ledge.
const ROLL_SAG: [i8; 6] = [0, 0, 0, 1, 2, 3];

/// An extra tile in one step of flight, which takes a roll's speed or a take-off by a toe.
pub const STRETCH: Cost = 120 * TICK;
const ROLL_JUMP: Cost = 90 * TICK;
const STOMP: Cost = 150 * TICK;
const SPIKES: Cost = 400 * TICK;
/// A way through the air that only a ball fits.
const SQUEEZE: Cost = 600 * TICK;
const CRATE: Cost = 4 * TICK;
/// Flight costs a little more than running, so that nothing is gained by hopping.
pub const TAKE_OFF: Cost = 4 * TICK;
const CLIMB: Cost = 3 * TICK;
/// Changing the drift by one on ice: on the ground, where a roll does it, and in the air.
const SKID: (Cost, Cost) = (8 * TICK, 24 * TICK);
const CANNON_WAIT: Cost = 16 * TICK;

/// The `drift` is the way that momentum is carrying the hero. It is 0 in a level with no ice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Standing {
        site: Site,
        drift: i8,
    },
    Flying {
        site: Site,
        drift: i8,
        fall: i8,
    },
    Climbing {
        site: Site,
    },
    Riding(ThingId, u8),
    Loaded(ThingId),
    /// On the ground, in a cart.
    Carted {
        site: Site,
        gait: Gait,
    },
    /// Passing something to collect, in the course of a cart's hop.
    Hopping {
        site: Site,
        from: Site,
        gait: Gait,
        hop: Hop,
    },
}

impl Spot {
    pub fn site(self) -> Option<Site> {
        match self {
            Self::Standing { site, .. } | Self::Flying { site, .. } | Self::Climbing { site } => {
                Some(site)
            }
            Self::Carted { site, .. } | Self::Hopping { site, .. } => Some(site),
            Self::Riding(..) | Self::Loaded(_) => None,
        }
    }
}

pub type Moves = Vec<(Spot, Cost)>;

pub struct NavGraph<'a> {
    pub nav_grid: NavGrid<'a>,
    pub physics: Physics,
    /// Whether any ground is slippery.
    pub has_ice: bool,
    pub pace: Pace,
}

/// The fall of a hero whose speed along y is `speed`.
pub fn fall_of(speed: Speed) -> i8 {
    let per_step = LIGHT_GRAVITY * TILE / TICK;
    ((speed + per_step).0.div_euclid(per_step.0) as i8).clamp(SPRING, FASTEST_FALL)
}

/// How much farther than a run a hero who is thrown at `speed` is carried.
pub fn coast(speed: Speed) -> Speed {
    (speed - speed.clamp(-RUN, RUN)) * (1 << Physics::Normal.inertia())
}

fn toll(nav_cell: NavCell) -> Cost {
    Cost::from(nav_cell.spikes) * SPIKES + Cost::from(nav_cell.crated) * CRATE
}

impl<'a> NavGraph<'a> {
    pub fn new(nav_grid: NavGrid<'a>, physics: Physics, pace: Pace) -> Self {
        let has_ice = physics == Physics::Ice || nav_grid.level.grid.has_patch(Patch::Ice);
        Self { nav_grid, physics, has_ice, pace }
    }

    pub fn drift(&self, dx: i8) -> i8 {
        if self.has_ice { dx.signum() } else { 0 }
    }

    fn skid(&self, site: Site, from: i8, dx: i8, each: Cost) -> Cost {
        match self.nav_grid.at(site).patch.unwrap_or(self.physics) {
            Physics::Ice => Cost::from((self.drift(dx) - from).abs()) * each,
            Physics::Normal => 0,
        }
    }

    /// Adds every move from `spot`.
    pub fn moves(&self, spot: Spot, moves: &mut Moves) {
        match spot {
            Spot::Standing { site, drift } => self.walk(site, drift, moves),
            Spot::Flying { site, drift, fall } => {
                for dx in -1..=1 {
                    self.fly(site, dx, fall, STEP + self.skid(site, drift, dx, SKID.1), moves);
                }
                if (0..=2).contains(&fall) {
                    for dx in [-2, 2].into_iter().filter(|&dx| self.drift(dx) == drift) {
                        self.fly(site, dx, fall, STRETCH, moves);
                    }
                }
            }
            Spot::Climbing { site } => self.climb(site, moves),
            Spot::Riding(id, stage) => self.ride(id, stage, moves),
            Spot::Loaded(id) => self.fire(id, moves),
            Spot::Carted { site, gait } => self.drive(site, gait, moves),
            Spot::Hopping { from, gait, hop, .. } => {
                moves.extend(self.hop(from, gait, hop, |_| {}).map(|(to, _)| (to, 0)))
            }
        }
    }

    fn walk(&self, site: Site, drift: i8, moves: &mut Moves) {
        let here = self.nav_grid.at(site);
        for dx in -1..=1 {
            let skid = self.skid(site, drift, dx, SKID.0);
            let drift = self.drift(dx);
            if here.roomy {
                moves.push((Spot::Flying { site, drift, fall: JUMP }, TAKE_OFF + skid));
            }
            let ahead = site.offset(dx, 0);
            if let Some(site) = self.floor_beside(site, dx) {
                moves.push((
                    Spot::Standing { site, drift },
                    STEP + skid + toll(self.nav_grid.at(site)),
                ));
            } else if self.nav_grid.at(ahead).open {
                moves.push((Spot::Flying { site: ahead, drift, fall: OFF_A_LEDGE }, STEP + skid));
                if self.pace == Pace::Any {
                    self.roll_off(site, dx, moves);
                }
            }
        }
        if here.thin {
            moves.push((Spot::Flying { site: site.offset(0, 1), drift, fall: OFF_A_LEDGE }, STEP));
        }
        self.grasp(site, 0, moves);
    }

    /// The floor in the next column that this one runs on to.
    pub fn floor_beside(&self, site: Site, dx: i8) -> Option<Site> {
        let here = self.nav_grid.at(site);
        [0, -1, 1, -2, 2].into_iter().map(|dy| site.offset(dx, dy)).find(|&to| {
            let there = self.nav_grid.at(to);
            there.floor && (to.y == site.y || here.ramp || there.ramp)
        })
    }

    fn roll_off(&self, mut site: Site, dx: i8, moves: &mut Moves) {
        let mut cost = ROLL_JUMP;
        for sag in ROLL_SAG {
            (site, cost) = (site.offset(dx, sag), cost + STEP);
            if !self.nav_grid.at(site).open {
                return;
            }
            moves.push((Spot::Flying { site, drift: self.drift(dx), fall: JUMP }, cost));
        }
    }

    /// One step of flight: half of the fall, the move along x, and then the rest of the fall.
    fn fly(&self, mut site: Site, dx: i8, mut fall: i8, mut cost: Cost, moves: &mut Moves) {
        let (rows, dy, mut drift) = (fall.abs(), fall.signum(), self.drift(dx));
        let mut here = self.nav_grid.at(site);
        let across = std::iter::repeat_n((dx.signum(), 0), dx.unsigned_abs().into());
        let down = |rows: i8| std::iter::repeat_n((0, dy), rows as usize);
        for (x, y) in down(rows / 2).chain(across).chain(down(rows - rows / 2)) {
            if y > 0 && here.floor {
                break;
            }
            let there = self.nav_grid.at(site.offset(x, y));
            if !there.open || (y < 0 && !there.roomy) {
                match y {
                    ..0 => fall = 0,
                    0 => drift = 0,
                    1.. => return,
                }
                continue;
            }
            cost += toll(there) + Cost::from(here.roomy && !there.roomy) * SQUEEZE;
            (site, here) = (site.offset(x, y), there);
            self.grasp(site, cost, moves);
            if fall > 0 {
                self.alight(site, drift, cost, moves);
            }
        }
        if fall >= 0 && here.floor {
            return moves.push((Spot::Standing { site, drift }, cost));
        }
        // Letting go of Jump cuts a rise short.
        for gravity in 1..=if fall < 0 { 2 } else { 1 } {
            moves
                .push((Spot::Flying { site, drift, fall: FASTEST_FALL.min(fall + gravity) }, cost));
        }
    }

    /// What takes hold of a hero at `site`, whichever way they are going.
    fn grasp(&self, site: Site, cost: Cost, moves: &mut Moves) {
        if self.nav_grid.at(site).vine {
            moves.push((Spot::Climbing { site }, cost + CLIMB));
        }
        for &aid in self.nav_grid.aids(site) {
            match aid {
                Aid::Cannon(id) => moves.push((Spot::Loaded(id), cost)),
                Aid::Cart(site, gait) => moves.push((Spot::Carted { site, gait }, cost)),
                _ => {}
            }
        }
    }

    /// What a falling hero can come down on at `site`.
    fn alight(&self, site: Site, drift: i8, cost: Cost, moves: &mut Moves) {
        moves.extend(self.nav_grid.aids(site).iter().filter_map(|&aid| match aid {
            Aid::Spring => Some((Spot::Flying { site, drift, fall: SPRING }, cost)),
            Aid::Head => Some((Spot::Flying { site, drift, fall: JUMP }, cost + STOMP)),
            // The lift may be anywhere. Charging a whole trip keeps a rider from leaping ahead of it.
            Aid::Lift(id, stage) => Some((
                Spot::Riding(id, stage),
                cost + self.nav_grid.lifts[&id].spec.period.0 as Cost * TICK,
            )),
            Aid::Cannon(_) | Aid::Cart(..) => None,
        }));
    }

    fn climb(&self, site: Site, moves: &mut Moves) {
        for way in [-1, 1] {
            let there = self.nav_grid.at(site.offset(0, way));
            if there.vine && there.roomy {
                moves.push((Spot::Climbing { site: site.offset(0, way) }, CLIMB + toll(there)));
            }
            for fall in [JUMP, 0] {
                // A hand stays open for a while, so the vine can't be taken again at once.
                moves.push((Spot::Flying { site, drift: self.drift(way), fall }, 3 * STEP));
            }
        }
    }

    fn ride(&self, id: ThingId, stage: u8, moves: &mut Moves) {
        let lift = &self.nav_grid.lifts[&id];
        let time = lift.spec.period.0 as Cost * TICK / Cost::from(STAGES);
        let sites = || deck(lift, stage).filter(|&site| self.nav_grid.at(site).open);
        if let Some(toll) = sites().map(|site| toll(self.nav_grid.at(site))).min() {
            moves.push((Spot::Riding(id, (stage + 1) % STAGES), time + toll));
        }
        // The margin makes it better to ride on than to leap from as far off as can be.
        moves.extend(sites().map(|site| (Spot::Standing { site, drift: 0 }, 2 * STEP)));
    }

    fn fire(&self, id: ThingId, moves: &mut Moves) {
        let placed = &self.nav_grid.level.things[id];
        let spec = self.nav_grid.cannons[&id].spec;
        let sweep = i32::from(spec.sweep);
        for swing in (-sweep..=sweep).step_by(2) {
            let angle = Angle::from_degrees(spec.angle) + Angle::from_degrees(1) * swing;
            let mut at = Point::at(placed.cell.centre());
            at.y = at.y + Speed::pixels(CURLED.y / 2);
            moves.push(self.flight(id, at, angle.velocity(cannon::SPEED)));
        }
    }

    /// Where a shot from a cannon ends: in another cannon, or back under gravity.
    fn flight(&self, from: ThingId, mut at: Point, mut velocity: Velocity) -> (Spot, Cost) {
        let mut cost = CANNON_WAIT;
        for _ in 0..cannon::FLIGHT.0 {
            let site = Site::near((at + velocity).pixel());
            if !self.nav_grid.at(site).open {
                velocity = Velocity { x: Speed::ZERO, y: velocity.y };
                break;
            }
            (at, cost) = (at + velocity, cost + TICK + toll(self.nav_grid.at(site)));
            for &aid in self.nav_grid.aids(site) {
                if let Aid::Cannon(id) = aid
                    && id != from
                {
                    return (Spot::Loaded(id), cost);
                }
            }
        }
        let (mut site, dx) = (Site::near(at.pixel()), velocity.x.0.signum() as i8);
        for _ in 0..coast(velocity.x).abs().0 / Speed::pixels(TILE).0 {
            site = Some(site.offset(dx, 0)).filter(|&to| self.nav_grid.at(to).open).unwrap_or(site);
        }
        (Spot::Flying { site, drift: self.drift(dx), fall: fall_of(velocity.y) }, cost)
    }
}
