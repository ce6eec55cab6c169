//! Has Bevy draw the picture: stamps as sprites, terrain as tilemaps, and two cameras.
//!
//! Colours are mixed as they are stored, as in a paint program. So no sheet is marked as sRGB, a
//! tint's bytes are passed as if linear, and only the window's camera converts anything.
//!
//! In Bevy's world, the map's pixel (x, y) is at (x, −y).

mod cameras;
mod sprites;
mod textures;

use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

use super::{Canvas, Colour, Layer, Painter, Scene, stamp::Quad};
use crate::rules::{Pixel, Ticks};
pub(super) use textures::Textures;

/// A still picture is drawn again this often, since Bevy does not say when a window is uncovered.
const REFRESH_EVERY: u32 = 15;
/// How many updates a frame may wait for its sheets while the game goes on unseen.
const PATIENCE: u32 = 4;

/// The half of the view that needs a GPU. It comes after `DefaultPlugins`.
pub fn plugin(app: &mut App) {
    app.add_plugins((TilemapPlugin, cameras::plugin, super::scenery::tilemap_plugin))
        .init_resource::<Frame>()
        .init_resource::<textures::Handles>()
        .add_systems(
            Update,
            (
                take_picture.run_if(resource_changed::<Painter>),
                wait_for_sheets,
                (sprites::place, cameras::aim, textures::preload.run_if(run_once))
                    .run_if(|frame: Res<Frame>| frame.is_drawn()),
                cameras::switch,
            )
                .chain()
                .in_set(DrawSystems),
        );
}

/// Hands the newest picture to Bevy. Paint before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawSystems;

/// The picture that is in the window, or on its way there.
#[derive(Resource, Default)]
pub struct Frame {
    /// How many frames have been drawn.
    pub count: u64,
    /// Shows the canvas on every update, new or not, so that the display sets the pace.
    pub always_present: bool,
    picture: Picture,
    stage: FrameState,
    /// How many pictures in a row have been the same.
    repeats: u32,
    /// How many updates in a row have waited for sheets.
    waited: u32,
}

#[derive(Default, PartialEq)]
struct Picture {
    canvas: Canvas,
    scene: Scene,
    quads: Vec<(Layer, Quad)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum FrameState {
    #[default]
    Shown,
    /// The last frame stays up until every sheet of this one is there.
    Loading,
    Drawing,
}

impl Frame {
    /// Whether nothing has moved for a while.
    pub fn is_still(&self) -> bool {
        self.repeats >= REFRESH_EVERY
    }

    /// Whether sheets are so slow to come, as over a network, that the game should wait for them.
    pub fn is_held_up(&self) -> bool {
        self.waited > PATIENCE
    }

    fn is_drawn(&self) -> bool {
        self.stage == FrameState::Drawing
    }
}

fn take_picture(
    painter: Res<Painter>,
    scene: Res<Scene>,
    canvas: Res<Canvas>,
    mut frame: ResMut<Frame>,
) {
    let picture = Picture {
        canvas: *canvas,
        // Time shows only through the stamps.
        scene: Scene { clock: Ticks::ZERO, ..scene.clone() },
        quads: painter.visible(&scene, canvas.size()).collect(),
    };
    frame.repeats = if picture == frame.picture { frame.repeats + 1 } else { 0 };
    if frame.repeats.is_multiple_of(REFRESH_EVERY) {
        (frame.picture, frame.stage) = (picture, FrameState::Loading);
    }
}

fn wait_for_sheets(mut frame: ResMut<Frame>, mut textures: Textures) {
    if frame.stage != FrameState::Loading {
        frame.stage = FrameState::Shown;
        return;
    }
    for (_, quad) in &frame.picture.quads {
        textures.of_quad(quad);
    }
    frame.waited += 1;
    if textures.are_loaded() {
        (frame.stage, frame.waited) = (FrameState::Drawing, 0);
        frame.count += 1;
    }
}

/// The z at which a layer's stamps start. They take less than half of the way to the next.
pub(super) fn depth(layer: Layer) -> f32 {
    /// A 2D camera sees nothing that is nearer than this.
    const NEAREST: usize = 1000;
    (layer as usize * (NEAREST / Layer::ALL.len())) as f32
}

/// A colour that multiplies a sheet's bytes by its own.
pub(super) fn tint(colour: Colour) -> Color {
    LinearRgba::from_u8_array(colour.0).into()
}

fn vector(pixel: Pixel) -> Vec2 {
    Vec2::new(pixel.x as f32, pixel.y as f32)
}

/// Something whose top left corner, or centre, is at a point with y growing down.
fn placed(at: Vec2, z: f32) -> Transform {
    Transform::from_xyz(at.x, -at.y, z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_sees_every_layer() {
        let end_of_last = depth(Layer::Notice) + depth(Layer::ALL[1]);
        assert!(end_of_last <= -OrthographicProjection::default_2d().near);
    }
}
