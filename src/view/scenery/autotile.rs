//! Picks the tiles for a cell from the cells around it.

use super::plan::{DEEPEST, GRIT, LEDGE, LONG_SPIKES, PHASES, RELIC, SPIKES, TEXTURE, VINE};
use crate::{
    level::{Cell, Level, Ramp, Secret, Tile},
    rules::{Physics, Side},
    sim::Spikes,
};

/// One cell of buried rock in this many holds a relic.
const RELIC_RARITY: u32 = 24;

/// The coats that terrain is painted in, first to last. Each has a sheet of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Coat {
    Rock,
    /// The blocks of a patch of ice or grit.
    Patch,
    /// Darkens buried rock.
    Shade,
    /// Rock's sides and undersides, and ledges, spikes and vines.
    Trim,
    /// Marks the walking surface.
    Fringe,
    /// Takes its place on a patch.
    PatchFringe,
}

/// A level's terrain as it appears, which is rock wherever a secret is still kept.
#[derive(Clone, Copy)]
pub(super) struct Appearance<'a> {
    pub level: &'a Level,
    pub is_revealed: &'a dyn Fn(Secret) -> bool,
}

impl<'a> Appearance<'a> {
    pub fn disguised(level: &'a Level) -> Self {
        Self { level, is_revealed: &|_| false }
    }

    pub fn tile(self, cell: Cell) -> Tile {
        match self.level.secret_at(cell) {
            Some(secret) if !(self.is_revealed)(secret) => Tile::Rock,
            _ => self.level.grid.tile(cell),
        }
    }
}

/// A cell of a coat's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pick {
    pub frame: u32,
    pub row: u32,
}

impl Coat {
    pub const ALL: [Self; 6] =
        [Self::Rock, Self::Patch, Self::Shade, Self::Trim, Self::Fringe, Self::PatchFringe];

    /// This coat's tile for a cell, if it has one there.
    pub fn pick(self, terrain: Appearance, cell: Cell) -> Option<Pick> {
        let around = Around { terrain, cell };
        match self {
            Self::Rock => around.rock(),
            Self::Shade => around.shade(),
            Self::Trim => around.trim().filter(|_| around.patch_row().is_none()),
            Self::Fringe => around.fringe().filter(|_| around.patch_row().is_none()),
            Self::Patch => {
                let frame = (cell.x + cell.y).rem_euclid(PHASES as i32) as u32;
                Some(Pick { frame, row: around.patch_row()? })
            }
            Self::PatchFringe => Some(Pick { row: around.patch_row()?, ..around.fringe()? }),
        }
    }
}

/// The frame of the rock's sheet that lies on a cell.
pub(super) fn texture_frame(Cell { x, y }: Cell) -> u32 {
    (y.rem_euclid(TEXTURE.1) * TEXTURE.0 + x.rem_euclid(TEXTURE.0)) as u32
}

/// The grid as seen from one cell.
#[derive(Clone, Copy)]
struct Around<'a> {
    terrain: Appearance<'a>,
    cell: Cell,
}

