//! A whole level as one picture, drawn with no GPU.
//!
//! It is painted a patch at a time, so the memory that it takes is that of the finished image.

use std::{collections::BTreeSet, sync::Arc};

use image::{GenericImageView, RgbaImage, imageops};

use super::{
    Colour, Compositor, HeroLook, Layer, Painter, Pen, RatingMarks, Scene, Vista, Zoom,
    film::blank,
    things::{draw_things, guides_near},
};
use crate::{
    level::{Cell, Level, TILE, Tile},
    replay::{Playback, Replay},
    rules::{Area, Pixel, SCREEN, Ticks},
    sim::{Clock, Game, GameEvent, Setup},
};

const MOST_PIXELS: i64 = 20_000_000;
/// The side of a patch, in pixels of the image.
const PATCH: i32 = 256;
/// The sky that is shown over the map, for what stands on its top row.
const HEADROOM: i32 = 2 * TILE;
/// Dims the backdrop, so that the level stands out from it.
const HAZE: Colour = Colour::INK.alpha(70);
/// Round the key of a rating.
const MARGIN: i32 = 8;
const MOST_REMARKS: usize = 40;
const PATH: Colour = Colour::hex(0xFFF0A0);
const ROUTE: Colour = Colour::hex(0x50F0FF);
const MISHAP: Colour = Colour::hex(0xFF4060);
const REACHED: Colour = Colour::hex(0xFF50E0);

/// A level, and what is to be marked on it.
pub struct MapImage {
    level: Arc<Level>,
    /// Where the hero was, before and after each tick that moved it.
    route: Vec<(Pixel, Pixel)>,
    notes: Vec<(Pixel, &'static str)>,
    reached: BTreeSet<Cell>,
    rating: Option<RatingMarks>,
}

impl MapImage {
    pub fn new(level: Arc<Level>) -> Self {
        Self { level, route: Vec::new(), notes: Vec::new(), reached: BTreeSet::new(), rating: None }
    }

    /// Marks the way that a replay goes, and where it comes to harm.
    pub fn trace(&mut self, replay: Replay) {
        let mut game = Game::new(self.level.clone(), replay.setup(&self.level));
        let mut playback = Playback::new(replay);
        let knees = |game: &Game| game.hero().1.feet() - Pixel::new(0, TILE / 2);
        let mut from = knees(&game);
        while !game.is_won() && playback.tick(&mut game) {
            let to = knees(&game);
            // Coming back to a checkpoint is no part of the way.
            if to != from && game.get::<Clock>().life > Ticks(1) {
                self.route.push((from, to));
            }
            from = to;
            for &crate::sim::Occurrence { event, at, .. } in game.events() {
                match event {
                    GameEvent::Hurt => self.note(at, "hit"),
                    GameEvent::Died => self.note(at, "died"),
                    _ => {}
                }
            }
        }
    }

    /// Shades these cells, and underlines those that have a floor.
    pub fn shade(&mut self, reached: BTreeSet<Cell>) {
        self.reached = reached;
    }

    /// Marks a rating, and writes its key and its remarks under the map.
    pub fn rate(&mut self, marks: RatingMarks) {
        self.rating = Some(marks);
    }

    /// Rings a place, or the nearest that is in the picture, and writes over it.
    pub fn note(&mut self, at: Pixel, words: &'static str) {
        let Area { min, max } = self.area();
        self.notes.push((Pixel { y: at.y.clamp(min.y + HEADROOM, max.y - TILE / 2), ..at }, words));
    }

    /// How far the picture is scaled down to keep it to a size that can be opened.
    pub fn zoom(&self) -> Zoom {
        let size = self.area().size();
        let pixels =
            |zoom: Zoom| i64::from(size.x / zoom.factor()) * i64::from(size.y / zoom.factor());
        let mut zooms = [Zoom::Full, Zoom::Half, Zoom::Quarter].into_iter();
        zooms.find(|&zoom| pixels(zoom) <= MOST_PIXELS).unwrap_or(Zoom::Eighth)
    }

