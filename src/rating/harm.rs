//! Watches a run for harm: where it came, what did it, and whether it could be seen in time.

use std::collections::VecDeque;

use super::Skill;
use crate::{
    level::{Cell, Grid, ThingId, Tile},
    rules::{Area, Button::*, Buttons, Pixel, Ticks},
    sim::{
        Body, Game, GameCamera, GameEvent, GameEvents, Snapshot, SpawnId, Spikes,
        hero::{State, harm::hurtbox},
    },
};

/// A threat that was in view this many ticks before the hero met it gave ample warning: it is
/// over three times a regular's reaction.
const AMPLE: usize = 60;
/// A player still knows of a threat that was in view so many ticks ago, and has scrolled away.
const RECALL: usize = 100;
/// How far back it remembers, which allows for the fall down a pit, and how often it takes a snapshot.
const MEMORY: usize = RECALL + 140;
const SNAPSHOT_GAP: u32 = 4;
/// A dodge must last this long past the harm.
const CLEAR: Ticks = Ticks(30);
/// A dodge's jump is tried once in this many ticks.
const JUMP_GAP: usize = 9;
/// A falling hero could still make for a floor this many tiles away.
const REACH: i32 = 3;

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
    /// The height at which they last stood or climbed.
    hold: i32,
    /// Where and when they were last level with that, or with a floor within reach. A pit shows
    /// there, as a gap: the view follows the fall, and nobody needs to see the bottom.
    mouth: (Pixel, Ticks),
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
        if body.is_grounded() || game.hero().0.state == State::Climbing {
            self.hold = body.feet().y;
        }
        if body.feet().y <= self.hold {
            self.mouth = (body.feet(), game.time());
        } else if let Some(y) = floor_beside(&game.level().grid, body.feet()) {
            self.mouth = (Pixel { y, ..body.feet() }, game.time());
        }
        if game.just(GameEvent::Appeared) {
            self.views.clear();
        }

        let harm = *game.events().iter().find(|it| is_harm(it.event))?;
        let spikes = Spikes::touching(&game.level().grid, hurtbox(&body)).next();
        let now = game.time();
        let (cause, threat) = match (harm.source, spikes) {
            (Some(id), _) => {
                let things = game.all::<(&SpawnId, &Body)>();
                let toucher =
                    things.iter().find(|it| it.0.0 == id && it.1.area().overlaps(body.area()));
                (Cause::Thing(id), toucher.map(|it| (it.1.centre(), now)))
            }
            (None, Some(spikes)) => (Cause::Spikes, Some((spikes.area().centre(), now))),
            (None, None) => (Cause::Pit, Some(self.mouth)),
        };
        let at = if cause == Cause::Pit { self.brink } else { body.feet() };
        Some(Mishap {
            cell: Cell::of(at - Pixel::new(0, 1)),
            cause,
            is_fatal: harm.event == GameEvent::Died,
            // A gun fires only in view, and after a warning.
            was_unseen: threat.is_some_and(|threat| self.came_too_late(game, cause, threat)),
        })
    }

    /// Goes back to just after a player would have noticed `threat`, which the hero `met` at that
    /// time, and tries each simple dodge.
    fn came_too_late(&self, game: &mut Game, cause: Cause, (threat, met): (Pixel, Ticks)) -> bool {
        let (now, events) = (game.time(), game.events().to_vec());
        let mut views = self.views.iter().rev().skip((now - met).0 as usize).take(RECALL);
        let known = views.len();
        let warning = views.rposition(|view| view.contains(threat)).map_or(0, |it| it + 1);
        if warning >= known.min(AMPLE) {
            return false;
        }
        let noticed = met - Ticks(warning as u32) + Skill::Regular.reaction();
        let Some(from) = self.snapshots.iter().find(|it| it.time() >= noticed) else { return true };
        let present = game.snapshot();
        let sides =
            [Buttons::NONE, [Left, Run].into_iter().collect(), [Right, Run].into_iter().collect()];
        let jumps = (1..=(met - from.time()).0.max(1)).step_by(JUMP_GAP).map(Some).chain([None]);
        let dodges = sides.into_iter().flat_map(|side| jumps.clone().map(move |jump| (side, jump)));
        let is_safe = |(side, jump): (Buttons, Option<u32>)| {
            game.restore(from);
            for tick in 0..(now + CLEAR - from.time()).0 {
                let jumps = jump.is_some_and(|from| tick >= from);
                game.tick(if jumps { side.with(Jump) } else { side });
                if game.events().iter().any(|it| is_harm(it.event)) {
                    return false;
                }
                // A fall takes so long that blind play would go on to the next gap.
                let lands = game.events().iter().any(|it| matches!(it.event, GameEvent::Landed(_)));
                if cause == Cause::Pit && lands && game.time() >= met {
                    break;
                }
            }
            true
        };
        let can_dodge = dodges.into_iter().any(is_safe);
        game.restore(&present);
        game.world_mut().resource_mut::<GameEvents>().0 = events;
        !can_dodge
    }
}

/// The height of a floor that is level with these feet, and within reach, with no wall between.
fn floor_beside(grid: &Grid, feet: Pixel) -> Option<i32> {
    let cell = Cell::of(feet);
    let has_floor = |side: i32| {
        (0..=REACH)
            .map(|tiles| cell.offset(side * tiles, 0))
            .take_while(|it| !grid.tile(it.offset(0, -1)).is_solid())
            .any(|it| !matches!(grid.tile(it), Tile::Air | Tile::Vine))
    };
    [-1, 1].into_iter().any(has_floor).then(|| cell.area().min.y)
}

fn is_harm(event: GameEvent) -> bool {
    matches!(event, GameEvent::Hurt | GameEvent::Died)
}
