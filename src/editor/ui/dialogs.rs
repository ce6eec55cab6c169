//! Lays out the forms, and the questions that the editor asks.

use bevy::prelude::*;

use super::{ACCENT, ERROR, GOOD, HOVERED, QUIET, RAISED, TEXT, Widget, Widgets, help};
use crate::{
    editor::{
        camera::EditorCamera,
        command::{Answer, Command},
        dialog::{Dialog, OpenDialog},
        document::Keep,
        form::{Control, Form, Row},
    },
    rules::{Area, Pixel},
    shell::widgets::{BUTTON_HEIGHT, Face, Look, line_up},
    view::{Align, Canvas, Colour, Pen},
};

pub(super) const PADDING: i32 = 8;
const FORM_WIDTH: i32 = 220;
/// Where a row's value starts, and how tall a row is.
const VALUES: i32 = 46;
const ROW: i32 = BUTTON_HEIGHT + 3;
const HELP_HEIGHT: i32 = 3 * Pen::LINE + PADDING / 2;
/// The height of all that is in a form but its rows.
const FORM_TRIM: i32 = 2 * PADDING + ROW + HELP_HEIGHT + BUTTON_HEIGHT;
const NUMBER_WIDTH: i32 = 52;
/// The most lines of a long text that show at once.
const MOST_LINES: usize = 6;
const QUESTION_WIDTH: i32 = 390;

fn button(answer: Answer, label: &str, key: &'static str, look: Look) -> Option<Widget> {
    Some(Widget::button(Command::Answer(answer), label, key, look))
}

pub(super) fn lay_out(
    mut widgets: ResMut<Widgets>,
    dialog: Res<OpenDialog>,
    camera: Res<EditorCamera>,
    canvas: Res<Canvas>,
) {
    let canvas = canvas.area();
    // A form's map stays bright, to show what the fields do, and a click on it accepts them.
    let (shade, outside, parts) = match &dialog.0 {
        None => return,
        Some(Dialog::Help) => (170, Answer::Cancel, help::page(canvas)),
        Some(Dialog::Leaving) => (170, Answer::Cancel, leaving(canvas)),
        Some(Dialog::Merging(_)) => (110, Answer::Cancel, merging(canvas)),
        Some(Dialog::Form(form)) => (0, Answer::Accept, form_widgets(form, &camera)),
    };
    let shade = Widget::new(canvas, Face::Fill(Colour::INK.alpha(shade)));
    widgets.push(shade.on_click(Command::Answer(outside)));
    widgets.extend(parts);
}

fn form_widgets(form: &Form, camera: &EditorCamera) -> Vec<Widget> {
    let room = camera.room.grown(-PADDING / 2);
    let is_right =
        form.cell().is_some_and(|it| camera.on_canvas(it.area()).min.x > room.centre().x);
    let corner =
        Pixel::new(if is_right { room.min.x } else { room.max.x - FORM_WIDTH }, room.min.y);
    let (mut at, width) = (corner + Pixel::new(PADDING, PADDING), FORM_WIDTH - 2 * PADDING);
    let mut widgets = vec![Widget::text(at, &form.title, Pen::new(ACCENT))];
    at.y += ROW;
    // A form that is too tall is dealt evenly into pages, and shows the one that has the focus.
    let fit = ((room.size().y - FORM_TRIM) / ROW).max(1) as usize;
    let pages = form.rows.len().div_ceil(fit);
    let length = form.rows.len().div_ceil(pages);
    let (page, foot) = (form.focus / length, at.y + length as i32 * ROW);
    for (place, row) in form.rows.iter().enumerate().skip(page * length).take(length) {
        let parts = row_widgets(row, place, place == form.focus, at, width);
        at.y = parts.iter().map(|it| it.area.max.y).fold(at.y, i32::max) + ROW - BUTTON_HEIGHT;
        widgets.extend(parts);
    }
    at.y = at.y.max(foot);
    let help = form.rows[form.focus].help;
    let (note, colour) = form.error().map_or((help.to_owned(), QUIET), |error| (error, ERROR));
    widgets.push(Widget::text(at + Pixel::new(0, 2), note, Pen::new(colour).wrap(width)));
    at.y += HELP_HEIGHT;
    if pages > 1 {
        let next = (page + 1) * length;
        let turn = Answer::Focus(if next < form.rows.len() { next } else { 0 });
        let label = format!("{}/{pages} →", page + 1);
        widgets.extend(line_up(at, Align::Left, [button(turn, &label, "", Look::Plain)]));
    }
    let done = if form.error().is_none() { Look::Coloured(GOOD) } else { Look::Idle };
    let buttons = [
        button(Answer::Cancel, "Cancel", "Esc", Look::Plain),
        button(Answer::Accept, "Done", "Enter", done),
    ];
    widgets.extend(line_up(at + Pixel::new(width, 0), Align::Right, buttons));
    let panel =
        Area { min: corner, max: at + Pixel::new(width + PADDING, BUTTON_HEIGHT + PADDING) };
    widgets.insert(0, Widget::new(panel, Face::Panel));
    widgets
}

