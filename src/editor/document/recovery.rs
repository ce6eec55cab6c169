//! Copies of work that is not in its file: unsaved, or on the losing side of a conflict.
//!
//! Each editor has a copy of its own, and holds a lock on it. The system lets go of that however
//! the editor ends, so a copy that isn't locked is one that has been left behind.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use crate::{
    level::{Cell, catalogue::stem_and_hash},
    platform::files,
    store::{first_free, write_atomically},
};

/// Unsaved work, with enough to merge it if its file has changed since.
#[derive(Clone)]
pub(super) struct Unsaved {
    pub text: String,
    /// The file's text when the work was last in step with it.
    pub base: String,
    pub drift: Cell,
}

/// One editor's copy of one level. It is a level like any other, with its base beside it.
pub(super) struct Recovery {
    folder: PathBuf,
    /// What the names of all this level's copies start with.
    level: String,
    /// What tells this editor's copy from another's.
    editor: String,
    lock: Mutex<Option<Lock>>,
}

struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing isn't enough while a child process that is starting up shares the file.
        let _ = self.0.unlock();
    }
}

impl Recovery {
    pub fn new(folder: &Path, level: &Path) -> Self {
        let editor = format!("{:016x}", fastrand::u64(..));
        Self { folder: folder.to_owned(), level: name_for(level), editor, lock: Mutex::default() }
    }

    /// Takes over the copies of this level that no running editor has, oldest first.
    pub fn left_behind(&self) -> Vec<Self> {
        let start = format!("{}.unsaved-", self.level);
        let copy = |file: PathBuf| {
            let editor =
                file.file_name()?.to_str()?.strip_prefix(&start)?.strip_suffix(".ron")?.into();
            let (folder, level) = (self.folder.clone(), self.level.clone());
            Some(Self { folder, level, editor, lock: Mutex::default() })
        };
        let all = files::list(&self.folder).into_iter();
        let mut copies: Vec<_> = all.filter_map(copy).filter(Self::claim).collect();
        copies.sort_by_key(|it| files::info(&it.file("ron")).ok().and_then(|file| file.modified));
        copies
    }

    pub fn read(&self) -> Option<Unsaved> {
        let text_of = |extension| {
            let bytes = files::read(&self.file(extension), u64::MAX).ok()?;
            Some(String::from_utf8_lossy(&bytes).into_owned())
        };
        let (text, noted) = (text_of("ron")?, text_of("base").unwrap_or_default());
        let (drift, base) = noted.split_once('\n').unwrap_or_default();
        let (x, y) = ron::from_str(drift).unwrap_or_default();
        Some(Unsaved { text, base: base.to_owned(), drift: Cell::new(x, y) })
    }

    pub fn write(&self, Unsaved { text, base, drift }: &Unsaved) -> io::Result<()> {
        if text == base {
            self.clear();
            return Ok(());
        }
        self.claim();
        let noted = format!("({}, {})\n{base}", drift.x, drift.y);
        write_atomically(&self.file("ron"), text.as_bytes())?;
        write_atomically(&self.file("base"), noted.as_bytes())
    }

    pub fn clear(&self) {
        // Most often there is nothing to remove. A copy that stays is restored as no change.
        let _ = ["ron", "base", "lock"].map(|extension| files::remove(&self.file(extension)));
        *self.lock.lock().expect("nothing panics with it") = None;
    }

    /// Keeps `text` for good, under a name that is free.
    pub fn keep_aside(&self, text: &str) -> io::Result<PathBuf> {
        let path = first_free(|it| self.folder.join(format!("{}.kept-{it}.ron", self.level)));
        write_atomically(&path, text.as_bytes()).map(|()| path)
    }

    fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.unsaved-{}.{extension}", self.level, self.editor))
    }

    /// Locks the copy, unless another editor has. Where nothing can be locked, nobody has.
    fn claim(&self) -> bool {
        let mut lock = self.lock.lock().expect("nothing panics with it");
        if lock.is_none()
            && fs::create_dir_all(&self.folder).is_ok()
            && let Ok(file) = File::create(self.file("lock"))
        {
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return false;
            }
            *lock = Some(Lock(file));
        }
        true
    }
}

/// A name that tells a level from those of the same name in other folders.
fn name_for(level: &Path) -> String {
    let (stem, hash) = stem_and_hash(level);
    format!("{stem}-{hash}")
}
