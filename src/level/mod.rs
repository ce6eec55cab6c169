//! Levels: what one holds, and how RON text becomes one.
//!
//! [`parse`] reads the [`Header`] and the legend by their [`Schema`], and then the picture. Last, it
//! looks for what can't be meant.

pub mod arena;
pub mod catalogue;
mod comment;
mod fingerprint;
mod grid;
mod kind;
mod layout;
mod legend;
mod lettering;
mod lint;
mod map;
mod parse;
mod reach;
pub mod reading;
mod schema;
mod secrets;
mod sign;
mod source;
mod starter;
pub mod thing;
mod things;
mod wiring;

pub use catalogue::Catalogue;
pub use grid::{Cell, Grid, Patch, Ramp, TILE, Tile};
pub use kind::{Kind, row_of};
pub use layout::{FieldSpans, Layout, LegendEntry, MapLayout, MapOrigin};
pub use legend::{START, TERRAIN, TerrainGlyph, is_claimable};
pub use map::{MOST_THINGS, TALLEST, WIDEST};
pub use parse::{Header, Loaded, field_names, load, parse};
pub use reading::{Diagnostic, Diagnostics, Excerpt, Place, Severity, Span, Unit};
pub use schema::{Field, Mirror, Schema, Shape, Value, words_of};
pub use secrets::{Secret, Secrets};
use serde::{Deserialize, Serialize};
pub use sign::{LONGEST_NAME, LONGEST_SIGN, SIGN_BUTTONS, tidied};
pub use source::Source;
pub use starter::starter;
pub use thing::{KINDS, TALLEST_TOUCH, Thing};
pub use things::{Placed, ThingId, Things};
pub use wiring::{Lock, Wiring};

use crate::rules::Physics;

/// A level that has been checked, and can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub author: Option<String>,
    pub physics: Physics,
    pub theme: Theme,
    pub mood: Mood,
    pub grid: Grid,
    pub start: Cell,
    pub things: Things,
    /// Worked out from the grid and the start.
    pub secrets: Secrets,
    /// Where the map is in its file.
    pub origin: MapOrigin,
    pub source: Source,
}

impl Level {
    /// The cell of the checkpoint with this number, counting from 1 at the left of the map.
    pub fn checkpoint(&self, number: usize) -> Option<Cell> {
        self.things.all(Thing::Checkpoint).nth(number.checked_sub(1)?).map(|(_, cell)| cell)
    }

    /// The line and column of a cell in the level's file.
    pub fn place_of(&self, cell: Cell) -> Place {
        self.origin.place_of(cell)
    }

    /// The secret that hides a cell, if any does.
    #[inline]
    pub fn secret_at(&self, cell: Cell) -> Option<Secret> {
        self.secrets.at(&self.grid, cell)
    }

    /// Whether the hero can appear in a cell, if only curled up.
    pub fn can_start_in(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && !self.grid.tile(cell).is_solid()
    }
}

crate::schema!(words Theme, Mood);

/// Picks the scenery and the music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    Jungle,
    Glacier,
    Works,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Jungle, Self::Glacier, Self::Works];

    /// The theme of a level that names none.
    pub const fn for_physics(physics: Physics) -> Self {
        match physics {
            Physics::Normal => Self::Jungle,
            Physics::Ice => Self::Glacier,
        }
    }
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
