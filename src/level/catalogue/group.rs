//! Where a level's file name puts it: at a place in the campaign, or among the extras.

use include_dir::{Dir, include_dir};

use super::Entry;

/// The solver's routes through the shipped levels. Each file's name starts with its level's id.
pub(crate) static ROUTES: Dir = include_dir!("$CARGO_MANIFEST_DIR/routes");
const PLAYGROUNDS: [&str; 3] = ["gym", "range", "vault"];

/// Where a level is listed. The order is the menu's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Campaign {
        world: u8,
        number: u8,
    },
    BossRush,
    /// In the pack with this place among those that have a page of their own.
    Pack(usize),
    Playground,
    Own,
}

impl Group {
    /// The number of each world's boss.
    pub const BOSS: u8 = 4;
    /// The number of the level that leads on to the next world.
    pub const ESCAPE: u8 = 5;
    /// The number of the level off the road, which stars open.
    pub const BRANCH: u8 = 6;
    /// The level that wins the game.
    pub const LAST: Self = Self::Campaign { world: 3, number: Self::ESCAPE };

    /// The group of a file in `levels/`.
    pub(super) fn of(stem: &str) -> Self {
        match *stem.as_bytes() {
            [world @ b'1'..=b'3', b'-', number @ b'1'..=b'6', b'-', ..] => {
                Self::Campaign { world: world - b'0', number: number - b'0' }
            }
            _ if stem == "boss-rush" => Self::BossRush,
            _ if PLAYGROUNDS.contains(&stem) => Self::Playground,
            _ => Self::Own,
        }
    }

    /// Its number within its world, if it is in the campaign.
    pub fn number(self) -> Option<u8> {
        if let Self::Campaign { number, .. } = self { Some(number) } else { None }
    }

    pub fn is_pack(self) -> bool {
        matches!(self, Self::Pack(_))
    }

    /// Whether it is one of the levels that must be cleared to win the game.
    pub fn is_on_road(self) -> bool {
        self.number().is_some_and(|number| number != Self::BRANCH)
    }
}

/// Whether the game ships routes through a level. A player's file has none, even if it got built in.
pub(super) fn has_routes(id: &str) -> bool {
    ROUTES.get_file(format!("{id}.normal.ron")).is_some()
}

/// In version 0.1.0 a world ended at its boss, so `1-5-foo.ron` was the player's own. It stays so
/// beside the shipped level of that number.
pub(super) fn set_aside_namesakes(entries: &mut [Entry], is_shipped: impl Fn(&str) -> bool) {
    let past_a_boss = entries.iter_mut().filter(|it| it.group.number() > Some(Group::BOSS));
    let (shipped, others): (Vec<_>, Vec<_>) = past_a_boss.partition(|it| is_shipped(&it.id));
    for entry in others {
        if shipped.iter().any(|it| it.group == entry.group) {
            entry.group = Group::Own;
        }
    }
}

/// Hands the campaign's places to its numbered levels, in the order of its pack. One that the
/// order leaves out keeps the place in its name.
pub(super) fn deal_places(entries: &mut [Entry]) {
    let is_ordered = |entry: &Entry| entry.pack().is_some_and(|pack| pack.orders(&entry.stem));
    let numbered = entries.iter_mut().filter(|entry| entry.group.number().is_some());
    let ordered: Vec<_> = numbered.filter(|entry| is_ordered(entry)).collect();
    let mut places: Vec<_> = ordered.iter().map(|entry| entry.group).collect();
    places.sort();
    ordered.into_iter().zip(places).for_each(|(entry, place)| entry.group = place);
}

#[cfg(test)]
mod tests {
    use super::{super::Source, *};

    #[test]
    fn a_players_file_keeps_its_id_and_leaves_its_number_to_the_shipped_level() {
        let entry = |id: &str| Entry::new("", id.into(), Group::of(id), Source::BuiltIn(""));
        let mut entries = ["1-5-flood", "1-5-foo", "2-5-foo"].map(entry);
        set_aside_namesakes(&mut entries, |id| id == "1-5-flood");
        let listed = entries.each_ref().map(|it| (&*it.id, it.group.number()));
        assert_eq!(listed, [("1-5-flood", Some(5)), ("1-5-foo", None), ("2-5-foo", Some(5))]);
        assert!(has_routes("1-1-first-swing") && !has_routes("1-5-foo"));
    }
}
