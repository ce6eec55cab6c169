//! Everything in a level's picture that is not a thing: backdrop, terrain, decoration and weather.
//!
//! Each is a pure function of a [`Vista`]. In the window, terrain goes to tilemaps instead of to the
//! painter, but both get their tiles from the same auto-tiler.

mod autotile;
mod back_wall;
mod backdrop;
mod chunks;
mod decor;
mod foreground;
pub(super) mod plan;
pub(super) mod secrets;
mod terrain;
mod weather;

use std::hash::BuildHasher;

use bevy::prelude::*;
use rustc_hash::FxBuildHasher;

use super::{Canvas, Colour, Paint, PaintSystems, Painter, Scene, Sheet, Zoom};
use crate::{
    level::{Level, Mood, Theme},
    rules::{Area, Physics, Pixel, Ticks},
};

pub(super) use chunks::plugin as tilemap_plugin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Paint, paint.in_set(PaintSystems::Draw));
}

fn paint(scene: Res<Scene>, canvas: Res<Canvas>, mut painter: ResMut<Painter>) {
    let Some(vista) = Vista::of(&scene, canvas.size()) else { return };
    vista.paint_backdrop(&mut painter);
    vista.paint_decor(&mut painter);
    if scene.zoom == Zoom::Full {
        vista.paint_weather(&mut painter);
        vista.paint_foreground(&mut painter);
    }
}

/// Part of a level, as it looks at one moment.
#[derive(Clone, Copy)]
pub struct Vista<'a> {
    level: &'a Level,
    physics: Physics,
    /// The part of the map that is seen.
    view: Area,
    /// The size of the picture that it is seen in.
    canvas: Pixel,
    clock: Ticks,
}

impl<'a> Vista<'a> {
    /// What `scene` shows on a canvas of this size, if it shows a level.
    pub fn of(scene: &'a Scene, canvas: Pixel) -> Option<Self> {
        let Scene { physics, clock, .. } = *scene;
        let level = scene.level.as_deref()?;
        Some(Self { level, physics, view: scene.view(canvas), canvas, clock })
    }

    /// The theme's sheet whose name ends in `part`, if it has one.
    fn sheet(self, part: &str) -> Option<Sheet> {
        let theme = match self.level.theme {
            Theme::Jungle => "jungle",
            Theme::Glacier => "glacier",
            Theme::Works => "works",
        };
        Sheet::named(&format!("{theme}_{part}"))
    }

    /// The colour of the light that falls on terrain and decoration.
    fn daylight(self) -> Colour {
        Colour::hex(match (self.level.mood, self.level.theme) {
            (Mood::Day, _) => 0xFFFFFF,
            (Mood::Dusk, _) | (_, Theme::Works) => 0xFFE8DC,
            (Mood::Night, _) => 0xC8D8F8,
            (Mood::Deep, _) => 0xD0E4F0,
        })
    }

    /// The daylight, turned cold where the ground is frozen.
    fn chilled_light(self) -> Colour {
        match self.physics {
            Physics::Normal => self.daylight(),
            Physics::Ice => self.daylight().tinted(Colour::hex(0xD0E8FF)),
        }
    }
}

/// Dice that always fall the same way for the same two numbers.
fn dice(a: i32, b: i32) -> fastrand::Rng {
    fastrand::Rng::with_seed(FxBuildHasher.hash_one((a, b)))
}

#[cfg(test)]
mod tests;
