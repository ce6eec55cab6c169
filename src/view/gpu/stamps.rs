//! Hands the painter's quads to Bevy's sprite renderer, with no entity for any of them.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    math::FloatOrd,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        render_phase::{DrawFunctions, PhaseItemExtraIndex, ViewSortedRenderPhases},
        render_resource::{PipelineCache, SpecializedRenderPipelines},
        view::ExtractedView,
    },
    sprite_render::{
        DrawSprite, ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, SpritePipeline,
        SpritePipelineKey, SpriteSystems,
    },
};

use super::{
    Textures, camera,
    rest::{Picture, Prepare},
};
use crate::{
    rules::Area,
    view::{Layer, stamp::Look},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExtractedSprites>().add_systems(PostUpdate, convert.in_set(Prepare));
    app.sub_app_mut(RenderApp)
        .add_systems(ExtractSchedule, hand_over.after(SpriteSystems::ExtractSprites))
        .add_systems(Render, queue.in_set(RenderSystems::Queue));
}

fn convert(picture: Res<Picture>, mut textures: Textures, mut sprites: ResMut<ExtractedSprites>) {
    let (corner, zoom) = (camera::corner(&picture.scene), picture.scene.zoom.factor() as f32);
    sprites.sprites.clear();
    for (index, &(layer, quad)) in (0..).zip(&picture.quads) {
        let mut target = rect(quad.target);
        if !layer.is_in_map() {
            target = Rect { min: corner + target.min * zoom, max: corner + target.max * zoom };
        }
        let z = layer.z() + Layer::DEPTH - 1.0;
        // Bevy uses the entity only as a key, to tell one sprite from another.
        let key = Entity::from_raw_u32(index).unwrap_or(Entity::PLACEHOLDER);
        sprites.sprites.push(ExtractedSprite {
            main_entity: key,
            render_entity: key,
            transform: GlobalTransform::from_xyz(target.min.x, -target.min.y, z),
            color: multiplier(quad.look),
            image_handle_id: textures.of_art(quad.art).id(),
            flip_x: quad.look.flip_x,
            flip_y: quad.look.flip_y,
            kind: ExtractedSpriteKind::Single {
                anchor: Vec2::new(-0.5, 0.5),
                rect: Some(rect(quad.source)),
                scaling_mode: None,
                custom_size: Some(target.size()),
            },
        });
    }
}

fn rect(Area { min, max }: Area) -> Rect {
    Rect { min: Vec2::new(min.x as f32, min.y as f32), max: Vec2::new(max.x as f32, max.y as f32) }
}

fn multiplier(look: Look) -> LinearRgba {
    let tint = LinearRgba::from_u8_array(look.tint.0);
    if look.flash { LinearRgba::new(255.0, 255.0, 255.0, tint.alpha) } else { tint }
}

fn hand_over(mut main: ResMut<MainWorld>, mut sprites: ResMut<ExtractedSprites>) {
    std::mem::swap(&mut *main.resource_mut::<ExtractedSprites>(), &mut *sprites);
}

/// Does the job of Bevy's `queue_sprites`, which wants entities and grades every pixel's colour.
fn queue(
    view: Single<&ExtractedView>,
    sprites: Res<ExtractedSprites>,
    functions: Res<DrawFunctions<Transparent2d>>,
    (pipeline, cache): (Res<SpritePipeline>, Res<PipelineCache>),
    mut pipelines: ResMut<SpecializedRenderPipelines<SpritePipeline>>,
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
) {
    let Some(phase) = phases.get_mut(&view.retained_view_entity) else { return };
    let key = SpritePipelineKey::from_target_format(view.target_format);
    let pipeline = pipelines.specialize(&cache, &pipeline, key);
    let draw_function = functions.read().id::<DrawSprite>();
    for (extracted_index, sprite) in sprites.sprites.iter().enumerate() {
        // The sort is stable, so sprites of one layer keep their order.
        phase.add_transient(Transparent2d {
            sort_key: FloatOrd(sprite.transform.translation().z),
            entity: (sprite.render_entity, sprite.main_entity.into()),
            pipeline,
            draw_function,
            batch_range: 0..0,
            extracted_index,
            extra_index: PhaseItemExtraIndex::None,
            indexed: true,
        });
    }
}
