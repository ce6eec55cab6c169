//! The player's options.

use std::path::PathBuf;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Bindings, Bounded, Folders, KeyCaps, Stored};
use crate::sim::Assists;

/// From silent at 0 to full at 10.
pub type Volume = Bounded<0, 10>;

/// Everything that the player can choose. A field that a file leaves out has its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub music: Volume,
    pub effects: Volume,
    pub full_screen: bool,
    /// The window's size, in canvases.
    pub scale: Bounded<1, 10>,
    pub pictures: FrameRate,
    pub shake: bool,
    pub flashes: bool,
    /// The game's speed, in percent. It is an assist too, but one that changes no tick.
    pub speed: Bounded<50, 100>,
    pub assists: Assists,
    pub rival: Rival,
    pub bindings: Bindings,
    pub key_caps: KeyCaps,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 7.into(),
            effects: 8.into(),
            full_screen: false,
            scale: 3.into(),
            pictures: FrameRate::Thirty,
            shake: true,
            flashes: true,
            speed: Bounded::MOST,
            assists: Assists::default(),
            rival: Rival::Best,
            bindings: Bindings::default(),
            key_caps: KeyCaps::default(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
    const NAME: &str = "settings";

    fn path(folders: &Folders) -> PathBuf {
        folders.config.join("settings.ron")
    }
}

/// How many pictures are drawn in a second. The game ticks 60 times either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FrameRate {
    Thirty,
    Sixty,
}

impl FrameRate {
    pub const fn other(self) -> Self {
        match self {
            Self::Thirty => Self::Sixty,
            Self::Sixty => Self::Thirty,
        }
    }

    /// As the settings show it, and as `--fps` takes it.
    pub const fn figure(self) -> &'static str {
        match self {
            Self::Thirty => "30",
            Self::Sixty => "60",
        }
    }
}

/// Whose ghost is raced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rival {
    /// The player's own best run.
    Best,
    /// The route that the medal times come from.
    Solver,
    Nobody,
}
