//! A value of any declared type, for code that works on all of them alike.

use std::fmt::{self, Display};

use super::{Field, Mirror, Schema, Shape};
use crate::rules::{Angle, Speed};

/// It displays as the shortest RON that reads back as it. `{:#}` gives what `serde` needs, which
/// knows of no default that depends on another field.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    None,
    Number(i32),
    Speed(i32),
    Choice(String),
    Text(String),
    Glyph(char),
    List(Vec<Value>),
    /// Every field, in the declaration's order.
    Struct(Vec<(&'static Field, Value)>),
    Variant(&'static Field, Box<Value>),
}

impl Value {
    /// The variant `name` of `E`.
    pub fn variant<E: Schema, T: Schema>(name: &str, held: &T) -> Self {
        let variants = if let Shape::Enum(_, variants) = E::SHAPE { variants() } else { &[] };
        let variant = variants.iter().find(|it| it.name == name).expect("a variant of the enum");
        Self::Variant(variant, Box::new(held.value()))
    }

    /// The fields of a struct, or of the struct in a variant.
    pub fn into_fields(self) -> Vec<(&'static Field, Self)> {
        match self {
            Self::Struct(fields) => fields,
            Self::Variant(_, held) => held.into_fields(),
            _ => Vec::new(),
        }
    }

    /// Calls `visit` with each plain value at any depth, and the field that it is in.
    pub fn for_each(&mut self, visit: &mut dyn FnMut(&Field, &mut Self)) {
        self.walk(None, visit);
    }

    fn walk(&mut self, field: Option<&Field>, visit: &mut dyn FnMut(&Field, &mut Self)) {
        match self {
            Self::List(items) => items.iter_mut().for_each(|item| item.walk(field, visit)),
            Self::Struct(fields) => fields.iter_mut().for_each(|(f, it)| it.walk(Some(f), visit)),
            Self::Variant(variant, held) => held.walk(Some(variant), visit),
            plain => field.into_iter().for_each(|field| visit(field, plain)),
        }
    }

    /// What does to the left what this does to the right.
    pub fn mirrored(mut self) -> Self {
        self.for_each(&mut |field, value| match (value, field.mirror.zip(field.numbers())) {
            (Self::Choice(word), _) if word == "Left" => *word = "Right".into(),
            (Self::Choice(word), _) if word == "Right" => *word = "Left".into(),
            (Self::Number(it) | Self::Speed(it), Some((Mirror::Negated, (range, _)))) => {
                *it = (-*it).clamp(*range.start(), *range.end());
            }
            (Self::Number(it), Some((Mirror::Heading, _))) => {
                *it = (Angle::LEFT - Angle::from_degrees(*it as u8)).degrees().into();
            }
            _ => {}
        });
        self
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_for_serde = f.alternate();
        let show = |it: &Self| if is_for_serde { format!("{it:#}") } else { it.to_string() };
        f.write_str(&match self {
            Self::None => "None".to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Speed(speed) => Speed(*speed).to_string(),
            Self::Choice(word) => word.clone(),
            Self::Text(text) => ron::to_string(text).map_err(|_| fmt::Error)?,
            Self::Glyph(glyph) => ron::to_string(glyph).map_err(|_| fmt::Error)?,
            Self::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(show)).join(", ")),
            Self::Struct(fields) => {
                let others = if is_for_serde { &[] } else { &fields[..] };
                let needed = fields.iter().filter(|(field, it)| *it != field.unwritten(others));
                let needed = needed.map(|(field, it)| format!("{}: {}", field.name, show(it)));
                format!("({})", Vec::from_iter(needed).join(", "))
            }
            Self::Variant(Field { name, .. }, held) => match (&**held, show(held)) {
                (Self::Struct(_), fields) if fields == "()" => name.to_string(),
                (Self::Struct(_), fields) => format!("{name}{fields}"),
                (_, held) => format!("{name}({held})"),
            },
        })
    }
}
