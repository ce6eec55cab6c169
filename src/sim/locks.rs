//! Doors, and the keys that are carried to them. What has been opened stays open after a death.

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::{pickups::touch_area, prelude::*};
use crate::{
    level::{Level, Lock, Placed, ThingId, Tile},
    rules::{Pixel, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Terrain>().level.things.iter().any(|(_, it)| key_to(it).is_some()) {
        let system = carry_keys.in_set(TickSystems::Pickups).after(super::pickups::collect);
        app.add_systems(Tick, system.after(super::props::weapon::arm));
    }
}

pub const GOT_KEY: GameEvent = GameEvent::Cue("got key");
/// Once for a whole lock, where the hero is, so that it is heard however far off its doors are.
pub const UNLOCKED: GameEvent = GameEvent::Cue("unlocked");
/// For each cell of a door.
pub const OPENED: GameEvent = GameEvent::Cue("opened");

/// How near a key must be carried to its door, in pixels: far enough that a run isn't checked.
const KEY_REACH: i32 = 32;

/// The glyph that a thing opens, if it is one that is picked up.
fn key_to(placed: &Placed) -> Option<char> {
    touch_area(placed).and((placed.thing.kind().opens)(&placed.thing))
}

/// The moment at which the doors of a glyph opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub glyph: char,
    pub time: Ticks,
    /// Whether any of them was in view.
    pub was_seen: bool,
}

impl Tally {
    pub fn has_opened(&self, lock: &Lock) -> bool {
        self.taken.contains(lock.doors[0])
    }
}

/// Everything that opening a door changes.
#[derive(SystemParam)]
pub(super) struct Opener<'w> {
    pub terrain: ResMut<'w, Terrain>,
    pub tally: ResMut<'w, Tally>,
    pub events: ResMut<'w, GameEvents>,
    clock: Res<'w, Clock>,
    camera: Res<'w, GameCamera>,
}

impl Opener<'_> {
    /// Opens the doors of a glyph, unless they are open.
    pub fn open(&mut self, glyph: char, hero: Pixel) {
        let level = self.terrain.level.clone();
        let Some(lock) = level.things.wiring.lock(glyph).filter(|it| !self.tally.has_opened(it))
        else {
            return;
        };
        self.tally.keys.retain(|&key| key != glyph);
        let in_view =
            |&door: &ThingId| self.camera.view().contains(level.things[door].cell.centre());
        let was_seen = lock.doors.iter().any(in_view);
        self.tally.openings.push(Opening { glyph, time: self.clock.run, was_seen });
        self.events.send_from(lock.doors[0], UNLOCKED, hero);
        for &door in &lock.doors {
            self.tally.taken.insert(door);
            self.terrain.gone.insert(door);
            self.events.send_from(door, OPENED, level.things[door].cell.centre());
        }
    }
}

fn carry_keys(hero: Single<(&Hero, &Body)>, mut opener: Opener) {
    let (hero, body) = *hero;
    if !hero.is_in_play() {
        return;
    }
    let (Opener { terrain, tally, events, .. }, mut reached) = (&mut opener, Vec::new());
    let things = &terrain.level.things;
    for (id, placed) in things.within(body.area().grown(KEY_REACH)) {
        if let Some(glyph) = key_to(placed)
            && touch_area(placed).is_some_and(|touch| touch.overlaps(body.area()))
            && tally.taken.insert(id)
        {
            events.send_from(id, GOT_KEY, placed.cell.centre());
            let is_of_use = things.wiring.lock(glyph).is_some_and(|it| !tally.has_opened(it));
            if is_of_use && !tally.keys.contains(&glyph) {
                tally.keys.push(glyph);
            }
        } else if placed.thing.kind().tile == Tile::Door && tally.keys.contains(&placed.glyph) {
            reached.push(placed.glyph);
        }
    }
    reached.into_iter().for_each(|glyph| opener.open(glyph, body.centre()));
}

/// How far a run that doesn't begin at the beginning has got with a level's locks. Each of the
/// first 64 has a bit, in the order of their glyphs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unlocked {
    doors: u64,
    keys: u64,
}

impl Unlocked {
    /// With the doors of these glyphs open, and keys to those held.
    pub fn new(level: &Level, doors: &[char], keys: &[char]) -> Self {
        let bits = |glyphs: &[char]| {
            bits_of(level).filter(|(lock, _)| glyphs.contains(&lock.glyph)).map(|it| it.1).sum()
        };
        Self { doors: bits(doors), keys: bits(keys) }
    }

    pub(super) fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn credit(self, tally: &mut Tally, level: &Level) {
        for (lock, bit) in bits_of(level) {
            let keys = lock.openers.iter().filter(|&&id| key_to(&level.things[id]).is_some());
            let used: Vec<&ThingId> = if self.doors & bit != 0 {
                lock.doors.iter().chain(&lock.openers).collect()
            } else if self.keys & bit != 0 {
                tally.keys.extend(keys.clone().next().map(|_| lock.glyph));
                keys.collect()
            } else {
                continue;
            };
            used.into_iter().for_each(|&id| _ = tally.taken.insert(id));
        }
    }
}

fn bits_of(level: &Level) -> impl Iterator<Item = (&Lock, u64)> {
    level.things.wiring.locks.iter().zip((0..u64::BITS).map(|bit| 1 << bit))
}
