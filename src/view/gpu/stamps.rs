//! Draws the painter's quads: one vertex buffer, and a draw call for each run from one sheet.

use std::ops::{Range, RangeBounds};

use bevy::{
    prelude::*,
    render::{
        MainWorld, RenderApp, RenderStartup,
        render_resource::RawBufferVec,
        renderer::{RenderDevice, RenderQueue},
    },
};
use rustc_hash::FxHashMap;
use wgpu::util::{DeviceExt, TextureDataOrder};

use super::{
    FORMAT, camera,
    pipeline::{self, Pipeline},
    rest::Picture,
};
use crate::{
    rules::Pixel,
    view::{Layer, Sheet, stamp::Quad},
};

/// The inputs of `stamps.wgsl`: position, uv, tint and flash.
type Vertex = [f32; 9];
const VERTEX: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32],
};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .add_systems(RenderStartup, |world: &mut World| _ = world.init_resource::<Stamps>())
        .add_systems(ExtractSchedule, extract);
}

/// The next picture's quads, ready to be drawn.
#[derive(Resource)]
pub(super) struct Stamps {
    pipeline: Pipeline,
    /// The sheets that have been shown so far, by name.
    sheets: FxHashMap<&'static str, wgpu::BindGroup>,
    vertices: RawBufferVec<Vertex>,
    runs: Vec<Run>,
}

/// Quads that follow each other in one layer, and share a sheet.
struct Run {
    layer: Layer,
    art: Option<Sheet>,
    vertices: Range<u32>,
}

impl FromWorld for Stamps {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>().wgpu_device();
        let blend = Some(wgpu::BlendState::ALPHA_BLENDING);
        let target = wgpu::ColorTargetState { blend, ..FORMAT.into() };
        Self {
            pipeline: Pipeline::new(device, wgpu::include_wgsl!("stamps.wgsl"), &[VERTEX], target),
            sheets: default(),
            vertices: RawBufferVec::new(wgpu::BufferUsages::VERTEX),
            runs: Vec::new(),
        }
    }
}

impl Stamps {
    /// Draws the quads of some layers.
    pub fn draw(&self, layers: impl RangeBounds<Layer>, pass: &mut wgpu::RenderPass) {
        let Some(vertices) = self.vertices.buffer() else { return };
        self.pipeline.set(pass);
        pass.set_vertex_buffer(0, *vertices.slice(..));
        for run in self.runs.iter().filter(|run| layers.contains(&run.layer)) {
            pass.set_bind_group(0, &self.sheets[run.art.map_or("", Sheet::name)], &[]);
            pass.draw(run.vertices.clone(), 0..1);
        }
    }
}

fn extract(
    main: Res<MainWorld>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    stamps: ResMut<Stamps>,
) {
    let (picture, stamps) = (main.resource::<Picture>(), stamps.into_inner());
    let canvas = point(picture.canvas.size());
    let map = (camera::corner(&picture.scene), canvas * picture.scene.zoom.factor() as f32);
    stamps.vertices.clear();
    stamps.runs.clear();
    for run in picture.quads.chunk_by(|(a, one), (b, other)| (a, one.sheet) == (b, other.sheet)) {
        let (layer, Quad { sheet: art, .. }) = run[0];
        let view = if layer.is_in_map() { map } else { (Vec2::ZERO, canvas) };
        let first = stamps.vertices.len() as u32;
        stamps.vertices.extend(run.iter().flat_map(|(_, quad)| triangles(quad, view)));
        stamps.runs.push(Run { layer, art, vertices: first..stamps.vertices.len() as u32 });
        let bind = || stamps.pipeline.bind(&upload(art, device.wgpu_device(), &queue));
        stamps.sheets.entry(art.map_or("", Sheet::name)).or_insert_with(bind);
    }
    stamps.vertices.write_buffer(&device, &queue);
}

/// A quad's two triangles, in a view that has this top left corner and this size.
fn triangles(quad: &Quad, (corner, size): (Vec2, Vec2)) -> [Vertex; 6] {
    let Quad { sheet: art, source, target, look } = quad;
    let clip = |at| ((point(at) - corner) / size - 0.5) * Vec2::new(2.0, -2.0);
    let uv = |at| {
        point(at)
            / art.map_or(Vec2::ONE, |art| {
                let l = art.layout();
                IVec2::from(l.cell).as_vec2() * UVec2::new(l.frames, l.rows).as_vec2()
            })
    };
    let (places, uvs) = ([target.min, target.max].map(clip), [source.min, source.max].map(uv));
    let [red, green, blue, alpha] = LinearRgba::from_u8_array(look.tint.0).to_f32_array();
    [(0, 0), (0, 1), (1, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y): (usize, usize)| {
        let (u, v) = (uvs[x ^ usize::from(look.flip_x)].x, uvs[y ^ usize::from(look.flip_y)].y);
        [places[x].x, places[y].y, u, v, red, green, blue, alpha, look.flash.into()]
    })
}

fn point(Pixel { x, y }: Pixel) -> Vec2 {
    Vec2::new(x as f32, y as f32)
}

fn upload(art: Option<Sheet>, device: &wgpu::Device, queue: &wgpu::Queue) -> wgpu::TextureView {
    let image = art
        .map_or_else(|| image::RgbaImage::from_pixel(1, 1, image::Rgba([255; 4])), Sheet::decode);
    let size = image.dimensions().into();
    let texture = pipeline::texture(size, FORMAT, wgpu::TextureUsages::TEXTURE_BINDING);
    device
        .create_texture_with_data(queue, &texture, TextureDataOrder::default(), &image)
        .create_view(&default())
}