    pub fn draw(&self) -> RgbaImage {
        let (area, zoom, level) = (self.area(), self.zoom(), Some(self.level.clone()));
        let size = Pixel::new(area.size().x / zoom.factor(), area.size().y / zoom.factor());
        let whole = Scene {
            level,
            physics: self.level.physics,
            camera: area.min,
            clock: Ticks::ZERO,
            zoom,
        };
        let mut image = RgbaImage::new(size.x as u32, size.y as u32);
        let mut painter = Painter::default();
        Vista::of(&whole, size).into_iter().for_each(|vista| vista.paint_backdrop(&mut painter));
        painter.fill(Layer::Backdrop, Area::new(Pixel::default(), size), HAZE);
        let mut compositor = Compositor::default();
        compositor.draw(&painter, &whole, .., &mut image);

        let game = Game::posed(self.level.clone(), Setup::of(&self.level));
        let steps = |length| (0..length).step_by(PATCH as usize);
        for (x, y) in steps(size.y).flat_map(|y| steps(size.x).map(move |x| (x, y))) {
            let scene = Scene { camera: whole.to_map(Pixel::new(x, y)), ..whole.clone() };
            let side = Pixel::new(PATCH.min(size.x - x), PATCH.min(size.y - y));
            let mut patch = image.view(x as u32, y as u32, side.x as u32, side.y as u32).to_image();
            painter.clear();
            self.paint(&mut painter, &game, &scene, side);
            compositor.draw(&painter, &scene, .., &mut patch);
            imageops::replace(&mut image, &patch, x.into(), y.into());
        }
        match &self.rating {
            Some(marks) => self.with_key(&image, marks),
            None => image,
        }
    }

    fn with_key(&self, map: &RgbaImage, marks: &RatingMarks) -> RgbaImage {
        let (mut painter, top) = (Painter::default(), map.height() as i32 + MARGIN);
        marks.draw_key(&mut painter, Pixel::new(MARGIN, top));
        let mut at = Pixel::new(marks.key_size().x + 3 * MARGIN, top);
        for remark in marks.remarks.iter().take(MOST_REMARKS) {
            let words = format!("{}  {}", self.level.place_of(remark.cell), remark.description);
            painter.text(Layer::Hud, at, &words, Pen::new(remark.colour));
            at.y += Pen::LINE;
        }
        let end = painter.bounds().map_or(at, |it| it.max) + Pixel::new(MARGIN, MARGIN);
        let mut image = blank(Pixel::new(end.x.max(map.width() as i32), end.y), Colour::INK);
        imageops::replace(&mut image, map, 0, 0);
        Compositor::default().draw(&painter, &Scene::default(), .., &mut image);
        image
    }

    /// The map, with enough sky over it to be as tall as the game's own picture.
    fn area(&self) -> Area {
        let map = self.level.grid.area();
        Area { min: Pixel::new(0, (map.max.y - SCREEN.y).min(-HEADROOM)), ..map }
    }

    fn paint(&self, painter: &mut Painter, game: &Game, scene: &Scene, size: Pixel) {
        let view = scene.view(size);
        if let Some(vista) = Vista::of(scene, size) {
            vista.paint_decor(painter);
            vista.paint_terrain(painter);
            vista.expose_secrets(painter);
        }
        self.paint_reached(painter, view);
        draw_things(painter, game, view, scene.clock, false);
        for guide in guides_near(&self.level, view).into_iter().flat_map(|(_, guides)| guides) {
            guide.draw_path(painter, PATH);
        }
        HeroLook::default().draw(painter, game, Colour::WHITE);
        self.rating.iter().for_each(|marks| marks.draw(painter, scene, size));

        let (near, width) = (view.grown(4 * TILE), 2 * scene.zoom.factor());
        for (grown, colour) in [(1, Colour::INK), (0, ROUTE)] {
            for &(from, to) in self.route.iter().filter(|&&(_, to)| near.contains(to)) {
                painter.stroke(Layer::Marks, from, to, width + 2 * grown, colour);
            }
        }
        for &(at, words) in self.notes.iter().filter(|&&(at, _)| near.contains(at)) {
            painter.ring(Layer::Marks, at, 5..9, Colour::INK);
            painter.ring(Layer::Marks, at, 6..8, MISHAP);
            let pen = Pen::new(Colour::WHITE).outline().centred();
            painter.text(Layer::Marks, at - Pixel::new(0, 20), words, pen);
        }
    }

    fn paint_reached(&self, painter: &mut Painter, view: Area) {
        let (first, last) = Cell::span(view);
        for &cell in self.reached.range(first..=last).filter(|cell| cell.area().overlaps(view)) {
            let floor = self.level.grid.tile(cell.offset(0, 1));
            let stands = !matches!(floor, Tile::Air | Tile::Vine | Tile::Spikes);
            painter.fill(Layer::Props, cell.area(), REACHED.alpha(if stands { 110 } else { 45 }));
            if stands {
                painter.fill(
                    Layer::Props,
                    Area::standing(cell.feet(), Pixel::new(TILE, 3)),
                    REACHED,
                );
            }
        }
    }
}
