//! What is drawn over the map: its edges, the grid, problems, the selection and the cursor.

use super::{ACCENT, BACK, ERROR, QUIET, SELECTED, TEXT, WARNING, icons::Icons, widget::rounded};
use crate::{
    editor::{
        Dialog, Editor,
        document::Block,
        gesture::{Gesture, Tool},
        target::GRIP,
    },
    level::{Cell, Diagnostic, Severity, TILE},
    rules::{Area, Pixel},
    view::{Colour, Layer, Painter, Pen, Zoom},
};

const OUTSIDE: Colour = Colour::hex(0x0E0B1A);
const GRID: Colour = Colour::WHITE.alpha(22);
/// Zoomed right out, the grid has a line for this many cells.
const COARSE: i32 = 4;
const HANDLE: Pixel = Pixel::new(28, 4);

pub(super) fn colour_of(problem: &Diagnostic) -> Colour {
    if problem.severity == Severity::Error { ERROR } else { WARNING }
}

/// An outline that shows on any ground.
fn frame(painter: &mut Painter, area: Area, colour: Colour) {
    painter.outline(Layer::Hud, area.grown(2), Colour::INK.alpha(150));
    painter.outline(Layer::Hud, area.grown(1), colour);
}

impl Editor {
    pub(super) fn is_dragging(&self) -> bool {
        !matches!(self.gesture, None | Some(Gesture::Paste { .. }))
    }

    pub(super) fn draw_marks(&self, painter: &mut Painter, icons: &Icons, has_pointer: bool) {
        let map = self.view.on_canvas(self.map().area());
        self.draw_grid(painter, map);
        self.draw_edges(painter, map);
        self.draw_guides(painter);
        self.draw_survey(painter);
        for (cell, problem) in self.problems().iter().filter_map(|it| Some((it.cell?, it))) {
            let area = self.view.on_canvas(cell.area());
            painter.fill(Layer::Hud, area, colour_of(problem).alpha(80));
            frame(painter, area, colour_of(problem));
            let corner = Pixel::new(area.max.x + 1, area.min.y - Pen::LINE / 2);
            painter.text(Layer::Hud, corner, "!", Pen::new(colour_of(problem)).outline());
        }
        if let Some(block) = self.selection {
            painter.fill(Layer::Hud, self.view.on_canvas(block.area()), SELECTED.alpha(30));
            self.draw_block(painter, block, SELECTED);
        }
        match (&self.gesture, &self.dialog) {
            (Some(Gesture::Box { from, at, .. }), _) => {
                self.draw_block(painter, Block::between(*from, *at), TEXT)
            }
            (Some(Gesture::Resize { block, .. }), _) => {
                painter.fill(Layer::Hud, self.view.on_canvas(block.area()), ACCENT.alpha(16));
                self.draw_block(painter, *block, ACCENT);
            }
            (_, Some(Dialog::Form(form))) => {
                form.cell()
                    .into_iter()
                    .for_each(|cell| frame(painter, self.view.on_canvas(cell.area()), ACCENT));
            }
            (None | Some(Gesture::Stroke { .. } | Gesture::Carry { .. }), None) if has_pointer => {
                self.draw_cursor(painter, icons)
            }
            _ => {}
        }
    }

    fn draw_grid(&self, painter: &mut Painter, map: Area) {
        let Some(seen) = self.block_in_view().filter(|_| self.shows_grid) else { return };
        let every = if self.view.zoom == Zoom::Quarter { COARSE } else { 1 };
        let corner = |x, y| self.view.on_canvas(Cell::new(x, y).area()).min;
        let room = self.view.room;
        for x in (seen.first.x..=seen.last.x).filter(|x| x % every == 0) {
            let top = Pixel::new(corner(x, 0).x, map.min.y.max(room.min.y));
            painter.fill(Layer::Hud, Area::new(top, Pixel::new(1, room.size().y)), GRID);
        }
        for y in (seen.first.y..=seen.last.y).filter(|y| y % every == 0) {
            let left = Pixel::new(map.min.x.max(room.min.x), corner(0, y).y);
            painter.fill(Layer::Hud, Area::new(left, Pixel::new(room.size().x, 1)), GRID);
        }
    }

