//! The dark rock at the back of a tunnel, and the shade that it casts on the hero.

use rustc_hash::FxHashMap;

use super::{Vista, autotile::texture_frame, dice};
use crate::{
    level::{Cell, Grid, Mood, Patch, TILE, Theme, Tile},
    rules::{Area, Pixel},
    view::{Colour, Layer, Painter, Stamp, stamp::overlap},
};

/// A tunnel is no higher than this, in tiles, and a shaft no more than twice as wide.
const BORE: i32 = 10;
const TALLEST_SHAFT: i32 = 4 * BORE;
/// A roof that is open at both ends, and shorter than this in tiles, is a bridge or an island.
const SHORTEST_ROOF: i32 = 18;
/// One that is open at one end, and shorter than this, is an overhang.
const SHORTEST_CAVE: i32 = 5;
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
        let mut rows = FxHashMap::<i32, Vec<Cover>>::default();
        let is_hollow = |cell: Cell| {
            let Some(y) = deciding_row(grid, cell) else { return false };
            let row = rows.entry(y).or_insert_with(|| {
                columns.clone().map(|x| Cover::at(grid, Cell::new(x, y))).collect()
            });
            let (left, right) = row.split_at((cell.x - columns.start()) as usize);
            let ((left, left_is_open), (right, right_is_open)) =
                (run(left.iter().rev()), run(right.iter()));
            left + right
                >= [0, SHORTEST_CAVE, SHORTEST_ROOF]
                    [usize::from(left_is_open) + usize::from(right_is_open)]
        };
        let cells = Cell::all_in(area).map(is_hollow).collect();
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

#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Rock,
    Roofed,
    Open,
}

impl Cover {
    fn at(grid: &Grid, cell: Cell) -> Self {
        match deciding_row(grid, cell) {
            Some(_) => Self::Roofed,
            None if is_rock(grid, cell) => Self::Rock,
            None => Self::Open,
        }
    }
}

/// How far a roof goes on, and whether it ends in the open.
fn run<'a>(mut row: impl Iterator<Item = &'a Cover> + Clone) -> (i32, bool) {
    let length = row.clone().take_while(|&&it| it == Cover::Roofed).count();
    (length as i32, row.nth(length) != Some(&Cover::Rock))
}

/// For air between a thick roof and a floor, in a tunnel or a shaft, the row by which it is judged:
/// the middle one, so that the wall goes from floor to roof and no sky shows through in stripes.
fn deciding_row(grid: &Grid, cell: Cell) -> Option<i32> {
    let reach = |from: Cell, x: i32, y: i32, most: i32| {
        (0..=most).find(|far| is_rock(grid, from.offset(x * far, y * far)))
    };
    let up = reach(cell, 0, -1, TALLEST_SHAFT)
        .filter(|&up| up > 0 && is_rock(grid, cell.offset(0, -up - 1)))?;
    // A pit has no floor, and must look it.
    let height = up + reach(cell, 0, 1, TALLEST_SHAFT - up)?;
    let roof = cell.offset(0, -up);
    let is_walled = |tenths: &i32| {
        let at = roof.offset(0, height * tenths / 10);
        reach(at, -1, 0, 2 * BORE).and_then(|left| reach(at, 1, 0, 2 * BORE - left)).is_some()
    };
    // Tunnels open into a shaft, so walls at two of five heights are enough.
    let is_shaft = || [1, 3, 5, 7, 9].into_iter().filter(is_walled).nth(1).is_some();
    (height <= BORE + 1 || is_shaft()).then_some(roof.y + height / 2)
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
            // A sliver under a notch in a roof would look like a pole.
            if is_open(-1) && is_open(1) {
                continue;
            }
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
