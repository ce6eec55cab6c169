//! The levels as the map lays them out: stops on pages, some of them locked.

use std::{collections::HashMap, ops::Range, sync::OnceLock};

use bevy::prelude::*;

use crate::{
    level::{
        Catalogue, Level, Theme,
        catalogue::{Entry, Group, Listing},
    },
    rules::{Physics, Ticks},
    shell::{
        play::Watch,
        trials::{Medal, Medals, Totals},
    },
    store::{Edition, Progress},
};

/// How far from the cursor the list's levels stay in memory. It is more than the list shows.
const NEAR: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    World(Theme),
    /// The playgrounds, the player's own levels, and a way to make one.
    Extras,
}

impl Page {
    pub fn name(self) -> String {
        match self {
            Self::World(theme) => format!("{theme:?}"),
            Self::Extras => "Extras".into(),
        }
    }
}

/// A level on the map.
pub(super) struct Stop {
    pub entry: Entry,
    /// Whether the player has switched it away from its own physics.
    pub flipped: bool,
    watch: Option<Watch>,
    edition: OnceLock<Edition>,
    totals: OnceLock<Totals>,
    medals: OnceLock<[Option<Medals>; Physics::ALL.len()]>,
}

impl Stop {
    fn new(entry: &Entry) -> Self {
        Self {
            entry: entry.unloaded(),
            flipped: false,
            watch: entry.path().map(Watch::new),
            edition: default(),
            totals: default(),
            medals: default(),
        }
    }

    /// A broken level has none.
    pub fn level(&self) -> Option<&Level> {
        self.entry.loaded().level.as_ref()
    }

    pub fn physics(&self) -> Physics {
        let own = self.level().map(|level| level.physics).unwrap_or_default();
        if self.flipped { own.flipped() } else { own }
    }

    pub fn medals(&self, physics: Physics) -> Option<Medals> {
        let all = || Physics::ALL.map(|physics| Medals::of(&self.entry.id, self.level()?, physics));
        self.medals.get_or_init(all)[physics as usize]
    }

    /// The level as it is now. A broken one is no edition that anyone has played.
    pub fn edition(&self) -> Edition {
        *self.edition.get_or_init(|| self.level().map(Edition::of).unwrap_or_default())
    }

    pub fn totals(&self) -> Totals {
        *self.totals.get_or_init(|| self.level().map(Totals::of).unwrap_or_default())
    }

    pub fn best_time(&self, physics: Physics, progress: &Progress) -> Option<Ticks> {
        progress.level(&self.entry.id).best_time(self.edition(), physics)
    }

    pub fn medal(&self, physics: Physics, progress: &Progress) -> Option<Medal> {
        let best = self.best_time(physics, progress)?;
        self.medals(physics)?.for_time(best)
    }

    /// Such as `1-2`, in the campaign.
    pub fn number(&self) -> Option<String> {
        let Group::Campaign { world, number } = self.entry.group else { return None };
        Some(format!("{world}-{number}"))
    }

    fn page(&self) -> Page {
        match self.entry.group {
            Group::Campaign { world, .. } => Page::World(Theme::ALL[usize::from(world) - 1]),
            Group::Playground | Group::Own => Page::Extras,
        }
    }
}

/// Every stop, and the one that is selected. The place after the last stop is "New level".
#[derive(Resource, Default)]
pub(super) struct Atlas {
    pub stops: Vec<Stop>,
    pub cursor: usize,
    listing: Option<Listing>,
}

impl Atlas {
    /// Whether a level may have come or gone since the last [`rescan`](Self::rescan).
    pub fn is_stale(&self) -> bool {
        self.listing.as_ref().is_none_or(Listing::is_stale)
    }

    /// Takes in the levels that have come and gone.
    pub fn rescan(&mut self, catalogue: &Catalogue) {
        let selected = self.selected().map(|stop| stop.entry.id.clone());
        let mut old: HashMap<_, _> =
            self.stops.drain(..).map(|stop| (stop.entry.id.clone(), stop)).collect();
        self.stops.extend(catalogue.entries().iter().map(|entry| {
            let known = old.remove(&entry.id).filter(|stop| stop.entry.path() == entry.path());
            known.unwrap_or_else(|| Stop::new(entry))
        }));
        self.listing = Some(catalogue.listing().clone());
        self.cursor = match selected {
            Some(id) => self.find(&id).unwrap_or(self.cursor.min(self.stops.len())),
            None => self.stops.len(),
        };
    }

    /// Lets go of each level that has changed or scrolled out of sight, to be read when it is shown.
    pub fn refresh(&mut self) {
        for (place, stop) in self.stops.iter_mut().enumerate().filter(|it| it.1.entry.is_loaded()) {
            if stop.watch.as_mut().is_some_and(Watch::has_changed) {
                *stop = Stop::new(&stop.entry);
            } else if stop.page() == Page::Extras && place.abs_diff(self.cursor) > NEAR {
                *stop = Stop { flipped: stop.flipped, ..Stop::new(&stop.entry) };
            }
        }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.stops.iter().position(|stop| stop.entry.id == id)
    }

    pub fn selected(&self) -> Option<&Stop> {
        self.stops.get(self.cursor)
    }

    /// How many places the cursor has.
    pub fn places(&self) -> usize {
        self.stops.len() + 1
    }

    pub fn page_at(&self, place: usize) -> Page {
        self.stops.get(place).map_or(Page::Extras, Stop::page)
    }

    /// The places on the same page as `place`.
    pub fn page_round(&self, place: usize) -> Range<usize> {
        let page = self.page_at(place);
        if page == Page::Extras {
            return self.campaign().len()..self.places();
        }
        let start = self.stops.iter().take_while(|stop| stop.page() != page).count();
        start..start + self.stops[start..].iter().take_while(|stop| stop.page() == page).count()
    }

    /// The stops that come before the list.
    pub fn campaign(&self) -> &[Stop] {
        &self.stops[..self.stops.partition_point(|stop| stop.page() != Page::Extras)]
    }

    /// The level that must be cleared before `place` opens. A broken one is in nobody's way.
    pub fn gate(&self, place: usize, progress: &Progress) -> Option<&Stop> {
        let is_cleared = |stop: &Stop| progress.level(&stop.entry.id).is_cleared();
        if self.page_at(place) == Page::Extras || is_cleared(&self.stops[place]) {
            return None;
        }
        let before = self.stops[..place].iter().rfind(|it| is_cleared(it) || it.level().is_some());
        before.filter(|stop| !is_cleared(stop))
    }

    /// The first level of the campaign that is still to be cleared, or else the first of all.
    pub fn frontier(&self, progress: &Progress) -> usize {
        let is_next = |stop: &Stop| {
            stop.page() != Page::Extras
                && !progress.level(&stop.entry.id).is_cleared()
                && stop.level().is_some()
        };
        self.stops.iter().position(is_next).unwrap_or(0)
    }
}
