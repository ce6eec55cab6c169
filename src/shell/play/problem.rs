//! Shows a level's diagnostics as the terminal does: the message, the source line and a caret.

use std::path::Path;

use bevy::prelude::*;

use super::{Session, reload::Watched};
use crate::{
    level::{Diagnostics, Excerpt, Severity},
    rules::{Area, Pixel},
    view::{Canvas, Colour, Layer, Paint, PaintSystems, Painter, Pen},
};

const MARGIN: i32 = 4;
const PADDING: i32 = 9;
const ERROR: Colour = Colour::hex(0xFF8A7A);
const WARNING: Colour = Colour::hex(0xFFD866);
const PLACE: Colour = Colour::hex(0x9DB4D8);
const HELP: Colour = Colour::hex(0x9BE88A);
const SOURCE: Pen = Pen::new(Colour::WHITE).fixed();

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Paint, paint.in_set(PaintSystems::Draw).run_if(resource_exists::<Session>));
}

fn paint(watched: If<Res<Watched>>, canvas: Res<Canvas>, mut painter: ResMut<Painter>) {
    if let Some(problems) = watched.shown() {
        paint_problem(&mut painter, Layer::Notice, canvas.area().grown(-MARGIN), problems);
    }
}

/// Draws the first of `problems` on a panel along the top of `room`.
pub fn paint_problem(painter: &mut Painter, layer: Layer, room: Area, problems: &Diagnostics) {
    let Some(problem) = problems.first() else { return };
    let width = room.size().x - 2 * PADDING;
    let pen = |colour| Pen::new(colour).wrap(width);
    let (word, colour) = match problem.severity {
        Severity::Error => ("error", ERROR),
        Severity::Warning => ("warning", WARNING),
    };

    let mut place =
        Path::new(&problem.file).file_name().unwrap_or_default().to_string_lossy().into_owned();
    if let Some(at) = problem.place() {
        place += &format!(", line {}, column {}", at.line, at.column);
    }
    if let more @ 1.. = problems.errors() + problems.warnings() - 1 {
        place += &format!("  (and {more} more)");
    }
    let mut lines =
        vec![(format!("{word}: {}", problem.message), pen(colour)), (place, pen(PLACE))];
    if let Some(excerpt) = &problem.excerpt {
        let (source, caret) = underlined(excerpt, width);
        lines.extend([(source, SOURCE), (caret, SOURCE.colour(colour))]);
    }
    lines.extend(problem.help.iter().map(|help| (format!("help: {help}"), pen(HELP))));

    let height = |(text, pen): &(String, Pen)| pen.lines(text).len().max(1) as i32 * Pen::LINE;
    let size = Pixel::new(room.size().x, lines.iter().map(height).sum::<i32>() + 2 * PADDING - 2);
    painter.panel(layer, Area::new(room.min, size));
    let mut at = room.min + Pixel::new(PADDING, PADDING - 1);
    for line in &lines {
        painter.text(layer, at, &line.0, line.1);
        at.y += height(line);
    }
}

/// As much of the source line as fits in `width`, and the carets that go under it.
fn underlined(excerpt: &Excerpt, width: i32) -> (String, String) {
    let columns = |text: &str| SOURCE.measure(text).x / Pen::PITCH;
    let (before, room) = (excerpt.before.trim_start(), width / Pen::PITCH);
    let mut ends = before.char_indices().map(|(start, _)| &before[start..]);
    let before = ends.find(|end| columns(end) <= room / 2).unwrap_or_default();
    let source = SOURCE.clipped(&format!("{before}{}{}", excerpt.marked, excerpt.after), width);
    let marked = columns(&excerpt.marked).clamp(1, room - columns(before));
    (source, " ".repeat(columns(before) as usize) + &"^".repeat(marked as usize))
}
