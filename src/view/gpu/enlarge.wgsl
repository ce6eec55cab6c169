// Copies the canvas over the viewport, with one triangle that covers it.

@group(0) @binding(0) var canvas: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(f32(index >> 1u), f32(index & 1u)) * 2.0;
    return Corner(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn fragment(@location(0) @interpolate(linear) uv: vec2f) -> @location(0) vec4f {
    return textureSampleLevel(canvas, nearest, uv, 0.0);
}
