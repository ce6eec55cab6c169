//! The window's swap chain, and the one pass that touches all of it.
//!
//! Bevy's own swap chain is always sRGB, and a software driver pays for that on every pixel.

use bevy::{
    prelude::*,
    render::renderer::{RenderAdapter, RenderDevice, RenderInstance},
    window::RawHandleWrapper,
};
use wgpu::{CurrentSurfaceTexture, PresentMode, SurfaceTexture, TextureFormat, TextureUsages};

use super::{
    pipeline::{self, Pipeline},
    rows::Rows,
};
use crate::{rules::Pixel, view::Canvas};

#[derive(Resource)]
pub(super) struct Screen {
    device: wgpu::Device,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// The size that the swap chain was made for, unless it must be made again.
    size: Option<Pixel>,
    pipeline: Pipeline,
    rows: Option<Rows>,
}

impl Screen {
    /// Gives `None` if the driver cannot draw in this window.
    pub fn new(window: &RawHandleWrapper, renderer: &World) -> Option<Self> {
        let adapter = renderer.resource::<RenderAdapter>();
        let device = renderer.resource::<RenderDevice>().wgpu_device().clone();
        // SAFETY: the handle must stay on the main thread, and so does all our rendering.
        let handle = unsafe { window.get_handle() };
        let surface = renderer.resource::<RenderInstance>().create_surface(handle).ok()?;

        let offered = surface.get_capabilities(adapter);
        let mut config = surface.get_default_config(adapter, 1, 1)?;
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
        config.format = plain.into_iter().find(|format| offered.formats.contains(format))?;
        // Neither mode tears, but only a mailbox never makes the game wait for the display.
        let has_mailbox = offered.present_modes.contains(&PresentMode::Mailbox);
        config.present_mode = if has_mailbox { PresentMode::Mailbox } else { PresentMode::Fifo };

        if adapter.get_info().device_type == wgpu::DeviceType::Cpu {
            config.usage |= offered.usages & TextureUsages::COPY_DST;
        }

        let shader = wgpu::include_wgsl!("enlarge.wgsl");
        let pipeline = Pipeline::new(&device, shader, &[], config.format.into());
        Some(Self { device, surface, config, size: None, pipeline, rows: None })
    }

    /// The texture to draw on next, unless the window is hidden or busy changing.
    pub fn acquire(&mut self, size: Pixel) -> Option<SurfaceTexture> {
        let most = self.device.limits().max_texture_dimension_2d as i32;
        if !(1..=most).contains(&size.x) || !(1..=most).contains(&size.y) {
            return None;
        }
        if self.size.replace(size) != Some(size) {
            (self.config.width, self.config.height) = (size.x as u32, size.y as u32);
            self.surface.configure(&self.device, &self.config);
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                Some(frame)
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => None,
            _ => {
                self.size = None;
                None
            }
        }
    }

    /// Draws `source`, the canvas's texture, in its place on `frame`, with black around it.
    pub fn enlarge(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        canvas: Canvas,
        source: &wgpu::TextureView,
        frame: &wgpu::Texture,
    ) {
        let stretch = |mut pass: wgpu::RenderPass| {
            self.pipeline.set(&mut pass);
            pass.set_bind_group(0, &self.pipeline.bind(source), &[]);
            pass.draw(0..3, 0..1);
        };
        if canvas.scale() > 1 && frame.usage().contains(TextureUsages::COPY_DST) {
            self.rows.take_if(|rows| rows.canvas != canvas);
            let rows =
                self.rows.get_or_insert_with(|| Rows::new(&self.device, canvas, frame.format()));
            stretch(pipeline::begin(encoder, &rows.stretched));
            rows.repeat(encoder, frame);
        } else {
            let mut pass = pipeline::begin(encoder, &frame.create_view(&default()));
            let (Pixel { x, y }, size) = (canvas.in_window().min, canvas.in_window().size());
            pass.set_viewport(x as f32, y as f32, size.x as f32, size.y as f32, 0.0, 1.0);
            stretch(pass);
        }
    }
}
