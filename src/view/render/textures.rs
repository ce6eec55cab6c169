//! The sheets as Bevy's images, each loaded when it is first asked for.

use bevy::{
    asset::RenderAssetUsages, ecs::system::SystemParam, image::ImageLoaderSettings, prelude::*,
};
use rustc_hash::FxHashMap;

use crate::view::{Sheet, sheets};

/// In pixels.
const LARGEST_PRELOADED: i32 = 160_000;

#[derive(Resource, Default)]
pub(super) struct Handles {
    sheets: FxHashMap<Sheet, Handle<Image>>,
    silhouettes: FxHashMap<Sheet, Handle<Image>>,
    /// The sheets that a picture has asked for, until they have loaded.
    awaited: Vec<AssetId<Image>>,
    /// Keeps the sheets that nothing has asked for yet.
    preloaded: Vec<Handle<Image>>,
}

/// Gives a system the image of any sheet. No frame is drawn until it has loaded.
#[derive(SystemParam)]
pub struct Textures<'w> {
    handles: ResMut<'w, Handles>,
    images: ResMut<'w, Assets<Image>>,
    server: Res<'w, AssetServer>,
}

impl Textures<'_> {
    /// The whole of a sheet.
    pub fn of(&mut self, sheet: Sheet) -> Handle<Image> {
        let Handles { sheets, awaited, .. } = &mut *self.handles;
        let ask = || {
            let handle = load(sheet, &self.server);
            awaited.push(handle.id());
            handle
        };
        sheets.entry(sheet).or_insert_with(ask).clone()
    }

    /// A sheet in solid white, which no tint can make of it.
    pub(super) fn silhouette(&mut self, sheet: Sheet) -> Handle<Image> {
        let whiten = || {
            let mut image = sheet.decode();
            image.pixels_mut().for_each(|pixel| pixel.0[..3].fill(u8::MAX));
            self.images.add(Image::from_dynamic(
                image.into(),
                false,
                RenderAssetUsages::RENDER_WORLD,
            ))
        };
        self.handles.silhouettes.entry(sheet).or_insert_with(whiten).clone()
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
