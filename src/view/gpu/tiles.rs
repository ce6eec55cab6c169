//! What `bevy_ecs_tilemap` needs to draw terrain: a material, images, and a phase to queue it in.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    core_pipeline::core_2d::Transparent2d,
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        render_phase::{DrawFunctions, ViewSortedRenderPhases, sort_phase_system},
        render_resource::{AsBindGroup, Extent3d, RenderPipelineDescriptor, TextureDimension},
        view::RetainedViewEntity,
    },
    shader::ShaderRef,
};
use bevy_ecs_tilemap::prelude::*;
use rustc_hash::FxHashMap;

use super::FORMAT;
use crate::view::Sheet;

const SHADER: Handle<Shader> = uuid_handle!("5b0c8f0e-3f5d-4f0b-9a57-6c1e2d7a4b19");

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<DrawFunctions<Transparent2d>>()
        .init_resource::<ViewSortedRenderPhases<Transparent2d>>()
        .add_systems(ExtractSchedule, open_phase)
        .add_systems(Render, sort_phase_system::<Transparent2d>.in_set(RenderSystems::PhaseSort));
    app.add_plugins((TilemapPlugin, MaterialTilemapPlugin::<PlainTiles>::default()))
        .init_resource::<Handles>()
        .add_systems(Startup, add_material);
}

/// Draws tiles with a far shorter shader than the library's, and with no depth buffer.
#[derive(Asset, AsBindGroup, Clone, Default, TypePath)]
pub struct PlainTiles {}

impl MaterialTilemap for PlainTiles {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn specialize(pipeline: &mut RenderPipelineDescriptor, _: MaterialTilemapKey<Self>) {
        pipeline.depth_stencil = None;
    }
}

fn add_material(
    mut shaders: ResMut<Assets<Shader>>,
    mut materials: ResMut<Assets<PlainTiles>>,
) -> Result {
    shaders.insert(&SHADER, Shader::from_wgsl(include_str!("tiles.wgsl"), "tiles.wgsl"))?;
    Ok(materials.insert(AssetId::default(), PlainTiles {})?)
}

fn open_phase(
    cameras: Extract<Query<Entity, With<Camera>>>,
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
) {
    for camera in &cameras {
        phases.prepare_for_new_frame(RetainedViewEntity::new(camera.into(), None, 0));
    }
}

#[derive(Resource, Default)]
struct Handles(FxHashMap<Sheet, Handle<Image>>);

/// Gives a system the image of any sheet, made when it is first needed.
#[derive(SystemParam)]
pub struct Textures<'w> {
    handles: ResMut<'w, Handles>,
    images: ResMut<'w, Assets<Image>>,
}

impl Textures<'_> {
    /// The whole of a sheet, for a tilemap.
    pub fn of(&mut self, sheet: Sheet) -> Handle<Image> {
        let make = || {
            let image = sheet.decode();
            let (width, height) = image.dimensions();
            self.images.add(Image::new(
                Extent3d { width, height, depth_or_array_layers: 1 },
                TextureDimension::D2,
                image.into_raw(),
                FORMAT,
                RenderAssetUsages::RENDER_WORLD,
            ))
        };
        self.handles.0.entry(sheet).or_insert_with(make).clone()
    }
}
