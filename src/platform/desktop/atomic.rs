//! Replaces a file in one step, or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

/// Makes a file's folder, and replaces the file. After an error, the old one is whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fill_atomically(path, |file| file.write_all(bytes))
}

/// The same, with whatever `fill` writes.
pub fn fill_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = replacement(path)?;
    fill(&mut file)?;
    file.commit()
}

/// Finds out, without changing anything, whether a file could be written.
pub fn check_writable(path: &Path) -> io::Result<()> {
    replacement(path)?.discard()
}

/// The new file is renamed into place, which would do away with whatever was there. So a link is
/// followed, and a device, a pipe or a read-only file is refused.
fn replacement(path: &Path) -> io::Result<AtomicWriteFile> {
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let refusal = match path.symlink_metadata() {
        Ok(old) if old.is_dir() => "it is a folder",
        Ok(old) if old.is_symlink() => "it is a link that leads nowhere",
        Ok(old) if !old.is_file() => "it is a pipe or a device",
        Ok(old) if old.permissions().readonly() => "it is read-only",
        _ => return AtomicWriteFile::open(path),
    };
    Err(io::Error::other(refusal))
}
