//! Moves bodies through the terrain, by sensors.
//!
//! A plain box would catch on every crest. So rock is felt only by a body's centre line and by the
//! part of its box above [`STEP_HEIGHT`], and the lower corners are free to pass through a slope.

use super::{Body, Ground, terrain::Space};
use crate::{
    level::{Cell, TILE, Tile},
    rules::{Coord, Point, Speed},
};

/// How far above the feet a body starts to feel walls.
pub const STEP_HEIGHT: Speed = Speed::pixels(8);
/// Every body is this wide to the terrain: less than a tile, and less than two steps' height.
const HALF_WIDTH: Speed = Speed::pixels(7);
/// The longest sub-step. Nothing that feels rock is thinner, so nothing is stepped over.
const STRIDE: Speed = Speed::pixels(6);
const UNIT: Speed = Speed(1);

#[derive(Clone, Copy)]
struct Floor {
    y: Coord,
    ground: Ground,
    cell: Cell,
}

/// What stopped a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Bumps {
    pub wall: bool,
    pub ceiling: bool,
}

impl Body {
    /// Moves by `velocity.x`, then by `velocity.y`.
    ///
    /// A head that clips a corner by up to `slip` pixels slides round it.
    pub(super) fn travel(&mut self, space: &Space, slip: i32) -> Bumps {
        self.was = self.at;
        let wall = !self.slide(space, self.velocity.x);
        if wall {
            self.velocity.x = Speed::ZERO;
        }
        let mut ceiling = false;
        if self.velocity.y < Speed::ZERO {
            self.ground = None;
            ceiling = !self.rise(space, self.velocity.y, slip);
        } else if self.ground.is_none() {
            self.sink(space, self.velocity.y);
        }
        if let Some(ground) = self.ground {
            self.land(ground);
        } else if ceiling {
            self.velocity.y = Speed::ZERO;
        }
        Bumps { wall, ceiling }
    }

    /// Moves along x, following the floor. Says whether it got all the way.
    pub(super) fn slide(&mut self, space: &Space, distance: Speed) -> bool {
        strides(distance).all(|dx| self.advance(dx, |body, dx| body.slid(space, dx)))
    }

    /// Moves up by a negative `distance`. Says whether it got all the way.
    pub(super) fn rise(&mut self, space: &Space, distance: Speed, slip: i32) -> bool {
        let shifted = |body: &Body, dx: Speed, dy: Speed| {
            let at = Point { x: body.at.x + dx, y: body.at.y + dy };
            space.fits(at, body.size.y).then_some(Body { at, ..*body })
        };
        strides(distance).all(|dy| {
            let round_corner = (0..=slip)
                .flat_map(|pixels| [Speed::pixels(pixels), Speed::pixels(-pixels)])
                .find_map(|dx| {
                    shifted(self, dx, dy).filter(|_| shifted(self, dx, Speed::ZERO).is_some())
                });
            match round_corner {
                Some(body) => {
                    *self = body;
                    true
                }
                None => self.advance(dy, |body, dy| shifted(body, Speed::ZERO, dy)),
            }
        })
    }

    /// Moves down by `distance`, or as far as the first floor.
    pub(super) fn sink(&mut self, space: &Space, distance: Speed) {
        for dy in strides(distance) {
            // In a tight spot the box can come to rest on rock that the feet have missed.
            if !self.advance(dy, |body, dy| body.sunk(space, dy)) {
                self.ground.get_or_insert(Ground::Rock);
            }
            if self.is_grounded() {
                return;
            }
        }
    }

    /// Whether there is floor `ahead` of the centre of the feet, no steeper than a ramp.
    pub(super) fn has_floor_ahead(&self, space: &Space, ahead: Speed) -> bool {
        let (x, reach) = (self.at.x + ahead, ahead.abs() + UNIT);
        let (top, bottom) = (self.at.y - reach, self.at.y + reach);
        space.floors(column(x), x, top, bottom).next().is_some()
    }

    /// This body after one sub-step along x, if there is room for it.
    fn slid(&self, space: &Space, dx: Speed) -> Option<Body> {
        let mut at = Point { x: self.at.x + dx, ..self.at };
        let (mut ground, mut patch) = (None, self.patch);
        if self.ground.is_some() {
            if let Some(floor) = space.floor(at, self.size.y, STEP_HEIGHT, dx.abs() + UNIT) {
                (at.y, ground, patch) = (floor.y, Some(floor.ground), space.grip(floor.cell));
            }
        } else if let Some(floor) = space.rock_at_ankles(at) {
            at.y = floor.y;
        }
        space.fits(at, self.size.y).then_some(Body { at, ground, patch, ..*self })
    }

    /// This body after one sub-step down, if there is room for it.
    fn sunk(&self, space: &Space, dy: Speed) -> Option<Body> {
        let floor = space.floor(self.at, self.size.y, Speed::ZERO, dy);
        let at = Point { y: floor.map_or(self.at.y + dy, |floor| floor.y), ..self.at };
        let ground = floor.map(|floor| floor.ground);
        let patch = floor.map_or(self.patch, |floor| space.grip(floor.cell));
        space.fits(at, self.size.y).then_some(Body { at, ground, patch, ..*self })
    }

