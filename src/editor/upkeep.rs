//! Keeps the work safe: saves it, backs it up, and watches its file.

use std::path::Path;

use super::{
    Dialog, Editor,
    document::{News, Refusal},
};
use crate::{rules::Ticks, shell::play::Watch, view::sounds};

/// A file that is saved in two steps is incomplete for a moment, so it gets this long to settle.
const SETTLING: Ticks = Ticks(6);
/// The least time from one recovery copy to the next.
const BACK_UP_EVERY: Ticks = Ticks(30);

pub(super) struct Upkeep {
    pub is_modified: bool,
    /// The revisions of the document that were last compared with the file, and backed up.
    compared: Option<u64>,
    backed_up: u64,
    until_back_up: Ticks,
    watch: Watch,
    until_sync: Option<Ticks>,
}

impl Upkeep {
    pub fn new(path: &Path) -> Self {
        Self {
            is_modified: false,
            compared: None,
            backed_up: 0,
            until_back_up: Ticks::ZERO,
            watch: Watch::new(path),
            until_sync: None,
        }
    }
}

impl Editor {
    pub(super) fn keep_up(&mut self) {
        if self.gesture.is_none() && self.dialog.is_none() {
            self.watch_file();
        }
        if self.document().is_mid_step() {
            return;
        }
        let revision = self.document().revision();
        if self.upkeep.compared.replace(revision) != Some(revision) {
            self.upkeep.is_modified = self.file.is_modified();
        }
        self.back_up(revision);
    }

    fn back_up(&mut self, revision: u64) {
        self.upkeep.until_back_up.count_down();
        if self.file.is_backing_up() {
            return;
        }
        if let Err(refusal) = self.file.finish_back_up() {
            self.refuse(refusal);
        }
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
        let joined = match self.file.save() {
            Ok(None) => "",
            Ok(Some(news)) if !news.needs_attention() => {
                ", with the change that was made to it meanwhile"
            }
            news => {
                self.report(news);
                return false;
            }
        };
        self.upkeep.compared = None;
        self.problems.set_conflicts(Vec::new());
        self.sounds.push(sounds::MENU_CONFIRM);
        self.say(format!("Saved {}{joined}.", self.file.path().display()));
        true
    }

    /// Tells the user what came of reading the file, or a recovery copy.
    pub(super) fn report(&mut self, news: Result<Option<News>, Refusal>) {
        self.follow_document();
        self.upkeep.compared = None;
        match news {
            Ok(None) => {}
            Ok(Some(News::Restored)) => {
                self.say("Your unsaved work is back. Ctrl+Z returns to the saved file.")
            }
            Ok(Some(News::Reloaded)) => self.say("The file changed, and has been read again."),
            Ok(Some(News::Merged)) => {
                self.say("The file changed. Its changes and yours are both here.")
            }
            Ok(Some(News::Conflicts { conflicts, kept })) => self.mark_conflicts(&conflicts, &kept),
            Ok(Some(News::Question(kept))) => {
                self.sounds.push(sounds::PROBLEM);
                (self.dialog, self.message) = (Some(Dialog::Merging(kept)), None);
            }
            Err(refusal) => self.refuse(refusal),
        }
    }
}
