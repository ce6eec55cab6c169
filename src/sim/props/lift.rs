//! A lift is a ledge that swings between two places, and carries the hero with it.

use crate::{
    level::{Cell, TILE, Thing, ThingId, thing},
    rules::{Area, Coord, Pixel, Point, Speed, Velocity},
    sim::{Ground, hero::harm::Blow, prelude::*, terrain::Space},
};

pub(super) fn plugin(app: &mut App) {
    app.add_roaming_kind(
        spawn,
        |(lift, _), cell| reach(cell, &lift.spec),
        carry.in_set(TickSystems::Platforms),
    );
}

const THICKNESS: i32 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lift {
    pub spec: thing::Lift,
    cell: Cell,
}

/// The lifts' boxes, for a system that moves the hero's.
pub(in crate::sim) type Lifts<'w, 's> =
    Query<'w, 's, (&'static SpawnId, &'static Body), (With<Lift>, Without<Hero>)>;

/// Its box at the near end of its trip.
fn dock(cell: Cell, spec: &thing::Lift) -> Body {
    let feet = cell.feet() + Pixel::new(0, THICKNESS - TILE);
    Body::standing(feet, Pixel::new(spec.width * TILE, THICKNESS))
}

fn trip(spec: &thing::Lift) -> Pixel {
    Pixel::new(spec.right * TILE, -spec.up * TILE)
}

/// Everywhere that it goes.
pub fn reach(cell: Cell, spec: &thing::Lift) -> Area {
    let dock = dock(cell, spec).area();
    dock.union(Area::new(dock.min + trip(spec), dock.size()))
}

impl Lift {
    pub fn new(cell: Cell, spec: thing::Lift) -> Self {
        Self { spec, cell }
    }

    /// Its box at any time.
    pub fn area(&self, clock: Clock) -> Area {
        Body { at: self.place(clock), ..dock(self.cell, &self.spec) }.area()
    }

    /// It follows a cosine, so it slows to a stop at each end.
    fn place(&self, clock: Clock) -> Point {
        let (cycle, trip) = (clock.cycle(self.spec.period, self.spec.phase), trip(&self.spec));
        let along = |pixels: i32| {
            let half = Speed::pixels(pixels) / 2;
            half - cycle.cos(half)
        };
        dock(self.cell, &self.spec).at + Velocity { x: along(trip.x), y: along(trip.y) }
    }
}

fn spawn(at: SpawnPoint) -> Option<(Lift, Body)> {
    let &Thing::Lift(spec) = at.thing else { return None };
    let lift = Lift::new(at.cell, spec);
    let place = lift.place(at.clock);
    Some((lift, Body { at: place, was: place, ..dock(at.cell, &spec) }))
}

fn carry(
    mut lifts: Populated<(&SpawnId, &Lift, &mut Body), Without<Hero>>,
    hero: Single<(&mut Hero, &mut Body)>,
    (clock, terrain, arena): (Res<Clock>, Res<Terrain>, Res<Arena>),
) {
    let (mut hero, mut rider) = hero.into_inner();
    for (id, lift, mut body) in &mut lifts {
        body.glide_to(lift.place(*clock));
        if rider.ground != Some(Ground::Lift(id.0)) {
            continue;
        }
        let space = terrain.within(arena.walls());
        rider.ground = None;
        rider.slide(&space, body.velocity.x);
        let drop = top(body.at) - rider.at.y;
        if drop >= Speed::ZERO {
            rider.sink(&space, drop);
        } else if !rider.rise(&space, drop, 0) {
            hero.strike(Blow::Fatal, Some(id.0));
        }
        // A floor that the lift has sunk below takes the rider off it.
        if rider.ground.is_none() || rider.at.y == top(body.at) {
            rider.ground = Some(Ground::Lift(id.0));
        }
    }
}

/// Stands `body` on the highest lift whose top its feet have just come down through, apart
/// from the one that is `passed`.
pub(in crate::sim) fn catch(
    body: &mut Body,
    lifts: &Lifts,
    passed: Option<ThingId>,
    space: &Space,
) {
    let caught = lifts
        .iter()
        .filter(|(id, _)| Some(id.0) != passed)
        .filter(|(_, lift)| {
            let reach = Speed::pixels(lift.size.x + body.size.x) / 2;
            let through =
                body.at.y > top(lift.at) || (body.at.y == top(lift.at) && !body.is_grounded());
            (lift.at.x - body.at.x).abs() < reach
                && through
                && body.was.y <= top(lift.was).max(top(lift.at))
        })
        .map(|(id, lift)| (top(lift.at), *id))
        .min();
    if let Some((y, id)) = caught
        && space.fits(Point { y, ..body.at }, body.size.y)
    {
        (body.at.y, body.patch) = (y, None);
        body.land(Ground::Lift(id.0));
    }
}

fn top(lift: Point) -> Coord {
    lift.y - Speed::pixels(THICKNESS)
}
