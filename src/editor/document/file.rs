//! A document and its file: opening, saving, and keeping up with changes from outside.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::Resource;

use super::{
    Conflict, Document, Draft, Keep, Refusal,
    draft::Change,
    encoding::Storage,
    merge::merge,
    outline::Reading,
    recovery::{Recovery, Unsaved},
};
use crate::{
    level::{Cell, Diagnostics, reading::read_text},
    platform::{Pending, files},
    store::write_atomically,
};

/// As a resource, it is the level that is open in the editor.
#[derive(Resource)]
pub struct LevelFile {
    pub document: Document,
    path: PathBuf,
    /// The file's text when it was last read or written.
    base: String,
    /// The draft's drift at that time.
    base_drift: Cell,
    recovery: Arc<Recovery>,
    /// The recovery copy that is being written.
    writing: Option<Pending<io::Result<()>>>,
    /// The two sides of a merge that waits for an answer.
    question: Option<(Unsaved, Draft)>,
}

/// Where the two sides of a merge are kept whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Copies {
    pub ours: PathBuf,
    pub theirs: PathBuf,
}

/// What came of reading the file, or its recovery copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyncOutcome {
    Restored,
    Reloaded,
    Merged,
    /// Our side, as it was before the merge, is whole in `kept`.
    Conflicts {
        conflicts: Vec<Conflict>,
        kept: PathBuf,
    },
    /// The document has the file's map until [`LevelFile::answer`] says which to keep.
    Question(Copies),
}

impl SyncOutcome {
    /// Whether the user must see it before anything else is done to the file.
    pub fn needs_attention(&self) -> bool {
        matches!(self, Self::Conflicts { .. } | Self::Question(_))
    }
}

