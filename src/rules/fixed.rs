//! Speeds and positions in fixed point, with eight bits of fraction.

use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::{Pixel, Side};

/// Pixels a tick, in 8.8 fixed point: `0x0100` is one pixel.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Speed(pub i32);

/// A place along one axis, in 256ths of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord(pub i32);

/// A speed along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Velocity {
    /// To the right.
    pub x: Speed,
    /// Down.
    pub y: Speed,
}

/// A place on the map, to a 256th of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// From the left edge.
    pub x: Coord,
    /// From the top edge.
    pub y: Coord,
}

impl Speed {
    /// At rest.
    pub const ZERO: Self = Self(0);

    /// This many whole pixels a tick.
    pub const fn pixels(pixels: i32) -> Self {
        Self(pixels << 8)
    }

    /// The speed without its direction.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The way that this speed along x leads, if any.
    pub const fn side(self) -> Option<Side> {
        Side::of(self.0)
    }
}

impl Coord {
    /// The near edge of a pixel.
    pub const fn at(pixel: i32) -> Self {
        Self(pixel << 8)
    }

    /// The pixel that this place is in.
    pub const fn pixel(self) -> i32 {
        self.0 >> 8
    }
}

impl Velocity {
    /// At rest.
    pub const ZERO: Self = Self { x: Speed::ZERO, y: Speed::ZERO };
}

impl Point {
    /// The top left corner of a pixel.
    pub const fn at(pixel: Pixel) -> Self {
        Self { x: Coord::at(pixel.x), y: Coord::at(pixel.y) }
    }

    /// The pixel that this point is in.
    pub const fn pixel(self) -> Pixel {
        Pixel::new(self.x.pixel(), self.y.pixel())
    }
}

/// As a 16-bit console shows it: −7 pixels a tick is `0xF900`.
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "0x{:04X}", self.0 as u16)
    }
}

/// Implements an operator in one line: `Trait::method: Left, Right => Output = |a, b| result`.
macro_rules! operators {
    ($($trait:ident::$method:ident: $left:ty, $right:ty => $output:ty = |$a:ident, $b:ident| $result:expr;)*) => {$(
        impl ops::$trait<$right> for $left {
            type Output = $output;

            #[inline]
            fn $method(self, $b: $right) -> $output {
                let $a = self;
                $result
            }
        }
    )*};
}
pub(super) use operators;

operators! {
    Add::add: Speed, Speed => Speed = |a, b| Speed(a.0 + b.0);
    Sub::sub: Speed, Speed => Speed = |a, b| Speed(a.0 - b.0);
    Mul::mul: Speed, i32 => Speed = |a, n| Speed(a.0 * n);
    Div::div: Speed, i32 => Speed = |a, n| Speed(a.0 / n);
    Shr::shr: Speed, u32 => Speed = |a, bits| Speed(a.0 >> bits);
    Mul::mul: Speed, Side => Speed = |a, side| Speed(a.0 * side.sign());
    // A speed is also how far a tick carries something, so it is the difference of two places.
    Add::add: Coord, Speed => Coord = |a, b| Coord(a.0 + b.0);
    Sub::sub: Coord, Speed => Coord = |a, b| Coord(a.0 - b.0);
    Sub::sub: Coord, Coord => Speed = |a, b| Speed(a.0 - b.0);
    Add::add: Point, Velocity => Point = |a, b| Point { x: a.x + b.x, y: a.y + b.y };
    Sub::sub: Point, Point => Velocity = |a, b| Velocity { x: a.x - b.x, y: a.y - b.y };
}

impl ops::Neg for Speed {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
