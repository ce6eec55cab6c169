//! A level, and perhaps a run of it, as the fragment of a URL: `#level=VERSION.PAYLOAD.CHECKSUM`.
//!
//! A link is a stranger's input, so reading one is bounded in time and memory, and no error quotes it.

mod challenge;
mod contents;
mod fragment;
mod stem;

pub use challenge::{Challenge, Unfit};

use crate::{
    level::{Level, Source},
    replay::Replay,
    rules::{Physics, Ticks},
    sim::Setup,
};

/// In characters, with its site. Linux passes no argument longer than 128 KiB to a program.
pub const LONGEST_LINK: usize = 128_000;
/// The most bytes that a link may unpack to.
pub const LARGEST_CONTENTS: usize = 1 << 20;
/// A run is played through when its link is opened.
pub const LONGEST_RUN: Ticks = Ticks(10 * 60 * Ticks::SECOND.0);

#[derive(Clone, Debug)]
pub struct Link {
    /// Only the stem of its file's name travels. Its text may have errors.
    pub level: Source,
    /// One with no inputs only chooses the physics.
    pub run: Option<Replay>,
}

/// Why a link can't be read or made. Each is a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link holds no level: it has no `#level=` part.")]
    NoLevel,
    #[error("This link is cut off: copy all of it, or ask for it again.")]
    CutOff,
    #[error("This link is damaged: part of it has been changed or lost, so ask for it again.")]
    Damaged,
    #[error("This link was made by a newer version of the game: update to play it.")]
    Newer,
    #[error("This link is longer than the limit of {LONGEST_LINK} characters.")]
    TooLong,
    #[error("This link holds more than the limit of {} MiB of text.", LARGEST_CONTENTS >> 20)]
    TooLarge,
    #[error("This link's run is longer than the limit of {} minutes.", LONGEST_RUN.0 / 3600)]
    RunTooLong,
    #[error("This link's level is not plain text.")]
    NotText,
}

impl Link {
    /// A link with no ghost, that plays `level` under `physics`.
    pub fn alone(level: &Level, physics: Physics) -> Self {
        let setup = Setup { physics, ..Setup::of(level) };
        let run = (physics != level.physics).then(|| Replay::begin(level, setup));
        Self { level: level.source.clone(), run }
    }

    /// Reads a link or just its fragment, however chat or mail has dressed it.
    pub fn parse(pasted: &str) -> Result<Self, LinkError> {
        Self::from_contents(&fragment::unpack(pasted)?)
    }

    /// Whether `text` is meant as a link, sound or not. Any URL is, even one with no fragment.
    pub fn is_meant_by(text: &str) -> bool {
        text.contains("://") || fragment::is_in(text)
    }

    /// The link to `site`, in place of any fragment that it has. What it gives can be read again.
    pub fn to_url(&self, site: &str) -> Result<String, LinkError> {
        let page = site.split_once('#').map_or(site, |(page, _)| page).trim();
        let url = format!("{page}{}", fragment::pack(&self.contents()?));
        Self::parse(&url).map(|_| url)
    }
}
