//! The scroll bar and the status line, along the bottom.

use bevy::prelude::*;

use super::{
    ACCENT, BACK, BAR, ERROR, FAINT, GOOD, QUIET, TEXT, WARNING, Widget, Widgets,
    bars::{MARGIN, button, labelled},
    marks::colour_of,
    scroll_bar,
};
use crate::{
    editor::{
        Problems,
        command::Command::*,
        gesture::{ActiveGesture, Gesture},
        selection::Selection,
        target::MapView,
    },
    level::Severity,
    rules::{Area, Pixel},
    shell::widgets::{Face, Look, PEN, line_up},
    view::{Align, Canvas, Colour, Pen},
};

/// The least room for the line and column, so that what follows them stays still.
const PLACE_WIDTH: i32 = 34;

pub(super) fn lay_out(
    mut widgets: ResMut<Widgets>,
    view: MapView,
    (problems, gesture, selection): (Res<Problems>, Res<ActiveGesture>, Res<Selection>),
    canvas: Res<Canvas>,
) {
    let bottom = Area { min: Pixel::new(0, canvas.size().y - BAR), max: canvas.size() };
    widgets.push(Widget::new(bottom, Face::Fill(BACK)));
    let right = Pixel::new(bottom.max.x - MARGIN, bottom.min.y + MARGIN);
    let buttons = line_up(right, Align::Right, status_buttons(&view, &problems));
    let (place, about) = status(&view, &gesture, &selection);
    let at = Pixel::new(2 * MARGIN, bottom.min.y + 2 * MARGIN);
    let rest =
        Pixel::new(at.x + Pen::new(TEXT).measure(&place).x.max(PLACE_WIDTH) + 4 * MARGIN, at.y);
    widgets.push(Widget::text(at, place, Pen::new(ACCENT)));
    widgets.push(Widget::text(
        rest,
        PEN.clipped(&about, buttons[0].area.min.x - rest.x - 4),
        Pen::new(QUIET),
    ));
    widgets.extend(buttons);
}

fn status_buttons(view: &MapView, problems: &Problems) -> [Option<Widget>; 5] {
    let errors = problems.all.iter().filter(|it| it.severity == Severity::Error).count();
    let more = if problems.has_more { "+" } else { "" };
    let counted =
        |count, what| format!("{count}{more} {what}{}", if count == 1 { "" } else { "s" });
    let (label, colour) = match (errors, problems.all.len()) {
        (_, 0) => ("✓".to_owned(), GOOD),
        (0, count) => (counted(count, "warning"), WARNING),
        (count, _) => (counted(count, "error"), ERROR),
    };
    let zoom = |by| labelled(Zoom(by), "", Look::Plain);
    let grid = button(Grid, Look::idle_unless(!view.camera.hides_grid));
    [labelled(NextProblem(1), &label, Look::Coloured(colour)), None, grid, zoom(-1), zoom(1)]
}

/// The cursor's line and column in the file, and what is going on there.
fn status(view: &MapView, gesture: &ActiveGesture, selection: &Selection) -> (String, String) {
    let (document, map) = (view.document(), view.document().map());
    let cell = view.cursor_on_map();
    let place = cell.map(|cell| document.level().place_of(cell).to_string()).unwrap_or_default();
    let about = match (&gesture.0, cell) {
        (Some(Gesture::Paste { .. }), _) => "Click to paste. H mirrors it, and Esc cancels.".into(),
        (Some(Gesture::Resize { .. }), _) => "Let go to resize the map. Esc cancels.".into(),
        _ if view.grip().is_some() => "Drag this edge to resize the map.".into(),
        _ if selection.0.is_some() => {
            "Drag the selection to move it. Delete clears it, and H mirrors it.".into()
        }
        (_, Some(cell)) => {
            let (brush, legend) = (document.brush_at(cell), document.legend());
            format!(
                "{}{}",
                if brush.has_fields(legend) { "Tab edits " } else { "" },
                brush.describe(legend).0
            )
        }
        (_, None) => {
            let file = view.file.path().file_name().unwrap_or_default().to_string_lossy();
            format!("{file}, {} × {}", map.width(), map.height())
        }
    };
    (place, about)
}

/// The whole map's width, with the part in view and a tick for each problem.
pub(super) fn scroll_marks(mut widgets: ResMut<Widgets>, view: MapView, problems: Res<Problems>) {
    let (bar, width) = (scroll_bar(view.camera.room), view.document().map().area().max.x);
    let place = |x: i32| {
        bar.min.x
            + (i64::from(x.clamp(0, width)) * i64::from(bar.size().x - 2) / i64::from(width)) as i32
    };
    let mark = |from, to| Area {
        min: Pixel::new(place(from), bar.min.y + 1),
        max: Pixel::new(place(to) + 2, bar.max.y - 1),
    };
    let seen = view.camera.seen();
    let ticks = problems.all.iter().filter_map(|problem| {
        let x = problem.cell?.centre().x;
        Some((mark(x, x), colour_of(problem)))
    });
    let marks =
        [(bar, Colour::INK), (mark(seen.min.x, seen.max.x), FAINT)].into_iter().chain(ticks);
    widgets
        .extend(marks.map(|(area, colour)| Widget::new(area, Face::Fill(colour)).on_click(Scroll)));
}
