//! What covers what.

/// The layers of a picture, back to front. Inside one, a later stamp covers an earlier one.
///
/// Tilemaps lie just under the stamps of `Terrain`.
///
/// From `Decor` to `Marks`, positions are in the map. The others are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Backdrop,
    Decor,
    Terrain,
    /// What a false wall hid, once it has faded.
    Interior,
    /// It shows only against rock, so it can lie under all that must be read.
    Foreground,
    /// A sign's words, which all that moves passes in front of.
    Speech,
    Props,
    Foes,
    /// False walls, over what they hide.
    Cover,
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
    pub(super) const ALL: [Self; 17] = {
        use Layer::*;
        [
            Backdrop, Decor, Terrain, Interior, Foreground, Speech, Props, Foes, Cover, Hero,
            Effects, Weather, Bullets, Marks, Hud, Menu, Notice,
        ]
    };

    /// Whether the layer scrolls and zooms with the map.
    pub fn is_in_map(self) -> bool {
        (Self::Decor..=Self::Marks).contains(&self)
    }
}
