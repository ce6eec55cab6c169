//! Three ways to find an arctangent in 256 bytes, with no multiply or divide.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Angle, Pixel,
    tables::{ATAN, HELP, LOG},
};

/// How a gunner turns an offset into an angle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    /// One angle for each block of 16 × 16 pixels, so it can miss a target that stands still.
    Konami,
    /// The same table, read after scaling the offset up: it sharpens as the target nears.
    #[default]
    Cyclon,
    /// Subtracts logarithms to find the slope, and is never half a degree out.
    Sharp,
}

impl Aim {
    /// Every method, the roughest first.
    pub const ALL: [Self; 3] = [Self::Konami, Self::Cyclon, Self::Sharp];

    /// The angle that this method fires at a target `offset` from the muzzle.
    #[inline]
    pub fn angle(self, offset: Pixel) -> Angle {
        let (x, y, _) = fold(offset);
        let mut angle = match self {
            Self::Konami => help(x, y),
            Self::Cyclon => cyclon(x, y),
            Self::Sharp => sharp(x, y),
        };
        if offset.x < 0 {
            angle = Angle::LEFT - angle;
        }
        if offset.y < 0 {
            angle = Angle::RIGHT - angle;
        }
        angle
    }

    /// The side, in pixels, of the block of offsets that shares one entry of [`HELP`] with
    /// `offset`. `Sharp` has no blocks.
    pub fn block(self, offset: Pixel) -> Option<i32> {
        let (x, y, halvings) = fold(offset);
        match self {
            Self::Konami => Some(16 << halvings),
            Self::Cyclon => Some(((16 << halvings) >> (x | y).leading_zeros()).max(1)),
            Self::Sharp => None,
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Drops the signs, and halves x and y together until each fits a byte. Says how often it halved.
#[inline]
fn fold(offset: Pixel) -> (u8, u8, u32) {
    let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    let halvings = (x | y | 0xFF).ilog2() - 7;
    ((x >> halvings) as u8, (y >> halvings) as u8, halvings)
}

#[inline]
fn help(x: u8, y: u8) -> Angle {
    Angle::from_degrees(HELP[usize::from(y >> 4)][usize::from(x >> 4)])
}

#[inline]
fn cyclon(x: u8, y: u8) -> Angle {
    on_axis(x, y).unwrap_or_else(|| {
        let doublings = (x | y).leading_zeros();
        help(x << doublings, y << doublings)
    })
}

#[inline]
fn sharp(x: u8, y: u8) -> Angle {
    on_axis(x, y).unwrap_or_else(|| {
        if x == y {
            return Angle::from_degrees(32);
        }
        // The table's 2048ths of a turn are 32 units of an angle each.
        let from_axis = Angle(u16::from(ATAN[slot(lg(x).abs_diff(lg(y)))]) << 5);
        if x > y { from_axis } else { Angle::DOWN - from_axis }
    })
}

/// Zero can't be scaled up and has no logarithm, so the axes are answered first.
#[inline]
fn on_axis(x: u8, y: u8) -> Option<Angle> {
    match (x, y) {
        (_, 0) => Some(Angle::RIGHT),
        (0, _) => Some(Angle::DOWN),
        _ => None,
    }
}

/// The base-2 logarithm of a byte that isn't zero, in 8.8.
#[inline]
fn lg(value: u8) -> u16 {
    let zeros = value.leading_zeros();
    ((7 - zeros as u16) << 8) + u16::from(LOG[usize::from((value << zeros) & 127)])
}

/// The entry of [`ATAN`] for a difference of two logarithms.
///
/// The angle changes fastest near the diagonal, where the difference is small, so the slots are
/// narrowest there.
#[inline]
pub fn slot(difference: u16) -> usize {
    // Slots are 8 wide up to 512, 16 wide up to 1024, and then 32. The least of three lines says so
    // with no branch to mispredict.
    usize::from((difference >> 3).min(32 + (difference >> 4)).min(64 + (difference >> 5)))
}
