//! A number that cannot leave its range, whatever a file says.

use serde::{Deserialize, Serialize};

/// A whole number from `MIN` to `MAX`. Any other becomes the nearer of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub struct Bounded<const MIN: u8, const MAX: u8>(u8);

impl<const MIN: u8, const MAX: u8> Bounded<MIN, MAX> {
    pub const MOST: Self = Self(MAX);

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number moved up or down, as far as the range allows.
    pub fn plus(self, change: i32) -> Self {
        Self::from(i64::from(self) + i64::from(change))
    }
}

impl<const MIN: u8, const MAX: u8> From<i64> for Bounded<MIN, MAX> {
    fn from(number: i64) -> Self {
        Self(number.clamp(MIN.into(), MAX.into()) as u8)
    }
}

impl<const MIN: u8, const MAX: u8> From<Bounded<MIN, MAX>> for i64 {
    fn from(number: Bounded<MIN, MAX>) -> Self {
        number.0.into()
    }
}
