//! The text that a level was read from, which is how a level travels.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Level, Loaded, parse};

/// All are equal, so that a change to a comment is no change to the level.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Source {
    pub file_name: Arc<str>,
    pub text: Arc<str>,
}

impl Source {
    pub fn parse(&self) -> Loaded {
        parse(&self.file_name, &self.text)
    }

    /// The level again, from the [`Level::source`] of one that has no errors.
    pub(crate) fn reread(&self) -> Arc<Level> {
        Arc::new(self.parse().level.expect("the same text was read before"))
    }
}

impl PartialEq for Source {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Source {}
