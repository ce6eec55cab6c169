//! Effects: light, smoke, debris and the fronts of chases.

mod chases;
mod clouds;
mod debris;
mod flashes;

use super::studio::Sprite;

pub fn sprites() -> Vec<Sprite> {
    [clouds::sprites, flashes::sprites, debris::sprites, chases::sprites]
        .iter()
        .flat_map(|family| family())
        .collect()
}

/// Fast at first and slowing to a stop, as anything thrown out by a bang is.
fn eased(time: f32) -> f32 {
    1.0 - (1.0 - time).powi(3)
}
