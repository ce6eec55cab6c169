//! Every level that the player can pick: those built into the game, and those in folders.

mod group;
mod identity;
mod listing;
mod naming;
mod shared;

use std::{
    env,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

pub use group::Group;
pub(crate) use group::ROUTES;
use identity::real_path;
pub(crate) use identity::stem_and_hash;
use include_dir::{Dir, include_dir};
use listing::files_in;
pub use listing::{Listing, is_ron};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Loaded, load, parse, reading::printable};

static SHIPPED: Dir = include_dir!("$OUT_DIR/levels");
/// Keeps the ids of the player's own folder apart from those of `levels/`.
const OWN_PREFIX: &str = "own.";
const LOOSE_PREFIX: &str = "file.";

#[derive(Clone, Debug)]
enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
    /// It came in a link.
    Shared(super::Source),
}

/// A level, which isn't read until it is needed.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What saves know it by: the file's stem, after `own.` if it is in the player's own folder.
    /// Any other file is `file.STEM.HASH`, with a hash of its real path.
    pub id: String,
    pub group: Group,
    former_id: Option<String>,
    stem: String,
    source: Source,
    loaded: OnceLock<Arc<Loaded>>,
}

impl Entry {
    fn new(prefix: &str, stem: String, group: Group, source: Source) -> Self {
        let id = format!("{prefix}{stem}");
        Self { id, group, former_id: None, stem, source, loaded: OnceLock::new() }
    }

    /// The same file, known by where it is, since another may have its name.
    fn known_by_path(self, path: &Path) -> Self {
        let (stem, hash) = stem_and_hash(path);
        let stem = stem.replace(|it: char| !it.is_alphanumeric() && it != '-', "_");
        let id = format!("{LOOSE_PREFIX}{stem}.{hash}");
        Self { id, group: Group::Own, former_id: Some(self.id), ..self }
    }

    /// The id that saves of version 0.1.0 know it by, if that is another. Files may share it.
    pub fn former_id(&self) -> Option<String> {
        self.former_id.clone()
    }

    /// What the files of its routes are named after. Files may share it.
    pub fn route_name(&self) -> &str {
        let id = self.former_id.as_ref();
        id.map_or(&self.id, |id| id.strip_prefix(LOOSE_PREFIX).unwrap_or(id))
    }

    /// What a message calls it, and a command line can: its path, or its file's if it has no file.
    pub fn address(&self) -> String {
        self.path().map_or(self.id.clone(), |path| printable(&path.display().to_string()))
    }

    /// Its file's name, with `levels/` before it if it is there and not in the player's own folder.
    pub fn label(&self) -> String {
        let name = self.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let is_in_levels = *self.former_id.as_ref().unwrap_or(&self.id) == self.stem;
        printable(&format!("{}{name}", if is_in_levels { "levels/" } else { "" }))
    }

    /// The file to watch or edit. A level that is only built in has none.
    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::BuiltIn(_) | Source::Shared(_) => None,
            Source::File(path) => Some(path),
        }
    }

    /// The text of a level that is only built in.
    pub fn built_in_text(&self) -> Option<&'static str> {
        if let Source::BuiltIn(text) = self.source { Some(text) } else { None }
    }

    /// Reads the level as it is now.
    pub fn load(&self) -> Loaded {
        match &self.source {
            Source::BuiltIn(text) => parse(&format!("{}.ron", self.id), text),
            Source::File(path) => load(path),
            Source::Shared(source) => source.parse(),
        }
    }

    /// The level as it was when this was first called, for menus. A broken one has its errors.
    pub fn loaded(&self) -> &Loaded {
        self.loaded.get_or_init(|| self.load().into())
    }

    /// Whether it holds on to what [`loaded`](Self::loaded) read.
    pub fn is_loaded(&self) -> bool {
        self.loaded.get().is_some()
    }

    /// The same level, still to be read.
    pub fn unloaded(&self) -> Self {
        Self { loaded: OnceLock::new(), ..self.clone() }
    }

    /// The level's own name, or its id if too little of it can be read.
    pub fn name(&self) -> &str {
        let Loaded { level, draft, .. } = self.loaded();
        level.as_ref().or(draft.as_ref()).map_or(&self.stem, |level| &level.name)
    }
}

/// The campaign in order, the boss rush, the playgrounds, then the player's own levels by name.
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
        let listing = Listing::of(levels_folder.into_iter().chain(own_folder));
        let (mut entries, mut taken) = (Vec::new(), FxHashSet::default());
        for (prefix, folder) in [(OWN_PREFIX, own_folder), ("", levels_folder)] {
            for path in files_in(folder) {
                let stem = stem(&path);
                let group = if prefix.is_empty() { Group::of(&stem) } else { Group::Own };
                let entry = Entry::new(prefix, stem, group, Source::File(path.clone()));
                let is_first = taken.insert(entry.id.clone());
                entries.push(if is_first { entry } else { entry.known_by_path(&path) });
            }
        }
        entries.extend(SHIPPED.files().filter(|file| is_ron(file.path())).filter_map(|file| {
            let (stem, source) = (stem(file.path()), Source::BuiltIn(file.contents_utf8()?));
            let group = Group::of(&stem);
            (group != Group::Own && !taken.contains(&stem))
                .then(|| Entry::new("", stem, group, source))
        }));
        group::set_aside_namesakes(&mut entries, group::has_routes);
        entries.sort_unstable_by(|a, b| (a.group, &a.id).cmp(&(b.group, &b.id)));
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
        let files = self.entries.iter().enumerate().rev().filter_map(|(place, entry)| {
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
