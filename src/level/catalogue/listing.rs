//! The levels and the packs in a folder, and whether any has come or gone since they were listed.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use crate::platform::{files, is_folder};

/// The coarsest clock that a file system has. Two changes within it may leave the same time.
const GRAIN: Duration = Duration::from_secs(2);

/// When some folders had last changed, as they were about to be listed.
#[derive(Clone, Debug)]
pub struct Listing {
    folders: Vec<(PathBuf, Option<SystemTime>)>,
    taken: SystemTime,
}

impl Listing {
    pub(super) fn new() -> Self {
        Self { folders: Vec::new(), taken: files::now() }
    }

    /// Notes a folder that is about to be listed, and its `pack.ron`, which may be edited in place.
    pub(super) fn watch(&mut self, folder: &Path) {
        let paths = [folder.into(), folder.join("pack.ron")];
        self.folders.extend(paths.map(|path: PathBuf| (path.clone(), modified(&path))));
    }

    /// Whether a file may have been added, renamed or removed since.
    pub fn is_stale(&self) -> bool {
        let was_recent = |time: SystemTime| {
            self.taken.duration_since(time).unwrap_or_else(|ahead| ahead.duration()) < GRAIN
        };
        self.folders.iter().any(|(it, seen)| modified(it) != *seen || seen.is_some_and(was_recent))
    }
}

fn modified(folder: &Path) -> Option<SystemTime> {
    files::info(folder).ok()?.modified
}

/// Whether a file in a folder is one to read. Editors keep their own notes in hidden files.
pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
        && is_visible(path)
}

fn is_visible(path: &Path) -> bool {
    path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn files_in(folder: Option<&Path>) -> Vec<PathBuf> {
    folder.map(|folder| paths_in(folder, is_ron)).unwrap_or_default()
}

pub(super) fn folders_in(folder: &Path) -> Vec<PathBuf> {
    paths_in(folder, |path| is_visible(path) && !is_ron(path) && is_folder(path))
}

/// In an order that the system has no say in, with `x.ron` before `x.RON`.
fn paths_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut paths = files::list(folder);
    paths.retain(|path| is_wanted(path));
    paths.sort_unstable_by(|a, b| b.as_os_str().cmp(a.as_os_str()));
    paths
}
