//! Which levels are open, and what the others are waiting for.

use super::{
    node::MapNode,
    world_map::{Page, WorldMap},
};
use crate::{
    level::{Theme, catalogue::Group},
    store::Progress,
};

pub(super) const STARS_IN_A_LEVEL: u32 = 3;
pub(super) const ALL_STARS: u32 = STARS_IN_A_LEVEL * Group::BRANCH as u32 * Theme::ALL.len() as u32;
const STARS_FOR_A_BRANCH: u32 = 8;

/// What must be done to open a level.
pub(super) enum Lock<'a> {
    Clear(&'a MapNode),
    Stars { found: u32, needed: u32 },
}

impl WorldMap {
    /// What keeps `place` shut, if anything does.
    pub fn lock(&self, place: usize, progress: &Progress) -> Option<Lock<'_>> {
        let node = self.nodes.get(place).filter(|node| !node.is_cleared(progress))?;
        let stars = |found, needed| (found < needed).then_some(Lock::Stars { found, needed });
        match node.entry.group {
            Group::Campaign { number: Group::BRANCH, .. } => stars(
                count_stars(&self.nodes[self.page_round(place)], progress),
                STARS_FOR_A_BRANCH,
            ),
            Group::Campaign { .. } => self.in_the_way(place, progress).map(Lock::Clear),
            Group::BossRush => stars(self.stars(progress), ALL_STARS),
            Group::Pack(_) | Group::Playground | Group::Own => None,
        }
    }

    /// The stars that have been found in the whole campaign.
    pub fn stars(&self, progress: &Progress) -> u32 {
        count_stars(self.campaign(), progress)
    }

    /// The level before `place` on the road, until it is cleared. A broken one is in nobody's way.
    fn in_the_way(&self, place: usize, progress: &Progress) -> Option<&MapNode> {
        let mut road = self.nodes[..place].iter().rev().filter(|it| it.entry.group.is_on_road());
        let before = road.find(|it| it.is_cleared(progress) || it.level().is_some())?;
        let was_open = before.entry.group.number() == Some(Group::ESCAPE)
            && road.any(|it| {
                (it.page(), it.entry.group.number()) == (before.page(), Some(Group::BOSS))
                    && progress.level(&it.entry.id).was_cleared_before_escapes()
            });
        (!before.is_cleared(progress) && !was_open).then_some(before)
    }

    /// The first level that is open and still to be cleared, and on the road if any is.
    pub fn frontier(&self, progress: &Progress) -> usize {
        let mut places: Vec<_> = (0..self.campaign().len()).collect();
        places.sort_by_key(|&place| !self.nodes[place].entry.group.is_on_road());
        let is_next = |&place: &usize| {
            let node = &self.nodes[place];
            !node.is_cleared(progress)
                && self.lock(place, progress).is_none()
                && node.level().is_some()
        };
        places.into_iter().find(is_next).unwrap_or(0)
    }
}

fn count_stars(nodes: &[MapNode], progress: &Progress) -> u32 {
    let in_worlds = nodes.iter().filter(|node| node.page() != Page::BossRush);
    in_worlds.map(|node| progress.level(&node.entry.id).most_stars().min(STARS_IN_A_LEVEL)).sum()
}
