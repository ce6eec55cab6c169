//! A level of the catalogue: where its text is, and what saves and messages call it.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::{
    Group, LOOSE_PREFIX, Pack,
    identity::{loose_id, real_path},
    is_manifest,
};
use crate::level::{
    self, Diagnostic, Diagnostics, Loaded, load, parse,
    reading::{printable, read_text},
};

#[derive(Clone, Debug)]
pub(super) enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
    /// It came in a link.
    Shared(level::Source),
}

impl Source {
    pub(super) fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub(super) fn text(&self) -> Result<String, Diagnostics> {
        match self {
            Self::BuiltIn(text) => Ok(text.to_string()),
            Self::File(path) => read_text(path),
            Self::Shared(source) => Ok(source.text.to_string()),
        }
    }
}

/// A level, which isn't read until it is needed.
#[derive(Clone, Debug)]
pub struct Entry {
    /// What saves know it by: the file's stem, after `own.` if it is in the player's own folder.
    /// A pack in either has `pack.FOLDER.STEM.HASH` for the stem, with a hash of the two names.
    /// Any other file is `file.STEM.HASH`, with a hash of its real path.
    pub id: String,
    pub group: Group,
    pub(super) former_id: Option<String>,
    /// Its id from before its folder was listed as a pack.
    pub(super) unlisted_id: Option<String>,
    pub(super) pack: Option<Arc<Pack>>,
    pub(super) stem: String,
    pub(super) source: Source,
    pub(super) loaded: OnceLock<Arc<Loaded>>,
}

impl Entry {
    pub(super) fn new(prefix: &str, stem: String, group: Group, source: Source) -> Self {
        let id = format!("{prefix}{stem}");
        Self {
            id,
            group,
            former_id: None,
            unlisted_id: None,
            pack: None,
            stem,
            source,
            loaded: OnceLock::new(),
        }
    }

    /// The same file, known by where it is, since another may have its name.
    pub(super) fn known_by_path(self, path: &Path) -> Self {
        let id = loose_id(&real_path(path));
        Self { id, group: Group::Own, former_id: Some(self.id), ..self }
    }

    /// The id that saves of version 0.1.0 know it by, if that is another. Files may share it.
    pub fn former_id(&self) -> Option<String> {
        self.former_id.clone()
    }

    /// Every id that saves may have known it by, the latest first.
    pub fn earlier_ids(&self) -> impl Iterator<Item = &str> {
        self.unlisted_id.iter().chain(&self.former_id).map(String::as_str)
    }

    /// The pack that it was listed from. A level that is named only by its path has none.
    pub fn pack(&self) -> Option<&Pack> {
        self.pack.as_deref()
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
        self.source.path()
    }

    /// The text of a level that is only built in.
    pub fn built_in_text(&self) -> Option<&'static str> {
        if let Source::BuiltIn(text) = self.source { Some(text) } else { None }
    }

    /// Reads the level as it is now.
    pub fn load(&self) -> Loaded {
        match &self.source {
            Source::BuiltIn(text) => parse(&format!("{}.ron", self.id), text),
            Source::File(path) if is_manifest(path) => {
                let refusal = Diagnostic::about(&self.address(), "this describes a pack of levels");
                Diagnostics::from(refusal.help("name one of the levels, or `play` the folder"))
                    .into()
            }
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

    /// The same level as it is listed `now`, with whatever has been read of it.
    pub fn relisted(&self, now: &Self) -> Self {
        Self { loaded: self.loaded.clone(), ..now.clone() }
    }

    /// The level's own name, or its id if too little of it can be read.
    pub fn name(&self) -> &str {
        let Loaded { level, draft, .. } = self.loaded();
        level.as_ref().or(draft.as_ref()).map_or(&self.stem, |level| &level.name)
    }
}
