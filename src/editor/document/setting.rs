//! The level's name, physics and looks, and how they are written into a draft.

use super::{
    Draft, Refusal,
    items::{insert_after, insert_before},
    outline::Reading,
};
use crate::level::{Level, Value};

/// A field of the level that is one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Name,
    Physics,
    Theme,
    Mood,
}

impl Setting {
    pub const ALL: [Self; 4] = [Self::Name, Self::Physics, Self::Theme, Self::Mood];

    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Physics => "physics",
            Self::Theme => "theme",
            Self::Mood => "mood",
        }
    }

    pub fn of(self, level: &Level) -> Value {
        match self {
            Self::Name => Value::Text(level.name.clone()),
            Self::Physics => Value::Choice(format!("{:?}", level.physics)),
            Self::Theme => Value::Choice(format!("{:?}", level.theme)),
            Self::Mood => Value::Choice(format!("{:?}", level.mood)),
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
