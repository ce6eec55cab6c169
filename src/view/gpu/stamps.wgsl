// The painter's quads, which arrive already placed on the canvas.

@group(0) @binding(0) var sheet: texture_2d<f32>;
@group(0) @binding(1) var nearest: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
    @location(2) @interpolate(flat) flash: f32,
}

@vertex
fn vertex(
    @location(0) position: vec2f,
    @location(1) uv: vec2f,
    @location(2) tint: vec4f,
    @location(3) flash: f32,
) -> Corner {
    return Corner(vec4f(position, 0.0, 1.0), uv, tint, flash);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4f {
    let colour = textureSampleLevel(sheet, nearest, in.uv, 0.0) * in.tint;
    return vec4f(max(colour.rgb, vec3f(in.flash)), colour.a);
}
