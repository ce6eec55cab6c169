//! Levels: what one holds, and how RON text becomes one.

mod grid;
pub mod thing;
mod things;

pub use grid::{Cell, Grid, Ramp, TILE, Tile};
use serde::{Deserialize, Serialize};
pub use thing::Thing;
pub use things::{Placed, ThingId, Things};

use crate::rules::Physics;

/// A level that has been checked, and can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub physics: Physics,
    pub theme: Theme,
    pub mood: Mood,
    pub grid: Grid,
    pub start: Cell,
    pub things: Things,
}

/// Picks the scenery and the music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    Jungle,
    Glacier,
    Works,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Jungle, Self::Glacier, Self::Works];
}

/// Picks one of a theme's backdrops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    #[default]
    Day,
    Dusk,
    Night,
    Deep,
}

impl Mood {
    pub const ALL: [Self; 4] = [Self::Day, Self::Dusk, Self::Night, Self::Deep];
}
