//! The dark rock at the back of a tunnel, and the shade that it casts on the hero.

use super::{Vista, autotile::texture_frame, dice};
use crate::{
    level::{Cell, Grid, Mood, Patch, TILE, Theme, Tile},
    rules::{Area, Pixel},
    view::{Colour, Layer, Painter, Stamp, stamp::overlap},
};

/// A tunnel is no higher than this, in tiles, and a shaft no wider.
const BORE: i32 = 10;
/// A roof that is shorter than this, in tiles, is a bridge or an island, unless it ends at a wall.
const SHORTEST_ROOF: i32 = 9;
/// Its edge is torn in strips of this height, by up to `TEAR` pixels.
const STRIP: i32 = 4;
const TEAR: i32 = 7;
const SHADE: Colour = Colour::hex(0xB8B4D0);

/// Which cells of a part of the map have a wall behind them.
struct Hollows {
    first: Cell,
    width: i32,
    cells: Vec<bool>,
}

impl Hollows {
    fn within(grid: &Grid, area: Area) -> Self {
        let (first, last) = Cell::span(area);
        let columns = first.x - SHORTEST_ROOF..=last.x + SHORTEST_ROOF;
        let mut cells = Vec::new();
        for y in first.y..=last.y {
            // For each cell, whether it is rock, and whether it is roofed over.
            let row = columns.clone().map(|x| Cell::new(x, y));
            let row: Vec<_> = row
                .map(|it| (is_rock(grid, it), !is_rock(grid, it) && is_roofed(grid, it)))
                .collect();
            let is_hollow = |at: usize| {
                let left = row[..at].iter().rev().take_while(|it| it.1).count();
                let right = row[at + 1..].iter().take_while(|it| it.1).count();
                let is_wall =
                    |at: Option<usize>| at.and_then(|at| row.get(at)).is_some_and(|it| it.0);
                let walls = [at.checked_sub(left + 1), Some(at + right + 1)]
                    .into_iter()
                    .filter(|&it| is_wall(it))
                    .count();
                row[at].1 && (left + right + 1) as i32 >= SHORTEST_ROOF * (2 - walls as i32) / 2
            };
            cells.extend((0..=last.x - first.x).map(|x| is_hollow((x + SHORTEST_ROOF) as usize)));
        }
        Self { first, width: last.x - first.x + 1, cells }
    }

    fn has(&self, cell: Cell) -> bool {
        let Cell { x, y } = cell - self.first;
        self.cells[(y * self.width + x) as usize]
    }
}

fn is_rock(grid: &Grid, cell: Cell) -> bool {
    grid.contains(cell)
        && (grid.tile(cell) == Tile::Rock || grid.patch(cell) == Some(Patch::FalseWall))
}

/// Whether a cell has thick rock over it, and a floor near under that or a wall near on each side.
fn is_roofed(grid: &Grid, cell: Cell) -> bool {
    let reach = |x: i32, y: i32, most: i32| {
        (1..=most).find(|far| is_rock(grid, cell.offset(x * far, y * far)))
    };
    let is_narrow = |x: i32, y: i32| {
        reach(-x, -y, BORE).is_some_and(|one| reach(x, y, BORE + 1 - one).is_some())
    };
    let roof = reach(0, -1, 4 * BORE).filter(|&up| is_rock(grid, cell.offset(0, -up - 1)));
    roof.is_some() && (is_narrow(0, 1) || is_narrow(1, 0))
}

impl Vista<'_> {
    /// Deep down, the backdrop is a cave already.
    fn hollows(self, area: Area) -> Option<Hollows> {
        (self.level.mood != Mood::Deep).then(|| Hollows::within(&self.level.grid, area))
    }

    pub(super) fn paint_back_wall(self, painter: &mut Painter) {
        let seen = overlap(self.view, self.level.grid.area());
        let (Some(sheet), Some(hollows)) = (self.sheet("rock"), self.hollows(seen.grown(TILE)))
        else {
            return;
        };
        let tint = self.chilled_light().tinted(Colour::hex(match self.level.theme {
            Theme::Jungle => 0x50506C,
            Theme::Glacier => 0x48547C,
            Theme::Works => 0x585068,
        }));
        for cell in Cell::all_in(seen).filter(|&cell| hollows.has(cell)) {
            let stamp = Stamp::new(sheet, cell.area().min).frame(texture_frame(cell)).tint(tint);
            let is_open = |x| {
                !hollows.has(cell.offset(x, 0)) && !is_rock(&self.level.grid, cell.offset(x, 0))
            };
            if !is_open(-1) && !is_open(1) {
                painter.stamp(Layer::Decor, stamp);
                continue;
            }
            for y in (0..TILE).step_by(STRIP as usize) {
                let mut dice = dice(cell.x, cell.area().min.y + y);
                let [left, right] =
                    [-1, 1].map(|x| dice.i32(..).rem_euclid(TEAR) * i32::from(is_open(x)));
                let strip =
                    Area { min: Pixel::new(left, y), max: Pixel::new(TILE - right, y + STRIP) };
                painter.stamp(Layer::Decor, stamp.crop(strip));
            }
        }
    }

    /// The light on someone here: half the tint of the hour, and shade that deepens into a tunnel.
    pub fn light_at(self, at: Pixel) -> Colour {
        const REACH: i32 = 2 * TILE;
        let round = Area::around(at, Pixel::new(2 * REACH + 1, 1));
        let shaded = self.hollows(round).map_or(0, |hollows| {
            let pixels = (-REACH..REACH).map(|x| Cell::of(at + Pixel::new(x, 0)));
            pixels.filter(|&cell| hollows.has(cell) || is_rock(&self.level.grid, cell)).count()
                as i32
                * i32::from(hollows.has(Cell::of(at)))
        });
        let shade = Colour::WHITE.mix(SHADE, ((shaded - REACH).max(0) * 255 / REACH) as u8);
        self.daylight().mix(Colour::WHITE, 64).tinted(shade)
    }
}
