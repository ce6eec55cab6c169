//! The small picture that everything is drawn on, and how it sits in the window.

use bevy::prelude::*;

use crate::rules::{Area, Pixel, SCREEN};

/// How the canvas's size follows from the window's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// This size, centred on black.
    Exactly(Pixel),
    /// The whole window, in the largest pixels that leave at least this size.
    AtLeast(Pixel),
}

/// The canvas is enlarged by a whole number, so that its pixels are always square and equal.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub fit: Fit,
    /// The window's size in physical pixels. The shell keeps it up to date.
    pub window: Pixel,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { fit: Fit::Exactly(SCREEN), window: SCREEN }
    }
}

impl Canvas {
    /// How many pixels of the window go across one of the canvas.
    pub fn scale(&self) -> i32 {
        let (Fit::Exactly(size) | Fit::AtLeast(size)) = self.fit;
        (self.window.x / size.x).min(self.window.y / size.y).max(1)
    }

    /// The canvas's width and height.
    pub fn size(&self) -> Pixel {
        match self.fit {
            Fit::Exactly(size) => size,
            Fit::AtLeast(least) => {
                let (Pixel { x, y }, scale) = (self.window, self.scale());
                Pixel::new((x / scale).max(least.x), (y / scale).max(least.y))
            }
        }
    }

    /// The whole canvas.
    pub fn area(&self) -> Area {
        Area::new(Pixel::new(0, 0), self.size())
    }

    /// Where the canvas lies in the window. It overhangs a window that is too small for it.
    pub fn in_window(&self) -> Area {
        let size = Pixel::new(self.size().x * self.scale(), self.size().y * self.scale());
        let spare = self.window - size;
        Area::new(Pixel::new(spare.x / 2, spare.y / 2), size)
    }

    /// The pixel of the canvas at a physical position in the window. It may be past an edge.
    pub fn locate(&self, position: Vec2) -> Pixel {
        let IVec2 { x, y } = position.floor().as_ivec2();
        let offset = Pixel::new(x, y) - self.in_window().min;
        Pixel::new(offset.x.div_euclid(self.scale()), offset.y.div_euclid(self.scale()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game_in(width: i32, height: i32) -> Canvas {
        Canvas { window: Pixel::new(width, height), ..default() }
    }

    #[test]
    fn the_scale_is_the_largest_whole_number_that_fits() {
        let windows = [(1152, 648), (1151, 648), (1440, 810), (1920, 1080), (4000, 300), (0, 0)];
        assert_eq!(windows.map(|(x, y)| game_in(x, y).scale()), [3, 2, 3, 5, 1, 1]);
    }

    #[test]
    fn a_position_in_the_window_is_found_on_the_centred_canvas() {
        let canvas = game_in(1440, 810);
        assert_eq!(canvas.in_window().min, Pixel::new(144, 81));
        assert_eq!(canvas.locate(Vec2::new(146.9, 84.0)), Pixel::new(0, 1));
        assert_eq!(canvas.locate(Vec2::new(143.5, 81.0)), Pixel::new(-1, 0));
    }

    #[test]
    fn a_growing_canvas_fills_the_window() {
        let canvas = Canvas { fit: Fit::AtLeast(Pixel::new(576, 324)), ..game_in(1920, 1080) };
        assert_eq!((canvas.scale(), canvas.size()), (3, Pixel::new(640, 360)));
    }
}
