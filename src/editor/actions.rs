//! Carries out commands.

use super::{
    Dialog, Editor,
    command::{Answer, Command},
    document::Setting,
    form::{self, Form},
    gesture::{Gesture, Tool},
    ink::Ink,
    target::stretched,
    visit::Errand,
};
use crate::{
    level::{Cell, Thing, Value},
    view::sounds,
};

const UNDONE_OUTSIDE: &str = "That took back a change made outside the editor, so a save would \
    remove it from the file. Ctrl+Y brings it back.";

impl Editor {
    pub(super) fn obey(&mut self, command: Command) {
        use Command::*;
        match (command, &mut self.gesture) {
            (Mirror, Some(Gesture::Paste { clip, at })) => {
                clip.mirror();
                *at = None;
                return;
            }
            (Leave | Undo, Some(_)) => return self.abandon(),
            (Zoom(_) | Grid | GoToStart | GoToGoal, _) => {}
            (_, Some(Gesture::Paste { .. })) => self.abandon(),
            (_, gesture) if self.dialog.is_none() => {
                *gesture = None;
                self.file.document.commit();
            }
            _ => {}
        }
        match command {
            Leave => self.back_out(),
            Save => _ = self.save(),
            Undo | Redo => self.travel(command),
            Use(tool) => self.tool = tool,
            Ink(place) => self.choose_ink(place as i32),
            NextInk(by) => {
                self.choose_ink(self.ink.place(self.document().legend()).unwrap_or(0) as i32 + by)
            }
            Fields => self.ask_for_fields(),
            Tidy => self.tidy(),
            SelectAll => (self.tool, self.selection) = (Tool::Select, Some(self.map())),
            Cut | Copy | Clear | Mirror => self.use_selection(command),
            Paste => match self.clipboard.clone() {
                Some(clip) => self.gesture = Some(Gesture::Paste { clip, at: None }),
                None => self.refuse("Nothing has been copied yet."),
            },
            Nudge(side, by) => {
                let block = stretched(self.map(), side, Cell::new(side.x * by, side.y * by));
                self.step(|draft| draft.resize(block));
                self.say(format!("{} × {}", block.width(), block.height()));
            }
            Settings => self.dialog = Some(Dialog::Form(Form::of_level(self.document()))),
            Cycle(setting) => self.cycle(setting),
            Play => {
                self.errand =
                    Some(Errand::Test(self.cursor().filter(|&it| self.map().contains(it))))
            }
            PlayFromStart => self.errand = Some(Errand::Test(None)),
            Solve => self.toggle_solver(),
            NextProblem(by) => self.next_problem(by),
            Zoom(by) => {
                let pivot =
                    self.cursor().and(self.hands.pointer).unwrap_or(self.view.room.centre());
                self.view.zoom_by(by, pivot);
            }
            GoToStart => self.view.centre = self.document().level().start.centre(),
            GoToGoal => {
                let goal = self.document().level().things.all(Thing::Goal).last();
                self.view.centre = goal.map_or(self.map().last, |(_, cell)| cell).centre();
            }
            Grid => self.shows_grid = !self.shows_grid,
            Help => self.dialog = Some(Dialog::Help),
            Scroll => self.gesture = Some(Gesture::Scroll),
            Answer(answer) => self.answer(answer),
        }
    }

    /// Esc puts away whatever is out, and only then leaves.
    fn back_out(&mut self) {
        let had_bad_news = self.message.take().is_some_and(|message| message.is_bad);
        if had_bad_news | self.selection.take().is_some() | self.problems.shown.take().is_some() {
            return;
        }
        match self.file.is_modified() {
            true => self.dialog = Some(Dialog::Leaving),
            false => self.errand = Some(Errand::Leave),
        }
    }

    fn travel(&mut self, command: Command) {
        let document = &mut self.file.document;
        if let Some(cell) = if command == Command::Undo { document.undo() } else { document.redo() }
        {
            self.view.reveal(cell);
        }
        self.selection = None;
        // "Saved", or "It can be won", may no longer be true.
        self.message.take_if(|message| !message.is_bad || message.text == UNDONE_OUTSIDE);
        if self.document().has_undone_outside_change() {
            self.refuse(UNDONE_OUTSIDE);
        }
    }

