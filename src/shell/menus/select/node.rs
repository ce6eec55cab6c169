//! A level on the map, and what has been worked out from it.

use std::sync::OnceLock;

use bevy::prelude::*;

use super::world_map::Page;
use crate::{
    level::{
        Level, Theme,
        catalogue::{Entry, Group},
    },
    rules::{Physics, Ticks},
    shell::{
        play::Watch,
        trials::{Medal, Medals, Pars, Totals, route},
    },
    store::{Edition, Progress},
};

pub(super) struct MapNode {
    pub entry: Entry,
    /// Whether the player has switched it away from its own physics.
    pub flipped: bool,
    watch: Option<Watch>,
    edition: OnceLock<Edition>,
    totals: OnceLock<Totals>,
    route_times: OnceLock<[Option<Ticks>; Physics::ALL.len()]>,
}

impl MapNode {
    pub fn new(entry: &Entry) -> Self {
        Self {
            entry: entry.unloaded(),
            flipped: false,
            watch: entry.path().map(Watch::new),
            edition: default(),
            totals: default(),
            route_times: default(),
        }
    }

    /// Takes in its place in a new listing.
    pub fn relist(&mut self, entry: &Entry) {
        self.entry = self.entry.relisted(entry);
    }

    /// Whether its file has changed since this was last asked.
    pub fn has_changed(&mut self) -> bool {
        self.watch.as_mut().is_some_and(Watch::has_changed)
    }

    /// Lets go of its level, and of all that has been worked out from it.
    pub fn forget(&mut self) {
        *self = Self { flipped: self.flipped, ..Self::new(&self.entry) };
    }

    /// A broken level has none.
    pub fn level(&self) -> Option<&Level> {
        self.entry.loaded().level.as_ref()
    }

    pub fn physics(&self) -> Physics {
        let own = self.level().map(|level| level.physics).unwrap_or_default();
        if self.flipped { own.flipped() } else { own }
    }

    pub fn medals(&self, physics: Physics, pars: &Pars) -> Option<Medals> {
        let time = |physics| Some(route(&self.entry.id, self.level()?, physics)?.length());
        let times = self.route_times.get_or_init(|| Physics::ALL.map(time));
        Medals::new(pars.get(self.edition(), physics)?, times[physics as usize])
    }

    /// The level as it is now. A broken one is no edition that anyone has played.
    pub fn edition(&self) -> Edition {
        *self.edition.get_or_init(|| self.level().map(Edition::of).unwrap_or_default())
    }

    pub fn totals(&self) -> Totals {
        *self.totals.get_or_init(|| self.level().map(Totals::of).unwrap_or_default())
    }

    pub fn is_cleared(&self, progress: &Progress) -> bool {
        progress.level(&self.entry.id).is_cleared()
    }

    pub fn best_time(&self, physics: Physics, progress: &Progress) -> Option<Ticks> {
        progress.level(&self.entry.id).best_time(self.edition(), physics)
    }

    pub fn medal(&self, physics: Physics, progress: &Progress, pars: &Pars) -> Option<Medal> {
        let best = self.best_time(physics, progress)?;
        self.medals(physics, pars)?.for_time(best)
    }

    /// Whether it has been read, for its pack's tally.
    pub fn is_surveyed(&self) -> bool {
        self.totals.get().is_some() && self.edition.get().is_some()
    }

    pub fn page(&self) -> Page {
        match self.entry.group {
            Group::Campaign { world, .. } => Page::World(Theme::ALL[usize::from(world) - 1]),
            Group::BossRush => Page::BossRush,
            Group::Pack(number) => Page::Pack(number),
            Group::Playground | Group::Own => Page::Extras,
        }
    }
}
