//! The `LEVEL` and `--physics` arguments that several commands share.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum, builder::PossibleValue};

use super::{Failure, Outcome};
use crate::{
    level::{
        Catalogue, Diagnostic, Diagnostics, Level, Severity,
        catalogue::{Entry, Pack, is_manifest},
    },
    link::Link,
    replay::Replay,
    rules::Physics,
    store::Folders,
};

#[derive(Args)]
pub(super) struct LevelArg {
    /// A level's file, or a shipped level's name or number, such as `first-swing` or `1-1`
    level: PathBuf,
    /// Use this physics in place of the level's own
    #[arg(long, ignore_case = true)]
    pub physics: Option<Physics>,
}

impl LevelArg {
    /// Which level is meant, with its id and its file.
    pub fn entry(&self) -> Outcome<Entry> {
        Ok(catalogue().resolve(&self.level)?)
    }

    /// The link that was given in place of a level, if one was, under the physics that was asked for.
    pub fn link(&self) -> Outcome<Option<Link>> {
        let text = self.level.to_string_lossy();
        if !Link::is_meant_by(&text) || self.level.exists() {
            return Ok(None);
        }
        let link = Link::parse(&text)?;
        let level = link.level.parse().into_result()?;
        let own = link.run.as_ref().and_then(|run| run.physics).unwrap_or(level.physics);
        let other = self.physics.filter(|&asked| asked != own);
        Ok(Some(other.map_or(link, |physics| Link::alone(&level, physics))))
    }

    /// The folder that is meant, unless it only happens to have a level's name.
    pub fn folder(&self) -> Option<&Path> {
        let is_no_level = || self.entry().is_ok_and(|it| it.path() == Some(&self.level));
        (self.level.is_dir() && is_no_level()).then_some(&self.level)
    }

    /// Reads the level, and prints its warnings.
    pub fn load_as_written(&self) -> Outcome<Level> {
        load(&self.entry()?)
    }

    /// The same, with the physics that was asked for.
    pub fn load(&self) -> Outcome<Level> {
        let level = self.load_as_written()?;
        Ok(Level { physics: self.physics.unwrap_or(level.physics), ..level })
    }

    /// Reads a replay to play on `level`, and warns of anything that may throw it off.
    pub fn replay(&self, path: &Path, level: &Level) -> Outcome<Replay> {
        let replay = Replay::load(path)?;
        let mut reasons = Vec::from_iter(replay.mismatch(level).map(|it| it.to_string()));
        if let (Some(own), Some(asked)) = (replay.physics, self.physics)
            && own != asked
        {
            reasons.push(format!("it was recorded under {own} physics"));
        }
        for reason in reasons {
            let message = format!("this replay may not play back the same: {reason}");
            let about = Diagnostic::about(&path.display().to_string(), message);
            Diagnostics::from(Diagnostic { severity: Severity::Warning, ..about }).print();
        }
        Ok(Replay { physics: self.physics.or(replay.physics), ..replay })
    }
}

/// Reads a level, and prints its warnings.
pub(super) fn load(entry: &Entry) -> Outcome<Level> {
    let loaded = entry.load();
    let Some(level) = loaded.level else { return Err(loaded.diagnostics.into()) };
    loaded.diagnostics.print();
    Ok(level)
}

/// The levels that these names, files and folders stand for, each once.
pub(super) fn entries(names: &[PathBuf]) -> Outcome<Vec<Entry>> {
    let (catalogue, mut entries) = (catalogue(), Vec::new());
    // `*.ron` takes in a pack's own file along with its levels.
    let has_levels = !names.iter().all(|path| is_manifest(path));
    for path in names.iter().filter(|path| !(has_levels && is_manifest(path))) {
        let paths = if path.is_dir() { files_in(path)? } else { vec![path.clone()] };
        for path in paths {
            entries.push(catalogue.resolve(&path)?);
        }
    }
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(entry.id.clone()));
    Ok(entries)
}

/// The levels of the pack in a folder, in order. It prints what is wrong with its `pack.ron`.
pub(super) fn files_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let refusal = |why| Failure::Message(format!("can't read {}: {why}", folder.display()));
    fs::read_dir(folder).map_err(|error| refusal(error.to_string()))?;
    let pack = Pack::at(folder);
    pack.diagnostics.print();
    match pack.paths() {
        files if files.is_empty() => Err(refusal("there are no .ron files of levels in it".into())),
        files => Ok(files),
    }
}

/// The levels that can be named on the command line.
pub(super) fn catalogue() -> Catalogue {
    Catalogue::find(Folders::of_user().map(|folders| folders.levels()).as_deref())
}

impl ValueEnum for Physics {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}
