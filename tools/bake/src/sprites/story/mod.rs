//! The cast and the sets of the opening and the ending.

mod airship;
pub mod baron;
mod home;
mod places;

use super::studio::Sprite;

pub fn sprites() -> Vec<Sprite> {
    [baron::sprites, airship::sprites, home::sprites, places::sprites]
        .iter()
        .flat_map(|family| family())
        .collect()
}
