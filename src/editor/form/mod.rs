//! A form that sets the fields of a thing, or the level's own.

mod row;

pub(super) use row::{Control, Row};

use super::{
    brush::Brush,
    command::{Answer, Chord},
    document::{Document, Refusal, Setting},
};
use crate::level::{Cell, Shape, Thing, Value};

const ONLY_THIS: &str = "this one";

pub(super) struct Form {
    pub title: String,
    pub rows: Vec<Row>,
    pub focus: usize,
    subject: Subject,
}

enum Subject {
    Level,
    /// `is_own` if its glyph has an entry that no other cell uses.
    Placed {
        thing: Thing,
        cell: Cell,
        glyph: char,
        is_own: bool,
    },
    Entry {
        thing: Thing,
        glyph: char,
    },
    Brush(Thing),
}

/// What a setting can be. A name can be anything, and has none.
pub(super) fn words(setting: Setting) -> Vec<String> {
    let Shape::Choice(_, words) = setting.field().present() else { return Vec::new() };
    words().iter().map(|&word| word.into()).collect()
}

impl Form {
    pub fn of_level(document: &Document) -> Self {
        let row = |setting: Setting| {
            let control = if matches!(setting.field().present(), Shape::Text) {
                Control::Text
            } else {
                Control::Choice(words(setting))
            };
            Row::new(setting.name(), setting.field().help, control, setting.of(document.level()))
        };
        Self {
            title: "Level".into(),
            rows: Setting::ALL.map(row).into(),
            focus: 0,
            subject: Subject::Level,
        }
    }

    /// For the thing in a cell, if it has fields.
    pub fn of_cell(cell: Cell, document: &Document) -> Option<Self> {
        let glyph = document.draft().glyph(cell);
        let thing = document.legend().thing(glyph)?;
        let users =
            if document.legend().claims(glyph) { document.draft().find(glyph).count() } else { 0 };
        let place = document.level().place_of(cell);
        let subject = Subject::Placed { thing: thing.clone(), cell, glyph, is_own: users == 1 };
        let mut form = Self::of_thing(&thing, &format!("at {place}"), subject)?;
        if users > 1 {
            let control = Control::Choice(vec![ONLY_THIS.into(), format!("all {users}")]);
            let help = "whether the others with the same glyph change too";
            form.rows.push(Row::new("change", help, control, Value::Choice(ONLY_THIS.into())));
        }
        Some(form)
    }

    /// For an entry of the legend, or else for what the brush is to paint.
    pub fn of_brush(brush: &Brush, document: &Document) -> Option<Self> {
        let thing = brush.thing(document.legend())?;
        match *brush {
            Brush::Glyph(glyph) => Self::of_thing(
                &thing.clone(),
                &format!("in every {glyph:?}"),
                Subject::Entry { thing, glyph },
            ),
            Brush::Thing(_) => {
                Self::of_thing(&thing.clone(), "to paint with", Subject::Brush(thing))
            }
        }
    }

    fn of_thing(thing: &Thing, which: &str, subject: Subject) -> Option<Self> {
        let rows: Vec<_> = thing
            .kind()
            .fields
            .iter()
            .map(|field| Row::of_field(field, field.get(thing)))
            .collect();
        let title = format!("{} {which}", thing.kind().name);
        (!rows.is_empty()).then_some(Self { title, rows, focus: 0, subject })
    }

    /// The cell that it is about.
    pub fn cell(&self) -> Option<Cell> {
        if let Subject::Placed { cell, .. } = self.subject { Some(cell) } else { None }
    }

    /// The thing as the rows have it, or what is wrong with them.
    fn thing(&self) -> Result<Option<Thing>, String> {
        let mut thing = match &self.subject {
            Subject::Level => return Ok(None),
            Subject::Placed { thing, .. }
            | Subject::Entry { thing, .. }
            | Subject::Brush(thing) => thing.clone(),
        };
        for (field, row) in thing.kind().fields.iter().zip(&self.rows) {
            let refused = |error| match row.control {
                Control::Number { .. } => {
                    format!("{} must be a whole number from {}", field.name, field.allowed())
                }
                _ => format!("{}: {error}", field.name),
            };
            if !matches!(row.control, Control::InFile) {
                field.set(&mut thing, &row.value().to_string()).map_err(refused)?;
            }
        }
        Ok(Some(thing))
    }

    pub fn error(&self) -> Option<String> {
        self.thing().err()
    }

    /// What to paint with from now on.
    pub fn brush(&self) -> Option<Brush> {
        let thing = self.thing().ok()?.filter(|_| matches!(self.subject, Subject::Brush(_)));
        thing.map(Brush::Thing)
    }

    /// Makes the document's open step what the rows say, unless they are half typed.
    pub fn apply(&self, document: &mut Document) -> Result<(), Refusal> {
        let Ok(thing) = self.thing() else { return Ok(()) };
        document.cancel();
        let Some(new) = thing else {
            return Setting::ALL.into_iter().zip(&self.rows).try_for_each(|(setting, row)| {
                let is_new = setting.of(document.level()) != row.value();
                document
                    .edit(|draft| if is_new { draft.choose(setting, &row.value()) } else { Ok(()) })
            });
        };
        let changes_all =
            self.rows.get(new.kind().fields.len()).is_some_and(|row| row.text != ONLY_THIS);
        document.edit(|draft| match self.subject {
            Subject::Placed { ref thing, .. } if *thing == new => Ok(()),
            Subject::Placed { glyph, is_own, .. } if is_own || changes_all => {
                draft.define(glyph, &new)
            }
            Subject::Placed { cell, .. } => Brush::Thing(new).paint(draft, [cell].into_iter()),
            Subject::Entry { glyph, .. } => draft.define(glyph, &new),
            Subject::Level | Subject::Brush(_) => Ok(()),
        })
    }

    /// With `is_fine`, a number moves by one at a time.
    pub fn answer(&mut self, answer: Answer, is_fine: bool) {
        if let Answer::Focus(row) | Answer::Adjust(row, _) | Answer::Choose(row, _) = answer {
            // The click may have been on a longer form, which has closed since it was drawn.
            if row >= self.rows.len() {
                return;
            }
            self.focus = row;
            self.rows[row].enter();
        }
        match answer {
            Answer::Adjust(row, by) => self.rows[row].adjust(by, is_fine),
            Answer::Choose(row, word) => self.rows[row].choose(word),
            _ => {}
        }
    }

    pub fn key(&mut self, chord: &Chord, text: &str) {
        let by = match chord.key.as_str() {
            "Tab" if chord.shift => self.rows.len() - 1,
            "↑" => self.rows.len() - 1,
            "↓" | "Tab" => 1,
            _ => return self.rows[self.focus].key(chord, text),
        };
        self.answer(Answer::Focus((self.focus + by) % self.rows.len()), false);
    }
}
