//! Every level that the player can pick: those built into the game, and those in folders.

mod entry;
mod gather;
mod group;
mod identity;
mod listing;
mod manifest;
mod naming;
mod pack;
mod shared;

use std::{
    env,
    path::{Path, PathBuf},
    sync::OnceLock,
};

pub use entry::Entry;
use entry::Source;
pub use group::Group;
pub(crate) use group::ROUTES;
use identity::real_path;
pub(crate) use identity::stem_and_hash;
pub use listing::{Listing, is_ron};
pub use pack::{Pack, is_manifest};
use rustc_hash::FxHashMap;

use super::reading::printable;

/// Keeps the ids of the player's own folder apart from those of `levels/`.
const OWN_PREFIX: &str = "own.";
const LOOSE_PREFIX: &str = "file.";

/// The campaign, the boss rush, the other packs, the playgrounds, then the player's own levels.
#[derive(Clone, Debug)]
pub struct Catalogue {
    entries: Vec<Entry>,
    listing: Listing,
    /// Each file's place among the entries, by its real path.
    places: OnceLock<FxHashMap<PathBuf, usize>>,
}

impl Catalogue {
    /// The built-in levels, the checkout's `levels/` if there is one, and the player's own folder.
    pub fn find(own_folder: Option<&Path>) -> Self {
        Self::new(Self::levels_folder().as_deref(), own_folder)
    }

    /// The `levels/` in the current folder, or else the checkout's.
    pub fn levels_folder() -> Option<PathBuf> {
        // Only under `cargo run`. An installed game was built from Cargo's cache, where edits get lost.
        let run_from =
            env::var_os("CARGO_MANIFEST_DIR").filter(|it| it == env!("CARGO_MANIFEST_DIR"));
        let roots = [Some(PathBuf::new()), run_from.map(PathBuf::from)].into_iter().flatten();
        roots.map(|root| root.join("levels")).find(|it| it.is_dir())
    }

    /// A file in `levels_folder` takes the place of a built-in level with the same name.
    pub fn new(levels_folder: Option<&Path>, own_folder: Option<&Path>) -> Self {
        Self::with_pack(levels_folder, own_folder, None)
    }

    /// The same, and the pack in a folder that may be anywhere.
    pub fn with_pack(levels: Option<&Path>, own: Option<&Path>, pack: Option<&Path>) -> Self {
        let (entries, listing) = gather::gather(levels, own, pack);
        Self { entries, listing, places: OnceLock::new() }
    }

    /// Tells when the folders are worth listing again.
    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The levels whose files are in a folder, if it is listed.
    pub fn in_folder(&self, folder: &Path) -> impl Iterator<Item = &Entry> {
        let real = Some(real_path(folder));
        let is_there = move |entry: &&Entry| entry.pack().is_some_and(|pack| pack.folder == real);
        self.entries.iter().filter(is_there).filter(|entry| entry.path().is_some())
    }

    /// A listed file keeps its id and its place, however the path to it is written.
    pub fn at_path(&self, path: &Path) -> Entry {
        let source = Source::File(path.to_owned());
        match self.places.get_or_init(|| self.places()).get(&real_path(path)) {
            Some(&place) => Entry { source, ..self.entries[place].unloaded() },
            None => Entry::new(LOOSE_PREFIX, stem(path), Group::Own, source).known_by_path(path),
        }
    }

    fn places(&self) -> FxHashMap<PathBuf, usize> {
        // Asking the system for a real path is slow, so it is asked once for each folder.
        let mut folders = FxHashMap::default();
        // The last to claim a file has it, and a pack's link mustn't claim a level from outside.
        let mut entries: Vec<_> = self.entries.iter().enumerate().rev().collect();
        entries.sort_by_key(|(_, entry)| !entry.group.is_pack());
        let files = entries.into_iter().filter_map(|(place, entry)| {
            let path = entry.path()?;
            let folder = folders.entry(path.parent()?).or_insert_with_key(|it| real_path(it));
            let real =
                if path.is_symlink() { real_path(path) } else { folder.join(path.file_name()?) };
            Some((real, place))
        });
        files.collect()
    }
}

fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}
