//! Tells a file from those of the same name in other folders, however the path to it is written.

use std::{
    ffi::OsStr,
    path::{self, Path, PathBuf},
};

use super::LOOSE_PREFIX;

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
    let stem = real.file_stem().unwrap_or_default().to_string_lossy();
    (stem.chars().take(LONGEST_STEM).collect(), hash(real.as_os_str().as_encoded_bytes()))
}

/// The id of a level that is known by its `real` path.
pub(super) fn loose_id(real: &Path) -> String {
    let stem = plain(real.file_stem(), LONGEST_STEM);
    format!("{LOOSE_PREFIX}{stem}.{}", hash(real.as_os_str().as_encoded_bytes()))
}

/// The id of a level of a pack, in the level folder that has this `prefix`. It doesn't depend on
/// where that folder is, so saves can move to another computer.
pub(super) fn pack_id(prefix: &str, path: &Path) -> String {
    let folder = path.parent().and_then(Path::file_name);
    let bytes = [folder, path.file_name()].map(|it| it.unwrap_or_default().as_encoded_bytes());
    let [folder, stem] = [folder, path.file_stem()].map(|it| plain(it, LONGEST_STEM / 2));
    format!("{prefix}pack.{folder}.{stem}.{}", hash(&bytes.join(&b'/')))
}

/// The start of a name, in characters that any file's name can hold.
fn plain(name: Option<&OsStr>, longest: usize) -> String {
    let name = name.unwrap_or_default().to_string_lossy();
    let plain = |it: char| if it.is_alphanumeric() || it == '-' { it } else { '_' };
    name.chars().take(longest).map(plain).collect()
}

fn hash(bytes: &[u8]) -> String {
    let step = |hash: u64, &byte: &u8| hash.wrapping_mul(257).wrapping_add(byte.into());
    format!("{:016x}", bytes.iter().fold(0, step))
}
