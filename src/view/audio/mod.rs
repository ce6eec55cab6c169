//! Sound. Anything may send a [`Sound`] or set the [`Music`], and only [`speaker`] plays them, so
//! an app without it is simply silent.

mod cues;
pub mod device;
pub mod speaker;

use bevy::prelude::*;

pub(super) use self::cues::{Streak, cue};
use crate::{
    level::{Theme, thing::Peril},
    sim::{Arena, Game, chase::Chase},
};

/// A constant for each file in `assets/sound`, written by `build.rs`. To add one, bake it.
pub mod sounds {
    use super::{Sound, Track};

    include!(concat!(env!("OUT_DIR"), "/sounds.rs"));
}

/// Plays an effect once. Each is a constant in [`sounds`].
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// A file in `assets/sound`, less its `.ogg`.
    pub name: &'static str,
    /// How far it is raised from its own pitch.
    pub semitones: f32,
    /// From 0 to 1.
    pub gain: f32,
    /// Whether the music makes way for it.
    pub jingle: bool,
}

impl Sound {
    const fn new(name: &'static str) -> Self {
        Self { name, semitones: 0.0, gain: 1.0, jingle: false }
    }

    pub const fn raised(self, semitones: f32) -> Self {
        Self { semitones, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Ducks the music for as long as it plays.
    pub const fn jingle(self) -> Self {
        Self { jingle: true, ..self }
    }
}

/// A piece of music. Each is a constant in [`sounds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Track {
    /// A file in `assets/sound`, less its `.ogg`.
    pub name: &'static str,
}

impl Track {
    const fn new(name: &'static str) -> Self {
        Self { name }
    }
}

/// The track that loops. Changing it fades from one to the other.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Music(pub Option<Track>);

/// Silences the game's own effects, but not the menus' or the music.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mute(pub bool);

/// The tune for a game: its theme's, unless an arena is shut or a chase or a ride is on.
pub fn tune(game: &Game) -> Track {
    let peril = game.get::<Chase>().threat().map(|front| front.spec.of);
    match game.level().theme {
        _ if game.get::<Arena>().0.is_some() => sounds::MUSIC_BOSS,
        _ if peril == Some(Peril::Flood) => sounds::MUSIC_FLOOD,
        _ if peril == Some(Peril::Avalanche) => sounds::MUSIC_AVALANCHE,
        _ if peril.is_some() || game.hero().0.ride.is_some() => sounds::MUSIC_CART,
        Theme::Jungle => sounds::MUSIC_JUNGLE,
        Theme::Glacier => sounds::MUSIC_GLACIER,
        Theme::Works => sounds::MUSIC_WORKS,
    }
}
