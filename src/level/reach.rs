//! Which cells are joined to the start, however hard the way there may be.

use super::{Cell, Grid, Level, ThingId, Tile};

/// Holds the map and one row of sky above it, since its top is open.
pub(super) struct Reach {
    width: i32,
    reached: Vec<bool>,
}

impl Reach {
    /// With every door open.
    pub fn from_start(level: &Level) -> Self {
        Self::over(&level.grid, level.start)
    }

    /// With each door shut unless one of its openers can be reached first.
    pub fn by_unlocking(level: &Level) -> Self {
        let (mut grid, things) = (level.grid.clone(), &level.things);
        let mut shut: Vec<_> = things.wiring.locks.iter().collect();
        let cells = |ids: &[ThingId]| Vec::from_iter(ids.iter().map(|&id| things[id].cell));
        shut.iter().flat_map(|it| cells(&it.doors)).for_each(|door| grid.set(door, Tile::Rock));
        let mut reach = Self::over(&grid, level.start);
        while let Some(next) =
            shut.iter().position(|it| it.openers.iter().any(|&id| reach.has(things[id].cell)))
        {
            let mut doors = cells(&shut.swap_remove(next).doors);
            doors.iter().for_each(|&door| grid.set(door, Tile::Air));
            doors.retain(|&door| {
                let beside = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(x, y)| door.offset(x, y));
                door.y == 0 || beside.into_iter().any(|it| grid.contains(it) && reach.has(it))
            });
            reach.flood(&grid, doors);
        }
        reach
    }

    fn over(grid: &Grid, start: Cell) -> Self {
        let cells = (grid.width() * (grid.height() + 1)) as usize;
        let mut reach = Self { width: grid.width(), reached: vec![false; cells] };
        reach.flood(grid, vec![start]);
        reach
    }

    /// Floods the map a stretch of a row at a time.
    fn flood(&mut self, grid: &Grid, mut seeds: Vec<Cell>) {
        while let Some(seed) = seeds.pop() {
            if self.has(seed) {
                continue;
            }
            let (left, right) = (end_of_stretch(grid, seed, -1), end_of_stretch(grid, seed, 1));
            let stretch = self.index(left)..=self.index(right);
            self.reached[stretch].fill(true);
            for y in
                [seed.y - 1, seed.y + 1].into_iter().filter(|y| (-1..grid.height()).contains(y))
            {
                let mut in_stretch = false;
                for cell in (left.x..right.x + 1).map(|x| Cell::new(x, y)) {
                    let upper = Cell::new(cell.x, y.min(seed.y));
                    let open = !self.has(cell) && joins_below(grid, upper);
                    if open && !in_stretch {
                        seeds.push(cell);
                    }
                    in_stretch = open;
                }
            }
        }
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
