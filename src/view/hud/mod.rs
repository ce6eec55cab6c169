//! What is written over the game: the gauges, a boss's health, the level's name and signs' words.

mod banner;
mod boss;
mod gauges;
mod placement;
mod prompts;
mod speech;

use bevy::prelude::*;

pub use self::prompts::Prompts;
pub(super) use self::{
    banner::draw_banner,
    boss::draw_boss,
    gauges::{Gauges, draw_gauges, watch},
    speech::{Speech, draw_speech, listen},
};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hud {
    pub shown: bool,
}

impl Default for Hud {
    fn default() -> Self {
        Self { shown: true }
    }
}

pub(super) fn is_shown(hud: Res<Hud>) -> bool {
    hud.shown
}
