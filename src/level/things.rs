//! The things on a map, kept so that those in any area are quick to find.

use std::ops::Index;

use super::{Cell, Thing, Wiring};
use crate::rules::Area;

/// A thing's place in [`Things`]. It is the same in every run of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThingId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub cell: Cell,
    /// The character that placed it, by which other things can name it.
    pub glyph: char,
    pub thing: Thing,
}

/// Ordered from left to right, and from top to bottom within a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Things {
    placed: Vec<Placed>,
    /// Where in `placed` each column starts, and then where the last one ends.
    columns: Vec<usize>,
    pub wiring: Wiring,
}

impl Things {
    pub fn new(mut placed: Vec<Placed>) -> Self {
        placed.sort_by_key(|placed| placed.cell);
        let width = placed.last().map_or(0, |last| last.cell.x + 1);
        let columns = (0..=width).map(|x| placed.partition_point(|p| p.cell.x < x)).collect();
        let things = Self { placed, columns, wiring: Wiring::default() };
        Self { wiring: Wiring::of(&things), ..things }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (ThingId, &Placed)> {
        self.placed.iter().enumerate().map(|(index, placed)| (ThingId(index as u16), placed))
    }

    /// Every thing of one kind that has no fields, such as [`Thing::Star`].
    pub fn all(&self, thing: Thing) -> impl Iterator<Item = (ThingId, Cell)> {
        self.iter().filter(move |(_, p)| p.thing == thing).map(|(id, p)| (id, p.cell))
    }

    /// The things whose cells share a pixel with `area`.
    pub fn within(&self, area: Area) -> impl Iterator<Item = (ThingId, &Placed)> {
        let (first, last) = Cell::span(area);
        let columns = first.x.max(0)..(last.x + 1).min(self.columns.len() as i32 - 1);
        columns
            .flat_map(move |x| {
                let start = self.columns[x as usize];
                let column = &self.placed[start..self.columns[x as usize + 1]];
                let top = column.partition_point(|placed| placed.cell.y < first.y);
                let bottom = column.partition_point(|placed| placed.cell.y <= last.y);
                start + top..start + bottom
            })
            .map(|index| (ThingId(index as u16), &self.placed[index]))
    }

    /// The thing in one cell.
    pub fn at(&self, cell: Cell) -> Option<(ThingId, &Placed)> {
        self.within(cell.area()).next()
    }
}

impl Index<ThingId> for Things {
    type Output = Placed;

    fn index(&self, id: ThingId) -> &Placed {
        &self.placed[usize::from(id.0)]
    }
}
