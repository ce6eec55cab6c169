//! What goes on between edits: checking the level, backing it up and watching its file.

use std::{
    path::Path,
    thread::{self, JoinHandle},
};

use super::{
    Editor,
    document::{Conflict, News, Refusal},
    ink::Ink,
};
use crate::{
    level::{self, Cell, Diagnostic, Diagnostics, Level, Severity},
    rules::Ticks,
    shell::play::Watch,
    view::Sound,
};

/// A file that is saved in two steps is incomplete for a moment, so it gets this long to settle.
const SETTLING: Ticks = Ticks(6);
/// The least time from one recovery copy to the next.
const BACK_UP_EVERY: Ticks = Ticks(30);
/// How many conflicts are named in the message, and how many are marked.
const NAMED: usize = 3;
const MARKED: usize = 500;

pub(super) struct Upkeep {
    /// Any conflicts, then the errors, then the warnings.
    pub problems: Vec<Diagnostic>,
    /// Whether there are more than the check would list.
    pub has_more: bool,
    /// The one that has been stepped to.
    pub shown: Option<usize>,
    /// The legend's glyphs that aren't on the map.
    pub unused: Vec<char>,
    pub is_modified: bool,
    conflicts: Vec<Diagnostic>,
    checking: Option<JoinHandle<Diagnostics>>,
    /// The revisions of the document that were last checked and backed up.
    checked: Option<u64>,
    backed_up: u64,
    until_back_up: Ticks,
    watch: Watch,
    until_sync: Option<Ticks>,
    drift: Cell,
}

impl Upkeep {
    pub fn new(path: &Path) -> Self {
        Self {
            problems: Vec::new(),
            has_more: false,
            shown: None,
            unused: Vec::new(),
            is_modified: false,
            conflicts: Vec::new(),
            checking: None,
            checked: None,
            backed_up: 0,
            until_back_up: Ticks::ZERO,
            watch: Watch::new(path),
            until_sync: None,
            drift: Cell::default(),
        }
    }

    fn list(&mut self, found: &Diagnostics) {
        let shown = self.shown.and_then(|place| self.problems.get(place)).cloned();
        self.problems = self.conflicts.iter().chain(found.iter()).cloned().collect();
        self.has_more = found.omitted() > 0;
        self.shown = self.problems.iter().position(|it| Some(it) == shown.as_ref());
    }
}

