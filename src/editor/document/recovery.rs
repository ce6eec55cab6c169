//! Copies of work that is not in its file: unsaved, or on the losing side of a conflict.

use std::{
    fs, io,
    path::{self, Path, PathBuf},
};

use crate::{level::Cell, store::write_atomically};

/// Unsaved work, with enough to merge it if its file has changed since.
pub(super) struct Unsaved {
    pub text: String,
    /// The file's text when the work was last in step with it.
    pub base: String,
    pub drift: Cell,
}

/// Where one level's copies go. The work is a level like any other, with its base beside it.
#[derive(Clone, Debug)]
pub(super) struct Recovery(PathBuf);

impl Recovery {
    pub fn new(folder: &Path, level: &Path) -> Self {
        // The file may not exist yet, and must have the same name here once it does.
        let whole = path::absolute(level).unwrap_or(level.into());
        let mut real = whole.ancestors().filter_map(|known| {
            Some(known.canonicalize().ok()?.join(whole.strip_prefix(known).ok()?))
        });
        let real: PathBuf = real.next().unwrap_or_default().components().collect();
        let bytes = real.as_os_str().as_encoded_bytes().iter();
        let hash =
            bytes.fold(0, |hash: u64, &byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
        let stem: String =
            real.file_stem().unwrap_or_default().to_string_lossy().chars().take(40).collect();
        Self(folder.join(format!("{stem}-{hash:016x}.ron")))
    }

    fn base(&self) -> PathBuf {
        self.0.with_extension("base")
    }

    pub fn read(&self) -> Option<Unsaved> {
        let text = String::from_utf8_lossy(&fs::read(&self.0).ok()?).into_owned();
        let noted = fs::read_to_string(self.base()).unwrap_or_default();
        let (drift, base) = noted.split_once('\n').unwrap_or_default();
        let (x, y) = ron::from_str(drift).unwrap_or_default();
        Some(Unsaved { text, base: base.to_owned(), drift: Cell::new(x, y) })
    }

    pub fn write(&self, Unsaved { text, base, drift }: &Unsaved) -> io::Result<()> {
        write_atomically(&self.0, text.as_bytes())?;
        write_atomically(&self.base(), format!("({}, {})\n{base}", drift.x, drift.y).as_bytes())
    }

    pub fn clear(&self) {
        // Most often there is nothing to remove. A copy that stays is restored as no change.
        let _ = [&self.0, &self.base()].map(fs::remove_file);
    }

    /// Keeps `text` for good, under a name that is free.
    pub fn keep_aside(&self, text: &str) -> io::Result<PathBuf> {
        let mut names = (1..=u32::MAX).map(|it| self.0.with_extension(format!("kept-{it}.ron")));
        let path = names.find(|name| !name.exists()).ok_or(io::ErrorKind::StorageFull)?;
        write_atomically(&path, text.as_bytes()).map(|()| path)
    }
}
