//! The level's name, author, physics and looks, and how they are written into a draft.

use super::{
    Draft, Refusal,
    items::{insert_after, insert_before},
    outline::Reading,
};
use crate::level::{Field, Header, Level, Schema, Value};

/// A field of the level that is one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Name,
    Author,
    Physics,
    Theme,
    Mood,
}

impl Setting {
    pub const ALL: [Self; 5] = [Self::Name, Self::Author, Self::Physics, Self::Theme, Self::Mood];

    pub fn field(self) -> &'static Field {
        let is_mine = |field: &&Field| field.name.eq_ignore_ascii_case(&format!("{self:?}"));
        Header::SHAPE.fields().iter().find(is_mine).expect("a setting is a field of the level")
    }

    pub fn name(self) -> &'static str {
        self.field().name
    }

    pub fn of(self, level: &Level) -> Value {
        match self {
            Self::Name => Value::Text(level.name.clone()),
            Self::Author => Value::Text(level.author.clone().unwrap_or_default()),
            Self::Physics => level.physics.value(),
            Self::Theme => level.theme.value(),
            Self::Mood => level.mood.value(),
        }
    }
}

impl Draft {
    /// Writes a setting, in place if the file has it already.
    pub fn choose(&mut self, setting: Setting, value: &Value) -> Result<(), Refusal> {
        let (line_break, item) = (self.line_break(), format!("{}: {value}", setting.name()));
        self.rewrite(|text, Reading { layout, .. }| {
            let before_map = layout.fields.iter().take_while(|it| it.name != "map").last();
            match (layout.field(setting.name()), before_map) {
                (Some(field), _) => text.replace_range(field.value.clone(), &value.to_string()),
                (None, Some(last)) if setting != Setting::Name => {
                    insert_after(text, last.key.start..last.value.end, &item, line_break);
                }
                (None, _) => insert_before(text, layout.fields[0].key.start, &item, line_break),
            }
        })
    }
}
