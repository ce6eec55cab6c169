//! The one camera, which follows the scene.

use bevy::{
    camera::{CameraOutputMode, CompositingSpace, RenderTarget},
    prelude::*,
    render::camera::CameraRenderGraph,
};

use super::rest::{Picture, Prepare};
use crate::view::{Scene, Zoom};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(PostUpdate, follow.in_set(Prepare));
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        // `present.rs` clears the canvas and puts it in the window, in place of Bevy's passes.
        CameraRenderGraph::new(RenderGraph),
        Camera {
            output_mode: CameraOutputMode::Skip,
            clear_color: ClearColorConfig::None,
            ..default()
        },
        Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::new(0.0, 1.0),
            ..OrthographicProjection::default_2d()
        }),
        CompositingSpace::Srgb,
        Msaa::Off,
    ));
}

fn follow(
    picture: Res<Picture>,
    camera: Single<(&mut Transform, &mut Projection, &mut RenderTarget), With<Camera>>,
) {
    let (mut transform, mut projection, mut target) = camera.into_inner();
    let (size, corner) = (picture.canvas.size(), corner(&picture.scene));
    *target = RenderTarget::None { size: UVec2::new(size.x as u32, size.y as u32) };
    transform.translation = Vec3::new(corner.x, -corner.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = picture.scene.zoom.factor() as f32;
    }
}

/// The point of the map at the canvas's top left corner.
pub(super) fn corner(scene: &Scene) -> Vec2 {
    // Zoomed out, a pixel's centre would fall on the line between two of the map's, and shimmer.
    let nudge = if scene.zoom == Zoom::Full { 0.0 } else { 0.5 };
    Vec2::new(scene.camera.x as f32, scene.camera.y as f32) + nudge
}
