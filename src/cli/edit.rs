//! `edit`: opens the level editor.

use std::path::PathBuf;

use clap::Args;

use super::{Outcome, level_arg::catalogue, play::open_window};
use crate::{editor, level::catalogue::is_ron};

/// Open a level in the editor
#[derive(Args)]
pub(super) struct Edit {
    /// A level's file, or a shipped level's name. A missing file begins as the starter level
    file: PathBuf,
}

impl Edit {
    pub fn run(self) -> Outcome {
        let catalogue = catalogue();
        let entry = match is_ron(&self.file) {
            true => catalogue.at_path(&self.file),
            false => catalogue.resolve(&self.file)?,
        };
        // A file whose map can't be read is refused before any window opens.
        let loaded = entry.load();
        if loaded.layout.is_none() && entry.path().is_some_and(|path| path.exists()) {
            return Err(loaded.diagnostics.into());
        }
        let mut opened = Ok(());
        open_window(|app| {
            opened = editor::open(app.world_mut(), &entry);
            if opened.is_err() {
                app.world_mut().write_message(bevy::app::AppExit::Success);
            }
        })?;
        Ok(opened?)
    }
}
