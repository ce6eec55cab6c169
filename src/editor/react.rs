//! Sends each input to the dialog, the button or the map that it is meant for.

use bevy::prelude::MouseButton;

use super::{
    Dialog, Editor,
    camera::NOTCH,
    command::{Answer, Chord, Command},
    document::Keep,
    gesture::{Gesture, Tool},
    input::Input,
};
use crate::rules::{Area, Pixel};

impl Editor {
    pub(super) fn react(&mut self, input: Input, canvas: Area) {
        // Only a stroke cares which way the mouse came. Redoing a large box for each move would lag.
        if !matches!(input, Input::Moved) || matches!(self.gesture, Some(Gesture::Stroke { .. })) {
            self.drag();
        }
        match input {
            Input::Key { chord, text, is_repeat } => self.key(&chord, &text, is_repeat),
            Input::Moved => {}
            Input::Pressed(button) => self.click(button, canvas),
            Input::Released => self.release(),
            Input::Wheel(notches) => self.wheel(notches, canvas),
            Input::Swiped(by) if self.dialog.is_none() => self.view.pan(Pixel::default() - by),
            Input::Swiped(_) => {}
        }
    }

    fn key(&mut self, chord: &Chord, text: &str, is_repeat: bool) {
        let command = Command::bound_to(chord).filter(|command| !is_repeat || command.repeats());
        match (&mut self.dialog, chord.key.as_str()) {
            (None, _) => command.into_iter().for_each(|command| self.obey_key(command)),
            (Some(_), "Esc" | "Enter") if is_repeat => {}
            (Some(Dialog::Merging(_)), "Esc") => self.answer(Answer::Keep(Keep::Theirs)),
            (Some(Dialog::Merging(_)), "M") => self.answer(Answer::Keep(Keep::Ours)),
            (Some(Dialog::Merging(_)), "B") => self.answer(Answer::Keep(Keep::Both)),
            (Some(_), "Esc") => self.answer(Answer::Cancel),
            (Some(_), "Enter") => self.answer(Answer::Accept),
            (Some(Dialog::Form(_)), _) if command == Some(Command::Save) => {
                self.answer(Answer::Accept);
                if self.dialog.is_none() {
                    self.obey(Command::Save);
                }
            }
            (Some(Dialog::Form(form)), _) => {
                form.key(chord, text);
                self.preview_form();
            }
            (Some(Dialog::Help), _) if command.is_some() => self.answer(Answer::Cancel),
            (Some(Dialog::Leaving), "K") => self.answer(Answer::KeepDraft),
            (Some(Dialog::Leaving), "Delete") => self.answer(Answer::Discard),
            (Some(_), _) => {}
        }
    }

    /// Some keys act on what is under the cursor, which their buttons can't.
    fn obey_key(&mut self, command: Command) {
        let cursor = self.cursor().filter(|&cell| self.map().contains(cell));
        match (command, cursor) {
            (Command::Use(Tool::Pick), Some(cell)) if self.gesture.is_none() => self.pick(cell),
            _ => self.obey(command),
        }
    }

    fn click(&mut self, button: MouseButton, canvas: Area) {
        let Some(pointer) = self.hands.pointer else { return };
        match (self.widget_under_pointer(canvas).map(|widget| widget.command), button) {
            (None, _) => {
                self.problems.shown = None;
                self.press(button, pointer);
            }
            (Some(Some(command)), MouseButton::Left) => self.obey(command),
            (Some(Some(command @ Command::Ink(_))), MouseButton::Right) => {
                self.obey(command);
                self.obey(Command::Fields);
            }
            _ => {}
        }
    }

    fn wheel(&mut self, notches: i32, canvas: Area) {
        let Some(pointer) = self.hands.pointer else { return };
        if self.dialog.is_some() {
            if let Some(Command::Answer(Answer::Focus(row) | Answer::Adjust(row, _))) =
                self.widget_under_pointer(canvas).and_then(|widget| widget.command)
            {
                self.answer(Answer::Adjust(row, notches));
            }
        } else if pointer.x < self.view.room.min.x {
            self.scroll_palette(-notches);
        } else if self.hands.shift {
            self.view.pan(Pixel::new(-notches * NOTCH, 0));
        } else {
            self.view.zoom_by(notches.signum(), pointer);
        }
    }
}
