//! What is in view. It is part of the tick because guns fire only from inside it.

use super::prelude::*;
use crate::level::{Cell, TILE, Tile};
use crate::rules::{Area, Button, Coord, LIGHT_GRAVITY, Pixel, Point, SCREEN, Side, Speed, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_resource::<GameCamera>().add_systems(Tick, follow.in_set(TickSystems::Camera));
}

const FASTEST: Speed = Speed::pixels(8);
/// How far ahead of a moving hero the middle of the view settles.
const LEAD: Speed = Speed::pixels(52);
/// The same for a hero in a cart, who can't stop for what comes.
const RIDING_LEAD: Speed = Speed::pixels(96);
/// How far below the top of the view the ground is kept.
const HORIZON: Speed = Speed::pixels(156);
/// How far the hero can rise from the ground before the view follows: more than a full jump.
const HEADROOM: Speed = Speed::pixels(96);
/// How many pixels are kept in view over the head of a hero who is high in an arena.
const ARENA_HEADROOM: i32 = 8;
/// How many ticks of a fall the view looks ahead by.
const FALL_LEAD: i32 = 10;
/// The view looks down at the ground this many tiles ahead, by up to `DEEPEST_DIP`, and keeps
/// `FOOTING` in view under that.
const SCOUTED: [i32; 2] = [4, 8];
const DEEPEST_DIP: Speed = Speed::pixels(72);
const FOOTING: i32 = 28;
/// The most that the dip changes in a tick, so that a ditch doesn't jolt the view.
const DIP_RATE: Speed = Speed(0x0180);
/// A hero who stands and holds Up or Down for this long looks that way, by `PEEK`.
const PEEK_AFTER: Ticks = Ticks(24);
const PEEK: Speed = Speed::pixels(72);
/// Each tick closes one part in this many of the gap to the full lead, on foot and on a vine.
const LEAD_LAG: i32 = 24;
const CLIMBING_LEAD_LAG: i32 = 48;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameCamera {
    corner: Point,
    lead: Speed,
    /// The height that the view is level with. A jump doesn't move it.
    ground: Coord,
    peeking: Ticks,
    /// How far it looks down at lower ground ahead.
    dip: Speed,
}

impl GameCamera {
    /// A camera that has already settled on a hero who has just appeared.
    pub(super) fn on(hero: &Body, map: Area) -> Self {
        let mut camera = Self { lead: LEAD / 2, ground: hero.at.y, ..Self::default() };
        camera.corner = camera.goal(hero, Speed::ZERO, map);
        camera
    }

    /// A camera that stays with its corner here, if that has the hero in view.
    pub(super) fn kept(corner: Pixel, hero: &Body) -> Option<Self> {
        let has_hero = Area::new(hero.centre() - SCREEN, SCREEN).contains(corner);
        let corner = Point::at(Some(corner).filter(|_| has_hero)?);
        let lead =
            (corner.x + Speed::pixels(SCREEN.x / 2) - Coord::at(hero.feet().x)).clamp(-LEAD, LEAD);
        Some(Self { corner, lead, ground: corner.y + HORIZON, ..Self::default() })
    }

    pub fn view(&self) -> Area {
        Area::new(self.corner.pixel(), SCREEN)
    }

    /// Where the corner belongs. A map smaller than the view sits at the bottom, in the middle.
    fn goal(&self, hero: &Body, look_down: Speed, bounds: Area) -> Point {
        // Whole pixels are added, so that the hero doesn't shiver against the view.
        let x = hero.feet().x + (self.lead.0 >> 8) - SCREEN.x / 2;
        let y = self.ground - HORIZON + look_down;
        let last = bounds.max - SCREEN;
        let x = if last.x < bounds.min.x {
            (bounds.min.x + last.x) / 2
        } else {
            x.clamp(bounds.min.x, last.x)
        };
        Point { x: Coord::at(x), y: y.max(Coord::at(bounds.min.y)).min(Coord::at(last.y)) }
    }
}

