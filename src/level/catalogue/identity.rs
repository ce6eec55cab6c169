//! Tells a file from those of the same name in other folders, however the path to it is written.

use std::path::{self, Path, PathBuf};

/// The most characters of a file's stem that go into the name of another file.
const LONGEST_STEM: usize = 40;

/// The path with no links or dots in it. It is the same before and after the file is made.
pub fn real_path(path: &Path) -> PathBuf {
    let whole = path::absolute(path).unwrap_or(path.into());
    let mut real = whole
        .ancestors()
        .filter_map(|known| Some(known.canonicalize().ok()?.join(whole.strip_prefix(known).ok()?)));
    real.next().as_ref().unwrap_or(&whole).components().collect()
}

/// The start of a file's stem, and a hash of its real path. Saves are named by these, so they are
/// the same in every release.
pub fn stem_and_hash(path: &Path) -> (String, String) {
    let real = real_path(path);
    let bytes = real.as_os_str().as_encoded_bytes().iter();
    let hash = bytes.fold(0, |hash: u64, &byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
    let stem = real.file_stem().unwrap_or_default().to_string_lossy();
    (stem.chars().take(LONGEST_STEM).collect(), format!("{hash:016x}"))
}
