//! What covers what.

/// The layers of a picture, back to front. Inside one, a later stamp covers an earlier one.
///
/// From `Decor` to `Marks`, positions are in the map. The others are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Backdrop,
    Decor,
    Terrain,
    Props,
    Foes,
    Hero,
    Effects,
    Weather,
    Bullets,
    Marks,
    Hud,
    Menu,
    Notice,
}

impl Layer {
    pub(super) const ALL: [Self; 13] = {
        use Layer::*;
        [
            Backdrop, Decor, Terrain, Props, Foes, Hero, Effects, Weather, Bullets, Marks, Hud,
            Menu, Notice,
        ]
    };

    /// How much z each layer has to itself.
    pub const DEPTH: f32 = 10.0;

    /// Whether the layer scrolls and zooms with the map.
    pub fn is_in_map(self) -> bool {
        (Self::Decor..=Self::Marks).contains(&self)
    }

    /// Where the layer's z begins. A tilemap at `z() + n`, for `n` from 0 to 8, lies over the
    /// layers before this one and under this one's stamps.
    pub fn z(self) -> f32 {
        f32::from(self as u8) * Self::DEPTH
    }
}
