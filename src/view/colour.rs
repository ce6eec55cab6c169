//! Colours, as a paint program has them.

/// Red, green, blue and alpha. Colours are mixed as they are stored, with no gamma step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    pub const BLACK: Self = Self::hex(0x000000);
    /// The near-black of outlines and shadows.
    pub const INK: Self = Self::hex(0x140C1C);

    /// The yellow of stars, and of a bullet that is sent back.
    pub const GOLD: Self = Self::hex(0xFFD83C);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// The same colour, from clear at 0 to opaque at 255.
    pub const fn alpha(mut self, alpha: u8) -> Self {
        self.0[3] = alpha;
        self
    }

    /// How opaque the colour is.
    pub const fn opacity(self) -> u8 {
        self.0[3]
    }

    /// The colour that is `share` 255ths of the way to `other`.
    pub fn mix(self, other: Self, share: u8) -> Self {
        Self(std::array::from_fn(|i| {
            scale(self.0[i], u8::MAX - share).saturating_add(scale(other.0[i], share))
        }))
    }

    /// The colour as seen through glass of the colour `tint`.
    pub fn tinted(self, tint: Self) -> Self {
        Self(std::array::from_fn(|i| scale(self.0[i], tint.0[i])))
    }
}

/// `share` 255ths of `value`, to the nearest.
fn scale(value: u8, share: u8) -> u8 {
    ((u16::from(value) * u16::from(share) + 127) / 255) as u8
}
