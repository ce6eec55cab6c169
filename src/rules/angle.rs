//! Angles on a circle of 256 degrees, and their sines from a quarter-wave table.

use std::ops;

use super::{Side, Speed, Velocity, fixed::operators, tables::SINE};

/// An angle from +x toward +y, in 8.8: the high byte is the degree. It wraps by overflowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(pub u16);

impl Angle {
    /// Along +x.
    pub const RIGHT: Self = Self::from_degrees(0);
    /// Along +y: a quarter turn.
    pub const DOWN: Self = Self::from_degrees(64);
    /// Along −x: half a turn.
    pub const LEFT: Self = Self::from_degrees(128);
    /// Along −y.
    pub const UP: Self = Self::from_degrees(192);

    /// So many 256ths of a turn.
    pub const fn from_degrees(degrees: u8) -> Self {
        Self((degrees as u16) << 8)
    }

    /// `part` out of `whole` of a turn.
    pub const fn of_turn(part: u32, whole: u32) -> Self {
        Self((((part % whole) as u64) * 0x1_0000 / whole as u64) as u16)
    }

    /// The whole degrees, without the fraction.
    pub const fn degrees(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// How far apart two angles are, the short way round, in 256ths of a degree.
    pub const fn distance(self, other: Self) -> u16 {
        (self.0.wrapping_sub(other.0) as i16).unsigned_abs()
    }

    /// `length` times the sine.
    ///
    /// The size is rounded before the sign is put on, so mirrored angles give mirrored results.
    pub fn sin(self, length: Speed) -> Speed {
        let within_half = self.0 % Self::LEFT.0;
        let folded = within_half.min(Self::LEFT.0 - within_half);
        let entry = |degree: u16| SINE.get(usize::from(degree)).map_or(256, |&sine| sine.into());
        let (low, high): (i64, i64) = (entry(folded >> 8), entry((folded >> 8) + 1));
        let sine = (low << 8) + (high - low) * i64::from(folded & 0xFF);
        let size = Speed(((i64::from(length.0) * sine + 0x8000) >> 16) as i32);
        if self.0 < Self::LEFT.0 { size } else { -size }
    }

    /// `length` times the cosine.
    pub fn cos(self, length: Speed) -> Speed {
        (self + Self::DOWN).sin(length)
    }

    /// The side that it points to, unless it is straight up or down.
    pub fn side(self) -> Option<Side> {
        self.cos(Speed::pixels(1)).side()
    }

    /// The velocity of something that moves along this angle at `speed`.
    pub fn velocity(self, speed: Speed) -> Velocity {
        Velocity { x: self.cos(speed), y: self.sin(speed) }
    }
}

operators! {
    Add::add: Angle, Angle => Angle = |a, b| Angle(a.0.wrapping_add(b.0));
    Sub::sub: Angle, Angle => Angle = |a, b| Angle(a.0.wrapping_sub(b.0));
    Mul::mul: Angle, i32 => Angle = |a, n| Angle(a.0.wrapping_mul(n as u16));
}
