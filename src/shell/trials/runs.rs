//! The files that won runs are kept in.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    level::Level,
    replay::Replay,
    rules::Physics,
    shell::Writes,
    store::{self, Edition, Folders},
};

/// The player's best run of a level as it is now.
pub fn best_run(folders: &Folders, id: &str, level: &Level, physics: Physics) -> Option<Replay> {
    let replay = load(&best_file(folders, id, Edition::of(level), physics))?;
    replay.mismatch(level).is_none().then_some(replay)
}

/// The best run of the same map under earlier rules, if it still wins.
pub(super) fn earlier_run(
    folders: &Folders,
    id: &str,
    level: &Arc<Level>,
    physics: Physics,
) -> Option<Replay> {
    let now = Edition::of(level);
    let editions = (1..now.rules).rev().map(|rules| Edition { rules, ..now });
    let mut runs = editions.filter_map(|edition| load(&best_file(folders, id, edition, physics)));
    runs.find(|run| run.run(level).is_won())
}

/// Its name holds the edition, so that no other edition's run is written over it.
pub(super) fn best_file(
    folders: &Folders,
    id: &str,
    edition: Edition,
    physics: Physics,
) -> PathBuf {
    folders.runs().join(format!("{id}.{}.{edition}.ron", physics.word()))
}

pub(super) fn last_file(folders: &Folders, id: &str) -> PathBuf {
    folders.runs().join(format!("{id}.last.ron"))
}

fn load(file: &Path) -> Option<Replay> {
    Replay::parse("", &store::read(file).ok()??).ok()
}

/// Has a run written. A file that can't be read may hold a better one, so it is moved aside first.
pub(super) fn keep(writes: &mut Writes, run: Replay, file: PathBuf) {
    let write = move |file: &Path| -> io::Result<()> {
        if store::read(file).transpose().is_some() && load(file).is_none() {
            store::keep_aside(file)?;
        }
        store::write_atomically(file, run.to_ron().as_bytes())
    };
    writes.ask(file.clone(), move |_| {
        write(&file).map_err(|it| format!("This run is not saved: can't write {file:?}: {it}."))
    });
}