impl Around<'_> {
    /// Past the map's sides and bottom, the rock at its edge goes on, so that no border shows.
    fn tile(self, x: i32, y: i32) -> Tile {
        let (grid, cell) = (&self.terrain.level.grid, self.cell.offset(x, y));
        let nearest = Cell::new(cell.x.min(grid.width() - 1).max(0), cell.y.min(grid.height() - 1));
        match self.terrain.tile(nearest) {
            tile if nearest == cell => tile,
            tile if is_ground(tile) => Tile::Rock,
            _ => Tile::Air,
        }
    }

    /// 0 for a flat top, and then a row for each tile of each ramp.
    fn shape(self) -> Option<u32> {
        let tiles_before = |run: u8| run * (run - 1) / 2;
        match self.tile(0, 0) {
            Tile::Rock => Some(0),
            Tile::Ramp(Ramp { uphill, run, step }) => {
                let mirrored = u8::from(uphill == Side::Left) * tiles_before(Ramp::LONGEST + 1);
                Some((1 + mirrored + tiles_before(run) + step).into())
            }
            _ => None,
        }
    }

    /// The same in the patches' sheets, if the cell is of a patch and shows it.
    fn patch_row(self) -> Option<u32> {
        let grid = &self.terrain.level.grid;
        let grip = grid.grip(self.cell).filter(|_| self.tile(0, 0) == grid.tile(self.cell))?;
        Some(self.shape()? + if grip == Physics::Ice { 0 } else { GRIT })
    }

    fn rock(self) -> Option<Pick> {
        let (Cell { x, y }, shape) = (self.cell, self.shape()?);
        // Relics lie on one colour of a chessboard, so that no two are side by side.
        let has_relic = (x + y) % 2 == 0
            && super::dice(x, y).u32(..RELIC_RARITY / 2) == 0
            && (-1..=1).all(|x| (-1..=1).all(|y| self.tile(x, y) == Tile::Rock));
        Some(Pick { frame: texture_frame(self.cell), row: if has_relic { RELIC } else { shape } })
    }

    fn shade(self) -> Option<Pick> {
        if self.tile(0, 0) != Tile::Rock {
            return None;
        }
        let mut depths = [DEEPEST; 4];
        let reach = || -DEEPEST..=DEEPEST;
        let nearby = reach().flat_map(|y| reach().map(move |x| (x, y)));
        for (x, y) in nearby.filter(|&(x, y)| self.tile(x, y) != Tile::Rock) {
            for (depth, corner) in depths.iter_mut().zip([(0, 0), (1, 0), (0, 1), (1, 1)]) {
                let gap = |cell: i32, corner: i32| (cell - corner).max(corner - cell - 1);
                let (across, down) = (gap(x, corner.0), gap(y, corner.1));
                *depth = (*depth).min(across.max(down) + across.min(down) / 2);
            }
        }
        let pair = |left: i32, right: i32| (left + right * (DEEPEST + 1)) as u32;
        let pick = Pick { frame: pair(depths[0], depths[1]), row: pair(depths[2], depths[3]) };
        (depths != [0; 4]).then_some(pick)
    }

    fn trim(self) -> Option<Pick> {
        let Cell { x, y } = self.cell;
        match self.tile(0, 0) {
            Tile::Rock | Tile::Ramp(_) => {
                let under = !is_ground(self.tile(0, 1));
                let row = bits([self.is_cliff(Side::Left), self.is_cliff(Side::Right), under]);
                let frame = super::dice(x, y).u32(..PHASES * 4);
                (row != 0).then_some(Pick { frame, row })
            }
            Tile::Ledge => {
                let stops = |x| !matches!(self.tile(x, 0), Tile::Ledge | Tile::Rock);
                Some(Pick { frame: piece(x, [-1, 1].map(stops)), row: LEDGE })
            }
            Tile::Spikes => {
                let spikes = Spikes::at(&self.terrain.level.grid, self.cell)?;
                let row = if spikes.long { LONG_SPIKES } else { SPIKES } + spikes.pointing as u32;
                Some(Pick { frame: 0, row })
            }
            Tile::Vine => {
                let stops = |y| !matches!(self.tile(0, y), Tile::Vine | Tile::Rock);
                Some(Pick { frame: piece(y, [-1, 1].map(stops)), row: VINE })
            }
            Tile::Air | Tile::Crate | Tile::Crumble | Tile::Door => None,
        }
    }

    fn fringe(self) -> Option<Pick> {
        let row = self.shape()?;
        let ends = [Side::Left, Side::Right].map(|side| {
            self.is_cliff(side)
                && !self.meets_ramp_foot(side)
                && self.tile(side.sign(), 0) != Tile::Ledge
        });
        let buried = row == 0 && is_ground(self.tile(0, -1));
        (!buried).then(|| Pick { frame: piece(self.cell.x, ends), row })
    }

    /// Whether the whole of this side of the cell is ground, and open to the air.
    fn is_cliff(self, side: Side) -> bool {
        let beside = self.tile(side.sign(), 0);
        is_full_height(self.tile(0, 0), side) && !is_full_height(beside, side.opposite())
    }

    /// Whether a ramp's foot carries the walking surface on upward from this side.
    fn meets_ramp_foot(self, side: Side) -> bool {
        matches!(self.tile(side.sign(), -1), Tile::Ramp(ramp) if ramp.uphill == side && ramp.step == 0)
    }
}

fn is_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Rock | Tile::Ramp(_))
}

/// Whether a tile's ground reaches the top of its cell on one side.
fn is_full_height(tile: Tile, side: Side) -> bool {
    match tile {
        Tile::Ramp(ramp) => ramp.uphill == side && ramp.step + 1 == ramp.run,
        _ => tile == Tile::Rock,
    }
}

/// The frame for a place along a strip, which may stop at either end of the cell.
fn piece(along: i32, stops: [bool; 2]) -> u32 {
    along.rem_euclid(PHASES as i32) as u32 + PHASES * bits(stops)
}

/// The number with these bits, lowest first.
fn bits<const N: usize>(flags: [bool; N]) -> u32 {
    flags.into_iter().rev().fold(0, |number, flag| number << 1 | u32::from(flag))
}
