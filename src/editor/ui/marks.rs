//! What is drawn over the map: its edges, the grid, problems, the selection and the cursor.

use bevy::prelude::*;

use super::{
    ACCENT, BACK, ERROR, QUIET, SELECTED, TEXT, WARNING, Widgets, free_pointer, icons::Icons,
};
use crate::{
    editor::{
        Problems,
        dialog::OpenDialog,
        document::Block,
        gesture::{ActiveGesture, Gesture},
        selection::Selection,
        target::{GRIP, MapView},
        tools::{Tool, Tools},
    },
    level::{Cell, Diagnostic, Severity, TILE},
    rules::{Area, Pixel},
    shell::widgets::rounded,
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

pub(super) fn draw_problems(view: MapView, problems: Res<Problems>, mut painter: ResMut<Painter>) {
    for (cell, problem) in problems.all.iter().filter_map(|it| Some((it.cell?, it))) {
        let area = view.camera.on_canvas(cell.area());
        painter.fill(Layer::Hud, area, colour_of(problem).alpha(80));
        frame(&mut painter, area, colour_of(problem));
        let corner = Pixel::new(area.max.x + 1, area.min.y - Pen::LINE / 2);
        painter.text(Layer::Hud, corner, "!", Pen::new(colour_of(problem)).outline());
    }
}

/// The selection, what is being dragged out, and the cell of an open form.
pub(super) fn draw_gesture(
    view: MapView,
    (selection, gesture, dialog): (Res<Selection>, Res<ActiveGesture>, Res<OpenDialog>),
    mut painter: ResMut<Painter>,
) {
    let is_sizing = matches!(
        gesture.0,
        Some(Gesture::Box { .. } | Gesture::Select { .. } | Gesture::Resize { .. })
    );
    let mut outline = |block: Block, colour: Colour, wash| {
        let area = view.camera.on_canvas(block.area());
        painter.fill(Layer::Hud, area, colour.alpha(wash));
        frame(&mut painter, area, colour);
        if let Some(pointer) = view.held.pointer.filter(|_| is_sizing) {
            let (size, room) =
                (format!("{} × {}", block.width(), block.height()), view.camera.room);
            let pen = Pen::new(colour).outline();
            let x = (pointer.x + TILE / 2).min(room.max.x - pen.measure(&size).x - 2);
            let y = (pointer.y - TILE).clamp(room.min.y + 2, room.max.y - Pen::LINE);
            painter.text(Layer::Hud, Pixel::new(x.max(room.min.x + 2), y), &size, pen);
        }
    };
    if let Some(block) = selection.0 {
        outline(block, SELECTED, 30);
    }
    match (&gesture.0, dialog.form().and_then(|form| form.cell())) {
        (Some(Gesture::Box { from, at, .. }), _) => outline(Block::between(*from, *at), TEXT, 0),
        (Some(Gesture::Resize { block, .. }), _) => outline(*block, ACCENT, 16),
        (_, Some(cell)) => outline(Block::between(cell, cell), ACCENT, 0),
        _ => {}
    }
}

pub(super) fn draw_grid(view: MapView, mut painter: ResMut<Painter>) {
    let (map, (first, last)) = (view.document().map(), Cell::span(view.camera.seen()));
    let Some(seen) = map.overlap(Block { first, last }).filter(|_| !view.camera.hides_grid) else {
        return;
    };
    let map = view.camera.on_canvas(map.area());
    let every = if view.camera.zoom == Zoom::Quarter { COARSE } else { 1 };
    let corner = |x, y| view.camera.on_canvas(Cell::new(x, y).area()).min;
    let room = view.camera.room;
    for x in (seen.first.x..=seen.last.x).filter(|x| x % every == 0) {
        let top = Pixel::new(corner(x, 0).x, map.min.y.max(room.min.y));
        painter.fill(Layer::Hud, Area::new(top, Pixel::new(1, room.size().y)), GRID);
    }
    for y in (seen.first.y..=seen.last.y).filter(|y| y % every == 0) {
        let left = Pixel::new(map.min.x.max(room.min.x), corner(0, y).y);
        painter.fill(Layer::Hud, Area::new(left, Pixel::new(room.size().x, 1)), GRID);
    }
}

/// Blanks out all that is not the map, and puts a handle on each edge.
pub(super) fn draw_edges(
    view: MapView,
    (gesture, dialog): (Res<ActiveGesture>, Res<OpenDialog>),
    mut painter: ResMut<Painter>,
) {
    let (painter, map) = (&mut *painter, view.camera.on_canvas(view.document().map().area()));
    let room = view.camera.room;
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
    let held = match gesture.0 {
        Some(Gesture::Resize { side, .. }) => Some(side),
        None if dialog.0.is_none() => view.grip(),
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

pub(super) fn draw_cursor(
    view: MapView,
    (tools, gesture): (Res<Tools>, Res<ActiveGesture>),
    (widgets, icons): (Res<Widgets>, Res<Icons>),
    mut painter: ResMut<Painter>,
) {
    let shows = matches!(gesture.0, None | Some(Gesture::Stroke { .. } | Gesture::Carry { .. }));
    if !shows || widgets.under(free_pointer(&view.held, &gesture)).is_some() {
        return;
    }
    let painter = &mut *painter;
    let Some(cell) = view.cursor_on_map() else { return };
    let (cell, colour) = match tools.tool {
        Tool::Erase => (cell, ERROR),
        Tool::Pick | Tool::Select => (view.document().thing_near(cell).unwrap_or(cell), SELECTED),
        Tool::Paint if !view.held.shift => {
            (view.document().resting_place(&tools.brush, cell), TEXT)
        }
        _ => (cell, TEXT),
    };
    let (area, legend) = (view.camera.on_canvas(cell.area()), view.document().legend());
    let is_there = tools.brush.glyph(legend) == Some(view.document().draft().glyph(cell));
    if colour == TEXT && gesture.0.is_none() && !is_there {
        icons.draw_at(painter, &tools.brush, legend, area.centre(), view.camera.zoom.factor(), 170);
    }
    frame(painter, area, colour);
}
