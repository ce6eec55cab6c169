//! A level that came in a link, and so is in no folder.

use super::{Entry, Group, Source};
use crate::level::Level;

const PREFIX: &str = "link.";

impl Entry {
    /// Its id is `link.FINGERPRINT`, so no name lets it take another level's records.
    pub fn shared(level: &Level, stem: String) -> Self {
        let id = format!("{PREFIX}{:016x}", level.fingerprint());
        Self { id, ..Self::new(PREFIX, stem, Group::Own, Source::Shared(level.source.clone())) }
    }

    /// The text of a level that came in a link, and a stem for a copy of it. That has the end of its
    /// id, or else the copy could take up the unsaved work or the records of a namesake.
    pub fn shared_copy(&self) -> Option<(&str, String)> {
        let Source::Shared(source) = &self.source else { return None };
        Some((&source.text, format!("{}-{}", self.stem, &self.id[self.id.len() - 4..])))
    }
}
