//! Boxes and lines of cells.

use crate::{level::Cell, rules::Area};

/// A box of cells, with both its corners in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub first: Cell,
    pub last: Cell,
}

impl Block {
    /// The box with any two opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            last: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn sized(first: Cell, width: i32, height: i32) -> Self {
        Self { first, last: first.offset(width - 1, height - 1) }
    }

    pub fn width(self) -> i32 {
        self.last.x - self.first.x + 1
    }

    pub fn height(self) -> i32 {
        self.last.y - self.first.y + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// The cell of the box that is nearest to any other.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(self.first.x, self.last.x), cell.y.clamp(self.first.y, self.last.y))
    }

    /// The part of `other` that is in this box, if any.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self { first: self.nearest(other.first), last: self.nearest(other.last) };
        other.contains(shared.first).then_some(shared)
    }

    pub fn area(self) -> Area {
        self.first.area().union(self.last.area())
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all_in(self.area())
    }
}

/// The cells of a stroke, with both its ends. Each shares a side with the last, so rock is tight.
pub fn stroke(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = (i64::from(to.x - from.x).abs(), i64::from(to.y - from.y).abs());
    std::iter::successors(Some(from), move |&at| {
        let (x, y) = (i64::from(at.x - from.x).abs(), i64::from(at.y - from.y).abs());
        (at != to).then(|| match (2 * x + 1) * down < (2 * y + 1) * across {
            true => at.offset((to.x - from.x).signum(), 0),
            false => at.offset(0, (to.y - from.y).signum()),
        })
    })
}
