//! The things that furnish a level.

mod cart;
mod gates;
mod landmarks;
mod launchers;
mod locks;
pub mod pickups;
mod platforms;

use super::studio::Sprite;

pub fn sprites() -> Vec<Sprite> {
    let families = [
        pickups::sprites,
        landmarks::sprites,
        launchers::sprites,
        platforms::sprites,
        locks::sprites,
        gates::sprites,
        cart::sprites,
    ];
    families.iter().flat_map(|family| family()).collect()
}
