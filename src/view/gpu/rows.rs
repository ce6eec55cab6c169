//! A cheaper enlargement for a driver that has no GPU.
//!
//! Such a driver takes far longer to shade a pixel than to copy it. So the canvas is stretched
//! only across, and each stretched row is copied as many times as the scale.

use bevy::prelude::*;
use wgpu::{BufferUsages, TextureUsages};

use super::pipeline;
use crate::view::Canvas;

const BYTES_PER_PIXEL: u32 = 4;

pub(super) struct Rows {
    /// The canvas that this was made for.
    pub canvas: Canvas,
    /// As wide as the enlarged canvas, and as tall as the plain one.
    pub stretched: wgpu::TextureView,
    /// The enlarged canvas. Only a copy to a buffer can leave gaps between rows.
    enlarged: wgpu::Buffer,
    bytes_per_row: u32,
}

impl Rows {
    pub fn new(device: &wgpu::Device, canvas: Canvas, format: wgpu::TextureFormat) -> Self {
        let size = canvas.in_window().size();
        let stretched = pipeline::texture(
            IVec2::new(size.x, canvas.size().y).as_uvec2(),
            format,
            TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
        );
        let bytes_per_row =
            (size.x as u32 * BYTES_PER_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let enlarged = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(bytes_per_row) * size.y as u64,
            usage: BufferUsages::COPY_SRC | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let stretched = device.create_texture(&stretched).create_view(&default());
        Self { canvas, stretched, enlarged, bytes_per_row }
    }

    /// Copies the stretched rows to their places in `window`. Around them, wgpu leaves black.
    pub fn repeat(&self, encoder: &mut wgpu::CommandEncoder, window: &wgpu::Texture) {
        let every = |step: u32, first: u32| wgpu::TexelCopyBufferInfo {
            buffer: &self.enlarged,
            layout: wgpu::TexelCopyBufferLayout {
                offset: (first * self.bytes_per_row).into(),
                bytes_per_row: Some(step * self.bytes_per_row),
                rows_per_image: None,
            },
        };
        let (stretched, scale) = (self.stretched.texture(), self.canvas.scale() as u32);
        for first in 0..scale {
            let source = stretched.as_image_copy();
            encoder.copy_texture_to_buffer(source, every(scale, first), stretched.size());
        }
        let corner = self.canvas.in_window().min;
        let origin = wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
        encoder.copy_buffer_to_texture(
            every(1, 0),
            wgpu::TexelCopyTextureInfo { origin, ..window.as_image_copy() },
            wgpu::Extent3d { height: stretched.height() * scale, ..stretched.size() },
        );
    }
}
