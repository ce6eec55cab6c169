//! Outlines, lines and panels, made of fills and stamps.

use std::ops::Range;

use super::{Colour, Layer, Painter, Sheet, Stamp, sheets};
use crate::rules::{Area, Pixel};

const PANEL: Sheet = sheets::PANEL;
/// The width of a panel's border, and of the piece that repeats between borders.
const SLICE: i32 = 8;
const DOT: Pixel = Pixel::new(1, 1);

impl Painter {
    /// Draws the outermost pixels of a box.
    pub fn outline(&mut self, layer: Layer, area: Area, colour: Colour) {
        let (Area { min, max }, size) = (area, area.size());
        if size.x <= 2 || size.y <= 2 {
            return self.fill(layer, area, colour);
        }
        for y in [min.y, max.y - 1] {
            self.fill(layer, Area::new(Pixel::new(min.x, y), Pixel::new(size.x, 1)), colour);
        }
        for x in [min.x, max.x - 1] {
            let side = Area::new(Pixel::new(x, min.y + 1), Pixel::new(1, size.y - 2));
            self.fill(layer, side, colour);
        }
    }

    /// Draws a line one pixel wide, with both its ends.
    pub fn line(&mut self, layer: Layer, from: Pixel, to: Pixel, colour: Colour) {
        // Pixels in the same row or column are drawn as one box.
        let mut run = Area::new(from, DOT);
        for dot in trace(from, to).map(|pixel| Area::new(pixel, DOT)) {
            let longer = run.union(dot);
            if longer.size().x == 1 || longer.size().y == 1 {
                run = longer;
            } else {
                self.fill(layer, std::mem::replace(&mut run, dot), colour);
            }
        }
        self.fill(layer, run, colour);
    }

    /// Draws a line with a square brush `width` pixels across.
    pub fn stroke(&mut self, layer: Layer, from: Pixel, to: Pixel, width: i32, colour: Colour) {
        for pixel in trace(from, to) {
            self.fill(layer, Area::around(pixel, Pixel::new(width, width)), colour);
        }
    }

    /// Draws one pixel in `every` of a line, starting with its first.
    pub fn dotted(&mut self, layer: Layer, from: Pixel, to: Pixel, every: usize, colour: Colour) {
        for pixel in trace(from, to).step_by(every.max(1)) {
            self.fill(layer, Area::new(pixel, DOT), colour);
        }
    }

    /// Fills the pixels whose distance from `centre` is in `radii`.
    pub fn ring(&mut self, layer: Layer, centre: Pixel, radii: Range<i32>, colour: Colour) {
        for y in -radii.end..radii.end {
            // Measured in half pixels, to the middle of the row.
            let reach =
                |radius: i32| (4 * radius.max(0).pow(2) - (2 * y + 1).pow(2)).max(0).isqrt();
            let [inner, outer] = [radii.start, radii.end].map(|radius| (reach(radius) + 1) / 2);
            for x in [-outer, inner] {
                let span = Area::new(centre + Pixel::new(x, y), Pixel::new(outer - inner, 1));
                self.fill(layer, span, colour);
            }
        }
    }

    /// Covers a box with the framed panel that menus and signs are written on.
    pub fn panel(&mut self, layer: Layer, area: Area) {
        self.tinted_panel(layer, area, Colour::WHITE);
    }

    /// Draws a [panel](Self::panel), multiplied by `tint`.
    pub fn tinted_panel(&mut self, layer: Layer, area: Area, tint: Colour) {
        let (x, y) = PANEL.layout().origin;
        for (top, from_y, height) in slices(area.size().y) {
            for (left, from_x, width) in slices(area.size().x) {
                let piece = Area::new(Pixel::new(from_x, from_y), Pixel::new(width, height));
                let at = area.min + Pixel::new(left + x, top + y) - piece.min;
                self.stamp(layer, Stamp::new(PANEL, at).crop(piece).tint(tint));
            }
        }
    }
}

/// Cuts one side of a panel into pieces: where each goes, where it comes from, and its length.
fn slices(length: i32) -> impl Iterator<Item = (i32, i32, i32)> {
    let (first, last) = (SLICE.min(length - length / 2), SLICE.min(length / 2));
    let end = length - last;
    let middle =
        (first..end).step_by(SLICE as usize).map(move |at| (at, SLICE, SLICE.min(end - at)));
    [(0, 0, first), (end, 3 * SLICE - last, last)].into_iter().chain(middle)
}

/// The pixels nearest to a line, in order.
fn trace(from: Pixel, to: Pixel) -> impl Iterator<Item = Pixel> {
    let offset = to - from;
    let steps = i64::from(offset.x.abs().max(offset.y.abs()));
    (0..=steps).map(move |step| {
        let along = |whole| (2 * i64::from(whole) * step + steps).div_euclid(2 * steps.max(1));
        from + Pixel::new(along(offset.x) as i32, along(offset.y) as i32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels_covered(painter: &Painter) -> i32 {
        painter.contents(Layer::Hud).map(|(_, area)| area.size().x * area.size().y).sum()
    }

    #[test]
    fn a_line_has_one_pixel_for_each_step_along_its_longer_side() {
        for (x, y) in [(0, 0), (9, 0), (0, -9), (9, 9), (-20, 7), (3, -11)] {
            let mut painter = Painter::default();
            painter.line(Layer::Hud, Pixel::new(0, 0), Pixel::new(x, y), Colour::WHITE);
            assert_eq!(pixels_covered(&painter), x.abs().max(y.abs()) + 1);
            assert!(painter.contents(Layer::Hud).any(|(_, area)| area.contains(Pixel::new(x, y))));
        }
    }

    #[test]
    fn an_outline_covers_no_pixel_twice() {
        let mut painter = Painter::default();
        painter.outline(Layer::Hud, Area::new(DOT, Pixel::new(10, 5)), Colour::WHITE);
        assert_eq!(pixels_covered(&painter), 10 * 5 - 8 * 3);
    }

    #[test]
    fn the_pieces_of_a_panel_meet_exactly_at_any_size() {
        for length in 0..60 {
            let mut covered: Vec<_> = slices(length).flat_map(|(at, _, n)| at..at + n).collect();
            covered.sort();
            assert_eq!(covered, Vec::from_iter(0..length));
        }
    }
}
