//! A replay as the window would show it, a picture at a time, with no GPU.

use std::sync::Arc;

use bevy::prelude::*;
use image::{Rgba, RgbaImage, imageops};

use super::{Colour, Compositor, Layer, Painter, Pen, Scene, Sound, Vista};
use crate::{
    level::Level,
    replay::{Playback, Replay},
    rules::{Buttons, Pixel, SCREEN, Ticks},
    sim::Game,
};

const SHEET_COLUMNS: usize = 4;
/// Round each picture of a contact sheet.
const GUTTER: i32 = 4;
/// The strip under each, for its time.
const CAPTION: i32 = 12;

/// A game, its view, and the replay that drives them. It only goes forward.
pub struct Film {
    app: App,
    playback: Playback,
    compositor: Compositor,
}

impl Film {
    pub fn new(level: Arc<Level>, replay: Replay) -> Self {
        let mut app = App::new();
        app.add_plugins(super::plugin)
            .insert_resource(Game::new(level.clone(), replay.setup(&level)));
        super::after_tick(app.world_mut());
        Self { app, playback: Playback::new(replay), compositor: default() }
    }

    /// Plays on to `time`, and draws the screen. After a win or the last input, no button is held.
    pub fn picture_at(&mut self, time: Ticks) -> RgbaImage {
        let world = self.app.world_mut();
        while world.resource::<Game>().time() < time {
            let mut game = world.resource_mut::<Game>();
            if game.is_won() || !self.playback.tick(&mut game) {
                game.tick(Buttons::NONE);
            }
            super::after_tick(world);
            world.resource_mut::<Messages<Sound>>().clear();
        }
        let scene = Scene::of(world.resource(), world.resource());
        world.insert_resource(scene.clone());
        super::paint(world);
        let mut painter = world.resource_mut::<Painter>();
        Vista::of(&scene, SCREEN).into_iter().for_each(|vista| vista.paint_terrain(&mut painter));
        let mut picture = blank(SCREEN, Colour::BLACK);
        self.compositor.draw(&painter, &scene, .., &mut picture);
        picture
    }

    /// The pictures at these times, in rows, each over its time.
    pub fn contact_sheet(&mut self, times: &[Ticks]) -> RgbaImage {
        let columns = times.len().isqrt().clamp(times.len().clamp(1, 2), SHEET_COLUMNS);
        let pitch = SCREEN + Pixel::new(GUTTER, GUTTER + CAPTION);
        let corner = |column: usize, row: usize| {
            Pixel::new(GUTTER + column as i32 * pitch.x, GUTTER + row as i32 * pitch.y)
        };
        let mut sheet = blank(corner(columns, times.len().div_ceil(columns)), Colour::INK);
        let mut captions = Painter::default();
        for (place, &time) in times.iter().enumerate() {
            let at = corner(place % columns, place / columns);
            imageops::replace(&mut sheet, &self.picture_at(time), at.x.into(), at.y.into());
            let under = at + Pixel::new(SCREEN.x / 2, SCREEN.y + 2);
            captions.text(Layer::Hud, under, &time.to_string(), Pen::new(Colour::WHITE).centred());
        }
        self.compositor.draw(&captions, &Scene::default(), .., &mut sheet);
        sheet
    }
}

pub(super) fn blank(size: Pixel, colour: Colour) -> RgbaImage {
    RgbaImage::from_pixel(size.x as u32, size.y as u32, Rgba(colour.0))
}
