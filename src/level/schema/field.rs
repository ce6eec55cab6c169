//! A field of a struct, or what a variant holds: its name, help, default and limits.

use std::ops::RangeInclusive;

use super::{Schema, Shape, Value};
use crate::{
    level::{LONGEST_NAME, LONGEST_SIGN, Unit},
    rules::Speed,
};

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub help: &'static str,
    pub shape: Shape,
    pub default: fn() -> Value,
    pub mirror: Option<Mirror>,
    pub is_cosmetic: bool,
    pub is_speech: bool,
    /// How a warning refers to its text.
    pub noun: &'static str,
    range: Option<RangeInclusive<i32>>,
    unit: Option<Unit>,
    zero_with: Option<&'static str>,
}

/// What becomes of a number when left and right change places.
#[derive(Clone, Copy, Debug)]
pub enum Mirror {
    Same,
    Negated,
    /// It is a direction, in 256ths of a turn.
    Heading,
}

/// What a declaration can say of a field. Limits hold for each number in an `Option` or a list.
impl Field {
    pub const fn range(self, range: RangeInclusive<i32>) -> Self {
        Self { range: Some(range), ..self }
    }

    /// `Ticks` and `Speed` bring their own.
    pub const fn unit(self, unit: Unit) -> Self {
        Self { unit: Some(unit), ..self }
    }

    /// An angle, or a number that can be negative, must say. A `Side` turns by itself.
    pub const fn mirror(self, mirror: Mirror) -> Self {
        Self { mirror: Some(mirror), ..self }
    }

    /// It makes no difference to play, so the fingerprint leaves it out.
    pub const fn cosmetic(self) -> Self {
        Self { is_cosmetic: true, ..self }
    }

    /// It is text that may have several lines and name buttons. Other text is a name.
    pub const fn speech(self) -> Self {
        Self { is_speech: true, ..self }
    }

    pub const fn called(self, noun: &'static str) -> Self {
        Self { noun, ..self }
    }

    /// Its default is 0 where `other` isn't. Nobody who asks for a lift that goes up expects it to
    /// keep going right as well.
    pub const fn zero_with(self, other: &'static str) -> Self {
        Self { zero_with: Some(other), ..self }
    }
}

impl Field {
    pub const fn new<T: Schema>(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help: help.trim_ascii(),
            shape: T::SHAPE,
            default: || Value::None,
            mirror: None,
            is_cosmetic: false,
            is_speech: false,
            noun: "this text",
            range: None,
            unit: None,
            zero_with: None,
        }
    }

    pub const fn or(self, default: fn() -> Value) -> Self {
        Self { default, ..self }
    }

    /// The range and the unit of the numbers in it.
    pub fn numbers(&self) -> Option<(RangeInclusive<i32>, Option<Unit>)> {
        let mut shape = &self.shape;
        while let Shape::Optional(inner) | Shape::List(inner) = shape {
            shape = inner;
        }
        let Shape::Number(range, unit) = shape else { return None };
        Some((self.range.as_ref().unwrap_or(range).clone(), self.unit.or(*unit)))
    }

    /// Its shape, whether or not it may be `None`.
    pub fn present(&self) -> &Shape {
        if let Shape::Optional(shape) = self.shape { shape } else { &self.shape }
    }

    /// What it may hold, in the guide's words.
    pub fn allowed(&self) -> String {
        match (self.numbers().map(|(range, unit)| (range.into_inner(), unit)), self.present()) {
            (Some(((least, most), Some(Unit::Speed))), _) => {
                format!("{} to {} ({least} to {most})", Speed(least), Speed(most))
            }
            (Some(((least, most), _)), _) => format!("{least} to {most}"),
            (_, Shape::Choice(_, words)) => words().join(", "),
            (_, Shape::Text) if self.is_speech => format!("up to {LONGEST_SIGN} characters"),
            (_, Shape::Text) => format!("up to {LONGEST_NAME} characters"),
            (_, Shape::Glyph) => "a glyph".to_owned(),
            _ => "see below".to_owned(),
        }
    }

    /// What it is if it isn't written, beside these other fields.
    pub(super) fn unwritten(&self, others: &[(&Self, Value)]) -> Value {
        match others.iter().find(|(other, _)| Some(other.name) == self.zero_with) {
            Some((_, value)) if *value != Value::Number(0) => Value::Number(0),
            _ => (self.default)(),
        }
    }
}

/// Only fields of one type are ever compared.
impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
