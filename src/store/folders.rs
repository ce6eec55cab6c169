//! Where the player's files live.

use std::path::{Path, PathBuf};

use bevy::prelude::Resource;

/// The game's folders. None of them is made until something is written in it.
#[derive(Resource, Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual folders, unless `ARCTANGUTAN_HOME` names another or the user has no home.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_user() -> Option<Self> {
        if let Some(root) = std::env::var_os("ARCTANGUTAN_HOME").filter(|root| !root.is_empty()) {
            return Some(Self::under(root.as_ref()));
        }
        let folders = directories::ProjectDirs::from("", "", "Arctangutan")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    /// Folders inside `root`.
    pub fn under(root: &Path) -> Self {
        Self { config: root.join("config"), data: root.join("data") }
    }

    /// The player's own levels.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// Recorded runs.
    pub fn runs(&self) -> PathBuf {
        self.data.join("runs")
    }

    /// The medal times that the game has worked out.
    pub fn medals(&self) -> PathBuf {
        self.data.join("medals.txt")
    }

    /// The editor's copies of work that has not been saved.
    pub fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }
}
