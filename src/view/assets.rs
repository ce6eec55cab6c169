//! The files of `assets/`, built into the program.

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The bytes of a file, by its path under `assets/`.
pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES.get_file(path).map(|file| file.contents())
}
