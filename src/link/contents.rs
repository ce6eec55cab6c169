//! What a link unpacks to: the stem, the level's text and the run's, with a NUL between each.

use std::path::Path;

use super::{LARGEST_CONTENTS, LONGEST_RUN, Link, LinkError, stem};
use crate::{level::Source, replay::Replay};

const SEPARATOR: &str = "\0";

impl Link {
    /// Reads what a link has unpacked to. A fuzzer can start here, past the checksum.
    pub fn from_contents(contents: &[u8]) -> Result<Self, LinkError> {
        let contents = str::from_utf8(contents).map_err(|_| LinkError::NotText)?;
        let [stem, text, run] = Vec::from_iter(contents.splitn(4, SEPARATOR))[..] else {
            return Err(LinkError::Damaged);
        };
        let run = (!run.is_empty()).then(|| Replay::parse("", run));
        let run = run.transpose().map_err(|_| LinkError::Damaged)?;
        if run.as_ref().is_some_and(|run| run.length() > LONGEST_RUN) {
            return Err(LinkError::RunTooLong);
        }
        let file_name = format!("{}.ron", stem::safe(stem)).into();
        Ok(Self { level: Source { file_name, text: text.into() }, run })
    }

    pub(super) fn contents(&self) -> Result<Vec<u8>, LinkError> {
        if self.level.text.contains(SEPARATOR) {
            return Err(LinkError::NotText);
        }
        let run = self.run.as_ref().map(Replay::to_ron).unwrap_or_default();
        let contents = [&*self.stem(), &self.level.text, &run].join(SEPARATOR);
        match contents.len() > LARGEST_CONTENTS {
            true => Err(LinkError::TooLarge),
            false => Ok(contents.into()),
        }
    }

    /// The stem of the level's file, fit to name a file on any system.
    pub fn stem(&self) -> String {
        let stem = Path::new(&*self.level.file_name).file_stem().unwrap_or_default();
        stem::safe(&stem.to_string_lossy())
    }
}
