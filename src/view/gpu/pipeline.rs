//! A shader that reads one texture, which is all that the stamps and the enlargement need.

use bevy::prelude::*;

/// The shader's texture is its binding 0, and a nearest sampler is its binding 1.
pub(super) struct Pipeline {
    device: wgpu::Device,
    pipeline: wgpu::RenderPipeline,
    nearest: wgpu::Sampler,
}

impl Pipeline {
    pub fn new(
        device: &wgpu::Device,
        shader: wgpu::ShaderModuleDescriptor,
        buffers: &[wgpu::VertexBufferLayout],
        target: wgpu::ColorTargetState,
    ) -> Self {
        let (label, module) = (shader.label, &device.create_shader_module(shader));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: default(),
                targets: &[Some(target)],
            }),
            primitive: default(),
            depth_stencil: None,
            multisample: default(),
            multiview_mask: None,
            cache: None,
        });
        Self { device: device.clone(), pipeline, nearest: device.create_sampler(&default()) }
    }

    /// The shader's group 0, for reading `texture`.
    pub fn bind(&self, texture: &wgpu::TextureView) -> wgpu::BindGroup {
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(texture)),
                entry(1, wgpu::BindingResource::Sampler(&self.nearest)),
            ],
        })
    }

    pub fn set(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
    }
}

/// Begins a pass on `target`, which starts black.
pub(super) fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    let load = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
        })],
        ..default()
    })
}

/// A plain picture's texture.
pub(super) fn texture(
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}
