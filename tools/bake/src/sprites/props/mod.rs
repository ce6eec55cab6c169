//! The things that furnish a level.

mod landmarks;
mod launchers;
pub mod pickups;
mod platforms;

use super::studio::Sprite;

pub fn sprites() -> Vec<Sprite> {
    let families = [pickups::sprites, landmarks::sprites, launchers::sprites, platforms::sprites];
    families.iter().flat_map(|family| family()).collect()
}
