//! One row of a form: a number, a choice or some text, and the keys that change it.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    editor::{command::Chord, document::Setting},
    level::{self, Field, Shape, Unit, Value},
};

/// What fits in a form's box, in characters. Longer text from the file can still be shortened.
const LONGEST_TEXT: usize = 200;
const LONGEST_NUMBER: usize = 8;

pub(in crate::editor) enum Control {
    Number {
        range: RangeInclusive<i32>,
        is_speed: bool,
        is_optional: bool,
    },
    Choice(Vec<String>),
    Text,
    /// Nested data, which a form has no room for.
    InFile,
}

pub(in crate::editor) struct Row {
    pub name: &'static str,
    pub help: &'static str,
    pub control: Control,
    /// As it is shown. A number may be half typed.
    pub text: String,
    /// A byte of `text`. There is none while all of it is selected, for typing to replace.
    pub caret: Option<usize>,
    /// Its text is a list of words, with spaces between.
    is_list: bool,
    is_glyph: bool,
}

impl Row {
    pub(super) fn new(
        name: &'static str,
        help: &'static str,
        control: Control,
        value: Value,
    ) -> Self {
        let is_list = matches!((&value, &control), (Value::List(_), Control::Text));
        let is_glyph = matches!(value, Value::Glyph(_));
        let text = match (value, &control) {
            (_, Control::InFile) => "edit in the file".to_owned(),
            (Value::Text(text), _) => text,
            (Value::Glyph(glyph), _) => glyph.into(),
            (Value::List(words), _) => {
                let word = |it| if let Value::Text(word) = it { word } else { String::new() };
                Vec::from_iter(words.into_iter().map(|it| word(it).replace(' ', ""))).join(" ")
            }
            (Value::None, Control::Text) => String::new(),
            (value, _) => value.to_string(),
        };
        let mut row = Self { name, help, control, text, caret: None, is_list, is_glyph };
        row.enter();
        row
    }

    pub(super) fn of_field(field: &Field, value: Value) -> Self {
        let is_optional = matches!(field.shape, Shape::Optional(_));
        let control = match (field.present(), field.numbers()) {
            (Shape::Number(..), Some((range, unit))) => {
                Control::Number { range, is_speed: unit == Some(Unit::Speed), is_optional }
            }
            (Shape::Choice(_, words), _) => {
                let words = is_optional.then_some(&"None").into_iter().chain(words());
                Control::Choice(words.map(|&word| word.into()).collect())
            }
            (Shape::Text | Shape::Glyph | Shape::List(Shape::Text), _) => Control::Text,
            _ => Control::InFile,
        };
        Self::new(field.name, field.help, control, value)
    }

    pub(super) fn value(&self) -> Value {
        match self.control {
            Control::Text if self.is_list => {
                Value::List(self.text.split_whitespace().map(|it| Value::Text(it.into())).collect())
            }
            Control::Text if self.is_glyph => {
                self.text.parse().map_or(Value::Text(self.text.clone()), Value::Glyph)
            }
            Control::Text => Value::Text(level::tidied(&self.text)),
            _ => Value::Choice(self.text.clone()),
        }
    }

    /// Typing replaces a number, a glyph or a name, but adds to a sign.
    pub(super) fn enter(&mut self) {
        let is_name = [Setting::Name, Setting::Author].iter().any(|it| it.name() == self.name);
        let adds = matches!(self.control, Control::Text) && !is_name;
        self.caret = (adds && !self.is_glyph).then_some(self.text.len());
    }

    pub(super) fn choose(&mut self, word: usize) {
        if let Control::Choice(words) = &self.control {
            self.text = words[word].clone();
        }
    }

    pub(super) fn adjust(&mut self, by: i32, is_fine: bool) {
        match &self.control {
            Control::Number { range, is_speed, is_optional } => {
                let step = match range.end() - range.start() {
                    _ if is_fine => 1,

                    _ if *is_speed => 0x20,
                    0..128 => 1,
                    128..=1024 => 8,
                    _ => 10,
                };
                let (old, least) = (ron::from_str::<i32>(&self.text).ok(), *range.start());
                let number = old.map_or(0, |old| old.saturating_add(by * step));
                let value = match number.clamp(least, *range.end()) {
                    _ if *is_optional && by < 0 && old.is_none_or(|old| old <= least) => {
                        Value::None
                    }
                    number if *is_speed => Value::Speed(number),
                    number => Value::Number(number),
                };
                (self.text, self.caret) = (value.to_string(), None);
            }
            Control::Choice(words) => {
                let place = words.iter().position(|word| *word == self.text).unwrap_or(0) as i32;
                self.choose((place + by).rem_euclid(words.len() as i32) as usize);
            }
            Control::Text | Control::InFile => {}
        }
    }

    pub(super) fn key(&mut self, chord: &Chord, typed: &str) {
        let (is_text, end) = (matches!(self.control, Control::Text), self.text.len());
        // The caret steps over a letter and its accents as one.
        let stops = || self.text.grapheme_indices(true).map(|(stop, _)| stop);
        let before = self.caret.and_then(|at| stops().rfind(|&stop| stop < at)).unwrap_or(0);
        let after = self.caret.and_then(|at| stops().find(|&stop| stop > at)).unwrap_or(end);
        match chord.key.as_str() {
            "←" if !is_text => self.adjust(-1, chord.shift),
            "→" if !is_text => self.adjust(1, chord.shift),
            _ if matches!(self.control, Control::Choice(_) | Control::InFile) => {}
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_steps_in_and_out_of_none_and_leaves_nested_data_to_the_file() {
        let mut row = Row::of_field(&Field::new::<Option<u8>>("angle", ""), Value::None);
        for (by, text) in [(1, "0"), (1, "8"), (-1, "0"), (-1, "None")] {
            row.adjust(by, false);
            assert_eq!(row.text, text);
        }
        let list = Field::new::<std::sync::Arc<[u8]>>("phases", "");
        assert_eq!(Row::of_field(&list, Value::List(Vec::new())).text, "edit in the file");
    }

    #[test]
    fn glyphs_and_waves_are_typed_as_they_are_drawn() {
        for (old, typed, new) in [
            ("Key", "E", "Key(opens: 'E')"),
            (r#"Ambush(waves: ["b", "tg"])"#, " x", r#"Ambush(waves: ["b", "tg", "x"])"#),
        ] {
            let mut thing = <level::Thing as level::Schema>::parse(old).0.unwrap();
            let field = &thing.kind().fields[0];
            let mut row = Row::of_field(field, field.get(&thing));
            row.replace(row.caret.map_or(0..row.text.len(), |at| at..at), typed);
            field.set(&mut thing, &row.value().to_string()).unwrap();
            assert_eq!(thing.to_string(), new);
        }
    }
}
