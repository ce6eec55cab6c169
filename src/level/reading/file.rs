//! Turns a file into text, or refuses it quickly.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_8};

use super::{Diagnostic, Diagnostics, Problem, Report};

/// The size, in bytes, past which a level or a replay is not read.
const LARGEST_FILE: u64 = 16 << 20;

/// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// The mark stays in the text, so that a UTF-8 file can be written back byte for byte.
pub fn read_text(path: &Path) -> Result<String, Diagnostics> {
    // Opening a pipe waits for a writer, which would hang a search through a folder.
    if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        let message = "this is a pipe or a device, not a file";
        return Err(Diagnostic::about(&path.display().to_string(), message).into());
    }
    read_stream(path)
}

/// The same for something that is read only once, and so may be a pipe.
pub fn read_stream(path: &Path) -> Result<String, Diagnostics> {
    let name = path.display().to_string();
    let bytes = read_bytes(path).map_err(|error| Diagnostic::about(&name, error.to_string()))?;
    let encoding = Encoding::for_bom(&bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let (mut text, malformed) = encoding.decode_without_bom_handling(&bytes);
    if !text.contains('\n') {
        // To `ron` a bare carriage return is no line break, so one comment would swallow the file.
        text = text.replace('\r', "\n").into();
    }
    if text.contains('\0') {
        let help = "levels and replays are plain text, in UTF-8";
        return Err(Diagnostic::about(&name, "this is not a text file").help(help).into());
    }
    if malformed && let Some((at, mark)) = text.match_indices(char::REPLACEMENT_CHARACTER).next() {
        let message = format!("this character is not valid {}", encoding.name());
        let problem = Problem::error(at..at + mark.len(), message).help("save the file as UTF-8");
        return Err(Report::from(problem).finish(&name, &text));
    }
    Ok(text.into_owned())
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let unreadable = |error| io::Error::other(format!("can't read this file: {error}"));
    let too_large = || {
        let limit = LARGEST_FILE >> 20;
        Err(io::Error::other(format!("this file is larger than the limit of {limit} MiB")))
    };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(io::Error::other("this is a folder, not a file"));
    }
    if metadata.len() > LARGEST_FILE {
        return too_large();
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    // A pipe doesn't tell its length beforehand.
    let length = File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if length as u64 > LARGEST_FILE { too_large() } else { Ok(bytes) }
}