    fn choose_ink(&mut self, place: i32) {
        let palette = Ink::palette(self.document().legend());
        self.take_ink(palette[place.rem_euclid(palette.len() as i32) as usize].clone());
    }

    /// Takes up the ink that is in a cell.
    pub(super) fn pick(&mut self, cell: Cell) {
        let glyph = self.document().draft().glyph(self.thing_near(cell).unwrap_or(cell));
        self.take_ink(Ink::of(glyph, self.document().legend()));
    }

    fn take_ink(&mut self, ink: Ink) {
        // Nobody wants a box, or a flood, of goals.
        if !matches!(self.tool, Tool::Box | Tool::Fill) || !ink.trails(self.document().legend()) {
            self.tool = Tool::Paint;
        }
        self.ink = ink;
        self.reveal_ink();
        self.sounds.push(sounds::MENU_MOVE);
    }

    fn ask_for_fields(&mut self) {
        let (legend, cell) =
            (self.document().legend(), self.cursor().and_then(|it| self.thing_near(it)));
        let ink =
            cell.map_or(self.ink.clone(), |it| Ink::of(self.document().draft().glyph(it), legend));
        let (name, _) = ink.describe(legend);
        match cell {
            Some(cell) => self.ask_about(cell),
            None => self.dialog = Form::of_ink(&ink, self.document()).map(Dialog::Form),
        }
        if self.dialog.is_none() {
            self.say(format!("{name} has no fields to set."));
        }
    }

    /// Opens the form of the thing in a cell, if it has fields.
    pub(super) fn ask_about(&mut self, cell: Cell) {
        self.dialog = Form::of_cell(cell, self.document()).map(Dialog::Form);
    }

    fn tidy(&mut self) {
        let unused = self.problems.unused.clone();
        self.step(|draft| unused.into_iter().try_for_each(|glyph| draft.undefine(glyph)));
    }

    fn use_selection(&mut self, command: Command) {
        let Some(block) = self.selection else {
            return self.refuse("Select something first: press V, and drag.");
        };
        if matches!(command, Command::Cut | Command::Copy) {
            self.clipboard = Some(self.document().copy(block).without_start());
            self.say(format!("Copied {} × {}. Ctrl+V pastes it.", block.width(), block.height()));
        }
        match command {
            Command::Cut | Command::Clear => {
                self.step(|draft| Ink::AIR.paint(draft, block.cells()))
            }
            Command::Mirror => self.step(|draft| draft.mirror(block)),
            _ => {}
        }
    }

    fn cycle(&mut self, setting: Setting) {
        let (words, now) = (form::words(setting), setting.of(self.document().level()).to_string());
        let next = words.iter().cycle().skip_while(|word| **word != now).nth(1).cloned();
        self.step(|draft| draft.choose(setting, &Value::Choice(next.unwrap_or(now))));
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        match (self.dialog.take(), answer) {
            (Some(Dialog::Form(_)), Answer::Cancel) => self.file.document.cancel(),
            (Some(Dialog::Form(form)), Answer::Accept) if form.error().is_none() => {
                self.file.document.commit();
                if let Some(ink) = form.brush() {
                    self.take_ink(ink);
                }
            }
            (Some(Dialog::Form(mut form)), _) => {
                form.answer(answer, self.hands.shift);
                self.dialog = Some(Dialog::Form(form));
                self.preview_form();
            }
            (Some(Dialog::Merging(kept)), Answer::Keep(keep)) => self.keep_map(keep, &kept),
            (Some(dialog @ Dialog::Merging(_)), _) => self.dialog = Some(dialog),
            (Some(Dialog::Leaving), Answer::Accept) => {
                self.errand = self.save().then_some(Errand::Leave)
            }
            (Some(Dialog::Leaving), Answer::KeepDraft) => {
                self.file.back_up();
                match self.file.finish_back_up() {
                    Ok(()) => self.errand = Some(Errand::Leave),
                    Err(refusal) => self.refuse(refusal),
                }
            }
            (Some(Dialog::Leaving), Answer::Discard) => self.errand = Some(Errand::Discard),
            _ => {}
        }
    }

    /// Shows on the map what the form says so far.
    pub(super) fn preview_form(&mut self) {
        if let Some(Dialog::Form(form)) = &self.dialog
            && form.error().is_none()
            && let Err(refusal) = form.apply(&mut self.file.document)
        {
            self.refuse(refusal);
        }
    }
}
