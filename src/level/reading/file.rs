//! Turns a file into text, or refuses it quickly.

use std::{io, path::Path};

use encoding_rs::{Encoding, UTF_8};

use super::{Diagnostic, Diagnostics, Problem, Report};
use crate::platform::{FileKind, files};

/// The size, in bytes, past which a level or a replay is not read.
const LARGEST_FILE: u64 = 16 << 20;

/// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
///
/// The mark stays in the text, so that a UTF-8 file can be written back byte for byte.
pub fn read_text(path: &Path) -> Result<String, Diagnostics> {
    // Opening a pipe waits for a writer, which would hang a search through a folder.
    if files::info(path).is_ok_and(|it| it.kind == FileKind::Stream) {
        let message = "this is a pipe or a device, not a file";
        return Err(Diagnostic::about(&path.display().to_string(), message).into());
    }
    read_stream(path)
}

/// The same for something that is read only once, and so may be a pipe.
pub fn read_stream(path: &Path) -> Result<String, Diagnostics> {
    let name = path.display().to_string();
    let bytes = read_bytes(path).map_err(|error| Diagnostic::about(&name, error.to_string()))?;
    decode(&name, &bytes)
}

/// The text of a file with this name and these bytes.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostics> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(Diagnostic::about(name, too_large().to_string()).into());
    }
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let (mut text, malformed) = encoding.decode_without_bom_handling(bytes);
    if !text.contains('\n') {
        // To `ron` a bare carriage return is no line break, so one comment would swallow the file.
        text = text.replace('\r', "\n").into();
    }
    if text.contains('\0') {
        let help = "levels and replays are plain text, in UTF-8";
        return Err(Diagnostic::about(name, "this is not a text file").help(help).into());
    }
    if malformed && let Some((at, mark)) = text.match_indices(char::REPLACEMENT_CHARACTER).next() {
        let message = format!("this character is not valid {}", encoding.name());
        let problem = Problem::error(at..at + mark.len(), message).help("save the file as UTF-8");
        return Err(Report::from(problem).finish(name, &text));
    }
    Ok(text.into_owned())
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let unreadable = |error| io::Error::other(format!("can't read this file: {error}"));
    match files::info(path).map_err(unreadable)? {
        it if it.kind == FileKind::Folder => Err(io::Error::other("this is a folder, not a file")),
        it if it.length > LARGEST_FILE => Err(too_large()),
        // A pipe doesn't tell its length beforehand.
        _ => files::read(path, LARGEST_FILE + 1).map_err(unreadable),
    }
}

fn too_large() -> io::Error {
    io::Error::other(format!("this file is larger than the limit of {} MiB", LARGEST_FILE >> 20))
}
