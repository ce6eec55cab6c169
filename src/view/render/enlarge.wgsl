// Shows the canvas, whose colours are sRGB though its format can't say so.

#import bevy_render::color_operations::srgb_to_linear
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var canvas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var nearest: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    return vec4(srgb_to_linear(textureSampleLevel(canvas, nearest, in.uv, 0.0).rgb), 1.0);
}
