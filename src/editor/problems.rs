//! Checks the level in the background, and steps through what is wrong with it.

use std::thread::{self, JoinHandle};

use super::Editor;
use crate::level::{self, Diagnostic, Diagnostics, Level};

#[derive(Default)]
pub(super) struct Problems {
    /// Any conflicts, then the errors, then the warnings.
    all: Vec<Diagnostic>,
    /// Whether there are more than the check would list.
    pub has_more: bool,
    /// The one that has been stepped to.
    pub shown: Option<usize>,
    /// The legend's glyphs that aren't on the map.
    pub unused: Vec<char>,
    conflicts: Vec<Diagnostic>,
    checking: Option<JoinHandle<Diagnostics>>,
    /// The revision of the document that was last checked.
    checked: Option<u64>,
}

impl Problems {
    /// Replaces the conflicts, and has the list made again.
    pub fn set_conflicts(&mut self, conflicts: Vec<Diagnostic>) {
        (self.conflicts, self.checked) = (conflicts, None);
    }

    fn list(&mut self, found: &Diagnostics) {
        let shown = self.shown.and_then(|place| self.all.get(place)).cloned();
        self.all = self.conflicts.iter().chain(found.iter()).cloned().collect();
        self.has_more = found.omitted() > 0;
        self.shown = self.all.iter().position(|it| Some(it) == shown.as_ref());
    }
}

impl Editor {
    /// The problems that the last check found.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.problems.all
    }

    /// Takes in a check that has ended, and starts another if the document has moved on.
    pub(super) fn check(&mut self) {
        let (document, problems) = (&self.file.document, &mut self.problems);
        if let Some(done) = problems.checking.take_if(|it| it.is_finished()) {
            problems.list(&done.join().unwrap_or_default());
        }
        let revision = Some(document.revision());
        if document.is_mid_step() || problems.checking.is_some() || problems.checked == revision {
            return;
        }
        let (name, text) = (document.name().to_owned(), document.text());
        problems.checking = Some(thread::spawn(move || level::parse(&name, &text).diagnostics));
        problems.checked = revision;
        let is_unused = |&glyph: &char| document.draft().find(glyph).next().is_none();
        problems.unused = document.legend().glyphs().filter(is_unused).collect();
    }

    /// The level, if it has no errors. If it has, the first is shown.
    pub(super) fn playable(&mut self) -> Option<Level> {
        let level = self.show_first_error();
        if level.is_none() {
            self.refuse("Mend this error first.");
        }
        level
    }

    /// Goes to the first error, or gives the level if it has none.
    pub(super) fn show_first_error(&mut self) -> Option<Level> {
        let loaded = level::parse(self.document().name(), &self.document().text());
        if loaded.level.is_none() {
            self.problems.list(&loaded.diagnostics);
            self.show_problem(self.problems.conflicts.len());
        }
        loaded.level
    }

    pub(super) fn next_problem(&mut self, by: i32) {
        match self.problems.all.len() as i32 {
            0 => self.say("This level has no problems."),
            count => {
                self.message = None;
                let next = self.problems.shown.map_or(by.min(0), |shown| shown as i32 + by);
                self.show_problem(next.rem_euclid(count) as usize);
            }
        }
    }

    fn show_problem(&mut self, place: usize) {
        self.problems.shown = Some(place);
        if let Some(cell) = self.problems.all[place].cell {
            self.view.centre = cell.centre();
        }
    }
}
