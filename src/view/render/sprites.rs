//! A pool of sprites, one for each stamp in the picture.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, sprite::Anchor};

use super::{Frame, Textures, cameras, depth, placed, tint, vector};
use crate::view::{Colour, stamp::Quad};

/// How far each stamp is in front of the one before it.
const STEP: f32 = 1.0 / 4096.0;

/// A sprite that shows whichever stamp it is given. The painter has already culled them.
#[derive(Component)]
#[require(Anchor::TOP_LEFT, NoFrustumCulling)]
pub(super) struct Pooled;

pub(super) fn place(
    frame: Res<Frame>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
    mut textures: Textures,
    mut commands: Commands,
) {
    let scene = &frame.picture.scene;
    let mut pool = pool.iter_mut();
    for (index, &(layer, quad)) in frame.picture.quads.iter().enumerate() {
        // The camera scrolls and zooms, so what is fixed to the canvas must move with it.
        let (origin, scale) = match layer.is_in_map() {
            true => (Vec2::ZERO, 1.0),
            false => (cameras::corner(scene), scene.zoom.factor() as f32),
        };
        let at =
            placed(origin + vector(quad.target.min) * scale, depth(layer) + index as f32 * STEP);
        let new = sprite(quad, scale, &mut textures);
        if let Some((mut sprite, mut transform, mut visibility)) = pool.next() {
            *sprite = new;
            transform.set_if_neq(at);
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            commands.spawn((Pooled, new, at));
        }
    }
    for (.., mut visibility) in pool {
        visibility.set_if_neq(Visibility::Hidden);
    }
}

fn sprite(quad: Quad, scale: f32, textures: &mut Textures) -> Sprite {
    let (image, Quad { source, target, look, .. }) = (textures.of_quad(&quad), quad);
    let colour = if look.flash { Colour::WHITE.alpha(look.tint.opacity()) } else { look.tint };
    Sprite {
        image,
        color: tint(colour),
        flip_x: look.flip_x,
        flip_y: look.flip_y,
        rect: Some(Rect::from_corners(vector(source.min), vector(source.max))),
        custom_size: Some(vector(target.size()) * scale),
        ..default()
    }
}
