//! What a run has achieved. Unlike the rest of the world, it outlasts a death.

use bevy::ecs::prelude::*;

use super::{GameEvent, GameEvents, ThingSet, hero::Hero, locks::Opening};
use crate::{
    level::{Cell, Level},
    rules::{Pixel, Ticks},
};

/// Each time that this many tangerines have been collected, a heart comes back.
const TANGERINES_FOR_A_HEART: u32 = 50;

#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// All that has been collected, reached, emptied, tripped, opened or beaten for good.
    pub taken: ThingSet,
    /// The glyphs of the shut doors that the hero holds keys to.
    pub keys: Vec<char>,
    /// Those of this run, in order.
    pub openings: Vec<Opening>,
    pub tangerines: u32,
    pub stars: u32,
    /// The goal is shut until this is zero.
    pub bosses_left: u32,
    /// Where the hero comes back.
    pub checkpoint: Cell,
    pub hits: u32,
    pub deaths: u32,
    /// The length of the run, once it is won.
    pub time: Option<Ticks>,
}

impl Tally {
    pub(super) fn new(level: &Level, start: Cell) -> Self {
        let bosses = level.things.iter().filter(|(_, p)| p.thing.kind().bars_goal);
        Self {
            taken: ThingSet::none_of(&level.things),
            keys: Vec::new(),
            openings: Vec::new(),
            tangerines: 0,
            stars: 0,
            bosses_left: bosses.count() as u32,
            checkpoint: start,
            hits: 0,
            deaths: 0,
            time: None,
        }
    }

    pub(super) fn add_tangerine(&mut self, hero: &mut Hero, at: Pixel, events: &mut GameEvents) {
        self.tangerines += 1;
        events.send(GameEvent::GotTangerine, at);
        if self.tangerines.is_multiple_of(TANGERINES_FOR_A_HEART) {
            hero.heal(at, events);
        }
    }
}
