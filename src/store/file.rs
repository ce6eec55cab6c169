//! Loading and saving, for every kind of stored file.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use ron::error::{Position, SpannedError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Folders, write_atomically};

/// No file of ours comes near this size, so a larger one is not read to its end.
const MOST_BYTES: u64 = 16 << 20;

/// Something that has a file of its own.
pub trait Stored: Serialize + DeserializeOwned + Default + Clone {
    /// Goes up whenever an older game would misread the file.
    const VERSION: u32;
    /// What the player calls it.
    const NAME: &str;

    /// Where the file is.
    fn path(folders: &Folders) -> PathBuf;

    /// Takes in whatever must not be lost from the file that this is about to replace.
    fn absorb(&mut self, _saved: Self) {}
}

/// What the player is told when a file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("Your {name} file {flaw}. It is kept as {kept:?}.")]
    KeptAside { name: &'static str, flaw: Flaw, kept: PathBuf },
    #[error("Your {name} file {flaw}. It is left as it is, at {path:?}.")]
    LeftAlone { name: &'static str, flaw: Flaw, path: PathBuf },
    #[error("Your {name} could not be saved to {path:?}: {cause}.")]
    NotSaved { name: &'static str, path: PathBuf, cause: io::Error },
}

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("is damaged at line {}, column {}", .0.line, .0.col)]
    Damaged(Position),
    #[error("is from a newer version of the game")]
    Newer,
}

impl From<SpannedError> for Flaw {
    fn from(error: SpannedError) -> Self {
        Self::Damaged(error.span.start)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    contents: T,
}

/// The one field that every version has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Reads `T`'s file, or gives the default if there is none.
///
/// After an error, carry on with the default: the file is safe from [`save`].
pub fn load<T: Stored>(folders: &Folders) -> Result<T, StoreError> {
    let (name, path) = (T::NAME, T::path(folders));
    read(&path).map_err(|flaw| match keep_aside(&path) {
        Ok(kept) => StoreError::KeptAside { name, flaw, kept },
        Err(_) => StoreError::LeftAlone { name, flaw, path },
    })
}

/// Replaces `T`'s file. After an error, the old one is whole.
pub fn save<T: Stored>(folders: &Folders, contents: &T) -> Result<(), StoreError> {
    let path = T::path(folders);
    let write = || {
        let mut contents = contents.clone();
        match read(&path) {
            Ok(saved) => contents.absorb(saved),
            // The file may have been stuck in place at loading, or changed since by a newer game.
            Err(_) => _ = keep_aside(&path)?,
        }
        let file = Versioned { version: T::VERSION, contents };
        let layout = ron::ser::PrettyConfig::new().depth_limit(3);
        let text = ron::ser::to_string_pretty(&file, layout).map_err(io::Error::other)?;
        write_atomically(&path, (text + "\n").as_bytes())
    };
    write().map_err(|cause| StoreError::NotSaved { name: T::NAME, path, cause })
}

fn read<T: Stored>(path: &Path) -> Result<T, Flaw> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(T::default());
        }
        file => file?.take(MOST_BYTES).read_to_end(&mut bytes)?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if ron::from_str::<Header>(&text)?.version > T::VERSION {
        return Err(Flaw::Newer);
    }
    Ok(ron::from_str::<Versioned<T>>(&text)?.contents)
}

/// Renames a file to the first of `name.kept-1.ron`, `name.kept-2.ron`… that is free.
pub fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let kept = first_free(|number| path.with_extension(format!("kept-{number}.ron")));
    fs::rename(path, &kept)?;
    Ok(kept)
}

/// The first of the paths numbered from 1 up at which there is nothing yet.
pub fn first_free(numbered: impl Fn(u64) -> PathBuf) -> PathBuf {
    let mut paths = (1..=u64::MAX).map(numbered);
    paths.find(|path| path.symlink_metadata().is_err()).expect("no folder holds so many")
}