    pub(super) fn block_in_view(&self) -> Option<Block> {
        let (first, last) = Cell::span(self.view.seen());
        self.map().overlap(Block { first, last })
    }

    /// Blanks out all that is not the map, and puts a handle on each edge.
    fn draw_edges(&self, painter: &mut Painter, map: Area) {
        let room = self.view.room;
        let near = room.grown(2 * GRIP);
        let inside = |at: Pixel| {
            Pixel::new(at.x.clamp(near.min.x, near.max.x), at.y.clamp(near.min.y, near.max.y))
        };
        let Area { min, max } = Area { min: inside(map.min), max: inside(map.max) };
        for (from, to) in [
            (room.min, Pixel::new(room.max.x, min.y)),
            (Pixel::new(room.min.x, max.y), room.max),
            (room.min, Pixel::new(min.x, room.max.y)),
            (Pixel::new(max.x, room.min.y), room.max),
        ] {
            painter.fill(Layer::Hud, Area { min: from, max: to }, OUTSIDE);
        }
        let shown = Area { min, max };
        painter.outline(Layer::Hud, shown.grown(1), BACK.mix(QUIET, 128));
        let held = match self.gesture {
            Some(Gesture::Resize { side, .. }) => Some(side),
            None if self.dialog.is_none() => self.grip(),
            _ => None,
        };
        let (middle, out) = (shown.centre(), shown.grown(GRIP / 2));
        for (side, centre) in [
            (Pixel::new(-1, 0), Pixel::new(out.min.x, middle.y)),
            (Pixel::new(1, 0), Pixel::new(out.max.x, middle.y)),
            (Pixel::new(0, -1), Pixel::new(middle.x, out.min.y)),
            (Pixel::new(0, 1), Pixel::new(middle.x, out.max.y)),
        ] {
            let is_held = held.is_some_and(|held| held.x * side.x + held.y * side.y > 0);
            let size = if side.x == 0 { HANDLE } else { Pixel::new(HANDLE.y, HANDLE.x) };
            rounded(
                painter,
                Layer::Hud,
                Area::around(centre, size),
                if is_held { ACCENT } else { QUIET },
            );
        }
    }

    /// Outlines a block, and gives its size beside the mouse while it is being dragged out.
    fn draw_block(&self, painter: &mut Painter, block: Block, colour: Colour) {
        frame(painter, self.view.on_canvas(block.area()), colour);
        let is_sizing = matches!(
            self.gesture,
            Some(Gesture::Box { .. } | Gesture::Select { .. } | Gesture::Resize { .. })
        );
        if let Some(pointer) = self.hands.pointer.filter(|_| is_sizing) {
            let (size, pen) =
                (format!("{} × {}", block.width(), block.height()), Pen::new(colour).outline());
            let x = (pointer.x + TILE / 2)
                .min(self.view.room.max.x - pen.measure(&size).x - 2)
                .max(self.view.room.min.x + 2);
            painter.text(
                Layer::Hud,
                Pixel::new(
                    x,
                    (pointer.y - TILE)
                        .clamp(self.view.room.min.y + 2, self.view.room.max.y - Pen::LINE),
                ),
                &size,
                pen,
            );
        }
    }

    fn draw_cursor(&self, painter: &mut Painter, icons: &Icons) {
        let Some(cell) = self.cursor().filter(|&cell| self.map().contains(cell)) else { return };
        let (cell, colour) = match self.tool {
            Tool::Erase => (cell, ERROR),
            Tool::Pick | Tool::Select => (self.thing_near(cell).unwrap_or(cell), SELECTED),
            Tool::Paint if !self.hands.shift => (self.resting_place(cell), TEXT),
            _ => (cell, TEXT),
        };
        let (area, legend) = (self.view.on_canvas(cell.area()), self.document().legend());
        let is_there = self.ink.glyph(legend) == Some(self.document().draft().glyph(cell));
        if colour == TEXT && self.gesture.is_none() && !is_there {
            icons.draw_at(painter, &self.ink, legend, area.centre(), self.view.zoom.factor(), 170);
        }
        frame(painter, area, colour);
    }
}
