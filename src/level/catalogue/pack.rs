//! A pack: the levels in one folder, and what its `pack.ron` says of them. The campaign is one.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{
    Catalogue, Group, Source, identity::real_path, is_ron, listing::files_in, manifest::Manifest,
    stem,
};
use crate::{
    level::{Diagnostics, reading::read_text, sign::one_line},
    platform::files,
};

static SHIPPED: Dir = include_dir!("$OUT_DIR/levels");

#[derive(Debug)]
pub struct Pack {
    /// Its folder's name, unless `pack.ron` gives another.
    pub name: String,
    pub author: Option<String>,
    /// What is wrong with its `pack.ron`.
    pub diagnostics: Diagnostics,
    /// Its folder's real path. The campaign has none if it is only built in.
    pub(super) folder: Option<PathBuf>,
    /// As they were listed, since that and not the order settles which of two namesakes gets an id.
    pub(super) files: Vec<PackFile>,
    /// How many of them `pack.ron` puts in order.
    ordered: usize,
}

#[derive(Debug)]
pub(super) struct PackFile {
    pub stem: String,
    pub source: Source,
    /// Its place in the pack's order.
    pub turn: usize,
}

impl PackFile {
    fn new(path: &Path, source: Source) -> Self {
        Self { stem: stem(path), source, turn: 0 }
    }

    fn is_manifest(&self) -> bool {
        match self.source {
            Source::BuiltIn(text) => self.stem == "pack" && Manifest::is_meant_by(text),
            _ => self.source.path().is_some_and(is_manifest),
        }
    }

    fn manifest_of(&self, files: &[Self]) -> Manifest {
        let name = self.source.path().map_or("pack.ron".into(), |it| it.display().to_string());
        match self.source.text() {
            Ok(text) => Manifest::parse(&name, &text, files),
            Err(diagnostics) => Manifest { diagnostics, ..Manifest::default() },
        }
    }
}

/// Whether a file describes its folder's pack, and so is no level.
pub fn is_manifest(path: &Path) -> bool {
    // One that is there but can't be read is a broken manifest, and a missing one is nothing.
    let is_one =
        || read_text(path).map_or(files::exists(path), |text| Manifest::is_meant_by(&text));
    Manifest::has_its_name(path) && is_one()
}

impl Pack {
    /// The pack in any folder, as the game reads it.
    pub fn at(folder: &Path) -> Self {
        match Catalogue::levels_folder().is_some_and(|it| real_path(&it) == real_path(folder)) {
            true => Self::campaign(Some(folder)),
            false => Self::read(folder),
        }
    }

    /// The pack that a `pack.ron` is in.
    pub fn described_by(manifest: &Path) -> Self {
        Self::at(manifest.parent().filter(|&folder| folder != "").unwrap_or(Path::new(".")))
    }

    pub(super) fn read(folder: &Path) -> Self {
        Self::new(Some(folder), files_of(Some(folder)))
    }

    /// The files in `folder`, and the built-in ones whose places they don't take.
    pub(super) fn campaign(folder: Option<&Path>) -> Self {
        let mut files = files_of(folder);
        for file in SHIPPED.files().filter(|file| is_ron(file.path())) {
            let Some(text) = file.contents_utf8() else { continue };
            let file = PackFile::new(file.path(), Source::BuiltIn(text));
            let is_shipped = Group::of(&file.stem) != Group::Own;
            if file.is_manifest() || (is_shipped && files.iter().all(|it| it.stem != file.stem)) {
                files.push(file);
            }
        }
        Self::new(folder, files)
    }

    fn new(folder: Option<&Path>, files: Vec<PackFile>) -> Self {
        let (manifests, mut files): (Vec<_>, Vec<_>) =
            files.into_iter().partition(PackFile::is_manifest);
        let Manifest { heading, order, diagnostics } =
            manifests.first().map(|it| it.manifest_of(&files)).unwrap_or_default();
        let ordered = order.len();
        let mut by_name = Vec::from_iter(0..files.len());
        by_name.sort_by_cached_key(|&place| natural(&files[place].stem));
        // A level that the order names is here twice, and its earlier turn is written last.
        for (turn, &place) in [order, by_name].concat().iter().enumerate().rev() {
            files[place].turn = turn;
        }
        let real = folder.map(real_path);
        let own_name = folder.and_then(Path::file_name).or_else(|| real.as_ref()?.file_name());
        let name = heading.name.as_deref().filter(|it| !it.is_empty()).map(String::from);
        Self {
            name: name.unwrap_or_else(|| one_line(&own_name.unwrap_or_default().to_string_lossy())),
            author: heading.author.as_deref().filter(|it| !it.is_empty()).map(String::from),
            diagnostics,
            folder: real,
            files,
            ordered,
        }
    }

    /// Whether its order names this level.
    pub(super) fn orders(&self, stem: &str) -> bool {
        self.files.iter().any(|file| file.turn < self.ordered && file.stem == stem)
    }

    /// The files of its levels, in order.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut files = Vec::from_iter(&self.files);
        files.sort_by_key(|file| file.turn);
        files.into_iter().filter_map(|file| Some(file.source.path()?.to_owned())).collect()
    }
}

fn files_of(folder: Option<&Path>) -> Vec<PackFile> {
    files_in(folder).iter().map(|path| PackFile::new(path, Source::File(path.clone()))).collect()
}

/// A key that sorts names as people do: whatever their case, and with 2 before 10.
pub(super) fn natural(name: &str) -> (String, String) {
    let letters: Vec<_> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = runs.map(String::from_iter).map(|run| match run.trim_start_matches('0') {
        digits if run.starts_with(|it: char| it.is_ascii_digit()) => {
            format!("{:03}{digits}", digits.len())
        }
        _ => run.clone(),
    });
    (key.collect(), name.to_owned())
}
