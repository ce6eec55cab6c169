//! The types that a level's file holds, each declared once with [`schema!`](crate::schema).
//!
//! `serde` builds the values. It stops at its first error and knows no ranges, so a declaration
//! also gives its type a [`Shape`], against which the text is checked first. The editor's forms,
//! the fingerprint and the guide's test go by the same shape.

mod declare;
mod field;
mod read;
mod value;

use std::{ops::RangeInclusive, sync::Arc};

pub use field::{Field, Mirror};
pub(super) use read::{build, read, read_fields};
use serde::de::{self, DeserializeOwned, value::StrDeserializer};
pub use value::Value;

use super::{
    Diagnostics, Unit,
    reading::{Node, Report},
};
use crate::rules::{Aim, Physics, Side, Speed, Ticks};

/// What a type looks like in a file.
#[derive(Debug)]
pub enum Shape {
    Number(RangeInclusive<i32>, Option<Unit>),
    /// What the words name, and the words.
    Choice(&'static str, fn() -> &'static [&'static str]),
    Text,
    /// A character of the map.
    Glyph,
    Optional(&'static Shape),
    List(&'static Shape),
    Struct(&'static [Field]),
    /// What the variants name, and a field for what each holds.
    Enum(&'static str, fn() -> &'static [Field]),
}

impl Shape {
    pub const fn fields(&self) -> &'static [Field] {
        if let Self::Struct(fields) = self { fields } else { &[] }
    }
}

/// A type that a level's file can hold.
pub trait Schema: DeserializeOwned {
    const SHAPE: Shape;

    fn value(&self) -> Value;

    /// Reads one by itself. A bad field keeps its default.
    fn parse(text: &str) -> (Option<Self>, Diagnostics) {
        let mut report = Report::default();
        let it = report.keep(Node::root(text)).and_then(|node| read(node, &mut report));
        (it, report.finish("", text))
    }
}

macro_rules! shapes {
    ($($(for<$item:ident>)? [$type:ty]: $shape:expr, |$it:pat_param| $value:expr;)*) => {$(
        impl $(<$item: Schema>)? Schema for $type {
            const SHAPE: Shape = $shape;

            fn value(&self) -> Value {
                let $it = self;
                $value
            }
        }
    )*};
}

shapes! {
    [u8]: Shape::Number(0..=255, None), |&it| Value::Number(it.into());
    [i8]: Shape::Number(-128..=127, None), |&it| Value::Number(it.into());
    [u16]: Shape::Number(0..=65535, None), |&it| Value::Number(it.into());
    [i32]: Shape::Number(i32::MIN..=i32::MAX, None), |&it| Value::Number(it);
    [Ticks]: Shape::Number(1..=3600, Some(Unit::Ticks)), |it| Value::Number(it.0 as i32);
    [Speed]: Shape::Number(0..=0x1000, Some(Unit::Speed)), |it| Value::Speed(it.0);
    [bool]: Shape::Choice("value", || &["false", "true"]), |it| Value::Choice(it.to_string());
    [char]: Shape::Glyph, |&it| Value::Glyph(it);
    [Arc<str>]: Shape::Text, |it| Value::Text(it.to_string());
    [()]: Shape::Struct(&[]), |()| Value::Struct(Vec::new());
    for<T> [Option<T>]: Shape::Optional(&T::SHAPE), |it| it.as_ref().map_or(Value::None, T::value);
    for<T> [Arc<[T]>]: Shape::List(&T::SHAPE), |it| Value::List(it.iter().map(T::value).collect());
}

crate::schema!(words Aim, Physics, Side);

/// The names of an enum's variants, which `serde` gives away when it is offered a wrong one.
pub fn words_of<T: DeserializeOwned>() -> &'static [&'static str] {
    #[derive(Debug, thiserror::Error)]
    #[error("expected one of {0:?}")]
    struct Expected(&'static [&'static str]);

    impl de::Error for Expected {
        fn custom<M>(_: M) -> Self {
            Self(&[])
        }

        fn unknown_variant(_: &str, words: &'static [&'static str]) -> Self {
            Self(words)
        }
    }
    T::deserialize(StrDeserializer::<Expected>::new("")).err().map_or(&[], |it| it.0)
}
