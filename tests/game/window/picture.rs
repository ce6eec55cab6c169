//! Finds words and sprites in a picture of the canvas.

use std::collections::HashSet;

use arctangutan::{
    rules::Pixel,
    view::{Colour, Layer, Painter, Pen, Scene, Sheet, Stamp, composite},
};
use image::RgbaImage;

#[derive(PartialEq)]
pub struct Picture(pub RgbaImage);

impl Picture {
    /// What a painter holds, in a picture of this size.
    pub fn painted(painter: &Painter, scene: &Scene, size: Pixel) -> Self {
        let mut image = RgbaImage::new(size.x as u32, size.y as u32);
        composite(painter, scene, .., &mut image);
        Self(image)
    }

    pub fn colours(&self) -> usize {
        self.0.pixels().collect::<HashSet<_>>().len()
    }

    /// The top left corner of these words, in any one colour.
    pub fn find_text(&self, words: &str) -> Option<Pixel> {
        let (mut painter, pen) = (Painter::default(), Pen::new(Colour::WHITE));
        painter.text(Layer::Menu, Pixel::default(), words, pen);
        let size = pen.measure(words) - Pixel::new(0, 3);
        let Self(mask) = Self::painted(&painter, &Scene::default(), size);
        let (ink_x, ink_y, _) = mask.enumerate_pixels().find(|(.., it)| it[3] > 0)?;
        self.find(&mask, |left, top| {
            let ink = self.0[(left + ink_x, top + ink_y)];
            mask.enumerate_pixels()
                .all(|(x, y, it)| (self.0[(left + x, top + y)] == ink) == (it[3] > 0))
        })
    }

    /// The origin of any frame of a sheet, if all of it shows as it was drawn.
    pub fn find_sprite(&self, sheet: Sheet) -> Option<Pixel> {
        let layout = sheet.layout();
        let origin = Pixel::new(layout.origin.0, layout.origin.1);
        (0..layout.frames).find_map(|frame| {
            let mut painter = Painter::default();
            painter.stamp(Layer::Menu, Stamp::new(sheet, origin).frame(frame));
            let Self(sprite) = Self::painted(&painter, &Scene::default(), layout.size());
            let solid: Vec<_> =
                sprite.enumerate_pixels().filter(|(.., it)| it[3] == u8::MAX).collect();
            let is_at =
                |left, top| solid.iter().all(|&(x, y, it)| self.0[(left + x, top + y)] == *it);
            Some(self.find(&sprite, is_at)? + origin)
        })
    }

    fn find(&self, part: &RgbaImage, is_at: impl Fn(u32, u32) -> bool) -> Option<Pixel> {
        let (last_x, last_y) = (self.0.width() - part.width(), self.0.height() - part.height());
        let mut corners = (0..=last_y).flat_map(|y| (0..=last_x).map(move |x| (x, y)));
        corners.find(|&(x, y)| is_at(x, y)).map(|(x, y)| Pixel::new(x as i32, y as i32))
    }
}
