//! A screen that the hero is shut into for a fight.

use std::ops::Range;

use super::prelude::*;
pub use crate::level::arena::{around, floor_of, inside};
use crate::{
    level::{Cell, TILE},
    rules::{Area, Pixel},
};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_resource::<Arena>();
}

/// How far into an arena the hero must be before it shuts.
const THRESHOLD: i32 = 2 * TILE;

/// The arena that the hero is shut in, if any.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arena(pub Option<Area>);

impl Arena {
    /// Shuts `area` if the hero is well inside it and no arena is shut, and says whether it did.
    pub(in crate::sim) fn try_shut(&mut self, area: Area, hero: &Hero, body: &Body) -> bool {
        let shuts = self.0.is_none() && hero.is_in_play() && trigger(area).contains(body.centre());
        if shuts {
            self.0 = Some(area);
        }
        shuts
    }

    /// The columns that the hero is kept to.
    pub fn walls(&self) -> Option<Range<i32>> {
        self.0.map(inside).map(|area| area.min.x / TILE..area.max.x / TILE)
    }

    pub(in crate::sim) fn admits(&self, at: Pixel) -> bool {
        self.walls().is_none_or(|columns| columns.contains(&Cell::of(at).x))
    }
}

/// The part of an arena in which the hero sets it off.
pub fn trigger(arena: Area) -> Area {
    Area::around(arena.centre(), arena.size() - Pixel::new(2 * THRESHOLD, 0))
}

/// The columns of an arena's two gates.
pub fn gates(arena: Area) -> [i32; 2] {
    [arena.min.x / TILE, arena.max.x / TILE - 1]
}
