//! A chase: a deadly front that comes from behind, and keeps up enough to stay in view.
//!
//! It goes much farther than anything that wakes and sleeps, so it is a resource and no entity.

use super::{
    hero::harm::{self, Blow},
    prelude::*,
};
use crate::{
    level::{
        Cell, Placed, TILE, Thing, ThingId,
        thing::{self, Peril},
    },
    rules::{Area, Button, Buttons, Coord, Pixel, SCREEN, Speed, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (begin, advance).chain().before(harm::apply_damage);
    app.snapshot_resource::<Chase>().add_systems(Tick, systems.in_set(TickSystems::Damage));
}

pub const BEGAN: GameEvent = GameEvent::Cue("began");

/// How long a front takes to fade, once it has run its course.
pub const FADE: Ticks = Ticks(60);
/// How long it takes to reach its pace.
const WIND_UP: Ticks = Ticks(60);
/// How far above its cell the hero can be, and still set it off. Rock between them stops that.
const TRIP_HEIGHT: i32 = 16 * TILE;
/// How much faster than the hero it comes while it is out of view.
const HURRY: Speed = Speed(0x0180);
/// It starts this many pixels short of where it keeps up to.
const ENTRANCE: i32 = 64;

/// The chase that is under way, if any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chase(pub Option<Front>);

/// Its places are distances along its heading, so that one rule serves every direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Front {
    pub id: ThingId,
    pub spec: thing::Chase,
    edge: Coord,
    end: Coord,
    /// Where the hero was last safe. A flood that followed a leap would drown one who came back down.
    quarry: Coord,
    /// Since it set off. It waits at zero until the hero moves.
    pub age: Ticks,
    /// Since it ran its course, and became harmless.
    pub spent: Option<Ticks>,
}

impl Front {
    fn new(id: ThingId, placed: &Placed, hero: &Body, view: Area) -> Option<Self> {
        let Thing::Chase(spec) = placed.thing else { return None };
        let (edge, end, quarry) = Default::default();
        let mut front = Self { id, spec, edge, end, quarry, age: Ticks::ZERO, spent: None };
        front.end = front.along(spec.cell_past(placed.cell, spec.length).centre());
        front.quarry = front.along(hero.centre());
        Some(Self { edge: front.station(view), ..front })
    }

    fn along(&self, at: Pixel) -> Coord {
        let heading = self.spec.heading();
        Coord::at(at.x * heading.x + at.y * heading.y)
    }

    /// Where it keeps up to: just in view, but never so near that the hero has no time.
    fn station(&self, view: Area) -> Coord {
        let (shown, berth) = if self.spec.of == Peril::Flood { (18, 56) } else { (28, 72) };
        let rear = self.along(view.min).min(self.along(view.max));
        (rear + Speed::pixels(shown)).min(self.quarry - Speed::pixels(berth))
    }

    /// How long it would take to reach a hero who stood still.
    pub fn time_to(&self, hero: &Body) -> Ticks {
        Ticks(((self.along(hero.centre()) - self.edge).0.max(0) / self.spec.pace().0) as u32)
    }

    /// What it has swallowed of a part of the map. That is inside out if it hasn't got there.
    pub fn behind(&self, mut area: Area) -> Area {
        match self.spec.heading() {
            Pixel { x: 1, .. } => area.max.x = self.edge.pixel(),
            Pixel { x: -1, .. } => area.min.x = -self.edge.pixel(),
            _ => area.min.y = -self.edge.pixel(),
        }
        area
    }
}

impl Chase {
    /// The front, while it is deadly.
    pub fn threat(&self) -> Option<Front> {
        self.0.filter(|front| front.spent.is_none())
    }
}

/// Has a chase wait behind a hero who has appeared part of the way along it.
pub(super) fn resume(world: &mut World, hero: &Body) {
    let (level, view) =
        (world.resource::<Terrain>().level.clone(), world.resource::<GameCamera>().view());
    let is_new_run = world.resource::<Clock>().run.is_zero();
    let mut chase = None;
    for (id, placed) in level.things.iter() {
        let Some(front) = Front::new(id, placed, hero, view) else { continue };
        let course = front.along(placed.cell.feet())..front.end;
        if !course.contains(&front.along(hero.centre())) {
            continue;
        }
        // A run that begins in mid-level has no past, so it goes by where the hero is.
        let is_beside =
            front.spec.of != Peril::Flood || (hero.feet() - placed.cell.feet()).x.abs() <= SCREEN.x;
        if is_new_run && is_beside && hero.feet() != level.start.feet() {
            world.resource_mut::<Tally>().taken.insert(id);
        }
        if world.resource::<Tally>().taken.contains(id) {
            world.resource_mut::<Terrain>().gone.insert(id);
            chase = Some(front);
        }
    }
    world.insert_resource(Chase(chase));
}

fn begin(
    hero: Single<(&Hero, &Body)>,
    (mut chase, mut terrain, mut tally): (ResMut<Chase>, ResMut<Terrain>, ResMut<Tally>),
    (camera, mut events): (Res<GameCamera>, ResMut<GameEvents>),
) {
    let (hero, body) = *hero;
    let and_below = Area { max: body.area().max + Pixel::new(0, TRIP_HEIGHT), ..body.area() };
    let is_in_sight =
        |cell: Cell| terrain.is_clear(cell.centre(), Pixel { y: body.centre().y, ..cell.centre() });
    let passed = terrain.level.things.within(and_below).find_map(|(id, placed)| {
        let front = Front::new(id, placed, body, camera.view())?;
        (hero.is_in_play() && !terrain.gone.contains(id) && is_in_sight(placed.cell))
            .then_some(front)
    });
    let Some(front) = passed else { return };
    chase.0 = Some(Front { edge: front.edge - Speed::pixels(ENTRANCE), ..front });
    terrain.gone.insert(front.id);
    tally.taken.insert(front.id);
    events.send_from(front.id, BEGAN, body.centre());
}

fn advance(
    mut chase: ResMut<Chase>,
    hero: Single<(&mut Hero, &Body)>,
    (pad, camera, arena): (Res<Pad>, Res<GameCamera>, Res<Arena>),
) {
    let (mut hero, body) = hero.into_inner();
    chase.0.take_if(|front| front.spent == Some(FADE));
    let Some(front) = &mut chase.0 else { return };
    if let Some(since) = &mut front.spent {
        return since.count_up();
    }
    // Run alone is no sign of life: an assist holds it down.
    let is_idle = pad.held.without(Button::Run) == Buttons::NONE && body.velocity.x == Speed::ZERO;
    if front.age.is_zero() && is_idle {
        return;
    }

    front.age.count_up();
    let pace = front.spec.pace() * front.age.min(WIND_UP).0 as i32 / WIND_UP.0 as i32;
    let here = front.along(body.centre());
    let is_safe = front.spec.of != Peril::Flood
        || body.is_grounded()
        || matches!(hero.state, State::Climbing | State::Loaded(_));
    front.quarry = if is_safe { here } else { front.quarry.min(here) };
    let lag = front.station(camera.view()) - front.edge;
    front.edge = front.end.min(front.edge + pace.max(lag.min(body.velocity.x.abs() + HURRY)));

    if front.edge == front.end || hero.state == State::Won || arena.0.is_some() {
        front.spent = Some(Ticks::ZERO);
    } else if front.edge >= here {
        hero.strike(Blow::Fatal, Some(front.id));
    }
}
