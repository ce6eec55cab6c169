//! Tells the user where a merge needs looking at.

use std::path::Path;

use super::{
    Editor,
    document::{Conflict, Copies, Keep},
};
use crate::level::{Diagnostic, Level, Severity};

/// How many conflicts are named in the message, and how many are marked.
const NAMED: usize = 3;
const MARKED: usize = 500;

impl Editor {
    /// Carries out the answer to the question of which map to go on with.
    pub(super) fn keep_map(&mut self, keep: Keep, kept: &Copies) {
        let conflicts = match self.file.answer(keep) {
            Ok(conflicts) => conflicts,
            Err(refusal) => return self.refuse(refusal),
        };
        self.report(Ok(None));
        let (said, other) = match keep {
            Keep::Theirs => ("This is the file's map. Your own", &kept.ours),
            Keep::Ours => ("This is your map, and a save replaces the file's. Its", &kept.theirs),
            Keep::Both => ("Your cells are on the file's map. Your own", &kept.ours),
        };
        self.say(format!("{said} version is kept in {}", other.display()));
        if !conflicts.is_empty() {
            self.mark_conflicts(&conflicts, &kept.ours);
        }
    }

    /// `kept` is where our side is, as it was before the merge.
    pub(super) fn mark_conflicts(&mut self, conflicts: &[Conflict], kept: &Path) {
        let (document, kept) = (&self.file.document, kept.display());
        let mark = |&conflict: &Conflict| {
            let message =
                format!("you and the file both changed {}", what(conflict, document.level()));
            let cell = if let Conflict::Cell(cell) = conflict { Some(cell) } else { None };
            let about = Diagnostic::about(document.name(), message);
            Diagnostic { severity: Severity::Warning, cell, ..about }
                .help(format!("this is the file's version; your own is in {kept}"))
        };
        self.problems.set_conflicts(conflicts.iter().take(MARKED).map(mark).collect());
        let named = conflicts.iter().take(NAMED).map(|&it| what(it, document.level()));
        let more = (conflicts.len() > NAMED).then(|| format!("{} more", conflicts.len() - NAMED));
        let list = named.chain(more).collect::<Vec<_>>().join(", ");
        self.refuse(format!(
            "You and the file both changed {list}; its version is shown. F8 goes to each. \
             Your own version is kept in {kept}"
        ));
    }
}

fn what(conflict: Conflict, level: &Level) -> String {
    match conflict {
        Conflict::Cell(cell) => format!("the cell at {}", level.place_of(cell)),
        Conflict::Setting(setting) => format!("the {}", setting.name()),
        Conflict::Entry(glyph) => format!("the entry {glyph:?}"),
        Conflict::Size => "a part that one of you cut off".to_owned(),
        Conflict::Map => "the map".to_owned(),
        Conflict::Everything => "the whole level".to_owned(),
    }
}
