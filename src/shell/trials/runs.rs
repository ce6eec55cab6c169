//! The files that won runs are kept in.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    level::Level,
    replay::Replay,
    rules::Physics,
    store::{Edition, Folders, keep_aside, write_atomically},
};

/// The player's best run of a level as it is now.
pub fn best_run(folders: &Folders, id: &str, level: &Level, physics: Physics) -> Option<Replay> {
    let replay = Replay::load(&best_file(folders, id, level, physics)).ok()?;
    replay.mismatch(level).is_none().then_some(replay)
}

/// Its name holds the edition, so a run from before the level or the rules changed is never raced,
/// and never written over.
pub(super) fn best_file(folders: &Folders, id: &str, level: &Level, physics: Physics) -> PathBuf {
    folders.runs().join(format!("{id}.{}.{}.ron", physics.word(), Edition::of(level)))
}

pub(super) fn last_file(folders: &Folders, id: &str) -> PathBuf {
    folders.runs().join(format!("{id}.last.ron"))
}

/// Writes a run. A file that can't be read may hold a better one, so it is moved aside first.
pub(super) fn keep(run: &Replay, file: &Path) -> io::Result<()> {
    if file.is_file() && Replay::load(file).is_err() {
        keep_aside(file)?;
    }
    write_atomically(file, run.to_ron().as_bytes())
}
