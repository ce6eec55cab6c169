//! The HUD's icons, the menus' furniture and the title.

pub mod icons;
mod logo;
mod ornaments;
mod panel;

use super::studio::Sprite;

pub fn sprites() -> Vec<Sprite> {
    [icons::sprites, panel::sprites, logo::sprites, ornaments::sprites]
        .iter()
        .flat_map(|family| family())
        .collect()
}
