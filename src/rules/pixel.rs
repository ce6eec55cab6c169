//! Whole pixels: points, offsets and boxes.

use std::ops;

use serde::{Deserialize, Serialize};

use super::fixed::operators;

/// The size of the view.
pub const SCREEN: Pixel = Pixel::new(384, 216);

/// A pixel, or the offset from one pixel to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pixel {
    /// To the right.
    pub x: i32,
    /// Down.
    pub y: i32,
}

impl Pixel {
    /// The pixel at (x, y).
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square of this offset's length, which compares lengths without a square root.
    pub const fn length_squared(self) -> i64 {
        (self.x as i64).pow(2) + (self.y as i64).pow(2)
    }

    /// Whether this offset is no longer than `reach` pixels.
    pub const fn is_within(self, reach: i32) -> bool {
        self.length_squared() <= (reach as i64).pow(2)
    }
}

operators! {
    Add::add: Pixel, Pixel => Pixel = |a, b| Pixel::new(a.x + b.x, a.y + b.y);
    Sub::sub: Pixel, Pixel => Pixel = |a, b| Pixel::new(a.x - b.x, a.y - b.y);
}

/// A box of pixels. It holds its left and top edges, but not its right and bottom ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// The top left pixel.
    pub min: Pixel,
    /// One past the bottom right pixel.
    pub max: Pixel,
}

impl Area {
    /// The box of this size with its top left at `corner`.
    pub const fn new(corner: Pixel, size: Pixel) -> Self {
        Self { min: corner, max: Pixel::new(corner.x + size.x, corner.y + size.y) }
    }

    /// The box of this size round `centre`.
    pub const fn around(centre: Pixel, size: Pixel) -> Self {
        Self::new(Pixel::new(centre.x - size.x / 2, centre.y - size.y / 2), size)
    }

    /// The box of this size whose bottom edge has `feet` at its middle.
    pub const fn standing(feet: Pixel, size: Pixel) -> Self {
        Self::new(Pixel::new(feet.x - size.x / 2, feet.y - size.y), size)
    }

    /// The width and the height.
    pub const fn size(self) -> Pixel {
        Pixel::new(self.max.x - self.min.x, self.max.y - self.min.y)
    }

    /// The middle pixel.
    pub const fn centre(self) -> Pixel {
        Pixel::new((self.min.x + self.max.x) >> 1, (self.min.y + self.max.y) >> 1)
    }

    /// This box with `margin` more pixels on every side.
    pub const fn grown(self, margin: i32) -> Self {
        Self {
            min: Pixel::new(self.min.x - margin, self.min.y - margin),
            max: Pixel::new(self.max.x + margin, self.max.y + margin),
        }
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: Pixel::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Pixel::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Whether `pixel` is in the box.
    pub const fn contains(self, pixel: Pixel) -> bool {
        self.min.x <= pixel.x
            && pixel.x < self.max.x
            && self.min.y <= pixel.y
            && pixel.y < self.max.y
    }

    /// Whether the two share a pixel.
    pub const fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }
}

/// One way along x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Side {
    /// Toward smaller x.
    Left,
    /// Toward larger x.
    Right,
}

impl Side {
    /// The side that an offset along x points to, if any.
    pub const fn of(offset: i32) -> Option<Self> {
        match offset {
            ..0 => Some(Self::Left),
            0 => None,
            1.. => Some(Self::Right),
        }
    }

    /// −1 for the left, 1 for the right.
    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    /// The other side.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
