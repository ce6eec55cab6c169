//! A cell of a sheet, placed; and the rectangle of pixels that this comes down to.

use super::{Colour, Sheet};
use crate::rules::{Area, Pixel};

/// One cell of a sheet, with the sheet's origin at some position.
///
/// ```
/// # use arctangutan::{rules::{Pixel, Ticks}, view::{Layer, Painter, Stamp, sheets}};
/// # let (mut painter, feet, clock) = (Painter::default(), Pixel::new(40, 80), Ticks(7));
/// let run = sheets::HERO_RUN;
/// painter.stamp(Layer::Hero, Stamp::new(run, feet).frame(run.looping(clock)).flip_x(true));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Stamp {
    sheet: Sheet,
    at: Pixel,
    frame: u32,
    row: u32,
    scale: i32,
    crop: Option<Area>,
    look: Look,
}

/// How a sheet's pixels are changed on their way to the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Look {
    pub flip_x: bool,
    pub flip_y: bool,
    pub flash: bool,
    pub tint: Colour,
}

impl Look {
    const PLAIN: Self = Self { flip_x: false, flip_y: false, flash: false, tint: Colour::WHITE };
}

impl Stamp {
    /// The sheet's first cell, as it was drawn.
    pub fn new(sheet: Sheet, at: Pixel) -> Self {
        Self { sheet, at, frame: 0, row: 0, scale: 1, crop: None, look: Look::PLAIN }
    }

    /// Picks the cell's column. It wraps round.
    pub fn frame(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    /// Picks the cell's row. It wraps round.
    pub fn row(self, row: u32) -> Self {
        Self { row, ..self }
    }

    /// Mirrors left and right, about the origin.
    pub fn flip_x(self, flip_x: bool) -> Self {
        Self { look: Look { flip_x, ..self.look }, ..self }
    }

    /// Mirrors top and bottom, about the origin.
    pub fn flip_y(self, flip_y: bool) -> Self {
        Self { look: Look { flip_y, ..self.look }, ..self }
    }

    /// Multiplies every pixel by `tint`, alpha included.
    pub fn tint(self, tint: Colour) -> Self {
        Self { look: Look { tint: self.look.tint.tinted(tint), ..self.look }, ..self }
    }

    /// Fades the stamp, from gone at 0 to whole at 255.
    pub fn alpha(self, alpha: u8) -> Self {
        self.tint(Colour::WHITE.alpha(alpha))
    }

    /// Makes the stamp a solid white shape.
    pub fn flash(self, flash: bool) -> Self {
        Self { look: Look { flash, ..self.look }, ..self }
    }

    /// Enlarges the stamp about the origin.
    pub fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// Draws only this part of the cell, where it would have been anyway.
    pub fn crop(self, part: Area) -> Self {
        Self { crop: Some(part), ..self }
    }

    /// Shifts the stamp.
    pub fn moved(self, by: Pixel) -> Self {
        Self { at: self.at + by, ..self }
    }

    /// Mirrors top and bottom about y = 0, so that several stamps can turn over as one.
    pub fn upturned(self) -> Self {
        Self { at: Pixel::new(self.at.x, -self.at.y), ..self.flip_y(!self.look.flip_y) }
    }

    pub(super) fn quad(self) -> Quad {
        let Self { sheet, at, frame, row, scale, crop, look } = self;
        let (layout, trimmed) = (sheet.layout(), sheet.trimmed(frame, row));
        let part = crop.map_or(trimmed, |crop| overlap(crop, trimmed));
        let span = |at: i32, origin: i32, min: i32, max: i32, flip: bool| {
            let (min, max) = ((min - origin) * scale, (max - origin) * scale);
            if flip { (at - max, at - min) } else { (at + min, at + max) }
        };
        let (left, right) = span(at.x, layout.origin.0, part.min.x, part.max.x, look.flip_x);
        let (top, bottom) = span(at.y, layout.origin.1, part.min.y, part.max.y, look.flip_y);
        let source = Area::new(layout.corner(frame, row) + part.min, part.size());
        let target = Area { min: Pixel::new(left, top), max: Pixel::new(right, bottom) };
        Quad { sheet: Some(sheet), source, target, look }
    }
}

/// A box of a sheet, stretched over a box of the map or the canvas. Both back ends draw only these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Quad {
    /// With none, the box is plain white.
    pub sheet: Option<Sheet>,
    pub source: Area,
    pub target: Area,
    pub look: Look,
}

impl Quad {
    pub fn filled(target: Area, tint: Colour) -> Self {
        let source = Area::new(Pixel::new(0, 0), Pixel::new(1, 1));
        Self { sheet: None, source, target, look: Look { tint, ..Look::PLAIN } }
    }

    pub fn is_blank(&self) -> bool {
        let size = self.target.size();
        size.x <= 0 || size.y <= 0 || self.look.tint.opacity() == 0
    }
}

/// What two boxes share. It has no width or no height if they share nothing.
pub(super) fn overlap(a: Area, b: Area) -> Area {
    let min = Pixel::new(a.min.x.max(b.min.x), a.min.y.max(b.min.y));
    let max = Pixel::new(a.max.x.min(b.max.x).max(min.x), a.max.y.min(b.max.y).max(min.y));
    Area { min, max }
}
