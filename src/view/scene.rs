//! Which level is shown, and which part of it.

use std::sync::Arc;

use bevy::prelude::*;

use super::Shake;
use crate::{
    level::Level,
    rules::{Area, Physics, Pixel, Ticks},
    sim::{Game, GameCamera, Rules},
};

/// How far out the map is seen from. The canvas's own layers never zoom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zoom {
    #[default]
    Full = 1,
    Half = 2,
    Quarter = 4,
    Eighth = 8,
}

impl Zoom {
    /// How many pixels of the map go across one of the canvas.
    pub const fn factor(self) -> i32 {
        self as i32
    }
}

/// What the camera sees. The game, the menus or the editor set it; the scenery follows it.
#[derive(Resource, Clone, Debug, Default)]
pub struct Scene {
    pub level: Option<Arc<Level>>,
    pub physics: Physics,
    /// The pixel of the map at the canvas's top left corner.
    pub camera: Pixel,
    /// The time that animations go by.
    pub clock: Ticks,
    pub zoom: Zoom,
}

impl Scene {
    /// What the player of a game sees.
    pub fn of(game: &Game, shake: &Shake) -> Self {
        Self {
            level: Some(game.level().clone()),
            physics: game.get::<Rules>().physics,
            camera: game.get::<GameCamera>().view().min + shake.offset(),
            clock: game.time(),
            zoom: Zoom::Full,
        }
    }

    /// The part of the map that shows on a canvas of this size.
    pub fn view(&self, canvas: Pixel) -> Area {
        Area { min: self.camera, max: self.to_map(canvas) }
    }

    /// The pixel of the map under a pixel of the canvas.
    pub fn to_map(&self, pixel: Pixel) -> Pixel {
        let zoom = self.zoom.factor();
        self.camera + Pixel::new(pixel.x * zoom, pixel.y * zoom)
    }

    /// The pixel of the canvas over a pixel of the map.
    pub fn to_canvas(&self, pixel: Pixel) -> Pixel {
        let (offset, zoom) = (pixel - self.camera, self.zoom.factor());
        Pixel::new(offset.x.div_euclid(zoom), offset.y.div_euclid(zoom))
    }
}

/// Levels are compared by identity, which takes no time however large they are.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let key = |scene: &Self| {
            let Self { level, physics, camera, clock, zoom } = scene;
            (level.as_ref().map(Arc::as_ptr), *physics, *camera, *clock, *zoom)
        };
        key(self) == key(other)
    }
}
