//! The files that commands are told to write. A slip in naming one must not cost anyone their work.

use std::{fs, io::Cursor, path::Path};

use image::{DynamicImage, ImageFormat, ImageReader};

use super::{Failure, Outcome};
use crate::{replay::Replay, store};

/// What a command writes, and so the only kind of file that it will replace.
#[derive(Clone, Copy)]
pub(super) enum Format {
    Replay,
    Png,
}

impl Format {
    /// Makes sure, before any work is done, that `path` can be written with nothing lost.
    pub fn claim(self, path: &Path) -> Outcome {
        if is_stream(path) {
            return Ok(());
        }
        let folder = path.parent().filter(|folder| *folder != "" && !folder.is_dir());
        if let Some(folder) = folder {
            return Err(Failure::writing(path, format!("there is no folder {}", folder.display())));
        }
        store::check_writable(path).map_err(|error| Failure::writing(path, error))?;
        if !path.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(());
        }
        let stranger = match self {
            Self::Replay if Replay::load(path).is_err() => "a replay",
            Self::Png if !is_png(path) => "a PNG picture",
            _ => return Ok(()),
        };
        Err(Failure::writing(path, format!("it holds something that isn't {stranger}")))
    }
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Outcome {
    match is_stream(path) {
        true => Ok(fs::write(path, bytes)?),
        false => store::write_atomically(path, bytes).map_err(|it| Failure::writing(path, it)),
    }
}

pub(super) fn write_png(path: &Path, picture: impl Into<DynamicImage>) -> Outcome {
    let mut bytes = Cursor::new(Vec::new());
    let encoded = picture.into().write_to(&mut bytes, ImageFormat::Png);
    encoded.map_err(|error| Failure::writing(path, error))?;
    write(path, bytes.get_ref())
}

/// Whether it is a pipe or a device, which is written to and not replaced.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}

/// By what it holds, whatever it is called.
fn is_png(path: &Path) -> bool {
    let guess = ImageReader::open(path).and_then(|mut reader| {
        reader.clear_format();
        reader.with_guessed_format()
    });
    guess.is_ok_and(|reader| reader.format() == Some(ImageFormat::Png))
}
