//! Which things name which by their glyphs: openers their doors, and ambushes their foes.

use std::collections::{BTreeMap, BTreeSet};

use super::{Thing, ThingId, Things, Tile, arena};

/// The doors of one glyph, which open together, and the things of which any one opens them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub glyph: char,
    /// There is at least one.
    pub doors: Vec<ThingId>,
    pub openers: Vec<ThingId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wiring {
    /// In the order of their glyphs.
    pub locks: Vec<Lock>,
    /// The foes of each wave of each ambush.
    pub ambushes: BTreeMap<ThingId, Vec<Vec<ThingId>>>,
    held_back: BTreeSet<ThingId>,
}

impl Wiring {
    pub(super) fn of(things: &Things) -> Self {
        let (mut doors, mut openers) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        let mut ambushes = BTreeMap::<_, Vec<Vec<_>>>::new();
        for (id, placed) in things.iter() {
            let kind = placed.thing.kind();
            if kind.tile == Tile::Door {
                doors.entry(placed.glyph).or_default().push(id);
            } else if let Some(glyph) = (kind.opens)(&placed.thing) {
                openers.entry(glyph).or_default().push(id);
            } else if let Thing::Ambush(ambush) = &placed.thing {
                let wave = |glyphs: &str| {
                    let inside = things.within(arena::inside(arena::around(placed.cell)));
                    let foes = inside.filter(|(_, it)| it.thing.kind().is_foe);
                    foes.filter(|(_, it)| glyphs.contains(it.glyph)).map(|(id, _)| id).collect()
                };
                ambushes.insert(id, ambush.waves.iter().map(|glyphs| wave(glyphs)).collect());
            }
        }
        let lock = |(glyph, doors)| Lock {
            glyph,
            doors,
            openers: openers.remove(&glyph).unwrap_or_default(),
        };
        let held_back = ambushes.values().flatten().flatten().copied().collect();
        Self { locks: doors.into_iter().map(lock).collect(), ambushes, held_back }
    }

    pub fn lock(&self, glyph: char) -> Option<&Lock> {
        let index = self.locks.binary_search_by_key(&glyph, |lock| lock.glyph).ok()?;
        Some(&self.locks[index])
    }

    /// The lock that a thing opens.
    pub fn opened_by(&self, thing: &Thing) -> Option<&Lock> {
        self.lock((thing.kind().opens)(thing)?)
    }

    /// The waves of a thing, if it is an ambush.
    pub fn waves(&self, id: ThingId) -> &[Vec<ThingId>] {
        self.ambushes.get(&id).map_or(&[], Vec::as_slice)
    }

    /// Whether a foe comes only when an ambush sends it.
    pub fn is_held_back(&self, id: ThingId) -> bool {
        self.held_back.contains(&id)
    }
}