impl Editor {
    /// The problems that the last check found.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.upkeep.problems
    }

    pub(super) fn keep_up(&mut self) {
        if let Some(done) = self.upkeep.checking.take_if(|it| it.is_finished()) {
            self.upkeep.list(&done.join().unwrap_or_default());
        }
        if self.gesture.is_none() && self.dialog.is_none() {
            self.watch_file();
        }
        self.follow_drift();
        if !self.document().is_mid_step() {
            self.check();
            self.back_up();
        }
    }

    /// Moves the view with the cells when the map's left or top edge has moved.
    fn follow_drift(&mut self) {
        let drift = self.document().draft().drift();
        let before = std::mem::replace(&mut self.upkeep.drift, drift);
        if drift != before {
            self.view.centre = self.view.centre + drift.centre() - before.centre();
            self.selection = None;
            self.upkeep.conflicts.clear();
            self.survey = Default::default();
        }
        self.selection = self.selection.and_then(|block| self.map().overlap(block));
    }

    fn check(&mut self) {
        let (document, upkeep) = (&self.file.document, &mut self.upkeep);
        if upkeep.checking.is_some()
            || upkeep.checked.replace(document.revision()) == Some(document.revision())
        {
            return;
        }
        let (name, text) = (document.name().to_owned(), document.text());
        upkeep.checking = Some(thread::spawn(move || level::parse(&name, &text).diagnostics));
        upkeep.is_modified = self.file.is_modified();
        upkeep.unused = document
            .legend()
            .glyphs()
            .filter(|&it| document.draft().find(it).next().is_none())
            .collect();
        if self.ink.place(document.legend()).is_none() {
            self.ink = Ink::ROCK;
        }
    }

    fn back_up(&mut self) {
        self.upkeep.until_back_up.count_down();
        if self.file.is_backing_up() {
            return;
        }
        if let Err(refusal) = self.file.finish_back_up() {
            self.refuse(refusal);
        }
        let revision = self.document().revision();
        if self.upkeep.until_back_up.is_zero() && self.upkeep.backed_up != revision {
            (self.upkeep.backed_up, self.upkeep.until_back_up) = (revision, BACK_UP_EVERY);
            self.file.back_up();
        }
    }

    fn watch_file(&mut self) {
        let upkeep = &mut self.upkeep;
        if upkeep.watch.has_changed() {
            upkeep.until_sync = Some(SETTLING);
        }
        upkeep.until_sync.iter_mut().for_each(Ticks::count_down);
        if upkeep.until_sync.take_if(|left| left.is_zero()).is_some() {
            let news = self.file.sync();
            self.report(news);
        }
    }

    /// Saves, and says whether that worked.
    pub(super) fn save(&mut self) -> bool {
        let news = self.file.save();
        let is_saved = !matches!(news, Err(_) | Ok(Some(News::Conflicts { .. })));
        if is_saved {
            self.upkeep.conflicts.clear();
            self.sounds.push(Sound::new("menu_confirm"));
            let joined = if news == Ok(None) {
                ""
            } else {
                ", with the change that was made to it meanwhile"
            };
            self.say(format!("Saved {}{joined}.", self.file.path().display()));
            self.upkeep.checked = None;
        } else {
            self.report(news);
        }
        is_saved
    }

    pub(super) fn report(&mut self, news: Result<Option<News>, Refusal>) {
        self.follow_drift();
        match news {
            Ok(None) => return,
            Ok(Some(News::Restored)) => {
                self.say("Your unsaved work is back. Ctrl+Z returns to the saved file.")
            }
            Ok(Some(News::Reloaded)) => self.say("The file changed, and has been read again."),
            Ok(Some(News::Merged)) => {
                self.say("The file changed. Its changes and yours are both here.")
            }
            Ok(Some(News::Conflicts { conflicts, kept })) => self.mark_conflicts(&conflicts, &kept),
            Err(refusal) => self.refuse(refusal),
        }
        self.upkeep.checked = None;
    }

    fn mark_conflicts(&mut self, conflicts: &[Conflict], kept: &Path) {
        let document = &self.file.document;
        let mark = |conflict: &Conflict| {
            let message =
                format!("you and the file both changed {}", what(*conflict, document.level()));
            let cell = if let Conflict::Cell(cell) = *conflict { Some(cell) } else { None };
            let about = Diagnostic::about(document.name(), message);
            Diagnostic { severity: Severity::Warning, cell, ..about }
                .help(format!("this is the file's version; yours is in {}", kept.display()))
        };
        self.upkeep.conflicts = conflicts.iter().take(MARKED).map(mark).collect();
        let mut named: Vec<_> =
            conflicts.iter().take(NAMED).map(|&it| what(it, document.level())).collect();
        named
            .extend((conflicts.len() > NAMED).then(|| format!("{} more", conflicts.len() - NAMED)));
        let named = if named.is_empty() { "the whole level".to_owned() } else { named.join(", ") };
        self.refuse(format!(
            "You and the file both changed {named}. The file's version is shown there (F8 goes to each), and yours is kept in {}",
            kept.display()
        ));
    }

    /// The level, if it has no errors. If it has, the first is shown.
    pub(super) fn playable(&mut self) -> Option<Level> {
        let loaded = level::parse(self.document().name(), &self.document().text());
        if loaded.level.is_none() {
            self.upkeep.list(&loaded.diagnostics);
            self.show_problem(self.upkeep.conflicts.len());
            self.refuse("Mend this error first.");
        }
        loaded.level
    }

    pub(super) fn next_problem(&mut self, by: i32) {
        match self.upkeep.problems.len() as i32 {
            0 => self.say("This level has no problems."),
            count => {
                self.message = None;
                let next = self.upkeep.shown.map_or(by.min(0), |shown| shown as i32 + by);
                self.show_problem(next.rem_euclid(count) as usize);
            }
        }
    }

    fn show_problem(&mut self, place: usize) {
        self.upkeep.shown = Some(place);
        if let Some(cell) = self.upkeep.problems[place].cell {
            self.view.centre = cell.centre();
        }
    }
}

fn what(conflict: Conflict, level: &Level) -> String {
    match conflict {
        Conflict::Cell(cell) => format!("the cell at {}", level.place_of(cell)),
        Conflict::Setting(setting) => format!("the {}", setting.name()),
        Conflict::Entry(glyph) => format!("the entry {glyph:?}"),
        Conflict::Size => "a part that one of you cut off".to_owned(),
    }
}
