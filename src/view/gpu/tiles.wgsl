// Square tiles that never turn or animate. The bindings are those of `bevy_ecs_tilemap`.

struct Tilemap {
    sheet_size: vec2f,
    tile_size: vec2f,
    grid_size: vec2f,
}

// Each of the three is the start of a longer struct.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;
@group(1) @binding(0) var<uniform> world_from_chunk: mat4x4f;
@group(1) @binding(1) var<uniform> tilemap: Tilemap;
@group(2) @binding(0) var sheet: texture_2d<f32>;
@group(2) @binding(1) var nearest: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) pick: vec4f,
    @location(1) cell: vec4f,
    @location(2) tint: vec4f,
) -> Corner {
    // A tile's corners come clockwise from its bottom left.
    let corner = vec2f(f32(index / 2u % 2u), f32((index + 1u) / 2u % 2u));
    let place = cell.xy * tilemap.grid_size + (corner - 0.5) * tilemap.tile_size;
    let cells = tilemap.sheet_size / tilemap.tile_size;
    let row = floor((pick.x + 0.5) / cells.x);
    let uv = vec2f(pick.x - row * cells.x + corner.x, row + 1.0 - corner.y) / cells;
    return Corner(clip_from_world * (world_from_chunk * vec4f(place, 0.0, 1.0)), uv, tint);
}

@fragment
fn fragment(in: Corner) -> @location(0) vec4f {
    return textureSampleLevel(sheet, nearest, in.uv, 0.0) * in.tint;
}
