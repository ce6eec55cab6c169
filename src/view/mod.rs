//! Shows and sounds what `sim` did.
//!
//! A picture is made in two halves. First the systems of the [`Paint`] schedule say what is in it,
//! by setting the [`Scene`] and pushing stamps to the [`Painter`]; that needs no GPU. Then [`render`]
//! draws it in the window, or [`composite`] draws it into an image.
//!
//! Positions are whole pixels, and y grows down.

pub mod assets;
pub mod audio;
mod canvas;
mod changes;
mod colour;
mod composite;
mod effects;
mod film;
mod guide;
mod hud;
mod layer;
mod map_image;
mod paint;
mod rating_marks;
pub mod render;
mod scene;
mod scenery;
mod schedule;
mod shapes;
mod sheet;
mod stamp;
mod text;
mod things;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub use audio::{Music, Mute, Sound, Track, sounds, tune};
pub use canvas::{Canvas, Fit};
pub use colour::Colour;
pub use composite::{Compositor, composite};
pub use effects::Shake;
pub use film::Film;
pub use guide::{Guide, GuideRole, GuideShape};
pub use hud::{Hud, Prompts};
pub use layer::Layer;
pub use map_image::MapImage;
pub use paint::Painter;
pub use rating_marks::{RatingMarks, Remark};
pub use scene::{Scene, Zoom};
pub use scenery::Vista;
pub use schedule::{after_tick, forget, uncover};
pub use sheet::{Layout, Sheet, sheets};
pub use stamp::Stamp;
pub use text::{Align, Pen};
pub use things::{Footwork, HeroLook, draw_icon, draw_things, guides_near};

/// Runs once for each picture. Its systems describe the whole picture afresh.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Paint;

/// The parts of [`Paint`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum PaintSystems {
    /// Sets the [`Scene`].
    Frame,
    /// Reads the [`Scene`], and pushes stamps.
    Draw,
}

/// The half of the view that needs no GPU.
pub fn plugin(app: &mut App) {
    app.add_plugins(schedule::plugin)
        .init_resource::<Canvas>()
        .init_resource::<Scene>()
        .init_resource::<Painter>()
        .add_plugins(scenery::plugin)
        .configure_sets(Paint, (PaintSystems::Frame, PaintSystems::Draw).chain());
}

/// Wipes the [`Painter`], and has the [`Paint`] schedule fill it again.
pub fn paint(world: &mut World) {
    world.resource_mut::<Painter>().clear();
    world.run_schedule(Paint);
}
