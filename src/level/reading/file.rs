//! Turns a file into text, or refuses it quickly.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_8};

use super::{Diagnostic, Diagnostics, Problem, Report};

/// The size, in bytes, past which a level or a replay is not read.
pub const LARGEST_FILE: usize = 16 << 20;

/// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// The mark stays in the text, so that a UTF-8 file can be written back byte for byte.
pub fn read_text(path: &Path) -> Result<String, Diagnostics> {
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
    // Opening a pipe waits for a writer, so the kind of file is checked first.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(io::Error::other("this is a folder, not a file"));
    }
    if !metadata.is_file() {
        return Err(io::Error::other("this is a pipe or a device, not a file"));
    }
    if metadata.len() > LARGEST_FILE as u64 {
        let limit = LARGEST_FILE >> 20;
        return Err(io::Error::other(format!("this file is larger than the limit of {limit} MiB")));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}
