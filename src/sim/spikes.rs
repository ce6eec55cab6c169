//! Which way spikes point and how far they reach. The picture and the harm both ask here.

use crate::{
    level::{Cell, Grid, Tile},
    rules::Area,
};

/// How far from their base spikes hurt. The thin ends of the blades don't.
const DEPTH: i32 = 8;
/// How far in from each side of the cell they start to.
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Up,
    Down,
    Left,
    Right,
}

impl Pointing {
    /// The step from the spikes' cell to the one that they point at.
    const fn ahead(self) -> Cell {
        match self {
            Self::Up => Cell::new(0, -1),
            Self::Down => Cell::new(0, 1),
            Self::Left => Cell::new(-1, 0),
            Self::Right => Cell::new(1, 0),
        }
    }

    /// The two cells beside `cell`, along the surface that holds it.
    fn flanks(self, cell: Cell) -> [Cell; 2] {
        let along = Cell::new(self.ahead().y, self.ahead().x);
        [cell + along, cell - along]
    }

    /// Whether `cell` has something behind it to hold spikes that point this way.
    fn has_base(self, grid: &Grid, cell: Cell) -> bool {
        let behind = cell - self.ahead();
        match (self, grid.tile(behind)) {
            (Self::Up, Tile::Ledge) | (Self::Down, Tile::Ramp(_)) => true,
            // The walls round the map aren't drawn.
            (_, tile) => tile == Tile::Rock && grid.contains(behind),
        }
    }
}

/// One cell of spikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spikes {
    cell: Cell,
    pub pointing: Pointing,
    /// They are in a notch too narrow for a body, so they stick out of it.
    pub long: bool,
}

impl Spikes {
    /// The spikes in `cell`, if it has any.
    ///
    /// They point away from a floor, a ceiling or a wall, in that order, and else up. In a corner,
    /// they go with the row or the column that they are part of.
    pub fn at(grid: &Grid, cell: Cell) -> Option<Self> {
        use Pointing::*;
        let has_spikes = |cell| grid.tile(cell) == Tile::Spikes;
        if !has_spikes(cell) {
            return None;
        }
        let is_open = |way: Pointing| !grid.tile(cell + way.ahead()).is_solid();
        let is_in_line = |way: Pointing| {
            way.flanks(cell).into_iter().any(|next| has_spikes(next) && way.has_base(grid, next))
        };
        // A row that spans a gap from wall to wall is a floor of spikes, to its very ends.
        let suits_a_wall =
            |way: Pointing| is_open(way) && (is_in_line(way) || !has_spikes(cell + way.ahead()));
        let pointing = [Up, Down, Left, Right]
            .into_iter()
            .filter(|&way| way.has_base(grid, cell))
            .filter(|&way| matches!(way, Up | Down) || suits_a_wall(way))
            .min_by_key(|&way| (!is_in_line(way), !is_open(way)))
            .unwrap_or(Up);

        let bars_the_way = |flank: Cell| match (pointing, grid.tile(flank)) {
            (Up, Tile::Ledge | Tile::Crumble) => true,
            (Up, Tile::Ramp(ramp)) => {
                ramp.uphill.sign() == cell.x - flank.x && ramp.step + 1 == ramp.run
            }
            (_, tile) => tile.is_solid(),
        };
        let long = is_open(pointing) && pointing.flanks(cell).into_iter().all(bars_the_way);
        Some(Self { cell, pointing, long })
    }

    /// The part that hurts. For long ones that is far enough out to reach the tender part of a
    /// hero who is against the mouth of the notch.
    pub fn area(self) -> Area {
        let Area { min, max } = self.cell.area();
        let mut area = self.cell.area().grown(-MARGIN);
        let tip = |short: i32, long: i32| if self.long { long } else { short };
        match self.pointing {
            Pointing::Up => (area.min.y, area.max.y) = (tip(max.y - DEPTH, min.y - 1), max.y),
            Pointing::Down => (area.min.y, area.max.y) = (min.y, tip(min.y + DEPTH, max.y + 5)),
            Pointing::Left => (area.min.x, area.max.x) = (tip(max.x - DEPTH, min.x - 3), max.x),
            Pointing::Right => (area.min.x, area.max.x) = (min.x, tip(min.x + DEPTH, max.x + 3)),
        }
        area
    }

    /// Those whose [`area`](Self::area) overlaps `area`.
    pub fn touching(grid: &Grid, area: Area) -> impl Iterator<Item = Self> {
        Cell::all_in(area.grown(DEPTH))
            .filter_map(|cell| Self::at(grid, cell))
            .filter(move |spikes| spikes.area().overlaps(area))
    }
}
