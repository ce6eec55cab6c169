//! Which part of the map the editor shows.

use super::{Editor, gesture::Gesture};
use crate::{
    level::Cell,
    rules::{Area, Pixel},
    view::{Scene, Zoom},
};

/// How far one notch of the wheel scrolls, in pixels of the canvas.
pub(super) const NOTCH: i32 = 48;
/// How far past the map's edges the view may go, in pixels of the canvas.
const MARGIN: i32 = 32;
/// Pixels of the canvas a step, and how many times that with Shift.
const KEY_SPEED: i32 = 6;
const HURRY: i32 = 4;
/// A drag scrolls from this near the edge of the view.
const BRINK: i32 = 6;
const ZOOMS: [Zoom; 3] = [Zoom::Quarter, Zoom::Half, Zoom::Full];

#[derive(Clone, Copy, Debug)]
pub(super) struct Viewpoint {
    /// The pixel of the map that is in the middle of `room`.
    pub centre: Pixel,
    pub zoom: Zoom,
    /// The part of the canvas that shows the map.
    pub room: Area,
}

impl Viewpoint {
    pub fn new(centre: Pixel) -> Self {
        Self { centre, zoom: Zoom::Full, room: Area::default() }
    }

    fn enlarged(&self, by: Pixel) -> Pixel {
        Pixel::new(by.x * self.zoom.factor(), by.y * self.zoom.factor())
    }

    /// A scene with this camera, and nothing in it.
    pub fn scene(&self) -> Scene {
        // On a multiple of the zoom, the picture doesn't shimmer as it scrolls.
        let (corner, zoom) = (self.centre - self.enlarged(self.room.centre()), self.zoom.factor());
        let camera =
            self.enlarged(Pixel::new(corner.x.div_euclid(zoom), corner.y.div_euclid(zoom)));
        Scene { camera, zoom: self.zoom, ..Scene::default() }
    }

    pub fn cell_at(&self, pointer: Pixel) -> Cell {
        Cell::of(self.scene().to_map(pointer))
    }

    /// Where a part of the map is on the canvas.
    pub fn on_canvas(&self, area: Area) -> Area {
        let scene = self.scene();
        Area { min: scene.to_canvas(area.min), max: scene.to_canvas(area.max) }
    }

    /// The part of the map that shows.
    pub fn seen(&self) -> Area {
        let scene = self.scene();
        Area { min: scene.to_map(self.room.min), max: scene.to_map(self.room.max) }
    }

    /// Moves the view by pixels of the canvas.
    pub fn pan(&mut self, by: Pixel) {
        self.centre = self.centre + self.enlarged(by);
    }

    /// Zooms in or out, with the pixel of the canvas at `pivot` staying where it is.
    pub fn zoom_by(&mut self, steps: i32, pivot: Pixel) {
        let (before, offset) = (*self, pivot - self.room.centre());
        let place = ZOOMS.iter().position(|&zoom| zoom == self.zoom).unwrap_or_default();
        self.zoom = ZOOMS[(place as i32 + steps).clamp(0, ZOOMS.len() as i32 - 1) as usize];
        self.centre = self.centre + before.enlarged(offset) - self.enlarged(offset);
    }

    /// Goes to `cell`, unless it shows already.
    pub fn reveal(&mut self, cell: Cell) {
        if !self.seen().contains(cell.centre()) {
            self.centre = cell.centre();
        }
    }

    /// Keeps the view within `margin` of `map`, or all of a small map in view.
    pub fn stay_near(&mut self, map: Area, margin: i32) {
        let size = self.room.size();
        let reach = self.enlarged(Pixel::new(size.x / 2 - margin, size.y / 2 - margin));
        let (a, b) = (map.min + reach, map.max - reach);
        let between = |value: i32, a: i32, b: i32| value.clamp(a.min(b), a.max(b));
        self.centre =
            Pixel::new(between(self.centre.x, a.x, b.x), between(self.centre.y, a.y, b.y));
    }
}

impl Editor {
    /// Scrolls for the keys that are held, and for a drag that has reached the edge of the view.
    pub(super) fn scroll(&mut self) {
        if self.dialog.is_none() && !self.hands.control {
            let (way, speed) =
                (self.hands.heading, KEY_SPEED * if self.hands.shift { HURRY } else { 1 });
            self.view.pan(Pixel::new(way.x * speed, way.y * speed));
        }
        if let Some(pointer) =
            self.hands.pointer.filter(|_| self.gesture.as_ref().is_some_and(Gesture::scrolls))
        {
            let Area { min, max } = self.view.room.grown(-BRINK);
            let past = |at: i32, min, max| {
                ((at - at.clamp(min, max)) / 2).clamp(-2 * KEY_SPEED, 2 * KEY_SPEED)
            };
            self.view.pan(Pixel::new(past(pointer.x, min.x, max.x), past(pointer.y, min.y, max.y)));
        }
        let map = match self.gesture {
            Some(Gesture::Resize { block, .. }) => block.area().union(self.map().area()),
            _ => self.map().area(),
        };
        self.view.stay_near(map, MARGIN);
    }
}
