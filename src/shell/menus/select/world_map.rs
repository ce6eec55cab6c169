//! The levels as the map lays them out: nodes on pages.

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
        trials::{Medal, Medals, Pars, Totals, route},
    },
    store::{Edition, Progress},
};

/// How far from the cursor the list's levels stay in memory. It is more than the list shows.
const NEAR: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    World(Theme),
    BossRush,
    /// The playgrounds, the player's own levels, and a way to make one.
    Extras,
}

impl Page {
    pub fn name(self) -> String {
        match self {
            Self::World(theme) => format!("{theme:?}"),
            Self::BossRush => "Bosses".into(),
            Self::Extras => "Extras".into(),
        }
    }
}

/// A level on the map.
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
    fn new(entry: &Entry) -> Self {
        Self {
            entry: entry.unloaded(),
            flipped: false,
            watch: entry.path().map(Watch::new),
            edition: default(),
            totals: default(),
            route_times: default(),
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

    /// Such as `1-2`, in the campaign.
    pub fn number(&self) -> Option<String> {
        let Group::Campaign { world, number } = self.entry.group else { return None };
        Some(format!("{world}-{number}"))
    }

    pub fn page(&self) -> Page {
        match self.entry.group {
            Group::Campaign { world, .. } => Page::World(Theme::ALL[usize::from(world) - 1]),
            Group::BossRush => Page::BossRush,
            Group::Playground | Group::Own => Page::Extras,
        }
    }
}

/// Every node, and the one that is selected. The place after the last node is "New level".
#[derive(Resource, Default)]
pub(super) struct WorldMap {
    pub nodes: Vec<MapNode>,
    pub cursor: usize,
    listing: Option<Listing>,
}

impl WorldMap {
    /// Whether a level may have come or gone since the last [`rescan`](Self::rescan).
    pub fn is_stale(&self) -> bool {
        self.listing.as_ref().is_none_or(Listing::is_stale)
    }

    /// Takes in the levels that have come and gone.
    pub fn rescan(&mut self, catalogue: &Catalogue) {
        let selected = self.selected().map(|node| node.entry.id.clone());
        let mut old: HashMap<_, _> =
            self.nodes.drain(..).map(|node| (node.entry.id.clone(), node)).collect();
        self.nodes.extend(catalogue.entries().iter().map(|entry| {
            let known = old.remove(&entry.id).filter(|node| node.entry.path() == entry.path());
            known.unwrap_or_else(|| MapNode::new(entry))
        }));
        // A side branch leaves the road before the boss.
        self.nodes.sort_by_key(|node| match node.entry.group {
            Group::Campaign { world, number: Group::BRANCH } => {
                Group::Campaign { world, number: Group::BOSS - 1 }
            }
            group => group,
        });
        self.listing = Some(catalogue.listing().clone());
        self.cursor = match selected {
            Some(id) => self.find(&id).unwrap_or(self.cursor.min(self.nodes.len())),
            None => self.nodes.len(),
        };
    }

    /// Lets go of each level that has changed or scrolled out of sight, to be read when it is shown.
    pub fn refresh(&mut self) {
        for (place, node) in self.nodes.iter_mut().enumerate().filter(|it| it.1.entry.is_loaded()) {
            if node.watch.as_mut().is_some_and(Watch::has_changed) {
                *node = MapNode::new(&node.entry);
            } else if node.page() == Page::Extras && place.abs_diff(self.cursor) > NEAR {
                *node = MapNode { flipped: node.flipped, ..MapNode::new(&node.entry) };
            }
        }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.nodes.iter().position(|node| node.entry.id == id)
    }

    pub fn selected(&self) -> Option<&MapNode> {
        self.nodes.get(self.cursor)
    }

    /// How many places the cursor has.
    pub fn places(&self) -> usize {
        self.nodes.len() + 1
    }

    pub fn page_at(&self, place: usize) -> Page {
        self.nodes.get(place).map_or(Page::Extras, MapNode::page)
    }

    /// The places on the same page as `place`.
    pub fn page_round(&self, place: usize) -> Range<usize> {
        let page = self.page_at(place);
        if page == Page::Extras {
            return self.campaign().len()..self.places();
        }
        let start = self.nodes.iter().take_while(|node| node.page() != page).count();
        start..start + self.nodes[start..].iter().take_while(|node| node.page() == page).count()
    }

    /// The nodes that come before the list.
    pub fn campaign(&self) -> &[MapNode] {
        &self.nodes[..self.nodes.partition_point(|node| node.page() != Page::Extras)]
    }
}
