//! Everything that a legend can name. Each kind is one entry in one of this folder's files.

/// Declares a file's kinds. An entry is its help, its name, any fields as
/// [`schema!`](crate::schema) takes them, and its traits, which are fields of [`Kind`].
///
/// An enum can't be declared in parts, so this also makes a macro that hands the file's variants
/// to `things!`.
macro_rules! kinds {
    ($group:ident: $(
        $(#[doc = $help:literal])+
        $name:ident $(($type:ident $({ $($fields:tt)+ })?))? { $($trait:ident: $value:expr),* $(,)? }
    )+) => {
        $($($(crate::schema! { pub struct $type { $($fields)+ } })?)?)+

        #[allow(non_upper_case_globals, unused_parens)]
        impl Entries {$(
            pub(super) const $name: Kind = Kind {
                name: stringify!($name),
                help: concat!($($help),+).trim_ascii(),
                fields: <($($type)?)>::SHAPE.fields(),
                make: || Thing::$name $(($type::default()))?,
                is_foe: matches!(stringify!($group).as_bytes(), b"foes" | b"guns"),
                $($trait: $value,)*
                ..Kind::PLAIN
            };
        )+}

        macro_rules! $group {
            ($groups:tt $variants:tt) => {
                things! { $groups $variants $($(#[doc = $help])+ $name $(($type))?,)+ }
            };
        }
    };
}

/// Gathers the variants of each group in turn, and then declares [`Thing`] and [`KINDS`].
macro_rules! things {
    ([$next:ident $($groups:ident)*] [$($variants:tt)*] $($more:tt)*) => {
        $next! { [$($groups)*] [$($variants)* $($more)*] }
    };
    ([] [$($variants:tt)*] $($more:tt)+) => {
        things! { $($variants)* $($more)+ }
    };
    ($($(#[doc = $help:literal])+ $name:ident $(($type:ident))?,)+) => {
        crate::schema! { pub enum Thing { $($(#[doc = $help])+ $name $(($type))?,)+ } }

        /// Every kind of thing, in the order of the editor's palette.
        pub static KINDS: &[Kind] = &[$(Entries::$name),+];

        impl Thing {
            pub fn kind(&self) -> &'static Kind {
                match self {
                    $(Self::$name { .. } => &Entries::$name,)+
                }
            }
        }
    };
}

#[macro_use]
mod ground;
#[macro_use]
mod escapes;
#[macro_use]
mod pickups;
#[macro_use]
mod props;
#[macro_use]
mod locks;
#[macro_use]
mod foes;
#[macro_use]
mod guns;
#[macro_use]
mod bosses;

things! { [pickups props locks foes guns bosses ground escapes] [] }

use std::{ops::RangeInclusive, sync::Arc};

pub use bosses::*;
pub use escapes::*;
pub use foes::*;
pub use guns::*;
pub use locks::*;
pub use pickups::*;
pub use props::*;

use super::{Kind, Mirror::*, Schema, Tile, Unit};
use crate::rules::{Aim, Side, Speed, Ticks};

/// Holds each entry as a constant of the kind's name.
struct Entries;

/// The farthest that a thing may travel from its cell along each axis, in tiles.
pub const LONGEST_TRIP: i32 = 32;

/// No `touch_height` is more than this.
pub const TALLEST_TOUCH: i32 = 7;

const TRIP: RangeInclusive<i32> = -LONGEST_TRIP..=LONGEST_TRIP;
const PERIOD: RangeInclusive<i32> = 30..=3600;
