//! A field of a legend entry: what it may hold, and how it is read and written.

use std::{fmt, ops::RangeInclusive, sync::Arc};

use super::{
    Thing, Unit,
    reading::{Node, Problem, Report, quoted},
    thing::Contents,
};
use crate::rules::{Aim, Side, Speed, Ticks};

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub form: Form,
    pub help: &'static str,
    /// What its number is counted in, unless that is a plain count.
    pub unit: Option<Unit>,
    pub(super) get: fn(&Thing) -> Option<Value>,
    pub(super) put: fn(&mut Thing, Node) -> Result<(), Problem>,
}

/// What a field may hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Number(RangeInclusive<i32>),
    /// A number in 8.8, which is shown in hexadecimal.
    Speed(RangeInclusive<i32>),
    /// One of these words. A flag is a choice of `false` and `true`.
    Choice(&'static [&'static str]),
    Text,
}

/// What a field holds. It displays as it is written in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    Speed(i32),
    Choice(String),
    Text(String),
}

impl Field {
    /// # Panics
    ///
    /// If `thing` is not of the kind that this field belongs to.
    pub fn get(&self, thing: &Thing) -> Value {
        (self.get)(thing).expect("a field is used with its own kind")
    }

    /// Sets the field from text such as `90` or `Konami`, or says why not.
    pub fn set(&self, thing: &mut Thing, ron: &str) -> Result<(), String> {
        Node::root(ron).and_then(|node| self.read(thing, node)).map_err(|error| error.to_string())
    }

    pub(super) fn read(&self, thing: &mut Thing, node: Node) -> Result<(), Problem> {
        let (Form::Number(range) | Form::Speed(range)) = &self.form else {
            return (self.put)(thing, node);
        };
        let node = node.unwrapped();
        if number(node, range).is_some() {
            return (self.put)(thing, node);
        }
        let Self { name, form, help, unit, .. } = self;
        let message =
            format!("`{name}` must be a whole number from {form}, not {}", quoted(node.text));
        let advice = unit.and_then(|unit| unit.advice(node.text, range));
        let advice = advice.map(|advice| advice + "; ").unwrap_or_default();
        Err(node.error(message).help(format!("{advice}`{name}` is {help}")))
    }

    /// Warns of a number that is allowed, but looks as if it was counted in another unit.
    /// Whoever writes one in hexadecimal means it.
    pub(super) fn check_unit(&self, node: Node, report: &mut Report) {
        if let (Form::Number(range) | Form::Speed(range), Some(unit)) = (&self.form, self.unit)
            && !node.text.contains("0x")
            && let Some(number) = number(node.unwrapped(), range)
            && let Some(other) = unit.mistaken_for(number)
        {
            let message =
                format!("`{}` is in {}, but {number} looks like {other}", self.name, unit.name());
            let advice = unit.advice(&number.to_string(), range);
            let advice = advice.map(|advice| advice + "; ").unwrap_or_default();
            let help = format!("{advice}to keep it as it is, write {number:#04X}");
            report.add(Problem::warning(node.span(), message).help(help));
        }
    }
}

fn number(node: Node, range: &RangeInclusive<i32>) -> Option<i32> {
    node.number((*range.start()).into()..=(*range.end()).into()).map(|number| number as i32)
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(range) => write!(f, "{} to {}", range.start(), range.end()),
            Self::Speed(range) => {
                let (least, most) = (*range.start(), *range.end());
                write!(f, "{} to {} ({least} to {most})", Speed(least), Speed(most))
            }
            Self::Choice(words) => f.write_str(&words.join(", ")),
            Self::Text => write!(f, "up to {} characters", super::LONGEST_SIGN),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Speed(speed) => Speed(*speed).fmt(f),
            Self::Choice(word) => word.fmt(f),
            Self::Text(text) => f.write_str(&ron::to_string(text).map_err(|_| fmt::Error)?),
        }
    }
}

macro_rules! values {
    ($($($type:ty),+ => |$it:ident| $value:expr;)*) => {$($(
        impl From<&$type> for Value {
            fn from($it: &$type) -> Self {
                $value
            }
        }
    )+)*};
}

values! {
    u8 => |number| Self::Number((*number).into());
    i32 => |number| Self::Number(*number);
    Ticks => |ticks| Self::Number(ticks.0 as i32);
    Speed => |speed| Self::Speed(speed.0);
    bool, Aim, Side, Contents => |choice| Self::Choice(ron::to_string(choice).expect("a word"));
    Arc<str> => |text| Self::Text(text.to_string());
}
