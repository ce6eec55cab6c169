//! The macro that makes a type, its `serde` derives and its shape from one declaration.

/// Declares a type that a level's file can hold.
///
/// A field has a doc comment, which is its help, a type, a default, and then any of
/// [`Field`](crate::level::Field)'s methods. A variant holds nothing or one value, and is written
/// `Fire(ring: 8)` if that is a struct. A plain enum with `serde`'s derives needs only
/// `schema!(words Name)`.
///
/// ```
/// use arctangutan::{level::Schema, rules::Ticks, schema};
///
/// schema! {
///     pub struct Fire {
///         /// how many bullets fly out
///         ring: u8 = 8, range(1..=32);
///     }
/// }
/// schema! {
///     pub enum Act {
///         /// the ticks to wait
///         Rest(Ticks, range(10..=600)),
///         /// a ring of bullets
///         Fire(Fire),
///     }
/// }
/// assert_eq!(Act::parse("Fire(ring: 3)").0, Some(Act::Fire(Fire { ring: 3 })));
/// ```
#[macro_export]
macro_rules! schema {
    ($(#[$about:meta])* $vis:vis struct $name:ident {$(
        $(#[doc = $help:literal])+
        $field:ident: $type:ty = $default:expr $(, $method:ident $(($argument:expr))?)*;
    )+}) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        $vis struct $name {
            $($(#[doc = $help])+ pub $field: $type,)+
        }

        // With `for<'a>`, a bound that fails leaves the impl out, and is no error.
        impl Copy for $name where $(for<'a> $type: Copy),+ {}

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        impl $crate::level::Schema for $name {
            const SHAPE: $crate::level::Shape = $crate::level::Shape::Struct(&[$(
                $crate::level::Field::new::<$type>(stringify!($field), concat!($($help),+))
                    .or(|| <$type as $crate::level::Schema>::value(&$default))
                    $(.$method($($argument)?))*
            ),+]);

            fn value(&self) -> $crate::level::Value {
                let values = [$($crate::level::Schema::value(&self.$field)),+];
                $crate::level::Value::Struct(Self::SHAPE.fields().iter().zip(values).collect())
            }
        }
    };
    ($(#[$about:meta])* $vis:vis enum $name:ident {$(
        $(#[doc = $help:literal])+
        $variant:ident $(($type:ty $(, $method:ident $(($argument:expr))?)*))?,
    )+}) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        $vis enum $name {
            $($(#[doc = $help])+ $variant $(($type))?,)+
        }

        #[allow(unused_parens)]
        impl $crate::level::Schema for $name {
            const SHAPE: $crate::level::Shape = $crate::level::Shape::Enum(stringify!($name), || {
                const { &[$(
                    $crate::level::Field::new::<($($type)?)>(stringify!($variant), concat!($($help),+))
                        $($(.$method($($argument)?))*)?
                ),+] }
            });

            fn value(&self) -> $crate::level::Value {
                match self {$(
                    Self::$variant $(($crate::schema!(@first it $type)))? => {
                        let held = $crate::schema!(@first $(it $type,)? (&()));
                        $crate::level::Value::variant::<Self, _>(stringify!($variant), held)
                    }
                )+}
            }
        }
    };
    (words $($name:ident),+) => {$(
        impl $crate::level::Schema for $name {
            const SHAPE: $crate::level::Shape =
                $crate::level::Shape::Choice(stringify!($name), $crate::level::words_of::<Self>);

            fn value(&self) -> $crate::level::Value {
                $crate::level::Value::Choice(ron::to_string(self).expect("a word"))
            }
        }
    )+};
    (@first $first:tt $($rest:tt)*) => { $first };
}