fn follow(
    mut camera: ResMut<GameCamera>,
    hero: Single<(&Hero, &Body)>,
    (pad, terrain, arena): (Res<Pad>, Res<Terrain>, Res<Arena>),
) {
    let (camera, (hero, body)) = (&mut *camera, *hero);
    if matches!(hero.state, State::Dead(_)) {
        return;
    }

    // The lead shifts only as fast as the hero moves, so that turning on the spot moves nothing.
    let pace = body.velocity.x.abs() / 2;
    if let Some(side) = body.velocity.x.side() {
        let lead = if hero.ride.is_some() { RIDING_LEAD } else { LEAD };
        camera.lead = camera.lead + ((lead * side - camera.lead) / LEAD_LAG).clamp(-pace, pace);
    } else if matches!(hero.state, State::Climbing) {
        camera.lead = camera.lead + (LEAD * hero.facing - camera.lead) / CLIMBING_LEAD_LAG;
    }

    let mut look_down = Speed::ZERO;
    if body.is_grounded() {
        camera.ground = body.at.y;
    } else if matches!(hero.state, State::Climbing | State::Loaded(_) | State::Flung(..)) {
        camera.ground = body.at.y + HEADROOM / 3;
    } else if body.at.y > camera.ground {
        camera.ground = body.at.y;
        look_down = body.velocity.y.max(Speed::ZERO) * FALL_LEAD;
    } else {
        camera.ground = camera.ground.min(body.at.y + HEADROOM);
    }

    if body.is_grounded() {
        let wanted = camera.lead.side().map_or(Speed::ZERO, |side| dip_ahead(body, side, &terrain));
        camera.dip = camera.dip + (wanted - camera.dip).clamp(-DIP_RATE, DIP_RATE);
    } else if hero.state == State::Climbing {
        camera.dip = (camera.dip - DIP_RATE).max(Speed::ZERO);
    }
    // However low the ground ahead, the hero's head stays in view, right to the top of a jump.
    let rise = body.velocity.y.min(Speed::ZERO);
    let apex = body.at.y - Speed::pixels(body.size.y) - rise * (rise.0 / LIGHT_GRAVITY.0) / 2;
    let headroom = apex - (camera.ground - HORIZON) - Speed::pixels(2 * ARENA_HEADROOM);
    look_down = look_down.max(camera.dip.min(headroom));

    let still = body.is_grounded()
        && hero.ride.is_none()
        && pad.held.side().is_none()
        && !pad.held.has(Button::Shoot)
        && !pad.held.has(Button::Aim);
    camera.peeking.count_up();
    if !still || pad.held.vertical() == 0 {
        camera.peeking = Ticks::ZERO;
    } else if camera.peeking > PEEK_AFTER {
        look_down = (PEEK * pad.held.vertical()).max(-PEEK / 2);
    }

    let mut bounds = terrain.level.grid.area();
    if let Some(arena) = arena.0 {
        // An arena has no roof, so the view goes up after a hero who climbs out of it.
        let top = arena.min.y.min(body.area().min.y - ARENA_HEADROOM);
        bounds = Area { min: Pixel { y: top, ..arena.min }, ..arena };
    }
    let goal = camera.goal(body, look_down, bounds);
    let gap = goal - camera.corner;
    // In the open the view is tied to the hero along x; it glides only onto an arena.
    let dx = if arena.0.is_some() { ease(gap.x) } else { gap.x };
    camera.corner.x = camera.corner.x + dx.clamp(-FASTEST, FASTEST);
    camera.corner.y = camera.corner.y + ease(gap.y).clamp(-FASTEST, FASTEST);
    // The lead is left at whatever the arena makes it, so that nothing lurches when that opens.
    if arena.0.is_some() {
        camera.lead = Speed::pixels(camera.view().centre().x - body.feet().x);
    }
}

/// How far down the view must look to show the floor ahead. A pit has none to show.
fn dip_ahead(body: &Body, side: Side, terrain: &Terrain) -> Speed {
    let feet = Cell::of(body.feet());
    let drop = |tiles: i32| {
        let column = (0..SCREEN.y / TILE).map(|down| feet.offset(tiles * side.sign(), down));
        let mut floors =
            column.filter(|&cell| !matches!(terrain.tile(cell), Tile::Air | Tile::Vine));
        floors.next().map(|floor| floor.area().min.y - body.feet().y)
    };
    let lowest = SCOUTED.into_iter().filter_map(drop).max().unwrap_or(0);
    (Speed::pixels(lowest + FOOTING - SCREEN.y) + HORIZON).clamp(Speed::ZERO, DEEPEST_DIP)
}

/// An eighth of the gap, but never so little that the last pixel is slow to come.
fn ease(gap: Speed) -> Speed {
    let crawl = Speed::pixels(1) / 2;
    if gap.abs() < crawl * 8 { gap.clamp(-crawl, crawl) } else { gap / 8 }
}