impl LevelFile {
    /// Opens a file, or starts from `fresh` if there is none. Unsaved work is restored, as a step.
    pub fn open(
        path: &Path,
        fresh: &str,
        recovery_folder: &Path,
    ) -> Result<(Self, Result<Option<SyncOutcome>, Refusal>), Diagnostics> {
        let base = if files::info(path).is_ok() { read_text(path)? } else { fresh.to_owned() };
        let document = Document::new(&path.display().to_string(), &base)?;
        let mut file = Self {
            base: document.text(),
            document,
            path: path.to_owned(),
            base_drift: Cell::default(),
            recovery: Arc::new(Recovery::new(recovery_folder, path)),
            writing: None,
            question: None,
        };
        let outcome = file.restore();
        Ok((file, outcome))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_modified(&self) -> bool {
        self.document.text() != self.base
    }

    /// Takes in any change to the file, as one step. A file that has gone is no change.
    pub fn sync(&mut self) -> Result<Option<SyncOutcome>, Refusal> {
        if files::info(&self.path).ok().is_none_or(|file| file.length == 0) {
            return Ok(None);
        }
        let unreadable = |problems: Diagnostics| {
            let first = problems.first().map(|it| (it.place(), &it.message));
            let cause = first.map_or(String::new(), |(place, message)| match place {
                Some(place) => format!("line {}, column {}: {message}", place.line, place.column),
                None => message.clone(),
            });
            Refusal(format!(
                "The file has changed and can't be read ({cause}). Mend it before you save here."
            ))
        };
        let text = read_text(&self.path).map_err(unreadable)?;
        if text == self.base {
            return Ok(None);
        }
        let theirs = cut(&text).map_err(unreadable)?;
        // A map on one line differs from its draft, which holds it as a picture.
        let text = theirs.to_string();
        if text == self.base {
            return Ok(None);
        }
        let revision = self.document.revision;
        self.question = None;
        let outcome = match self.is_modified() {
            true => self.join(self.unsaved(), theirs)?,
            false => self.adopt(&theirs, Cell::default()).map(|()| SyncOutcome::Reloaded)?,
        };
        if let Some(step) = self.document.done.last_mut() {
            step.is_from_outside |= self.document.revision != revision;
        }
        self.base = text;
        Ok(Some(outcome))
    }

    /// Replaces the file in one step. A conflict stops the save, so that it is seen first.
    pub fn save(&mut self) -> Result<Option<SyncOutcome>, Refusal> {
        let outcome = self.sync()?;
        if outcome.as_ref().is_some_and(SyncOutcome::needs_attention) {
            return Ok(outcome);
        }
        let text = self.document.text();
        write_atomically(&self.path, &Storage::of(&self.path).encode(&text)).map_err(|error| {
            Refusal(format!("Not saved: can't write {}: {error}.", self.path.display()))
        })?;
        (self.base, self.base_drift, self.question) = (text, self.document.draft.drift, None);
        self.discard();
        Ok(outcome)
    }

    /// Answers a [`SyncOutcome::Question`], as one step, and gives what is still in conflict.
    pub fn answer(&mut self, keep: Keep) -> Result<Vec<Conflict>, Refusal> {
        let Some((unsaved, theirs)) = self.question.take() else { return Ok(Vec::new()) };
        let (merged, conflicts) = merged(&unsaved, &theirs, Some(keep));
        self.adopt(&merged, merged.drift).map(|()| conflicts)
    }

    /// Starts to bring the recovery copy up to date, in the background.
    pub fn back_up(&mut self) {
        // This copy replaces the last, so it no longer matters how that one went.
        let _ = self.finish_back_up();
        let (recovery, unsaved) = (self.recovery.clone(), self.unsaved());
        self.writing = Some(Pending::start(move || recovery.write(&unsaved)));
    }

    pub fn is_backing_up(&self) -> bool {
        self.writing.as_ref().is_some_and(|writing| !writing.is_finished())
    }

    /// Waits for the recovery copy, and says if it could not be written.
    pub fn finish_back_up(&mut self) -> Result<(), Refusal> {
        let outcome = self.writing.take().map_or(Ok(()), Pending::wait);
        outcome
            .map_err(|error| Refusal(format!("No recovery copy can be kept: {error}. Save often.")))
    }

    /// Removes the recovery copy.
    pub fn discard(&mut self) {
        let _ = self.finish_back_up();
        self.recovery.clear();
    }

    fn unsaved(&self) -> Unsaved {
        // A question that is never answered is asked again at the next opening.
        if let Some((unsaved, _)) = &self.question {
            return unsaved.clone();
        }
        let drift = self.document.draft.drift - self.base_drift;
        Unsaved { text: self.document.text(), base: self.base.clone(), drift }
    }

    /// Takes in the work of each editor that ended without saving this level.
    fn restore(&mut self) -> Result<Option<SyncOutcome>, Refusal> {
        let mut outcome = None;
        for copy in self.recovery.left_behind() {
            if let Some(unsaved) = copy.read().filter(|it| it.text != self.document.text()) {
                outcome = Some(self.take_in(unsaved)?);
            }
            // The old copy goes only once its work is safe in ours.
            if self.recovery.write(&self.unsaved()).is_ok() {
                copy.clear();
            }
            // Any others wait for the next opening, so that no conflict goes untold.
            if outcome.as_ref().is_some_and(SyncOutcome::needs_attention) {
                break;
            }
        }
        Ok(outcome)
    }

    fn take_in(&mut self, unsaved: Unsaved) -> Result<SyncOutcome, Refusal> {
        let outcome = match cut(&unsaved.text) {
            Ok(ours) if unsaved.base == self.document.text() => {
                self.adopt(&ours, self.document.draft.drift + unsaved.drift)?;
                SyncOutcome::Restored
            }
            _ => self.join(unsaved, self.document.draft.clone())?,
        };
        Ok(if outcome == SyncOutcome::Merged { SyncOutcome::Restored } else { outcome })
    }

    /// Makes the document the merge of `unsaved` and `theirs`.
    fn join(&mut self, unsaved: Unsaved, theirs: Draft) -> Result<SyncOutcome, Refusal> {
        let (merged, conflicts) = merged(&unsaved, &theirs, None);
        let keep = |text: &str| {
            self.recovery.keep_aside(text).map_err(|error| {
                Refusal(format!("The file has changed too, and no copy can be kept: {error}."))
            })
        };
        let outcome = if conflicts.contains(&Conflict::Map) {
            SyncOutcome::Question(Copies {
                ours: keep(&unsaved.text)?,
                theirs: keep(&theirs.to_string())?,
            })
        } else if conflicts.is_empty() {
            SyncOutcome::Merged
        } else {
            SyncOutcome::Conflicts { conflicts, kept: keep(&unsaved.text)? }
        };
        self.adopt(&merged, merged.drift)?;
        self.question = matches!(outcome, SyncOutcome::Question(_)).then_some((unsaved, theirs));
        Ok(outcome)
    }

    /// Makes the document `other`, whose cells are `drift` from the file's, in one step.
    fn adopt(&mut self, other: &Draft, drift: Cell) -> Result<(), Refusal> {
        let drift = self.base_drift + drift;
        self.document.commit();
        self.document.step(|draft| {
            draft.turn_into(other);
            if draft.drift != drift {
                draft.apply(Change::Drift(drift));
            }
            Ok(())
        })
    }
}

/// If the two sides together are no level, this is theirs.
fn merged(ours: &Unsaved, theirs: &Draft, keep: Option<Keep>) -> (Draft, Vec<Conflict>) {
    let attempt = || {
        let mut merged = theirs.clone();
        let conflicts = merge(&cut(&ours.base)?, &cut(&ours.text)?, ours.drift, &mut merged, keep)?;
        cut(&merged.to_string())?;
        Ok::<_, Refusal>((merged, conflicts))
    };
    attempt().unwrap_or_else(|_| (theirs.clone(), vec![Conflict::Everything]))
}

fn cut(text: &str) -> Result<Draft, Diagnostics> {
    Ok(Draft::cut(text, &Reading::of("", text)?.layout.map))
}
