//! The two bars at the top, the scroll bar and the status line.

use super::{
    ACCENT, BACK, BAR, ERROR, FAINT, GOOD, QUIET, TEXT, WARNING,
    marks::colour_of,
    scroll_bar,
    widget::{Face, Look, PEN, Widget, line_up},
};
use crate::{
    editor::{
        Editor,
        command::Command::{self, *},
        document::Setting,
        gesture::{Gesture, Tool},
        ink::Ink,
    },
    level::Severity,
    rules::{Area, Pixel},
    view::{Align, Colour, Pen},
};

const MARGIN: i32 = 2;
/// The least room for the line and column, so that what follows them stays still.
const PLACE_WIDTH: i32 = 34;
const LONGEST_NAME: i32 = 88;
const TOOLS: [Tool; 6] =
    [Tool::Paint, Tool::Box, Tool::Fill, Tool::Erase, Tool::Pick, Tool::Select];

fn button(command: Command, look: Look) -> Option<Widget> {
    Some(Widget::of(command, None, look))
}

fn labelled(command: Command, label: &str, look: Look) -> Option<Widget> {
    Some(Widget::of(command, Some(label), look))
}

impl Editor {
    pub(super) fn bars(&self, canvas: Area) -> Vec<Widget> {
        let top = Area::new(canvas.min, Pixel::new(canvas.max.x, self.view.room.min.y));
        let bottom = Area { min: Pixel::new(0, canvas.max.y - BAR), max: canvas.max };
        let mut widgets: Vec<_> =
            [top, bottom].map(|area| Widget::new(area, Face::Fill(BACK))).into();

        let (left, right) = (|y| Pixel::new(MARGIN, y), |y| Pixel::new(canvas.max.x - MARGIN, y));
        widgets.extend(line_up(left(MARGIN), Align::Left, self.file_buttons()));
        widgets.extend(line_up(right(MARGIN), Align::Right, self.trial_buttons()));
        let tools = TOOLS.map(|tool| button(Use(tool), Look::chosen_if(self.tool == tool)));
        widgets.extend(line_up(left(BAR + 1), Align::Left, tools));
        widgets.extend(line_up(right(BAR + 1), Align::Right, self.edit_buttons()));

        let buttons = line_up(right(bottom.min.y + MARGIN), Align::Right, self.status_buttons());
        let (place, about) = self.status();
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
        widgets
    }

    fn file_buttons(&self) -> Vec<Option<Widget>> {
        let level = self.document().level();
        let switch = |setting: Setting| {
            labelled(Cycle(setting), &setting.of(level).to_string(), Look::Plain)
        };
        let save = match self.upkeep.is_modified || !self.file.path().exists() {
            true => button(Save, Look::Coloured(WARNING)),
            false => button(Save, Look::Idle),
        };
        let name = labelled(Settings, &PEN.clipped(&level.name, LONGEST_NAME), Look::Plain);
        let switches = [Setting::Physics, Setting::Theme, Setting::Mood].map(switch);
        [button(Leave, Look::Plain), save, None, name].into_iter().chain(switches).collect()
    }

    fn trial_buttons(&self) -> [Option<Widget>; 3] {
        let solve = match self.survey.progress() {
            Some(percent) => labelled(Solve, &format!("Stop {percent}%"), Look::Chosen),
            None => button(Solve, Look::Plain),
        };
        [button(Play, Look::Coloured(GOOD)), solve, button(Help, Look::Plain)]
    }

    fn edit_buttons(&self) -> [Option<Widget>; 6] {
        let (document, selected) = (self.document(), Look::idle_unless(self.selection.is_some()));
        let paste = match self.gesture {
            Some(Gesture::Paste { .. }) => Look::Chosen,
            _ => Look::idle_unless(self.clipboard.is_some()),
        };
        [
            button(Undo, Look::idle_unless(document.can_undo())),
            button(Redo, Look::idle_unless(document.can_redo())),
            None,
            button(Cut, selected),
            button(Copy, selected),
            button(Paste, paste),
        ]
    }

    fn status_buttons(&self) -> [Option<Widget>; 5] {
        let errors = self.problems().iter().filter(|it| it.severity == Severity::Error).count();
        let more = if self.problems.has_more { "+" } else { "" };
        let counted =
            |count, what| format!("{count}{more} {what}{}", if count == 1 { "" } else { "s" });
        let (label, colour) = match (errors, self.problems().len()) {
            (_, 0) => ("✓".to_owned(), GOOD),
            (0, count) => (counted(count, "warning"), WARNING),
            (count, _) => (counted(count, "error"), ERROR),
        };
        let zoom = |by| labelled(Zoom(by), "", Look::Plain);
        let grid = button(Grid, Look::idle_unless(self.shows_grid));
        [labelled(NextProblem(1), &label, Look::Coloured(colour)), None, grid, zoom(-1), zoom(1)]
    }

    /// The cursor's line and column in the file, and what is going on there.
    fn status(&self) -> (String, String) {
        let (document, map) = (self.document(), self.map());
        let cell = self.cursor().filter(|&cell| map.contains(cell));
        let place =
            cell.map(|cell| document.level().place_of(cell).to_string()).unwrap_or_default();
        let about = match (&self.gesture, cell) {
            (Some(Gesture::Paste { .. }), _) => {
                "Click to paste. H mirrors it, and Esc cancels.".into()
            }
            (Some(Gesture::Resize { .. }), _) => "Let go to resize the map. Esc cancels.".into(),
            _ if self.grip().is_some() => "Drag this edge to resize the map.".into(),
            _ if self.selection.is_some() => {
                "Drag the selection to move it. Delete clears it, and H mirrors it.".into()
            }
            (_, Some(cell)) => {
                let ink = Ink::of(
                    document.draft().glyph(self.thing_near(cell).unwrap_or(cell)),
                    document.legend(),
                );
                let has_fields =
                    ink.thing(document.legend()).is_some_and(|it| !it.kind().fields.is_empty());
                format!(
                    "{}{}",
                    if has_fields { "Tab edits " } else { "" },
                    ink.describe(document.legend()).0
                )
            }
            (_, None) => {
                let file = self.file.path().file_name().unwrap_or_default().to_string_lossy();
                format!("{file}, {} × {}", map.width(), map.height())
            }
        };
        (place, about)
    }

    /// The whole map's width, with the part in view and a tick for each problem.
    pub(super) fn scroll_marks(&self) -> Vec<Widget> {
        let (bar, width) = (scroll_bar(self.view.room), self.map().area().max.x);
        let place = |x: i32| {
            bar.min.x
                + (i64::from(x.clamp(0, width)) * i64::from(bar.size().x - 2) / i64::from(width))
                    as i32
        };
        let mark = |from, to| Area {
            min: Pixel::new(place(from), bar.min.y + 1),
            max: Pixel::new(place(to) + 2, bar.max.y - 1),
        };
        let seen = self.view.seen();
        let ticks = self.problems().iter().filter_map(|problem| {
            let x = problem.cell?.centre().x;
            Some((mark(x, x), colour_of(problem)))
        });
        let marks =
            [(bar, Colour::INK), (mark(seen.min.x, seen.max.x), FAINT)].into_iter().chain(ticks);
        marks
            .map(|(area, colour)| Widget {
                command: Some(Scroll),
                ..Widget::new(area, Face::Fill(colour))
            })
            .collect()
    }
}
