//! A screen that the hero is shut into for a fight.

use std::ops::Range;

use super::prelude::*;
use crate::{
    level::{Cell, TILE},
    rules::{Area, Pixel},
};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_resource::<Arena>();
}

/// The arena that the hero is shut in, if any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arena(pub Option<Area>);

impl Arena {
    /// The columns that the hero is kept to.
    pub fn walls(&self) -> Option<Range<i32>> {
        self.0.map(|area| area.min.x / TILE..area.max.x / TILE)
    }

    pub(in crate::sim) fn admits(&self, at: Pixel) -> bool {
        self.walls().is_none_or(|columns| columns.contains(&Cell::of(at).x))
    }
}
