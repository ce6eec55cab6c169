//! Clears away the half-written files that a game leaves when it is killed in mid-save.

use std::{
    fs::{self, DirEntry},
    time::Duration,
};

use super::Folders;

/// A younger file may be one that another running game is still writing.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// Looks only in the folders that the game alone writes to, so never among the player's levels.
pub fn sweep(folders: &Folders) {
    let ours = [&folders.config, &folders.data, &folders.runs(), &folders.recovery()];
    for file in ours.into_iter().flat_map(fs::read_dir).flatten().flatten() {
        if file.file_name().to_str().is_some_and(is_temporary) && is_abandoned(&file) {
            // Litter that stays does no harm.
            let _ = fs::remove_file(file.path());
        }
    }
}

/// `atomic_write_file` writes `name.ron` as `.name.ron.` and six random letters or digits.
fn is_temporary(name: &str) -> bool {
    let Some((target, random)) = name.rsplit_once('.') else { return false };
    target.starts_with('.')
        && [".ron", ".base"].iter().any(|ending| target.ends_with(ending))
        && random.len() == 6
        && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
        // A word, such as `backup`, is more likely a person's choice.
        && !random.bytes().all(|byte| byte.is_ascii_lowercase())
}

fn is_abandoned(file: &DirEntry) -> bool {
    let written = file.metadata().and_then(|file| file.modified());
    written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}