fn row_widgets(row: &Row, place: usize, has_focus: bool, at: Pixel, width: i32) -> Vec<Widget> {
    let name = Widget::text(
        at + Pixel::new(0, 2),
        row.name,
        Pen::new(if has_focus { TEXT } else { QUIET }),
    );
    let (value, focus) = (at + Pixel::new(VALUES, 0), Some(Command::Answer(Answer::Focus(place))));
    let strip = Widget::new(
        Area::new(at, Pixel::new(width, BUTTON_HEIGHT)),
        Face::Fill(Colour::INK.alpha(0)),
    );
    let mut widgets = vec![Widget { action: focus, ..strip }, name];
    if has_focus {
        let mark = Area::new(at - Pixel::new(PADDING / 2 + 1, 0), Pixel::new(2, BUTTON_HEIGHT));
        widgets.push(Widget::new(mark, Face::Fill(ACCENT)));
    }
    match &row.control {
        Control::Choice(words) => {
            let chip = |(word, text): (usize, &String)| {
                button(Answer::Choose(place, word), text, "", Look::chosen_if(*text == row.text))
            };
            widgets.extend(line_up(value, Align::Left, words.iter().enumerate().map(chip)));
        }
        Control::Number { .. } => {
            widgets.extend(text_box(row, focus, has_focus, value, NUMBER_WIDTH));
            let arrows = [(-1, "←"), (1, "→")]
                .map(|(by, it)| button(Answer::Adjust(place, by), it, "", Look::Plain));
            widgets.extend(line_up(value + Pixel::new(NUMBER_WIDTH + 2, 0), Align::Left, arrows));
        }
        Control::InFile => {
            widgets.push(Widget::text(value + Pixel::new(0, 2), &row.text, Pen::new(QUIET)));
        }
        Control::Text => widgets.extend(text_box(row, focus, has_focus, value, width - VALUES)),
    }
    widgets
}

/// A row's text in a box that grows downward, with its caret or its selection.
fn text_box(
    row: &Row,
    action: Option<Command>,
    has_focus: bool,
    at: Pixel,
    width: i32,
) -> Vec<Widget> {
    let (pen, text) = (Pen::new(TEXT), row.text.as_str());
    let lines = pen.wrap(width - PADDING).lines(text);
    let start_of = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let caret_line =
        lines.iter().rposition(|line| start_of(line) <= row.caret.unwrap_or(0)).unwrap_or(0);
    let first = (caret_line + 1).saturating_sub(MOST_LINES);
    let count = lines.len().clamp(1, MOST_LINES) as i32;
    let area = Area::new(at, Pixel::new(width, BUTTON_HEIGHT + (count - 1) * Pen::LINE));
    let fill = |area, colour| Widget { action, ..Widget::new(area, Face::Fill(colour)) };
    let mut widgets =
        vec![fill(area, if has_focus { QUIET } else { RAISED }), fill(area.grown(-1), Colour::INK)];

    let corner = |line: usize| at + Pixel::new(PADDING / 2, 2 + (line - first) as i32 * Pen::LINE);
    for (number, line) in lines.iter().enumerate().skip(first).take(MOST_LINES) {
        if has_focus && row.caret.is_none() {
            let size = Pixel::new(pen.measure(line).x + 2, Pen::LINE);
            widgets.push(fill(Area::new(corner(number) - Pixel::new(1, 1), size), HOVERED));
        }
        widgets.push(Widget::text(corner(number), *line, pen));
    }
    if let Some(caret) = row.caret.filter(|_| has_focus) {
        let before = &text[lines.get(caret_line).map_or(0, |line| start_of(line))..caret];
        let top = corner(caret_line) + Pixel::new(pen.measure(before).x.min(width - PADDING), 0);
        widgets.push(fill(Area::new(top, Pixel::new(1, Pen::LINE - 2)), ACCENT));
    }
    widgets
}

fn leaving(canvas: Area) -> Vec<Widget> {
    let buttons = [
        button(Answer::Accept, "Save", "Enter", Look::Coloured(GOOD)),
        button(Answer::KeepDraft, "Keep as a draft", "K", Look::Plain),
        button(Answer::Discard, "Throw away", "Delete", Look::Coloured(ERROR)),
        button(Answer::Cancel, "Stay", "Esc", Look::Plain),
    ];
    let note = "A draft leaves the file alone, and comes back when you next edit it.";
    question(canvas, "This level has changes that aren't saved.", &[note], buttons)
}

fn merging(canvas: Area) -> Vec<Widget> {
    let buttons = [
        button(Answer::Keep(Keep::Theirs), "The file's", "Esc", Look::Plain),
        button(Answer::Keep(Keep::Ours), "Mine", "M", Look::Plain),
        button(Answer::Keep(Keep::Both), "Both", "B", Look::Plain),
    ];
    let notes = [
        "“Both” paints your cells on the file's map, at the same rows and columns.",
        "If the file's lines have moved, look at where they land.",
        "Whichever you choose, the recovery folder has a copy of each.",
    ];
    question(
        canvas,
        "The map has changed both here and in the file. Which do you keep?",
        &notes,
        buttons,
    )
}

fn question<const N: usize>(
    canvas: Area,
    title: &str,
    notes: &[&str],
    buttons: [Option<Widget>; N],
) -> Vec<Widget> {
    let foot = 2 * ROW + 6 + (notes.len() as i32 - 1) * Pen::LINE;
    let size = Pixel::new(QUESTION_WIDTH, foot + BUTTON_HEIGHT + 2 * PADDING + 1);
    let panel = Area::around(canvas.centre(), size);
    let line = |y| Pixel::new(panel.centre().x, panel.min.y + PADDING + y);
    let mut widgets = vec![
        Widget::new(panel, Face::Panel),
        Widget::text(line(2), title, Pen::new(ACCENT).centred()),
    ];
    widgets.extend((0..).zip(notes).map(|(number, &note)| {
        Widget::text(line(ROW + number * Pen::LINE), note, Pen::new(QUIET).centred())
    }));
    widgets.extend(line_up(line(foot), Align::Centre, buttons));
    widgets
}
