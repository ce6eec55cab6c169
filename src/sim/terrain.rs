//! The map as it stands now, with its broken crates and fallen ledges.

use std::{ops::Range, sync::Arc};

use bevy::ecs::prelude::*;

use super::{Tally, ThingSet};
use crate::{
    level::{Cell, Level, Tile},
    rules::Physics,
};

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub level: Arc<Level>,
    /// The things that are out of play until the hero next appears.
    pub gone: ThingSet,
    /// The columns that an ambush has shut, which keep its foes in and all others out.
    pub(super) gates: Option<[i32; 2]>,
}

impl Terrain {
    pub fn new(level: Arc<Level>) -> Self {
        Self { gone: ThingSet::none_of(&level.things), level, gates: None }
    }

    /// The map as a hero finds it who appears with this much achieved.
    pub(super) fn after(level: Arc<Level>, tally: &Tally) -> Self {
        let mut terrain = Self::new(level.clone());
        for lock in level.things.wiring.locks.iter().filter(|lock| tally.has_opened(lock)) {
            lock.doors.iter().for_each(|&door| _ = terrain.gone.insert(door));
        }
        terrain
    }

    /// What a cell acts as: a crate or a door is rock, and a crumbling ledge a ledge, until it is gone.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.level.grid.tile(cell) {
            Tile::Crate | Tile::Door => self.unless_gone(cell, Tile::Rock),
            Tile::Crumble => self.unless_gone(cell, Tile::Ledge),
            tile => tile,
        }
    }

    /// The terrain as a body meets it. Columns outside `walls`, if there are any, are rock.
    pub fn within(&self, walls: Option<Range<i32>>) -> Space<'_> {
        Space { terrain: self, columns: walls.unwrap_or(i32::MIN..i32::MAX) }
    }

    /// The same with no walls added.
    pub fn space(&self) -> Space<'_> {
        self.within(None)
    }

    #[cold]
    fn unless_gone(&self, cell: Cell, tile: Tile) -> Tile {
        let gone = self.level.things.at(cell).is_some_and(|(id, _)| self.gone.contains(id));
        if gone { Tile::Air } else { tile }
    }
}

/// The tiles that a body moves among.
pub struct Space<'a> {
    terrain: &'a Terrain,
    columns: Range<i32>,
}

impl Space<'_> {
    #[inline]
    pub(super) fn grip(&self, cell: Cell) -> Option<Physics> {
        self.terrain.level.grid.grip(cell)
    }

    #[inline]
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        let is_gate = self.terrain.gates.is_some_and(|gates| gates.contains(&cell.x));
        if self.columns.contains(&cell.x) && !is_gate {
            self.terrain.tile(cell)
        } else {
            Tile::Rock
        }
    }
}
