//! Which part of the map the editor shows.

use bevy::prelude::*;

use super::{
    EditorSystems,
    command::Command,
    dialog::OpenDialog,
    document::LevelFile,
    gesture::{ActiveGesture, Gesture},
    init_per_level,
    input::Held,
    ui,
};
use crate::{
    level::{Cell, Thing},
    rules::{Area, Pixel},
    shell::Step,
    view::{Canvas, Scene, Zoom},
};

/// How far past the map's edges the view may go, in pixels of the canvas.
const MARGIN: i32 = 32;
/// Pixels of the canvas a step, and how many times that with Shift.
const KEY_SPEED: i32 = 6;
const HURRY: i32 = 4;
/// A drag scrolls from this near the edge of the view.
const BRINK: i32 = 6;
const ZOOMS: [Zoom; 3] = [Zoom::Quarter, Zoom::Half, Zoom::Full];

pub(super) fn plugin(app: &mut App) {
    init_per_level::<EditorCamera>(app).add_observer(obey).add_systems(
        Step,
        (scroll.in_set(EditorSystems::Scroll), follow_drift.in_set(EditorSystems::Follow)),
    );
}

/// The map's left or top edge has moved, so every cell has a new place.
#[derive(Event)]
pub(super) struct Shifted;

#[derive(Resource, Clone, Copy, Debug, Default)]
pub(super) struct EditorCamera {
    /// The pixel of the map that is in the middle of `room`.
    pub centre: Pixel,
    pub zoom: Zoom,
    /// The part of the canvas that shows the map.
    pub room: Area,
    pub hides_grid: bool,
    /// The draft's drift, as far as the camera has followed it.
    drift: Cell,
}

impl EditorCamera {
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

    /// The cell under the mouse, while that is over the map's part of the canvas.
    pub fn cursor(&self, held: &Held) -> Option<Cell> {
        held.pointer.filter(|&at| self.room.contains(at)).map(|at| self.cell_at(at))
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

fn obey(
    command: On<Command>,
    mut camera: ResMut<EditorCamera>,
    file: Res<LevelFile>,
    held: Res<Held>,
) {
    let level = file.document.level();
    match *command {
        Command::Zoom(by) => {
            let pivot = camera.cursor(&held).and(held.pointer).unwrap_or(camera.room.centre());
            camera.zoom_by(by, pivot);
        }
        Command::GoToStart => camera.centre = level.start.centre(),
        Command::GoToGoal => {
            let goal = level.things.all(Thing::Goal).last();
            camera.centre = goal.map_or(file.document.map().last, |(_, cell)| cell).centre();
        }
        Command::Grid => camera.hides_grid ^= true,
        _ => {}
    }
}

/// Scrolls for the keys that are held, and for a drag that has reached the edge of the view.
fn scroll(
    mut camera: ResMut<EditorCamera>,
    (canvas, held, file): (Res<Canvas>, Res<Held>, Res<LevelFile>),
    (dialog, gesture): (Res<OpenDialog>, Res<ActiveGesture>),
) {
    camera.room = ui::map_room(canvas.area());
    if dialog.0.is_none() && !held.control {
        let speed = KEY_SPEED * if held.shift { HURRY } else { 1 };
        camera.pan(Pixel::new(held.heading.x * speed, held.heading.y * speed));
    }
    if let Some(pointer) = held.pointer.filter(|_| gesture.0.as_ref().is_some_and(Gesture::scrolls))
    {
        let Area { min, max } = camera.room.grown(-BRINK);
        let past = |at: i32, min, max| {
            ((at - at.clamp(min, max)) / 2).clamp(-2 * KEY_SPEED, 2 * KEY_SPEED)
        };
        camera.pan(Pixel::new(past(pointer.x, min.x, max.x), past(pointer.y, min.y, max.y)));
    }
    let mut map = file.document.map().area();
    if let Some(Gesture::Resize { block, .. }) = gesture.0 {
        map = map.union(block.area());
    }
    camera.stay_near(map, MARGIN);
}

/// Moves with the cells when the map's left or top edge has moved.
pub(super) fn follow_drift(
    mut camera: ResMut<EditorCamera>,
    file: Res<LevelFile>,
    mut commands: Commands,
) {
    let drift = file.document.draft().drift();
    let before = std::mem::replace(&mut camera.drift, drift);
    if drift != before {
        camera.centre = camera.centre + drift.centre() - before.centre();
        commands.trigger(Shifted);
    }
}
