//! The map's terrain, as a grid of tiles.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::{Area, Coord, Physics, Pixel, Side};

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;

/// A column and a row of the map, counted from its top left. It may lie outside the map.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that a pixel is in.
    pub const fn of(pixel: Pixel) -> Self {
        Self::new(pixel.x.div_euclid(TILE), pixel.y.div_euclid(TILE))
    }

    /// Every cell that shares a pixel with `area`, row by row.
    pub fn all_in(area: Area) -> impl Iterator<Item = Self> {
        let (first, last) = Self::span(area);
        (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| Self::new(x, y)))
    }

    /// The top left and bottom right cells of `area`.
    pub fn span(area: Area) -> (Self, Self) {
        (Self::of(area.min), Self::of(area.max - Pixel::new(1, 1)))
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub const fn area(self) -> Area {
        Area::new(Pixel::new(self.x * TILE, self.y * TILE), Pixel::new(TILE, TILE))
    }

    pub const fn centre(self) -> Pixel {
        self.area().centre()
    }

    /// Where the feet of something that stands in this cell are.
    pub const fn feet(self) -> Pixel {
        Pixel::new(self.centre().x, self.area().max.y)
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, by: Self) -> Self {
        self.offset(by.x, by.y)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, by: Self) -> Self {
        self.offset(-by.x, -by.y)
    }
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    #[default]
    Air,
    Rock,
    /// A floor along the cell's top, which can be jumped through from below.
    Ledge,
    Ramp(Ramp),
    Spikes,
    Vine,
    /// Rock until the crate in this cell is broken. It is drawn as a thing, not as terrain.
    Crate,
    /// A ledge until the thing in this cell has crumbled. It too is drawn as a thing.
    Crumble,
    /// Rock until the door in this cell is opened, and drawn as a thing.
    Door,
}

impl Tile {
    /// Whether it leaves no room for a body.
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Ramp(_) | Self::Crate | Self::Door)
    }
}

/// What sets a cell apart from others of its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patch {
    Ice,
    Grit,
    /// Air that looks like rock.
    FalseWall,
}

/// One tile of a slope that rises one tile in `run`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ramp {
    /// `Right` for `/`, `Left` for `\`.
    pub uphill: Side,
    /// From 1 to [`Ramp::LONGEST`].
    pub run: u8,
    /// Which tile of the run this is, counting from 0 at its low end.
    pub step: u8,
}

impl Ramp {
    pub const LONGEST: u8 = 4;

    /// The ramp's surface at `x`, which is in or on the edge of `cell`.
    pub fn surface(self, cell: Cell, x: Coord) -> Coord {
        let area = cell.area();
        let into_tile = match self.uphill {
            Side::Right => x - Coord::at(area.min.x),
            Side::Left => Coord::at(area.max.x) - x,
        };
        let into_run = Coord::at(TILE * i32::from(self.step)) + into_tile;
        Coord(Coord::at(area.max.y).0 - into_run.0 / i32::from(self.run))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
    patches: Vec<Option<Patch>>,
}

impl Grid {
    /// A grid of air.
    pub fn new(width: i32, height: i32) -> Self {
        let cells = (width * height) as usize;
        Self { width, height, tiles: vec![Tile::Air; cells], patches: vec![None; cells] }
    }

    pub const fn width(&self) -> i32 {
        self.width
    }

    pub const fn height(&self) -> i32 {
        self.height
    }

    /// The whole map, in pixels.
    pub const fn area(&self) -> Area {
        Area::new(Pixel::new(0, 0), Pixel::new(self.width * TILE, self.height * TILE))
    }

    pub const fn contains(&self, cell: Cell) -> bool {
        0 <= cell.x && cell.x < self.width && 0 <= cell.y && cell.y < self.height
    }

    /// The tile in any cell. The map has walls to its left and right, and air above and below.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) {
            self.tiles[self.index(cell)]
        } else if (0..self.width).contains(&cell.x) {
            Tile::Air
        } else {
            Tile::Rock
        }
    }

    /// Fills a cell that is inside the map.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        self.tiles[index] = tile;
    }

    #[inline]
    pub fn patch(&self, cell: Cell) -> Option<Patch> {
        if self.contains(cell) { self.patches[self.index(cell)] } else { None }
    }

    pub fn has_patch(&self, patch: Patch) -> bool {
        self.patches.contains(&Some(patch))
    }

    /// Sets the patch of a cell that is inside the map.
    pub fn set_patch(&mut self, cell: Cell, patch: Option<Patch>) {
        let index = self.index(cell);
        self.patches[index] = patch;
    }

    /// The grip of the ground in a cell, if it has its own. A ramp has that of the rock under it.
    #[inline]
    pub fn grip(&self, cell: Cell) -> Option<Physics> {
        let is_ramp = matches!(self.tile(cell), Tile::Ramp(_));
        match self.patch(cell.offset(0, is_ramp.into()))? {
            Patch::Ice => Some(Physics::Ice),
            Patch::Grit => Some(Physics::Normal),
            Patch::FalseWall => None,
        }
    }

    pub(super) const fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}
