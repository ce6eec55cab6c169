//! Carrying the hero over from one run into another, as when a level is reloaded in mid-play.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Body, Game, GameCamera, Rules, Setup, Tally, Terrain,
    hero::{self, Hero, State, ride::Ride},
    locks::Unlocked,
};
use crate::{
    level::{Cell, Level, Tile, thing::CART_SPEEDS},
    rules::{Area, Coord, Physics, Pixel, Point, Side, Speed, Velocity},
};

/// How far a reload looks for somewhere to put a hero who has been walled in, in pixels.
const RESCUE_REACH: i32 = 512;
/// Nothing in the game throws the hero faster.
const FASTEST: Speed = Speed(0x1000);

/// All that is kept of a hero who is carried over. A replay can hold it, and so begin there too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    /// In 256ths of a pixel.
    feet: (i32, i32),
    velocity: (Speed, Speed),
    facing: Side,
    /// The top left of the view.
    camera: (i32, i32),
    #[serde(default, skip_serializing_if = "Unlocked::is_none")]
    pub(super) unlocked: Unlocked,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ride: Option<Ride>,
}

impl Pose {
    /// At rest in a cell, with the view where a settled one would be.
    pub fn standing(cell: Cell, unlocked: Unlocked) -> Self {
        let Point { x, y } = Point::at(cell.feet());
        let (velocity, camera) = ((Speed::ZERO, Speed::ZERO), (i32::MIN, i32::MIN));
        Self { feet: (x.0, y.0), velocity, facing: Side::Right, camera, ride: None, unlocked }
    }

    /// The hero in this pose or, if that is in rock or off the map, at the nearest safe spot. The
    /// camera stays where it was if the hero is still in view.
    pub(super) fn strike(self, terrain: &Terrain) -> (Hero, Body, Option<GameCamera>) {
        let map = terrain.level.grid.area();
        let within =
            |place: i32, min: i32, max: i32| Coord(place).clamp(Coord::at(min), Coord::at(max));
        let at = Point {
            x: within(self.feet.0, 0, map.max.x),
            y: within(self.feet.1, -RESCUE_REACH, map.max.y),
        };
        let fell_out = at.y != Coord(self.feet.1);
        let (mut hero, mut body);
        if !fell_out && terrain.space().fits(at, hero::CURLED.y) {
            (hero, body) = hero::appear(at, terrain);
            let [x, y] =
                [self.velocity.0, self.velocity.1].map(|speed| speed.clamp(-FASTEST, FASTEST));
            body.velocity = Velocity { x, y };
            hero.ride = self
                .ride
                .filter(|it| CART_SPEEDS.contains(&it.pace.0) && hero.state == State::Free);
        } else {
            (hero, body) =
                hero::appear(Point::at(nearest_safe_cell(terrain, at.pixel()).feet()), terrain);
        }
        hero.facing = self.facing;
        (hero, body, GameCamera::kept(Pixel::new(self.camera.0, self.camera.1), &body))
    }
}

impl Game {
    /// The cell nearest to `feet` in which the hero can stand in safety.
    pub fn safe_cell_near(&self, feet: Pixel) -> Cell {
        nearest_safe_cell(self.get(), feet)
    }

    /// A run of a changed level, with the hero where they are in this one, and with their keys and
    /// the doors that they have opened.
    pub fn carried_into(&self, level: Arc<Level>, physics: Physics) -> Self {
        let checkpoint = self.get::<Tally>().checkpoint;
        let start = match checkpoint == self.level().start {
            true => level.start,
            false => nearest_safe_cell(&Terrain::new(level.clone()), checkpoint.feet()),
        };
        let ((hero, body), corner) = (self.hero(), self.get::<GameCamera>().view().min);
        let (tally, locks) = (self.get::<Tally>(), self.level().things.wiring.locks.iter());
        let open = Vec::from_iter(locks.filter(|it| tally.has_opened(it)).map(|it| it.glyph));
        let pose = Pose {
            feet: (body.at.x.0, body.at.y.0),
            velocity: (body.velocity.x, body.velocity.y),
            facing: hero.facing,
            camera: (corner.x, corner.y),
            unlocked: Unlocked::new(&level, &open, &tally.keys),
            ride: hero.ride,
        };
        Self::new(
            level,
            Setup { physics, assists: self.get::<Rules>().assists, start, pose: Some(pose) },
        )
    }
}

/// The cell nearest to `feet` in which the hero can stand in safety, or else the level's start.
fn nearest_safe_cell(terrain: &Terrain, feet: Pixel) -> Cell {
    let is_safe = |&cell: &Cell| {
        [0, -1].iter().all(|&dy| matches!(terrain.tile(cell.offset(0, dy)), Tile::Air | Tile::Vine))
            && matches!(terrain.tile(cell.offset(0, 1)), Tile::Rock | Tile::Ledge | Tile::Ramp(_))
    };
    Cell::all_in(Area::new(feet, Pixel::new(1, 1)).grown(RESCUE_REACH))
        .filter(is_safe)
        .min_by_key(|cell| (cell.feet() - feet).length_squared())
        .unwrap_or(terrain.level.start)
}
