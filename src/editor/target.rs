//! What the mouse is aiming at, which is not always the cell that it is in.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    brush::Brush,
    camera::EditorCamera,
    document::{AIR, Block, Document, LevelFile},
    input::Held,
};
use crate::{
    level::{Cell, START, TALLEST, Tile, WIDEST},
    rules::Pixel,
};

/// How far outside the map its edges can be taken hold of, in pixels of the canvas.
pub(super) const GRIP: i32 = 12;

/// `map` with the edges that lie toward `side` moved by `by`, as far as a map's size allows.
pub(super) fn stretched(map: Block, side: Pixel, by: Cell) -> Block {
    let ends = |side: i32, by: i32, first: i32, last: i32, most: usize| match side {
        ..0 => ((first + by).clamp(last + 1 - most as i32, last), last),
        0 => (first, last),
        1.. => (first, (last + by).clamp(first, first + most as i32 - 1)),
    };
    let (left, right) = ends(side.x, by.x, map.first.x, map.last.x, WIDEST);
    let (top, bottom) = ends(side.y, by.y, map.first.y, map.last.y, TALLEST);
    Block { first: Cell::new(left, top), last: Cell::new(right, bottom) }
}

/// The map as the user sees it, and where the mouse is on it.
#[derive(SystemParam)]
pub(super) struct MapView<'w> {
    pub file: Res<'w, LevelFile>,
    pub camera: Res<'w, EditorCamera>,
    pub held: Res<'w, Held>,
}

impl MapView<'_> {
    pub fn document(&self) -> &Document {
        &self.file.document
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.camera.cursor(&self.held)
    }

    pub fn cursor_on_map(&self) -> Option<Cell> {
        self.cursor().filter(|&cell| self.document().map().contains(cell))
    }

    pub fn grip(&self) -> Option<Pixel> {
        self.camera.grip(self.document().map(), &self.held)
    }
}

impl EditorCamera {
    /// The edge or corner of the map that the mouse is on.
    pub(super) fn grip(&self, map: Block, held: &Held) -> Option<Pixel> {
        let map = self.on_canvas(map.area());
        let at = held.pointer.filter(|&at| self.room.contains(at))?;
        let side = |at: i32, min, max| i32::from(at >= max) - i32::from(at < min);
        (map.grown(GRIP).contains(at) && !map.contains(at))
            .then(|| Pixel::new(side(at.x, map.min.x, map.max.x), side(at.y, map.min.y, map.max.y)))
    }
}

impl Document {
    /// The brush that painted what shows in `cell`.
    pub(super) fn brush_at(&self, cell: Cell) -> Brush {
        Brush::of(self.draft().glyph(self.thing_near(cell).unwrap_or(cell)), self.legend())
    }

    /// The cell of the thing or the start that shows in `cell`. What stands is taller than its own.
    pub(super) fn thing_near(&self, cell: Cell) -> Option<Cell> {
        let (draft, legend) = (self.draft(), self.legend());
        let (glyph, below) = (draft.glyph(cell), cell.offset(0, 1));
        if glyph == START || legend.thing(glyph).is_some() {
            return Some(cell);
        }
        (glyph == AIR && Brush::of(draft.glyph(below), legend).stands(legend)).then_some(below)
    }

    /// Where a brush puts a thing. One that stands goes to the ground, if that is a cell away.
    pub(super) fn resting_place(&self, brush: &Brush, cell: Cell) -> Cell {
        let grid = &self.level().grid;
        let is_floor = |down| {
            !matches!(grid.tile(cell.offset(0, down)), Tile::Air | Tile::Vine | Tile::Spikes)
        };
        let own = brush.glyph(self.legend()).unwrap_or(AIR);
        let is_free = |down| [AIR, own].contains(&self.draft().glyph(cell.offset(0, down)));
        let mut nearby = [0, 1, -1].into_iter().filter(|_| brush.stands(self.legend()));
        let down = nearby.find(|&down| cell.y + down >= 0 && is_free(down) && is_floor(down + 1));
        cell.offset(0, down.unwrap_or(0))
    }
}
