//! A picture of each brush, from the level's own art.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    editor::{
        brush::Brush,
        document::{Legend, LevelFile},
    },
    level::{self, Cell, START, TERRAIN, TILE, Theme},
    rules::{Area, Physics, Pixel},
    view::{self, Colour, Layer, Painter, Scene, Stamp, Vista, sheets},
};

/// How much larger than its frame a picture may be before it is shrunk.
const OVERHANG: i32 = 2;

#[derive(Resource, Default)]
pub(super) struct Icons {
    style: Option<(Theme, Physics)>,
    /// Each kind of terrain as a tile by itself, with its middle at `SAMPLE`'s.
    terrain: Vec<(char, Painter)>,
}

/// Where the tile is in the map that its picture is taken from.
const SAMPLE: Cell = Cell::new(1, 1);

pub(super) fn follow_style(mut icons: ResMut<Icons>, file: Res<LevelFile>) {
    let style = (file.document.level().theme, file.document.level().physics);
    if icons.style.replace(style) != Some(style) {
        icons.terrain = TERRAIN.iter().map(|it| (it.glyph, sample(it.glyph, style))).collect();
    }
}

impl Icons {
    /// Draws a brush as large as it is on the map, or `shrink` times smaller, with its middle at `at`.
    pub fn draw_at(
        &self,
        painter: &mut Painter,
        brush: &Brush,
        legend: &Legend,
        at: Pixel,
        shrink: i32,
        alpha: u8,
    ) {
        let picture = self.picture(brush, legend);
        let feet = picture.bounds().filter(|_| brush.stands(legend)).map(|bounds| bounds.max.y);
        let middle = Pixel::new(0, feet.map_or(0, |feet| feet - TILE / 2));
        painter.inset(Layer::Hud, &picture, (middle, at), (1, shrink), Colour::WHITE.alpha(alpha));
    }

    /// Draws a brush in the middle of `frame`, shrunk if it has to be.
    pub fn draw_in(&self, painter: &mut Painter, brush: &Brush, legend: &Legend, frame: Area) {
        let picture = self.picture(brush, legend);
        let Some(bounds) = picture.bounds() else { return };
        let (longest, room) = (bounds.size().x.max(bounds.size().y), frame.size().x);
        let scale = if longest <= room + OVERHANG { (1, 1) } else { (room - OVERHANG, longest) };
        painter.inset(
            Layer::Menu,
            &picture,
            (bounds.centre(), frame.centre()),
            scale,
            Colour::WHITE,
        );
    }

    /// With its middle at (0, 0).
    fn picture(&self, brush: &Brush, legend: &Legend) -> Painter {
        let (mut picture, middle) = (Painter::default(), Pixel::default());
        if let Some((thing, (theme, _))) = brush.thing(legend).zip(self.style) {
            view::draw_icon(&mut picture, Layer::Props, &thing, theme, middle);
        } else if *brush == Brush::AIR {
            picture.outline(
                Layer::Terrain,
                Area::around(middle, Pixel::new(TILE, TILE)).grown(-1),
                super::FAINT,
            );
        } else if *brush == Brush::Glyph(START) {
            picture.stamp(Layer::Hero, Stamp::new(sheets::HERO_IDLE, Pixel::new(0, TILE / 2)));
        } else if let Some((_, tile)) =
            self.terrain.iter().find(|(glyph, _)| *brush == Brush::Glyph(*glyph))
        {
            picture.inset(Layer::Terrain, tile, (SAMPLE.centre(), middle), (1, 1), Colour::WHITE);
        }
        picture
    }
}

fn sample(glyph: char, (theme, physics): (Theme, Physics)) -> Painter {
    let text = format!("Level(theme: {theme:?}, map: r\"...\n.{glyph}.\n@..\")");
    let scene =
        Scene { level: level::parse("", &text).level.map(Arc::new), physics, ..Scene::default() };
    let mut painter = Painter::default();
    if let Some(vista) = Vista::of(&scene, SAMPLE.area().max) {
        vista.paint_terrain(&mut painter);
    }
    painter
}