    /// Takes the step `by` if `step` allows it, and else the longest part of it that is allowed.
    fn advance(&mut self, by: Speed, step: impl Fn(&Body, Speed) -> Option<Body>) -> bool {
        if let Some(body) = step(self, by) {
            *self = body;
            return true;
        }
        let (mut free, mut blocked) = (0, by.0);
        // A body that is already against the wall is the usual case, so that is tried first.
        let mut trial = by.0.signum();
        while trial != free && trial != blocked {
            match step(self, Speed(trial)) {
                Some(_) => free = trial,
                None => blocked = trial,
            }
            trial = (free + blocked) / 2;
        }
        *self = step(self, Speed(free)).unwrap_or(*self);
        false
    }
}

impl Space<'_> {
    /// Whether a body `height` pixels tall, with its feet `at` a point, is clear of rock.
    pub fn fits(&self, at: Point, height: i32) -> bool {
        let (top, knee) = (at.y - Speed::pixels(height), at.y - STEP_HEIGHT);
        !self.has_rock(at.x - HALF_WIDTH, at.x + HALF_WIDTH - UNIT, top, knee)
            && !self.has_rock(at.x, at.x, knee, at.y)
    }

    /// Whether there is rock from `left` to `right` inclusive, and from `top` to just above `bottom`.
    fn has_rock(&self, left: Coord, right: Coord, top: Coord, bottom: Coord) -> bool {
        for y in column(top)..column(bottom - UNIT) + 1 {
            for x in column(left)..column(right) + 1 {
                let cell = Cell::new(x, y);
                let hit = match self.tile(cell) {
                    Tile::Rock => true,
                    Tile::Ramp(ramp) => [left, right]
                        .iter()
                        .any(|&x| ramp.surface(cell, nearest_in(cell.x, x)) < bottom),
                    _ => false,
                };
                if hit {
                    return true;
                }
            }
        }
        false
    }

    /// The highest floor from a step above the feet to `below` them. A ledge can be passed from
    /// underneath, so it counts only up to `ledge_reach` above them. No floor lifts a body `height`
    /// pixels tall into a ceiling.
    fn floor(&self, at: Point, height: i32, ledge_reach: Speed, below: Speed) -> Option<Floor> {
        let (top, bottom) = (at.y - STEP_HEIGHT, at.y + below);
        let in_reach = |floor: &Floor| {
            (floor.ground != Ground::Ledge || floor.y >= at.y - ledge_reach)
                && (floor.y >= at.y || self.fits(Point { y: floor.y, ..at }, height))
        };
        let centre = column(at.x);
        let under_centre = self.floors(centre, at.x, top, bottom).find(in_reach);

        let (left, right) = (column(at.x - HALF_WIDTH), column(at.x + HALF_WIDTH - UNIT));
        if left == right {
            return under_centre;
        }
        let side = if left == centre { right } else { left };
        let under_toe = self
            .floors(side, nearest_in(side, at.x), top, bottom)
            .find(|floor| !self.ramp_leads_to(at.x, floor.y) && in_reach(floor))
            .map(|floor| match floor.ground {
                Ground::Ramp(_) => Floor { ground: Ground::Rock, ..floor },
                _ => floor,
            });
        // Of two at one height, rock wins, so that a toe on rock stops a drop through a ledge.
        let rank = |floor: &Floor| (floor.y, floor.ground == Ground::Ledge);
        under_centre.into_iter().chain(under_toe).min_by_key(rank)
    }

    /// The rock that the centre line of an airborne body has run into, below the step height.
    fn rock_at_ankles(&self, at: Point) -> Option<Floor> {
        self.floors(column(at.x), at.x, at.y - STEP_HEIGHT, at.y)
            .find(|floor| floor.ground != Ground::Ledge)
    }

    /// Whether a ramp at `x` lies within a step below `y`. The feet then follow the ramp, and a toe
    /// mustn't hold them up on its crest.
    fn ramp_leads_to(&self, x: Coord, y: Coord) -> bool {
        let cell = Cell::new(column(x), column(y));
        matches!(self.tile(cell), Tile::Ramp(ramp) if ramp.surface(cell, x) - y <= STEP_HEIGHT)
    }

    /// The surfaces at `x` in one column, from `top` down to `bottom`.
    fn floors(
        &self,
        x_cell: i32,
        x: Coord,
        top: Coord,
        bottom: Coord,
    ) -> impl Iterator<Item = Floor> {
        // A ramp's foot lies on the bottom edge of its cell, so the row above is asked as well.
        (column(top - UNIT)..column(bottom) + 1).filter_map(move |row| {
            let (cell, cell_top) = (Cell::new(x_cell, row), Coord::at(row * TILE));
            let (y, ground) = match self.tile(cell) {
                Tile::Rock => (cell_top, Ground::Rock),
                Tile::Ledge => (cell_top, Ground::Ledge),
                Tile::Ramp(ramp) => (ramp.surface(cell, x), Ground::Ramp(ramp)),
                _ => return None,
            };
            (top <= y && y <= bottom).then_some(Floor { y, ground, cell })
        })
    }
}

/// The column that an x is in, or the row that a y is in.
#[inline]
fn column(place: Coord) -> i32 {
    place.pixel().div_euclid(TILE)
}

/// The place in or on the edge of a column that is nearest to `x`.
#[inline]
fn nearest_in(column: i32, x: Coord) -> Coord {
    x.clamp(Coord::at(column * TILE), Coord::at((column + 1) * TILE))
}

/// Splits a move into sub-steps. No move at all is still one step, which feels for the floor.
fn strides(distance: Speed) -> impl Iterator<Item = Speed> {
    let mut left = Some(distance);
    std::iter::from_fn(move || {
        let stride = left?.clamp(-STRIDE, STRIDE);
        left = Some(left? - stride).filter(|&rest| rest != Speed::ZERO);
        Some(stride)
    })
}
