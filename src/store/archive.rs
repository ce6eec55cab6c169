//! All of a player's files as one, to take from one browser to another.

use std::{
    collections::BTreeMap,
    io,
    path::{Component, Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Folders, Progress, Settings, Stored, first_free, parse, read, write_atomically};
use crate::{
    level::reading::printable,
    platform::{self, files},
    replay::Replay,
};

const VERSION: u32 = 1;
/// A folder of levels may hold packs, and a pack holds no folder.
const DEEPEST: usize = 3;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Saves")]
struct Archive {
    version: u32,
    /// By their paths, from the folder for settings or for data.
    #[serde(default)]
    config: BTreeMap<String, String>,
    #[serde(default)]
    data: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("This is not a file of saves: {}.", printable(&.0.to_string()))]
    Unreadable(Box<ron::error::SpannedError>),
    #[error("These saves are from a newer version of the game.")]
    Newer,
    #[error("These saves name a file outside the game's folders: {0:?}.")]
    Astray(String),
    #[error("The {0} in these saves {1}.")]
    Damaged(&'static str, super::Flaw),
    #[error("Not all of the saves could be kept: {0}.")]
    NotKept(#[from] io::Error),
}

/// What an archive held that a running game must take in itself.
pub struct Imported {
    pub progress: Option<Progress>,
    pub settings: Option<Settings>,
}

pub fn export(folders: &Folders) -> io::Result<String> {
    let (config, data) = (gather(&folders.config)?, gather(&folders.data)?);
    let layout = ron::ser::PrettyConfig::new().struct_names(true).escape_strings(false);
    let text = ron::ser::to_string_pretty(&Archive { version: VERSION, config, data }, layout);
    Ok(text.expect("it is plain data") + "\n")
}

fn gather(root: &Path) -> io::Result<BTreeMap<String, String>> {
    let (mut texts, mut paths) = (BTreeMap::new(), files::list(root));
    while let Some(path) = paths.pop() {
        let parts = Vec::from_iter(path.iter().skip(root.iter().count()));
        if !platform::is_folder(&path) {
            let name = Vec::from_iter(parts.iter().map(|it| it.to_string_lossy())).join("/");
            texts.extend(read(&path)?.map(|text| (name, text)));
        } else if parts.len() < DEEPEST {
            paths.extend(files::list(&path));
        }
    }
    Ok(texts)
}

/// Adds an archive's files to those that are there. It replaces none but a slower run.
pub fn import(folders: &Folders, text: &str) -> Result<Imported, ArchiveError> {
    let archive: Archive =
        ron::from_str(text).map_err(|error| ArchiveError::Unreadable(error.into()))?;
    if archive.version > VERSION {
        return Err(ArchiveError::Newer);
    }
    let mut texts = BTreeMap::new();
    for (root, named) in [(&folders.config, archive.config), (&folders.data, archive.data)] {
        for (name, text) in named {
            let parts = Vec::from_iter(Path::new(&name).components());
            if parts.is_empty() || !parts.iter().all(|it| matches!(it, Component::Normal(_))) {
                return Err(ArchiveError::Astray(name));
            }
            texts.insert(root.join(name), text);
        }
    }
    let imported =
        Imported { progress: take(folders, &mut texts)?, settings: take(folders, &mut texts)? };
    for (path, text) in texts {
        if let Some(path) = place_for(folders, path, &text)? {
            write_atomically(&path, text.as_bytes())?;
        }
    }
    Ok(imported)
}

fn take<T: Stored>(
    folders: &Folders,
    texts: &mut BTreeMap<PathBuf, String>,
) -> Result<Option<T>, ArchiveError> {
    match texts.remove(&T::path(folders)).map(|text| parse(&text)) {
        Some((_, Some(flaw))) => Err(ArchiveError::Damaged(T::NAME, flaw)),
        read => Ok(read.map(|(contents, _)| contents)),
    }
}

/// Where a file goes, unless it is not needed. One whose name is taken goes beside the other.
fn place_for(folders: &Folders, path: PathBuf, text: &str) -> io::Result<Option<PathBuf>> {
    let Some(ours) = read(&path)? else { return Ok(Some(path)) };
    if ours == text || path == folders.medals() {
        return Ok(None);
    }
    if path.starts_with(folders.runs()) {
        let length = |text| Replay::parse("", text).ok().map(|run| run.length());
        let is_faster = length(text).zip(length(&ours)).is_some_and(|(new, old)| new < old);
        return Ok(is_faster.then_some(path));
    }
    let (stem, extension) = (path.with_extension(""), path.extension().unwrap_or_default());
    let numbered =
        |it| PathBuf::from(format!("{}-{}.{}", stem.display(), it + 1, extension.display()));
    let free = first_free(numbered);
    let mut earlier = (1..).map(numbered).take_while(|it| *it != free);
    let is_there = earlier.any(|it| read(&it).is_ok_and(|it| it.as_deref() == Some(text)));
    Ok((!is_there).then_some(free))
}
