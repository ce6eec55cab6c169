//! Which cells are joined to the start, however hard the way there may be.

use super::{Cell, Grid, Level, Tile};

/// Holds the map and one row of sky above it, since its top is open.
pub(super) struct Reach {
    width: i32,
    reached: Vec<bool>,
}

impl Reach {
    /// Floods the map a stretch of a row at a time.
    pub fn from_start(level: &Level) -> Self {
        let grid = &level.grid;
        let cells = (grid.width() * (grid.height() + 1)) as usize;
        let mut reach = Self { width: grid.width(), reached: vec![false; cells] };
        let mut seeds = vec![level.start];
        while let Some(seed) = seeds.pop() {
            if reach.has(seed) {
                continue;
            }
            let (left, right) = (end_of_stretch(grid, seed, -1), end_of_stretch(grid, seed, 1));
            let stretch = reach.index(left)..=reach.index(right);
            reach.reached[stretch].fill(true);
            for y in
                [seed.y - 1, seed.y + 1].into_iter().filter(|y| (-1..grid.height()).contains(y))
            {
                let mut in_stretch = false;
                for cell in (left.x..right.x + 1).map(|x| Cell::new(x, y)) {
                    let upper = Cell::new(cell.x, y.min(seed.y));
                    let open = !reach.has(cell) && joins_below(grid, upper);
                    if open && !in_stretch {
                        seeds.push(cell);
                    }
                    in_stretch = open;
                }
            }
        }
        reach
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.reached[self.index(cell)]
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        ((cell.y + 1) * self.width + cell.x) as usize
    }
}

fn end_of_stretch(grid: &Grid, mut cell: Cell, step: i32) -> Cell {
    while grid.tile(cell.offset(step, 0)) != Tile::Rock {
        cell.x += step;
    }
    cell
}

/// A ramp is open from above, but its underside is rock. Crates break, so they join.
#[inline]
fn joins_below(grid: &Grid, upper: Cell) -> bool {
    !matches!(grid.tile(upper), Tile::Rock | Tile::Ramp(_))
        && grid.tile(upper.offset(0, 1)) != Tile::Rock
}
