//! The sky, and the layers that slide past it.

use super::{
    Vista,
    plan::{PERIOD, SINKS},
};
use crate::{
    level::Mood,
    rules::{Pixel, SCREEN},
    view::{Layer, Painter, Stamp},
};

/// Back to front: the end of each sheet's name, its speed in sixteenths of the camera's, and how
/// far it sinks as the camera climbs.
const LAYERS: [(&str, i32, i32); 5] = [
    ("sky", 0, 0),
    ("far", 1, SINKS[0]),
    ("motion", 3, SINKS[1]),
    ("mid", 3, SINKS[1]),
    ("near", 6, SINKS[2]),
];
/// The layers sink over the level's whole height, or over this many pixels if that is more.
const SHORTEST_CLIMB: i32 = 320;

impl Vista<'_> {
    /// Covers the canvas. One taller than the game's gets a backdrop in larger pixels.
    pub fn paint_backdrop(self, painter: &mut Painter) {
        let mood = match self.level.mood {
            Mood::Day => "day",
            Mood::Dusk => "dusk",
            Mood::Night => "night",
            Mood::Deep => "deep",
        };
        let scale = (self.canvas.y - 1) / SCREEN.y + 1;
        let floor = self.level.grid.area().max.y;
        let whole_climb = (floor - self.view.size().y).max(SHORTEST_CLIMB);
        let climb = (floor - self.view.max.y).clamp(0, whole_climb);
        for (name, speed, sink) in LAYERS {
            let Some(sheet) = self.sheet(&format!("{mood}_{name}")) else { continue };
            let is_sky = speed == 0;
            let period = scale * if is_sky { SCREEN.x } else { PERIOD };
            let left = -(self.view.min.x * speed).div_euclid(16).rem_euclid(period);
            let y = self.canvas.y + (sink * climb / whole_climb - SCREEN.y) * scale;
            for (copy, x) in (left..self.canvas.x).step_by(period as usize).enumerate() {
                // The sky does not wrap, but it does meet its mirror image.
                let mirrored = is_sky && copy % 2 == 1;
                let at = Pixel::new(if mirrored { x + period } else { x }, y);
                let stamp = Stamp::new(sheet, at).frame(sheet.looping(self.clock));
                painter.stamp(Layer::Backdrop, stamp.flip_x(mirrored).scale(scale));
            }
        }
    }
}
