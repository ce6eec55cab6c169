//! Straight lines through the terrain: a gun's line of sight, and one tick of a bullet's flight.

use super::Terrain;
use crate::{
    level::{Cell, Ramp, Tile},
    rules::{Coord, Pixel, Point},
};

impl Terrain {
    /// The first cell whose rock the line from `from` to `to` touches. Ledges let it through.
    ///
    /// It visits every cell on the line, and goes from each to one that shares an edge, so it
    /// can't slip between two tiles that touch at a corner.
    pub fn first_rock(&self, from: Point, to: Point) -> Option<Cell> {
        let line = Line { from, dx: (to.x - from.x).0.into(), dy: (to.y - from.y).0.into() };
        let (mut cell, last) = (Cell::of(from.pixel()), Cell::of(to.pixel()));
        let mut entry = Share::NONE;
        loop {
            let (exit, next) = line.leave(cell, last);
            let touches = match self.tile(cell) {
                Tile::Rock => true,
                Tile::Ramp(ramp) => [entry, exit].iter().any(|&at| line.is_under(ramp, cell, at)),
                _ => false,
            };
            if touches {
                return Some(cell);
            }
            (entry, cell) = (exit, next?);
        }
    }

    /// Whether no rock lies between two pixels.
    pub fn is_clear(&self, from: Pixel, to: Pixel) -> bool {
        self.first_rock(Point::at(from), Point::at(to)).is_none()
    }
}

/// How far along a line something is, as a fraction that is never divided out.
#[derive(Clone, Copy)]
struct Share {
    part: i64,
    whole: i64,
}

impl Share {
    const NONE: Self = Self { part: 0, whole: 1 };
    const ALL: Self = Self { part: 1, whole: 1 };
}

struct Line {
    from: Point,
    dx: i64,
    dy: i64,
}

impl Line {
    /// Where the line leaves `cell`, and the cell that it goes on to.
    #[inline]
    fn leave(&self, cell: Cell, last: Cell) -> (Share, Option<Cell>) {
        if cell == last {
            return (Share::ALL, None);
        }
        let area = cell.area();
        let crossing = |from: Coord, delta: i64, min: i32, max: i32| {
            let edge = Coord::at(if delta < 0 { min } else { max });
            Share { part: (edge - from).abs().0.into(), whole: delta.abs() }
        };
        let x = crossing(self.from.x, self.dx, area.min.x, area.max.x);
        let y = crossing(self.from.y, self.dy, area.min.y, area.max.y);
        if cell.y == last.y || (cell.x != last.x && x.part * y.whole <= y.part * x.whole) {
            (x, Some(cell.offset(self.dx.signum() as i32, 0)))
        } else {
            (y, Some(cell.offset(0, self.dy.signum() as i32)))
        }
    }

    fn is_under(&self, ramp: Ramp, cell: Cell, at: Share) -> bool {
        let along = |from: Coord, delta: i64| Coord(from.0 + (delta * at.part / at.whole) as i32);
        along(self.from.y, self.dy) >= ramp.surface(cell, along(self.from.x, self.dx))
    }
}
