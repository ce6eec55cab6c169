//! The small enemies.

mod beetle;
mod frog;
mod guard;
mod turret;
mod wasp;

use super::studio::Sprite;

pub fn sprites() -> Vec<Sprite> {
    let families = [beetle::sprites, frog::sprites, wasp::sprites, guard::sprites, turret::sprites];
    families.iter().flat_map(|family| family()).collect()
}
