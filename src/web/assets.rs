//! Art and sound, fetched as they are needed, so that the title waits for little of either.

use std::{io, path::Path};

use bevy::{
    asset::{
        AssetLoader, LoadContext,
        io::{
            AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader,
            VecReader,
        },
    },
    prelude::*,
};
use bevy_seedling::sample::AudioSample;
use js_sys::{Array, Float32Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::view::{audio::device::FILE_RATE, sheets};

#[wasm_bindgen(raw_module = "./assets.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchAsset)]
    async fn fetch_asset(path: &str) -> JsValue;
    fn prefetch(paths: Vec<String>);
    #[wasm_bindgen(catch, js_name = decodeSound)]
    async fn decode_sound(file: Uint8Array, rate: u32) -> Result<JsValue, JsValue>;
}

/// Makes the site the `AssetServer`'s default source. It comes before `AssetPlugin`.
pub(super) fn source(app: &mut App) {
    let source = AssetSourceBuilder::new(|| Box::new(SiteReader));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(SoundLoader);
    prefetch(sheets::ALL.iter().map(|sheet| sheet.path()).collect());
}

/// Bevy's own reader gives up at the first dropped connection, and the picture would wait for ever.
struct SiteReader;

impl AssetReader for SiteReader {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        Ok(VecReader::new(Uint8Array::new(&fetch_asset(&path.to_string_lossy()).await).to_vec()))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<VecReader, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

/// Has the browser decode a sound, since it has threads to do it on and the game has none.
#[derive(TypePath)]
struct SoundLoader;

impl AssetLoader for SoundLoader {
    type Asset = AudioSample;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<AudioSample> {
        let mut file = Vec::new();
        reader.read_to_end(&mut file).await?;
        let decoded = decode_sound(file.as_slice().into(), FILE_RATE.get()).await;
        let channels = Array::from(&decoded.map_err(|why| io::Error::other(format!("{why:?}")))?);
        let samples = |channel: JsValue| channel.unchecked_into::<Float32Array>().to_vec();
        Ok(AudioSample::new(Vec::from_iter(channels.iter().map(samples)), FILE_RATE))
    }

    fn extensions(&self) -> &[&str] {
        &["ogg"]
    }
}
