//! Tells the user where a merge needs looking at.

use std::path::Path;

use super::{Editor, document::Conflict};
use crate::level::{Diagnostic, Level, Severity};

/// How many conflicts are named in the message, and how many are marked.
const NAMED: usize = 3;
const MARKED: usize = 500;

impl Editor {
    /// `kept` is where our side is, as it was before the merge.
    pub(super) fn mark_conflicts(&mut self, conflicts: &[Conflict], kept: &Path) {
        let (document, kept) = (&self.file.document, kept.display());
        let mark = |&conflict: &Conflict| {
            let what = what(conflict, document.level());
            let (message, shown) = match conflict {
                Conflict::Unsure(_) => (format!("{what} may be out of place"), "a guess"),
                _ => (format!("you and the file both changed {what}"), "the file's version"),
            };
            let cell = match conflict {
                Conflict::Cell(cell) | Conflict::Unsure(cell) => Some(cell),
                _ => None,
            };
            let about = Diagnostic::about(document.name(), message);
            Diagnostic { severity: Severity::Warning, cell, ..about }
                .help(format!("this is {shown}; your own version is in {kept}"))
        };
        self.problems.set_conflicts(conflicts.iter().take(MARKED).map(mark).collect());
        let summary = summary(conflicts, document.level());
        self.refuse(format!("{summary}F8 goes to each. Your own version is kept in {kept}"));
    }
}

fn summary(conflicts: &[Conflict], level: &Level) -> String {
    let (unsure, rivals): (Vec<_>, Vec<_>) =
        conflicts.iter().copied().partition(|it| matches!(it, Conflict::Unsure(_)));
    let list = |conflicts: &[Conflict]| {
        let named = conflicts.iter().take(NAMED).map(|&it| what(it, level));
        let more = (conflicts.len() > NAMED).then(|| format!("{} more", conflicts.len() - NAMED));
        named.chain(more).collect::<Vec<_>>().join(", ")
    };
    let mut summary = String::new();
    if !rivals.is_empty() {
        summary +=
            &format!("You and the file both changed {}; its version is shown. ", list(&rivals));
    }
    if !unsure.is_empty() {
        summary += &format!("The file's rows or columns have moved, so check {}. ", list(&unsure));
    }
    summary
}

fn what(conflict: Conflict, level: &Level) -> String {
    match conflict {
        Conflict::Cell(cell) => format!("the cell at {}", level.place_of(cell)),
        Conflict::Unsure(cell) => format!("your cell at {}", level.place_of(cell)),
        Conflict::Setting(setting) => format!("the {}", setting.name()),
        Conflict::Entry(glyph) => format!("the entry {glyph:?}"),
        Conflict::Size => "a part that one of you cut off".to_owned(),
        Conflict::Everything => "the whole level".to_owned(),
    }
}
