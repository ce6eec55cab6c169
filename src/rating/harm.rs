//! Watches a run for harm: where it came, what did it, and whether it could be seen in time.

use std::collections::VecDeque;

use super::Skill;
use crate::{
    level::{Cell, ThingId},
    rules::{Area, Button::*, Buttons, Pixel, Ticks},
    sim::{
        Body, Game, GameCamera, GameEvent, GameEvents, Snapshot, SpawnId, Spikes,
        hero::harm::hurtbox,
    },
};

/// How far back it remembers, and how often it takes a snapshot.
const MEMORY: usize = 100;
const SNAPSHOT_GAP: u32 = 4;
/// A dodge must last this long past the harm.
const CLEAR: Ticks = Ticks(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cause {
    Spikes,
    Pit,
    /// Its touch or its bullet.
    Thing(ThingId),
}

/// A hit or a death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mishap {
    /// For a pit, where the hero fell past the floor that they had left.
    pub cell: Cell,
    pub cause: Cause,
    pub is_fatal: bool,
    /// Nothing that a regular player could have done, once it was in view, would have avoided it.
    pub was_unseen: bool,
}

#[derive(Default)]
pub struct Witness {
    /// The view on each of the last ticks.
    views: VecDeque<Area>,
    snapshots: VecDeque<Snapshot>,
    /// Where the hero last was at, or over, the level of the floor that they last stood on.
    brink: Pixel,
    floor: i32,
}

impl Witness {
    /// Runs a tick, and gives the harm that it does.
    pub fn tick(&mut self, game: &mut Game, held: Buttons) -> Option<Mishap> {
        if game.time().0.is_multiple_of(SNAPSHOT_GAP) {
            self.snapshots.push_back(game.snapshot());
            self.snapshots
                .drain(..self.snapshots.len().saturating_sub(MEMORY / SNAPSHOT_GAP as usize));
        }
        game.tick(held);
        self.views.push_back(game.get::<GameCamera>().view());
        self.views.drain(..self.views.len().saturating_sub(MEMORY));
        let body = *game.hero().1;
        if body.is_grounded() {
            self.floor = body.feet().y;
        }
        if body.feet().y <= self.floor {
            self.brink = body.feet();
        }
        if game.just(GameEvent::Appeared) {
            self.views.clear();
        }

        let harm = *game.events().iter().find(|it| is_harm(it.event))?;
        let spikes = Spikes::touching(&game.level().grid, hurtbox(&body)).next();
        let (cause, threat) = match (harm.source, spikes) {
            (Some(id), _) => {
                let things = game.all::<(&SpawnId, &Body)>();
                let toucher =
                    things.iter().find(|it| it.0.0 == id && it.1.area().overlaps(body.area()));
                (Cause::Thing(id), toucher.map(|it| it.1.centre()))
            }
            (None, Some(spikes)) => (Cause::Spikes, Some(spikes.area().centre())),
            (None, None) => (Cause::Pit, Some(self.brink)),
        };
        let at = if cause == Cause::Pit { self.brink } else { body.feet() };
        Some(Mishap {
            cell: Cell::of(at - Pixel::new(0, 1)),
            cause,
            is_fatal: harm.event == GameEvent::Died,
            // A gun fires only in view, and after a warning.
            was_unseen: threat.is_some_and(|threat| self.came_too_late(game, threat)),
        })
    }

    /// Goes back to just after a player would have noticed `threat`, and tries each simple dodge.
    fn came_too_late(&self, game: &mut Game, threat: Pixel) -> bool {
        let in_view = self.views.iter().rev().take_while(|view| view.contains(threat)).count();
        if in_view == self.views.len() {
            return false;
        }
        let (now, events) = (game.time(), game.events().to_vec());
        let noticed = now - Ticks(in_view as u32) + Skill::Regular.reaction();
        let Some(from) = self.snapshots.iter().find(|it| it.time() >= noticed) else { return true };
        let present = game.snapshot();
        let sides =
            [Buttons::NONE, [Left, Run].into_iter().collect(), [Right, Run].into_iter().collect()];
        let dodges = sides
            .into_iter()
            .flat_map(|side| [None, Some(1), Some(10), Some(20)].map(|jump| (side, jump)));
        let is_safe = |(side, jump): (Buttons, Option<u32>)| {
            game.restore(from);
            (0..(now + CLEAR - from.time()).0).all(|tick| {
                game.tick(if jump.is_some_and(|from| tick >= from) {
                    side.with(Jump)
                } else {
                    side
                });
                !game.events().iter().any(|it| is_harm(it.event))
            })
        };
        let can_dodge = dodges.into_iter().any(is_safe);
        game.restore(&present);
        game.world_mut().resource_mut::<GameEvents>().0 = events;
        !can_dodge
    }
}

fn is_harm(event: GameEvent) -> bool {
    matches!(event, GameEvent::Hurt | GameEvent::Died)
}
