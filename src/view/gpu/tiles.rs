//! Sheets as Bevy images, each made when it is first needed.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use rustc_hash::FxHashMap;

use crate::view::{Sheet, assets::Art};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Handles>();
}

#[derive(Resource, Default)]
struct Handles(FxHashMap<&'static str, Handle<Image>>);

/// Gives a system the image of any sheet.
#[derive(SystemParam)]
pub struct Textures<'w> {
    handles: ResMut<'w, Handles>,
    images: ResMut<'w, Assets<Image>>,
}

impl Textures<'_> {
    /// The whole of a sheet, for a tilemap.
    pub fn of(&mut self, sheet: Sheet) -> Handle<Image> {
        self.of_art(sheet.art()).clone()
    }

    pub(super) fn of_art(&mut self, art: &Art) -> &Handle<Image> {
        self.handles.0.entry(art.name).or_insert_with(|| {
            let (width, height) = art.image().dimensions();
            // A hit flash multiplies colours up to white, and nothing can multiply up a zero.
            let pixels = art.image().pixels().flat_map(|pixel| {
                let [red, green, blue, alpha] = pixel.0;
                [red.max(1), green.max(1), blue.max(1), alpha]
            });
            self.images.add(Image::new(
                Extent3d { width, height, depth_or_array_layers: 1 },
                TextureDimension::D2,
                pixels.collect(),
                TextureFormat::Rgba8Unorm,
                RenderAssetUsages::RENDER_WORLD,
            ))
        })
    }
}
