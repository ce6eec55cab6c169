//! Terrain as tilemaps, which exist only for the chunks of the map that are in view.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    Vista,
    autotile::{Coat, Pick},
};
use crate::{
    level::{Cell, TILE},
    rules::{Area, Pixel},
    view::{
        Canvas, Colour, Layer, Layout, Paint, PaintSystems, Scene, Sheet,
        render::{self, Textures},
    },
};

/// A chunk's size in cells. Larger ones mean fewer draw calls, but more work for each new one.
const CHUNK: UVec2 = UVec2::new(32, 16);
const CHUNK_PIXELS: Pixel = Pixel::new(CHUNK.x as i32 * TILE, CHUNK.y as i32 * TILE);
/// On a tile's rim the tilemap's shader samples half a pixel inward, which from a pixel's exact
/// centre may reach the next one. Slightly off centre, it never does.
const NUDGE: f32 = 0.125;

pub fn plugin(app: &mut App) {
    app.init_resource::<Chunks>().add_systems(Paint, follow_scene.in_set(PaintSystems::Draw));
}

#[derive(Resource, Default)]
struct Chunks {
    /// The scene that they were last made for.
    scene: Scene,
    shown: FxHashMap<(Area, Coat), Chunk>,
}

/// One coat of one chunk.
struct Chunk {
    content: Content,
    /// The tilemap and its tiles. There are none if the coat is bare here.
    entities: Vec<Entity>,
}

#[derive(PartialEq)]
struct Content {
    sheet: Sheet,
    tint: Colour,
    tiles: Vec<(Cell, Pick)>,
}

/// After an edit, every chunk in view is tiled again, but only those that differ are replaced.
fn follow_scene(
    (scene, canvas): (Res<Scene>, Res<Canvas>),
    mut chunks: ResMut<Chunks>,
    mut textures: Textures,
    mut commands: Commands,
) {
    let source = |scene: &Scene| (scene.level.as_ref().map(std::sync::Arc::as_ptr), scene.physics);
    let edited = source(&scene) != source(&chunks.scene);
    chunks.scene = scene.clone();
    let mut old = std::mem::take(&mut chunks.shown);
    if let Some(vista) = Vista::of(&scene, canvas.size()) {
        for key @ (area, coat) in covering(vista.terrain_in_view()) {
            let content = || {
                let (sheet, tint) = vista.paint_of(coat)?;
                Some(Content { sheet, tint, tiles: vista.tiles(coat, area).collect() })
            };
            let holds = |chunk: &Chunk| !edited || content().as_ref() == Some(&chunk.content);
            if old.get(&key).is_some_and(holds) {
                chunks.shown.extend(old.remove_entry(&key));
            } else if let Some(content) = content() {
                let entities = spawn(&content, key, &mut textures, &mut commands);
                chunks.shown.insert(key, Chunk { content, entities });
            }
        }
    }
    for entity in old.into_values().flat_map(|chunk| chunk.entities) {
        commands.entity(entity).despawn();
    }
}

/// Every coat of every chunk that shares a pixel with `area`.
fn covering(area: Area) -> impl Iterator<Item = (Area, Coat)> {
    let starts =
        |from: i32, to, size: i32| (from - from.rem_euclid(size)..to).step_by(size as usize);
    starts(area.min.y, area.max.y, CHUNK_PIXELS.y)
        .flat_map(move |y| {
            starts(area.min.x, area.max.x, CHUNK_PIXELS.x).map(move |x| Pixel::new(x, y))
        })
        .flat_map(|corner| Coat::ALL.map(|coat| (Area::new(corner, CHUNK_PIXELS), coat)))
}

fn spawn(
    content: &Content,
    (area, coat): (Area, Coat),
    textures: &mut Textures,
    commands: &mut Commands,
) -> Vec<Entity> {
    if content.tiles.is_empty() {
        return Vec::new();
    }
    let Layout { cell: (width, height), origin, frames, .. } = content.sheet.layout();
    // A tilemap counts its rows upward, from the centre of its bottom left tile.
    let first = Cell::of(Pixel::new(area.min.x, area.max.y - 1));
    let centre = first.area().min + Pixel::new(width / 2 - origin.0, height / 2 - origin.1);
    let z = render::depth(Layer::Terrain) - Coat::ALL.len() as f32 + f32::from(coat as u8);
    let size = TilemapSize::from(CHUNK);
    let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    let mut entities = vec![map];
    for &(cell, Pick { frame, row }) in &content.tiles {
        let position = TilePos::new((cell.x - first.x) as u32, (first.y - cell.y) as u32);
        let tile = commands.spawn(TileBundle {
            position,
            old_position: TilePosOld(position),
            tilemap_id: TilemapId(map),
            texture_index: TileTextureIndex(row * frames + frame),
            color: TileColor(render::tint(content.tint)),
            ..default()
        });
        storage.set(&position, tile.id());
        entities.push(tile.id());
    }
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        grid_size: Vec2::splat(TILE as f32).into(),
        tile_size: TilemapTileSize::new(width as f32, height as f32),
        texture: TilemapTexture::Single(textures.of(content.sheet)),
        transform: Transform::from_xyz(centre.x as f32 + NUDGE, -centre.y as f32 + NUDGE, z),
        render_settings: TilemapRenderSettings { render_chunk_size: CHUNK, ..default() },
        frustum_culling: bevy_ecs_tilemap::FrustumCulling(false),
        ..default()
    });
    entities
}
