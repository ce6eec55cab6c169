//! The sheets as Bevy's images, each loaded when it is first asked for.

use std::{io, path::Path};

use bevy::{
    asset::{AsyncReadExt, RenderAssetUsages, io::AssetSourceId},
    ecs::system::SystemParam,
    image::ImageLoaderSettings,
    prelude::*,
    tasks::IoTaskPool,
};
use rustc_hash::FxHashMap;

use crate::view::{Sheet, sheets, stamp::Quad};

/// In pixels.
const LARGEST_PRELOADED: i32 = 160_000;

#[derive(Resource, Default)]
pub(super) struct Handles {
    /// By sheet, and by whether it is the silhouette.
    images: FxHashMap<(Sheet, bool), Handle<Image>>,
    /// The sheets that a picture has asked for, until they have loaded.
    awaited: Vec<AssetId<Image>>,
    /// Keeps the sheets that nothing has asked for yet.
    preloaded: Vec<Handle<Image>>,
}

/// Gives a system the image of any sheet. No frame is drawn until it has loaded.
#[derive(SystemParam)]
pub struct Textures<'w> {
    handles: ResMut<'w, Handles>,
    server: Res<'w, AssetServer>,
}

impl Textures<'_> {
    /// The whole of a sheet.
    pub fn of(&mut self, sheet: Sheet) -> Handle<Image> {
        self.image(sheet, false)
    }

    /// What a quad is cut from. Bevy's default image is one white pixel.
    pub(super) fn of_quad(&mut self, quad: &Quad) -> Handle<Image> {
        quad.sheet.map(|sheet| self.image(sheet, quad.look.flash)).unwrap_or_default()
    }

    fn image(&mut self, sheet: Sheet, is_silhouette: bool) -> Handle<Image> {
        let Handles { images, awaited, .. } = &mut *self.handles;
        let ask = || {
            let handle = if is_silhouette { silhouette } else { load }(sheet, &self.server);
            awaited.push(handle.id());
            handle
        };
        images.entry((sheet, is_silhouette)).or_insert_with(ask).clone()
    }

    pub(super) fn are_loaded(&mut self) -> bool {
        self.handles.awaited.retain(|&image| !self.server.is_loaded(image));
        self.handles.awaited.is_empty()
    }
}

/// Loads the small sprites behind the first frame, so that none holds up a frame in play. The few
/// large ones are bosses and scenes, which most runs never need.
pub(super) fn preload(mut handles: ResMut<Handles>, server: Res<AssetServer>) {
    let sprites = sheets::ALL.iter().filter(|sheet| {
        let layout = sheet.layout();
        let pixels = layout.size().x * layout.size().y * (layout.frames * layout.rows) as i32;
        sheet.0.folder == "sprites" && pixels <= LARGEST_PRELOADED
    });
    handles.preloaded = sprites.map(|&sheet| load(sheet, &server)).collect();
}

fn load(sheet: Sheet, server: &AssetServer) -> Handle<Image> {
    let as_stored = |settings: &mut ImageLoaderSettings| {
        (settings.is_srgb, settings.asset_usage) = (false, RenderAssetUsages::RENDER_WORLD);
    };
    server.load_builder().with_settings(as_stored).load(sheet.path())
}

/// A sheet in solid white, which no tint can make of it.
fn silhouette(sheet: Sheet, server: &AssetServer) -> Handle<Image> {
    let (path, files) = (sheet.path(), server.clone());
    server.add_async(IoTaskPool::get().spawn(async move {
        let source = files.get_source(AssetSourceId::Default).map_err(io::Error::other)?;
        let mut file = source.reader().read(Path::new(&path)).await.map_err(io::Error::other)?;
        let mut bytes = Vec::new();
        AsyncReadExt::read_to_end(&mut file, &mut bytes).await?;
        let mut image = image::load_from_memory(&bytes).map_err(io::Error::other)?.into_rgba8();
        image.pixels_mut().for_each(|pixel| pixel.0[..3].fill(u8::MAX));
        io::Result::Ok(Image::from_dynamic(image.into(), false, RenderAssetUsages::RENDER_WORLD))
    }))
}
