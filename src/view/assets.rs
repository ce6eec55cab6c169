//! The files of `assets/`, built into the program so that it is installed as one file.

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{self, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Makes the built-in files the `AssetServer`'s default source. It comes before `AssetPlugin`.
pub fn plugin(app: &mut App) {
    let root = memory::Dir::default();
    for file in FILES.dirs().flat_map(Dir::files) {
        root.insert_asset(file.path(), memory::Value::Static(file.contents()));
    }
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

/// The bytes of a file, by its path under `assets/`.
pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES.get_file(path).map(|file| file.contents())
}
