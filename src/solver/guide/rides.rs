//! The graph's moves in a cart, which never stops or turns, fears no spikes and jumps far.

use super::{
    Cost, TICK,
    nav_graph::{self, Moves, NavGraph, STRETCH, Spot, TAKE_OFF},
    nav_grid::{Aid, ROW, Site},
};
use crate::{
    level::TILE,
    rules::{GROUND_SPEED, JUMP, Pixel, Point, Speed, Velocity, fall},
    sim::{
        hero::ride::{Ride, TOP_SPEED},
        props::spring,
    },
};

/// What a [`Gait`] counts in.
const GRAIN: Speed = Speed(0x0020);
/// What a hill may have added to a cart's pace.
const HILL: Speed = Speed(0x0180);
/// How far to each side of its middle a body finds a floor, in pixels.
const TOE: i32 = 6;
/// For how many ticks Jump is held in a short, a middling and a full hop.
pub const HOLDS: [u8; 3] = [0, 16, u8::MAX];
const LONGEST_FLIGHT: u8 = 240;

/// A cart's pace, with the sign of the way that it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gait(i8);

impl Gait {
    pub fn of(ride: Ride) -> Self {
        Self(((ride.pace * ride.side).0 / GRAIN.0) as i8)
    }

    fn speed(self) -> Speed {
        GRAIN * i32::from(self.0)
    }
}

/// One way to jump a cart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hop {
    hold: u8,
    /// It has the speed of a hill behind it.
    is_fast: bool,
}

impl NavGraph<'_> {
    pub(super) fn drive(&self, site: Site, gait: Gait, moves: &mut Moves) {
        let (grid, dx) = (&self.nav_grid, gait.0.signum());
        let has_floor = grid.at(site).floor;
        match self.floor_beside(site, dx).filter(|&to| has_floor && grid.at(to).roomy) {
            Some(to) => {
                let time = Speed::pixels(TILE).0 * TICK / gait.speed().abs().0;
                moves.push((self.taken_at(to).unwrap_or(Spot::Carted { site: to, gait }), time));
            }
            None => {
                let at = Point::at(site.feet() + Pixel::new(i32::from(dx) * TILE, 0));
                let velocity = Velocity { x: gait.speed(), y: GROUND_SPEED };
                moves.extend(match grid.at(site.offset(dx, 0)).roomy {
                    true => self.soar(at, velocity, gait, 0, |_| {}),
                    false => Some((self.thrown(site, gait), TICK)),
                });
            }
        }
        let hops = HOLDS.map(|hold| Hop { hold, is_fast: false });
        for hop in
            hops.into_iter().chain([Hop { hold: u8::MAX, is_fast: true }]).filter(|_| has_floor)
        {
            let mut passed = Vec::new();
            let Some((to, cost)) = self.hop(site, gait, hop, |site| passed.push(site)) else {
                continue;
            };
            moves.push((to, cost));
            passed.dedup();
            passed.retain(|at| {
                grid.level.things.within(at.area()).any(|(_, it)| it.thing.kind().must_be_reached)
            });
            moves.extend(
                passed
                    .into_iter()
                    .map(|at| (Spot::Hopping { site: at, from: site, gait, hop }, cost)),
            );
        }
    }

    /// Where a jump from the far edge of `from` ends.
    pub(super) fn hop(
        &self,
        from: Site,
        gait: Gait,
        hop: Hop,
        pass: impl FnMut(Site),
    ) -> Option<(Spot, Cost)> {
        let way = i32::from(gait.0.signum());
        let (extra, price) = if hop.is_fast { (HILL, STRETCH) } else { (Speed::ZERO, TAKE_OFF) };
        let velocity = Velocity { x: (gait.speed().abs() + extra).min(TOP_SPEED) * way, y: JUMP };
        let at = Point::at(from.feet() + Pixel::new(way * (TILE / 2 - 1), 0));
        self.soar(at, velocity, gait, hop.hold, pass).map(|(to, cost)| (to, cost + price))
    }

    /// Follows a cart through the air, with Jump held for `hold` ticks, unless it falls for good.
    pub(super) fn soar(
        &self,
        mut at: Point,
        mut velocity: Velocity,
        gait: Gait,
        hold: u8,
        mut pass: impl FnMut(Site),
    ) -> Option<(Spot, Cost)> {
        let grid = &self.nav_grid;
        for tick in 0..LONGEST_FLIGHT {
            velocity.y = fall(velocity.y, tick < hold);
            let (from, to) = (at.pixel(), (at + velocity).pixel());
            let (ahead, cost) =
                (Site::near(Pixel { y: from.y, ..to }), Cost::from(tick + 1) * TICK);
            if from.y > grid.level.grid.area().max.y {
                return None;
            } else if !grid.at(ahead).roomy {
                let step =
                    Some(ahead.offset(0, -1)).filter(|&it| grid.at(it).floor && grid.at(it).roomy);
                let landed = step.map(|site| Spot::Carted { site, gait });
                return Some((landed.unwrap_or(self.thrown(Site::near(from), gait)), cost));
            }
            let rows = (from.y..=to.y).filter(|y| y % ROW == 0);
            let feet = rows.flat_map(|y| [0, TOE, -TOE].map(|toe| Pixel::new(to.x + toe, y)));
            if let Some(site) = feet.map(Site::near).find(|&site| grid.at(site).floor) {
                return Some((Spot::Carted { site, gait }, cost));
            }
            let site = Site::near(to);
            if velocity.y < Speed::ZERO && !grid.at(site).roomy {
                velocity.y = Speed::ZERO;
            }
            at = at + velocity;
            pass(site);
            if let Some(spot) = self.taken_at(site) {
                return Some((spot, cost));
            } else if velocity.y > Speed::ZERO
                && grid.aids(site).iter().any(|it| matches!(it, Aid::Spring))
            {
                velocity.y = spring::HIGH;
            }
        }
        None
    }

    /// What takes a rider out of their cart at `site`.
    fn taken_at(&self, site: Site) -> Option<Spot> {
        self.nav_grid.aids(site).iter().find_map(|&aid| match aid {
            Aid::Cannon(id) => Some(Spot::Loaded(id)),
            Aid::Cart(site, gait) => Some(Spot::Carted { site, gait }),
            _ => None,
        })
    }

    fn thrown(&self, site: Site, gait: Gait) -> Spot {
        Spot::Flying { site, drift: self.drift(gait.0), fall: nav_graph::JUMP }
    }
}
