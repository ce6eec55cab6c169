//! The level files in a folder, and whether any has come or gone since they were listed.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use crate::platform::files;

/// The coarsest clock that a file system has. Two changes within it may leave the same time.
const GRAIN: Duration = Duration::from_secs(2);

/// When some folders had last changed, as they were about to be listed.
#[derive(Clone, Debug)]
pub struct Listing {
    folders: Vec<(PathBuf, Option<SystemTime>)>,
    taken: SystemTime,
}

impl Listing {
    pub(super) fn of<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Self {
        let folders = folders.into_iter().map(|folder| (folder.into(), modified(folder))).collect();
        Self { folders, taken: files::now() }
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
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}

/// In an order that the system has no say in, with `x.ron` before `x.RON`.
pub(super) fn files_in(folder: Option<&Path>) -> Vec<PathBuf> {
    let mut paths = folder.map(files::list).unwrap_or_default();
    paths.retain(|path| is_ron(path));
    paths.sort_unstable_by(|a, b| b.as_os_str().cmp(a.as_os_str()));
    paths
}
