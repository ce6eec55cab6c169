//! What false walls hide: themselves, and the rooms that only they lead to.

use rustc_hash::FxHashSet;

use super::{Cell, Grid, Patch, Tile};

/// The most cells that a hidden room has: about a screen. Anything larger is more of the level.
pub const LARGEST_ROOM: usize = 340;

/// False walls and rooms that are joined, and so are revealed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Secret(std::num::NonZeroU32);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Secrets {
    /// For each cell of the grid, unless that has no false wall.
    cells: Vec<Option<Secret>>,
}

impl Secrets {
    pub fn of(grid: &Grid, start: Cell) -> Self {
        if !grid.has_patch(Patch::FalseWall) {
            return Self::default();
        }
        let mut cells = vec![None; (grid.width() * grid.height()) as usize];
        let (mut outside, mut number) = (FxHashSet::from_iter([start]), std::num::NonZeroU32::MIN);
        for first in Cell::all_in(grid.area()).filter(|&cell| is_false(grid, cell)) {
            let mut edge = vec![first];
            number = number.saturating_add(1);
            while let Some(cell) = edge.pop() {
                if !grid.contains(cell) || cells[grid.index(cell)].is_some() {
                    continue;
                }
                let is_wall = is_false(grid, cell);
                let found = if is_wall { vec![cell] } else { room(grid, cell, &mut outside) };
                for cell in found {
                    cells[grid.index(cell)] = Some(Secret(number));
                    edge.extend(joined(grid, cell));
                }
            }
        }
        Self { cells }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The secret that a cell of `grid` is part of.
    #[inline]
    pub fn at(&self, grid: &Grid, cell: Cell) -> Option<Secret> {
        if self.is_empty() || !grid.contains(cell) { None } else { self.cells[grid.index(cell)] }
    }
}

fn is_false(grid: &Grid, cell: Cell) -> bool {
    grid.patch(cell) == Some(Patch::FalseWall)
}

/// The cells beside this one that no rock parts from it. A ramp's underside is rock.
fn joined(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| cell.offset(x, y));
    beside.into_iter().filter(move |&next| {
        let is_roofed = next.x == cell.x && matches!(grid.tile(next.min(cell)), Tile::Ramp(_));
        grid.tile(next) != Tile::Rock && !is_roofed
    })
}

/// The cells of the room round `first`. There are none if it proves to be part of the `outside`.
fn room(grid: &Grid, first: Cell, outside: &mut FxHashSet<Cell>) -> Vec<Cell> {
    let (mut found, mut known, mut next) = (vec![first], FxHashSet::from_iter([first]), 0);
    while let Some(&cell) = found.get(next) {
        if !grid.contains(cell) || outside.contains(&cell) || found.len() > LARGEST_ROOM {
            outside.extend(found);
            return Vec::new();
        }
        found.extend(joined(grid, cell).filter(|&it| !is_false(grid, it) && known.insert(it)));
        next += 1;
    }
    found
}
