//! Reads a stored file, and moves one out of the way.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::platform::files;

/// No file of ours comes near this size, so a larger one is not read to its end.
const MOST_BYTES: u64 = 16 << 20;

/// A file's text, if there is such a file.
pub fn read(path: &Path) -> io::Result<Option<String>> {
    match files::read(path, MOST_BYTES) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        bytes => Ok(Some(encoding_rs::UTF_8.decode(&bytes?).0.into_owned())),
    }
}

/// Renames a file to the first of `name.kept-1.ron`, `name.kept-2.ron`… that is free.
pub fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let kept = first_free(|number| path.with_extension(format!("kept-{number}.ron")));
    files::rename(path, &kept)?;
    Ok(kept)
}

/// The first of the paths numbered from 1 up at which there is nothing yet.
pub fn first_free(numbered: impl Fn(u64) -> PathBuf) -> PathBuf {
    let mut paths = (1..=u64::MAX).map(numbered);
    paths.find(|path| !files::exists(path)).expect("no folder holds so many")
}
