//! Every level that the player can pick: those built into the game, and those in folders.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use include_dir::{Dir, include_dir};

use super::{
    Diagnostic, Diagnostics, Loaded, load, parse,
    reading::{nearest, printable},
};

static SHIPPED: Dir = include_dir!("$OUT_DIR/levels");
const PLAYGROUNDS: [&str; 2] = ["gym", "range"];
/// Keeps the ids of the player's own folder apart from those of `levels/`.
const OWN_PREFIX: &str = "own.";

/// Where a level is listed. The order is the menu's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Campaign { world: u8, number: u8 },
    Playground,
    Own,
}

impl Group {
    /// The group of a file in `levels/`.
    fn of(stem: &str) -> Self {
        match *stem.as_bytes() {
            [world @ b'1'..=b'3', b'-', number @ b'1'..=b'4', b'-', ..] => {
                Self::Campaign { world: world - b'0', number: number - b'0' }
            }
            _ if PLAYGROUNDS.contains(&stem) => Self::Playground,
            _ => Self::Own,
        }
    }
}

#[derive(Clone, Debug)]
enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

/// A level, which isn't read until it is needed.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The file's stem, after `own.` if it is in the player's own folder.
    pub id: String,
    pub group: Group,
    source: Source,
    loaded: OnceLock<Loaded>,
}

impl Entry {
    fn new(id: String, group: Group, source: Source) -> Self {
        Self { id, group, source, loaded: OnceLock::new() }
    }

    /// The file to watch or edit. A level that is only built in has none.
    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            Source::BuiltIn(_) => None,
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
        }
    }

    /// The level as it was when this was first called, for menus. A broken one has its errors.
    pub fn loaded(&self) -> &Loaded {
        self.loaded.get_or_init(|| self.load())
    }

    /// The level's own name, or its id if too little of it can be read.
    pub fn name(&self) -> &str {
        let Loaded { level, draft, .. } = self.loaded();
        level.as_ref().or(draft.as_ref()).map_or(&self.id, |level| &level.name)
    }

    /// What it answers to on the command line: `1-1-first-swing`, `1-1` and `first-swing`.
    fn aliases(&self) -> Vec<&str> {
        match self.group {
            Group::Campaign { .. } => vec![&self.id, &self.id[..3], &self.id[4..]],
            _ => vec![&self.id, self.id.strip_prefix(OWN_PREFIX).unwrap_or(&self.id)],
        }
    }
}

/// The campaign in order, then the playgrounds, then the player's own levels by name.
#[derive(Clone, Debug)]
pub struct Catalogue {
    entries: Vec<Entry>,
}

impl Catalogue {
    /// The built-in levels, the checkout's `levels/` if there is one, and the player's own folder.
    pub fn find(own_folder: Option<&Path>) -> Self {
        // Only under `cargo run`. An installed game was built from Cargo's cache, where edits get lost.
        let run_from =
            env::var_os("CARGO_MANIFEST_DIR").filter(|it| it == env!("CARGO_MANIFEST_DIR"));
        let roots = [Some(PathBuf::new()), run_from.map(PathBuf::from)].into_iter().flatten();
        let checkout = roots.map(|root| root.join("levels")).find(|it| it.is_dir());
        Self::new(checkout.as_deref(), own_folder)
    }

    /// A file in `levels_folder` takes the place of a built-in level with the same name.
    pub fn new(levels_folder: Option<&Path>, own_folder: Option<&Path>) -> Self {
        let built_in = SHIPPED
            .files()
            .filter(|file| is_ron(file.path()) && Group::of(&stem(file.path())) != Group::Own)
            .filter_map(|file| Some((stem(file.path()), Source::BuiltIn(file.contents_utf8()?))));
        let levels: BTreeMap<_, _> = built_in.chain(files_in(levels_folder)).collect();
        let levels = levels.into_iter().map(|(id, it)| Entry::new(id.clone(), Group::of(&id), it));
        let own = files_in(own_folder)
            .map(|(stem, source)| Entry::new(format!("{OWN_PREFIX}{stem}"), Group::Own, source));
        let mut entries: Vec<_> = levels.chain(own).collect();
        entries.sort_by(|a, b| (a.group, &a.id).cmp(&(b.group, &b.id)));
        Self { entries }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// The level that a command line means by `wanted`: a path, or a listed level's name.
    pub fn resolve(&self, wanted: &Path) -> Result<Entry, Diagnostics> {
        let is_bare = wanted.components().count() == 1;
        if wanted.is_file() || !is_bare {
            return Ok(self.at_path(wanted));
        }
        let word = wanted.to_string_lossy();
        let key = letters(&word);
        let by_alias = |entry: &&Entry| entry.aliases().iter().any(|alias| letters(alias) == key);
        let by_name = |entry: &&Entry| letters(entry.name()) == key;
        let entries = || self.entries.iter();
        match entries().find(by_alias).or_else(|| entries().find(by_name)) {
            Some(entry) => Ok(entry.clone()),
            None if wanted.exists() => Ok(self.at_path(wanted)),
            None => Err(self.unknown(&word).into()),
        }
    }

    /// A listed file keeps its id and its place, however the path to it is written.
    pub fn at_path(&self, path: &Path) -> Entry {
        let source = Source::File(path.to_owned());
        let real = path.canonicalize().ok();
        let is_same = |entry: &&Entry| entry.path().and_then(|it| it.canonicalize().ok()) == real;
        match self.entries.iter().find(is_same).filter(|_| real.is_some()) {
            Some(entry) => Entry::new(entry.id.clone(), entry.group, source),
            None => Entry::new(format!("file.{}", stem(path)), Group::Own, source),
        }
    }

    fn unknown(&self, word: &str) -> Diagnostic {
        let help = match nearest(word, self.entries.iter().flat_map(Entry::aliases)) {
            Some(alias) => format!("did you mean `{alias}`?"),
            None => {
                let ids: Vec<_> = self.entries.iter().map(|entry| entry.id.as_str()).collect();
                format!("the levels are {}", ids.join(", "))
            }
        };
        Diagnostic::about(word, "there is no file or level with this name").help(help)
    }
}

/// Whether a file in a folder is one to read. Editors keep their own notes in hidden files.
pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        && !stem(path).starts_with('.')
}

fn files_in(folder: Option<&Path>) -> impl Iterator<Item = (String, Source)> {
    let listing = folder.and_then(|folder| fs::read_dir(folder).ok());
    let paths = listing.into_iter().flatten().flatten().map(|file| file.path());
    paths.filter(|path| is_ron(path)).map(|path| (stem(&path), Source::File(path)))
}

fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// A name without its case, spaces or punctuation.
fn letters(name: &str) -> String {
    name.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}
