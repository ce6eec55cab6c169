//! The small enemies.

mod beetle;
mod drone;
mod frog;
mod guard;
mod hazards;
mod penguin;
mod porcupine;
mod spitter;
mod turret;
mod walrus;
mod wasp;

use super::studio::Sprite;

pub fn sprites() -> Vec<Sprite> {
    let families = [
        beetle::sprites,
        frog::sprites,
        wasp::sprites,
        guard::sprites,
        turret::sprites,
        porcupine::sprites,
        spitter::sprites,
        penguin::sprites,
        walrus::sprites,
        drone::sprites,
        hazards::sprites,
    ];
    families.iter().flat_map(|family| family()).collect()
}
