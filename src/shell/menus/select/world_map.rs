//! The levels as the map lays them out: nodes on pages.

use std::{collections::HashMap, ops::Range};

use bevy::prelude::*;

use super::node::MapNode;
use crate::level::{
    Catalogue, Theme,
    catalogue::{Group, Listing},
};

/// How far from the cursor the players' levels stay in memory. It is more than a page shows.
const NEAR: usize = 16;
/// How many of a pack's levels are read in a step, so that a large one doesn't hold up the game.
const SURVEYED_AT_ONCE: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    World(Theme),
    BossRush,
    /// By its place among the packs.
    Pack(usize),
    /// The playgrounds, the player's own levels, and a way to make one.
    Extras,
}

impl Page {
    pub fn name(self) -> String {
        match self {
            Self::World(theme) => format!("{theme:?}"),
            Self::BossRush => "Bosses".into(),
            Self::Pack(_) => "Packs".into(),
            Self::Extras => "Extras".into(),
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
            let mut node = known.unwrap_or_else(|| MapNode::new(entry));
            node.relist(entry);
            node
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
        let shown = self.page_at(self.cursor);
        for (place, node) in self.nodes.iter_mut().enumerate() {
            if !node.entry.is_loaded() && !node.is_surveyed() {
                continue;
            }
            let is_far = place.abs_diff(self.cursor) > NEAR;
            if node.has_changed() {
                *node = MapNode::new(&node.entry);
            } else if is_far && node.entry.group.is_pack() && node.page() == shown {
                // The tally still needs what has been worked out from it.
                node.entry = node.entry.unloaded();
            } else if is_far && node.entry.group > Group::BossRush {
                node.forget();
            }
        }
    }

    /// Reads a few more of the levels of the pack that is shown.
    pub fn survey(&self) {
        if let Page::Pack(_) = self.page_at(self.cursor) {
            let unread =
                self.nodes[self.page_round(self.cursor)].iter().filter(|it| !it.is_surveyed());
            unread.take(SURVEYED_AT_ONCE).for_each(|node| _ = (node.totals(), node.edition()));
        }
    }

    /// Such as `1-2` in the campaign, or `7` in a pack.
    pub fn number(&self, place: usize) -> Option<String> {
        match self.nodes[place].entry.group {
            Group::Campaign { world, number } => Some(format!("{world}-{number}")),
            Group::Pack(_) => Some((place - self.page_round(place).start + 1).to_string()),
            _ => None,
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
            return self.packs().end..self.places();
        }
        let is_on_it = |node: &&MapNode| node.page() == page;
        let (before, after) = self.nodes.split_at(place);
        place - before.iter().rev().take_while(is_on_it).count()
            ..place + after.iter().take_while(is_on_it).count()
    }

    /// The nodes of the worlds and the boss rush.
    pub fn campaign(&self) -> &[MapNode] {
        &self.nodes[..self.packs().start]
    }

    /// The places on the packs' pages.
    pub fn packs(&self) -> Range<usize> {
        self.nodes.partition_point(|node| node.entry.group <= Group::BossRush)
            ..self.nodes.partition_point(|node| node.entry.group < Group::Playground)
    }
}
