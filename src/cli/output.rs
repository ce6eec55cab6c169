//! The files that commands are told to write. A slip in naming one must not cost anyone their work.

use std::{
    fs::File,
    io::{self, BufWriter, Cursor, Write},
    path::Path,
};

use image::{DynamicImage, ImageFormat, ImageReader};

use super::{Failure, Outcome};
use crate::{platform::files, replay::Replay, shell::trials::Par, store};

/// Extensions, other than those of pictures, that promise what a file holds.
const OTHER_FORMATS: [&str; 22] = [
    "ron", "txt", "json", "toml", "yaml", "yml", "xml", "csv", "tsv", "html", "htm", "md", "tmx",
    "svg", "pdf", "heic", "jxl", "mp4", "webm", "mov", "zip", "gz",
];

/// What a command writes, and so the only kind of file that it may replace.
#[derive(Clone, Copy)]
pub(super) enum Format {
    Level,
    Replay,
    Par,
    Png,
    Gif,
}

impl Format {
    fn noun(self) -> &'static str {
        match self {
            Self::Level => "a level",
            Self::Replay => "a replay",
            Self::Par => "a file of medal times",
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF",
        }
    }

    /// Refuses a name that says that the file is in another format.
    pub fn check_name(self, path: &Path) -> Outcome {
        let own: &[_] = match self {
            Self::Png => &["png"],
            Self::Gif => &["gif"],
            _ => &["ron", "txt"],
        };
        let given = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_format =
            OTHER_FORMATS.contains(&&*given) || ImageFormat::from_extension(&given).is_some();
        if !is_format || own.contains(&&*given) {
            return Ok(());
        }
        let better = path.with_extension(own[0]);
        let why = format!("{} is no .{given} file; name it {}", self.noun(), better.display());
        Err(Failure::writing(path, why))
    }

    /// Makes sure, before any work is done, that `path` can be written with nothing lost.
    pub fn claim(self, path: &Path) -> Outcome {
        if is_stream(path) {
            return Ok(());
        }
        let folder = path.parent().filter(|folder| *folder != "" && !folder.is_dir());
        if let Some(folder) = folder {
            return Err(Failure::writing(path, format!("there is no folder {}", folder.display())));
        }
        files::check_writable(path).map_err(|error| Failure::writing(path, error))?;
        let is_replaceable = || match self {
            Self::Level => false,
            Self::Replay => Replay::load(path).is_ok(),
            Self::Par => {
                store::read(path).is_ok_and(|text| text.is_some_and(|it| Par::parse(&it).is_some()))
            }
            Self::Png => holds(path, ImageFormat::Png),
            Self::Gif => holds(path, ImageFormat::Gif),
        };
        if path.metadata().is_ok_and(|file| file.len() > 0) && !is_replaceable() {
            let why = format!("it holds something that isn't {}", self.noun());
            return Err(Failure::writing(path, why));
        }
        self.check_name(path)
    }
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Outcome {
    stream(path, |file| file.write_all(bytes))
}

/// Writes a file that is too large to hold in memory.
pub(super) fn stream(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
    let buffered = |file: &mut dyn Write| {
        let mut file = BufWriter::new(file);
        fill(&mut file)?;
        file.flush()
    };
    match is_stream(path) {
        true => Ok(buffered(&mut File::create(path)?)?),
        false => files::fill_atomically(path, buffered).map_err(|it| Failure::writing(path, it)),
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
fn holds(path: &Path, format: ImageFormat) -> bool {
    let guess = ImageReader::open(path).and_then(|mut reader| {
        reader.clear_format();
        reader.with_guessed_format()
    });
    guess.is_ok_and(|reader| reader.format() == Some(format))
}
