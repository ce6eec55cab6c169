//! A level that is being edited.
//!
//! The text is the truth. A [`Draft`] holds it and edits it; a [`Document`] adds the history and
//! what the text reads as; a [`LevelFile`] keeps a document in step with the disk.

mod block;
mod cells;
mod clip;
mod draft;
mod encoding;
mod file;
mod items;
mod legend;
mod merge;
mod outline;
mod preview;
mod recovery;
mod resize;
mod setting;

use std::{mem, sync::Arc};

pub use block::{Block, stroke};
pub use cells::AIR;
pub use clip::Clip;
pub use draft::Draft;
use draft::{Change, Part};
pub use file::{Copies, LevelFile, SyncOutcome};
pub use legend::Legend;
pub use merge::{Conflict, Keep};
use outline::Reading;
use preview::Preview;
pub use setting::Setting;

use crate::level::{Cell, Diagnostics, Level};

/// Why something wasn't done, in a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl From<Diagnostics> for Refusal {
    fn from(diagnostics: Diagnostics) -> Self {
        let cause = diagnostics.first().map_or("", |first| &first.message);
        Self(format!("That can't be done: {cause}."))
    }
}

/// What one undo takes back.
struct UndoStep {
    changes: Vec<Change>,
    /// Whether it brought in a change that someone else made to the file.
    is_from_outside: bool,
}

/// Edits gather in an open step, until it is committed or cancelled.
pub struct Document {
    /// The file's name, which names a level that doesn't name itself.
    name: String,
    draft: Draft,
    preview: Preview,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    revision: u64,
}

impl Document {
    /// Opens any text whose map can be read, errors or not.
    pub fn new(name: &str, text: &str) -> Result<Self, Diagnostics> {
        let read = Reading::of(name, text)?;
        let draft = Draft::cut(text, &read.layout.map);
        let (done, undone) = Default::default();
        Ok(Self { name: name.to_owned(), draft, preview: read.into(), done, undone, revision: 0 })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// All the map's cells.
    pub fn map(&self) -> Block {
        self.draft.block()
    }

    pub fn text(&self) -> String {
        self.draft.to_string()
    }

    /// What the text reads as. Whatever is wrong in it has its default, or is air.
    pub fn level(&self) -> &Arc<Level> {
        &self.preview.level
    }

    pub fn legend(&self) -> &Legend {
        &self.preview.legend
    }

    /// Goes up whenever the text changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Adds to the open step. An edit that fails, or that leaves no level, changes nothing.
    pub fn edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Draft) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mark = self.draft.log.len();
        let outcome = edit(&mut self.draft).and_then(|value| self.catch_up(mark).map(|()| value));
        if outcome.is_err() {
            let log = self.draft.log.split_off(mark);
            self.draft.take_back(log);
            self.draft.log.truncate(mark);
        }
        outcome
    }

    /// Makes an edit that is a step by itself.
    pub fn step(
        &mut self,
        edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.edit(edit).map(|()| self.commit())
    }

    /// Whether the open step has changed anything.
    pub fn is_mid_step(&self) -> bool {
        !self.draft.log.is_empty()
    }

    /// Ends the open step, so that one undo takes it all back.
    pub fn commit(&mut self) {
        if self.is_mid_step() {
            let changes = mem::take(&mut self.draft.log);
            self.done.push(UndoStep { changes, is_from_outside: false });
            self.undone.clear();
        }
    }

    /// Takes back the open step, as if it had never been.
    pub fn cancel(&mut self) {
        let log = mem::take(&mut self.draft.log);
        self.replay(log);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last step, and gives a cell that this changed if it was a matter of cells.
    pub fn undo(&mut self) -> Option<Cell> {
        self.commit();
        let step = self.done.pop()?;
        let (changes, cell) = self.replay(step.changes);
        self.undone.push(UndoStep { changes, ..step });
        cell
    }

    /// The opposite of [`undo`](Self::undo).
    pub fn redo(&mut self) -> Option<Cell> {
        self.commit();
        let step = self.undone.pop()?;
        let (changes, cell) = self.replay(step.changes);
        self.done.push(UndoStep { changes, ..step });
        cell
    }

    /// Whether undoing has taken back a change that someone else made to the file.
    pub fn has_undone_outside_change(&self) -> bool {
        self.undone.iter().any(|step| step.is_from_outside)
    }

    /// About how many bytes the history takes.
    pub fn history_size(&self) -> usize {
        let held = |change: &Change| match change {
            Change::Text { text, .. } => text.len(),
            Change::Rows { rows, .. } => rows.iter().map(|row| row.cells.len()).sum(),
            Change::Drift(_) => 0,
        };
        let changes = self.done.iter().chain(&self.undone).flat_map(|step| &step.changes);
        changes.map(|change| size_of::<Change>() + held(change)).sum()
    }

    fn replay(&mut self, step: Vec<Change>) -> (Vec<Change>, Option<Cell>) {
        self.draft.take_back(step);
        self.catch_up(0).expect("this text has been read before");
        let step = mem::take(&mut self.draft.log);
        let cell = step.iter().rev().find_map(|change| match *change {
            Change::Text { part: Part::Cells(y), at, .. } => {
                let before = self.draft.rows.get(y)?.cells.get(..at)?;
                Some(Cell::new(before.chars().count() as i32, y as i32))
            }
            _ => None,
        });
        let resized = step.iter().any(|change| matches!(change, Change::Drift(_)));
        (step, cell.filter(|_| !resized))
    }

    /// Reads what has changed since the log was `mark` long.
    fn catch_up(&mut self, mark: usize) -> Result<(), Refusal> {
        if self.draft.log.len() > mark {
            self.preview.follow(&self.name, &self.draft, &self.draft.log[mark..])?;
            self.revision += 1;
        }
        Ok(())
    }
}
