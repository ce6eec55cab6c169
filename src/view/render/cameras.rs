//! One camera draws the scene on the canvas, and another enlarges the canvas into the window.

use bevy::{
    asset::{AssetPath, embedded_asset, embedded_path},
    camera::{RenderTarget, visibility::RenderLayers},
    prelude::*,
    render::render_resource::{AsBindGroup, TextureFormat},
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dPlugin},
};

use super::{Frame, placed, vector};
use crate::view::{Scene, Zoom};

/// The canvas's. Bevy would give `Rgba8Unorm` an sRGB view, which WebGL2 refuses.
const FORMAT: TextureFormat = TextureFormat::Rgb10a2Unorm;
/// Only the enlarged canvas is in this layer, and the window's camera sees nothing else.
const WINDOW: RenderLayers = RenderLayers::layer(1);

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "enlarge.wgsl");
    app.add_plugins(Material2dPlugin::<Enlarged>::default())
        .insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn);
}

#[derive(Component)]
pub(super) struct CanvasCamera;

/// The canvas as it shows in the window.
#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
pub(super) struct Enlarged {
    #[texture(0)]
    #[sampler(1)]
    canvas: Handle<Image>,
}

impl Material2d for Enlarged {
    fn fragment_shader() -> ShaderRef {
        AssetPath::from(embedded_path!("enlarge.wgsl")).with_source("embedded").into()
    }
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Enlarged>>,
) {
    let camera = |order| {
        let from_top_left = OrthographicProjection {
            viewport_origin: Vec2::Y,
            ..OrthographicProjection::default_2d()
        };
        let camera = Camera { order, is_active: false, ..default() };
        (Camera2d, camera, Projection::Orthographic(from_top_left), Msaa::Off)
    };
    commands.spawn((camera(0), CanvasCamera));
    commands.spawn((camera(1), WINDOW));
    let material = MeshMaterial2d(materials.add(Enlarged::default()));
    commands.spawn((Mesh2d(meshes.add(Rectangle::default())), material, WINDOW));
}

/// The point of the map at the canvas's top left corner.
pub(super) fn corner(scene: &Scene) -> Vec2 {
    // Zoomed out, a pixel's centre would fall on the line between two of the map's, and shimmer.
    vector(scene.camera) + if scene.zoom == Zoom::Full { 0.0 } else { 0.5 }
}

/// Follows the scene, and the sizes of the canvas and the window.
pub(super) fn aim(
    frame: Res<Frame>,
    camera: Single<(&mut Transform, &mut Projection, &mut RenderTarget), With<CanvasCamera>>,
    enlarged: Single<(&mut Transform, &MeshMaterial2d<Enlarged>), Without<CanvasCamera>>,
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<Enlarged>>),
) {
    let (canvas, scene) = (frame.picture.canvas, &frame.picture.scene);
    let (mut transform, mut projection, mut target) = camera.into_inner();
    *transform = placed(corner(scene), 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = scene.zoom.factor() as f32;
    }

    let (mut transform, material) = enlarged.into_inner();
    let (corner, extent) = (vector(canvas.in_window().min), vector(canvas.in_window().size()));
    transform.set_if_neq(placed(corner + extent / 2.0, 0.0).with_scale(extent.extend(1.0)));

    let size = vector(canvas.size()).as_uvec2();
    if target.as_image().and_then(|image| images.get(image)).map(Image::size) != Some(size)
        && let Some(mut material) = materials.get_mut(material)
    {
        let image = Image::new_target_texture(size.x, size.y, FORMAT, None);
        material.canvas = images.add(image);
        *target = material.canvas.clone().into();
    }
}

/// Bevy draws nothing for an inactive camera, and the window keeps what it had.
pub(super) fn switch(frame: Res<Frame>, cameras: Query<(&mut Camera, Has<CanvasCamera>)>) {
    for (mut camera, draws_canvas) in cameras {
        camera.is_active = frame.is_drawn() || frame.always_present && !draws_canvas;
    }
}
