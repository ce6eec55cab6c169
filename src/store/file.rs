//! Loading and saving, for every kind of stored file.

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Folders, keep_aside, read,
    salvage::{Slip, salvage},
    write_atomically,
};

/// A message has room for this many of a file's mistakes.
const MOST_NAMED: usize = 3;

/// Something that has a file of its own.
pub trait Stored: Serialize + DeserializeOwned + Default + Clone {
    /// Goes up whenever an older game would misread the file.
    const VERSION: u32;
    /// What the player calls it.
    const NAME: &str;
    /// Anything in more brackets than this is written on one line.
    const DEPTH: usize = 3;

    /// Where the file is.
    fn path(folders: &Folders) -> PathBuf;

    /// Takes in whatever must not be lost from the file that this is about to replace.
    fn absorb(&mut self, _saved: Self) {}
}

/// What the player is told when a file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("Your {name} file {flaw}. The original is kept as {kept:?}.")]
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
    #[error("is damaged at {}", listed(.0))]
    Damaged(Vec<Slip>),
    #[error("is damaged at {}. The rest has been read", listed(.0))]
    Mended(Vec<Slip>),
    #[error("is from a newer version of the game")]
    Newer,
}

impl Flaw {
    /// Whether another try may read the file, as when another program has it locked.
    pub fn may_pass(&self) -> bool {
        let lasting = [ErrorKind::PermissionDenied, ErrorKind::IsADirectory];
        matches!(self, Self::Unreadable(error) if !lasting.contains(&error.kind()))
    }
}

fn listed(slips: &[Slip]) -> String {
    let mut named: Vec<_> = slips.iter().take(MOST_NAMED).map(Slip::to_string).collect();
    if slips.len() > MOST_NAMED {
        named.push(format!("and {} more", slips.len() - MOST_NAMED));
    }
    named.join(", ")
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    #[serde(default)]
    version: u32,
    contents: T,
}

/// The one field that every version has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// As much of a file's text as can be used, with the default for the rest, and what was wrong.
pub fn parse<T: Stored>(text: &str) -> (T, Option<Flaw>) {
    if ron::from_str::<Header>(text).is_ok_and(|header| header.version > T::VERSION) {
        return (T::default(), Some(Flaw::Newer));
    }
    match salvage::<Versioned<T>>(text) {
        (Some(file), _) if file.version > T::VERSION => (T::default(), Some(Flaw::Newer)),
        (Some(file), slips) => (file.contents, (!slips.is_empty()).then_some(Flaw::Mended(slips))),
        (None, slips) => (T::default(), Some(Flaw::Damaged(slips))),
    }
}

/// Reads as much of `T`'s file as can be used, or gives the default if there is none.
///
/// After an error, carry on with the value: the original is safe from [`save`].
pub fn load<T: Stored>(folders: &Folders) -> (T, Option<StoreError>) {
    let (contents, trouble) = recover::<T>(folders);
    if let Some(StoreError::KeptAside { flaw: Flaw::Mended(_), .. }) = trouble {
        // If this fails then so will the next save, which says why.
        let _ = write(folders, contents.clone());
    }
    (contents, trouble)
}

/// Replaces `T`'s file. After an error, the old one is whole.
///
/// If the old one has been damaged, or written by a newer game, `tell` hears where it has gone.
pub fn save<T: Stored>(
    folders: &Folders,
    contents: &T,
    tell: impl FnOnce(StoreError),
) -> Result<(), StoreError> {
    let (saved, trouble) = recover(folders);
    match trouble {
        Some(stuck @ StoreError::LeftAlone { .. }) => return Err(stuck),
        Some(moved) => tell(moved),
        None => {}
    }
    let mut contents = contents.clone();
    contents.absorb(saved);
    write(folders, contents).map_err(|cause| StoreError::NotSaved {
        name: T::NAME,
        path: T::path(folders),
        cause,
    })
}

/// Reads the file, and moves it aside if it has a lasting flaw.
fn recover<T: Stored>(folders: &Folders) -> (T, Option<StoreError>) {
    let (name, path) = (T::NAME, T::path(folders));
    let (contents, flaw) = match read(&path) {
        Ok(Some(text)) => parse(&text),
        Ok(None) => (T::default(), None),
        Err(error) => (T::default(), Some(error.into())),
    };
    let trouble = flaw.map(|flaw| match (!flaw.may_pass()).then(|| keep_aside(&path)) {
        Some(Ok(kept)) => StoreError::KeptAside { name, flaw, kept },
        _ => StoreError::LeftAlone { name, flaw, path },
    });
    (contents, trouble)
}

fn write<T: Stored>(folders: &Folders, contents: T) -> io::Result<()> {
    let file = Versioned { version: T::VERSION, contents };
    let layout = ron::ser::PrettyConfig::new().depth_limit(T::DEPTH);
    let text = ron::ser::to_string_pretty(&file, layout).map_err(io::Error::other)?;
    write_atomically(&T::path(folders), (text + "\n").as_bytes())
}
