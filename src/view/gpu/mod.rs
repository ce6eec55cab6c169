//! Draws the picture in the window, as cheaply as it can be done.
//!
//! One camera draws the tilemaps and the painter's stamps on the canvas, and one pass enlarges that
//! onto the window. No texture is marked as sRGB, so no colour is ever converted: bytes go from a
//! PNG file to the screen as they are. A tile's tint must therefore be a `Color::linear_rgb`.
//!
//! The shaders name the mip level and interpolate linearly, which spares a software driver a sixth of
//! its work.
//!
//! In Bevy's world, the map's pixel (x, y) is at (x, −y).

mod camera;
mod pipeline;
mod present;
mod rest;
mod rows;
mod screen;
mod stamps;
mod tiles;

use bevy::prelude::*;

pub use rest::Drawn;
pub(super) use tiles::{PlainTiles, Textures};

/// The format of the canvas and of every sheet.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// The half of the view that needs a GPU. It comes after Bevy's rendering plugins.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        rest::plugin,
        camera::plugin,
        tiles::plugin,
        stamps::plugin,
        present::plugin,
        super::scenery::gpu_plugin,
    ));
}
