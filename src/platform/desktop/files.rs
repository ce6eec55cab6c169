//! Files on the disk.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

pub use super::atomic::{check_writable, fill_atomically, write_atomically};
use crate::platform::{FileInfo, FileKind};

pub fn info(path: &Path) -> io::Result<FileInfo> {
    let file = fs::metadata(path)?;
    let kind = match file.file_type() {
        it if it.is_file() => FileKind::File,
        it if it.is_dir() => FileKind::Folder,
        _ => FileKind::Stream,
    };
    Ok(FileInfo { kind, length: file.len(), modified: file.modified().ok() })
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A file's bytes, as far as the first `most`.
pub fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What is in a folder, in no order. One that can't be read is empty.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// The time that a file written now would have.
pub fn now() -> SystemTime {
    SystemTime::now()
}
