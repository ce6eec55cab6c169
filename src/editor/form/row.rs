//! One row of a form: a number, a choice or some text, and the keys that change it.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    editor::{command::Chord, document::Setting},
    level::{self, Field, Thing, Value},
};

/// What fits in a form's box, in characters. Longer text from the file can still be shortened.
const LONGEST_TEXT: usize = 200;
const LONGEST_NUMBER: usize = 8;

pub(in crate::editor) enum Kind {
    Number { range: RangeInclusive<i32>, is_speed: bool },
    Choice(Vec<String>),
    Text,
}

pub(in crate::editor) struct Row {
    pub name: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    /// As it is shown. A number may be half typed.
    pub text: String,
    /// A byte of `text`. There is none while all of it is selected, for typing to replace.
    pub caret: Option<usize>,
}

impl Row {
    pub(super) fn new(name: &'static str, help: &'static str, kind: Kind, value: Value) -> Self {
        let text = if let Value::Text(text) = value { text } else { value.to_string() };
        let mut row = Self { name, help, kind, text, caret: None };
        row.enter();
        row
    }

    pub(super) fn of_field(field: &Field, thing: &Thing) -> Self {
        let kind = match field.form.clone() {
            level::Form::Number(range) => Kind::Number { range, is_speed: false },
            level::Form::Speed(range) => Kind::Number { range, is_speed: true },
            level::Form::Choice(words) => Kind::Choice(words.iter().map(|&it| it.into()).collect()),
            level::Form::Text => Kind::Text,
        };
        Self::new(field.name, field.help, kind, field.get(thing))
    }

    pub(super) fn value(&self) -> Value {
        match self.kind {
            Kind::Text => Value::Text(level::tidied(&self.text)),
            _ => Value::Choice(self.text.clone()),
        }
    }

    /// Typing replaces a number or a name, but adds to a sign.
    pub(super) fn enter(&mut self) {
        let adds = matches!(self.kind, Kind::Text) && self.name != Setting::Name.name();
        self.caret = adds.then_some(self.text.len());
    }

    pub(super) fn choose(&mut self, word: usize) {
        if let Kind::Choice(words) = &self.kind {
            self.text = words[word].clone();
        }
    }

    pub(super) fn adjust(&mut self, by: i32, is_fine: bool) {
        match &self.kind {
            Kind::Number { range, is_speed } => {
                let step = match range.end() - range.start() {
                    _ if is_fine => 1,

                    _ if *is_speed => 0x20,
                    0..128 => 1,
                    128..=1024 => 8,
                    _ => 10,
                };
                let number =
                    ron::from_str::<i32>(&self.text).unwrap_or(0).saturating_add(by * step);
                let number = number.clamp(*range.start(), *range.end());
                let value = if *is_speed { Value::Speed(number) } else { Value::Number(number) };
                (self.text, self.caret) = (value.to_string(), None);
            }
            Kind::Choice(words) => {
                let place = words.iter().position(|word| *word == self.text).unwrap_or(0) as i32;
                self.choose((place + by).rem_euclid(words.len() as i32) as usize);
            }
            Kind::Text => {}
        }
    }

    pub(super) fn key(&mut self, chord: &Chord, typed: &str) {
        let (is_text, end) = (matches!(self.kind, Kind::Text), self.text.len());
        // The caret steps over a letter and its accents as one.
        let stops = || self.text.grapheme_indices(true).map(|(stop, _)| stop);
        let before = self.caret.and_then(|at| stops().rfind(|&stop| stop < at)).unwrap_or(0);
        let after = self.caret.and_then(|at| stops().find(|&stop| stop > at)).unwrap_or(end);
        match chord.key.as_str() {
            "←" if !is_text => self.adjust(-1, chord.shift),
            "→" if !is_text => self.adjust(1, chord.shift),
            _ if matches!(self.kind, Kind::Choice(_)) => {}
            "A" if chord.control => self.caret = None,
            "←" => self.caret = Some(before),
            "→" => self.caret = Some(after),
            "Home" => self.caret = Some(0),
            "End" => self.caret = Some(end),
            "Backspace" => self.replace(before..self.caret.unwrap_or(end), ""),
            "Delete" => self.replace(self.caret.unwrap_or(0)..after, ""),
            _ if typed.is_empty()
                || chord.control && typed.chars().all(|it| it.is_ascii_alphanumeric()) => {}
            _ => {
                let most = if is_text { LONGEST_TEXT } else { LONGEST_NUMBER };
                if self.caret.is_none() || self.text.chars().count() < most {
                    self.replace(self.caret.map_or(0..end, |at| at..at), typed);
                }
            }
        }
    }

    fn replace(&mut self, part: std::ops::Range<usize>, text: &str) {
        self.caret = Some(part.start + text.len());
        self.text.replace_range(part, text);
    }
}
