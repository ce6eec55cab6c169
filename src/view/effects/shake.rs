//! The camera's brief shake.

use bevy::prelude::*;

use crate::{
    rules::{Area, Pixel, Ticks},
    sim::{Game, GameCamera},
    store::Settings,
    view::changes::TickChanges,
};

/// A shake dies down by a pixel in this many ticks.
const TICKS_A_PIXEL: u32 = 4;
/// The way that the camera is thrown on each picture in turn, in halves of the shake's size.
const THROWS: [(i32, i32); 4] = [(1, -2), (-2, 2), (2, -1), (-1, 2)];

#[derive(Resource, Debug, Default)]
pub struct Shake {
    left: Ticks,
    offset: Pixel,
}

impl Shake {
    /// What to add to the camera's position.
    pub fn offset(&self) -> Pixel {
        self.offset
    }
}

pub(in crate::view) fn shake(
    (game, changes, settings): (Res<Game>, Res<TickChanges>, Res<Settings>),
    mut shake: ResMut<Shake>,
) {
    shake.left.count_down();
    let jolt = Ticks(changes.feedback.shake * TICKS_A_PIXEL);
    shake.left = if settings.shake { shake.left.max(jolt) } else { Ticks::ZERO };

    let size = shake.left.0.div_ceil(TICKS_A_PIXEL) as i32;
    let (x, y) = THROWS[shake.left.0 as usize / 2 % THROWS.len()];
    // It never shows more of what is beyond the map than the steady camera does.
    let view = game.get::<GameCamera>().view();
    let Area { min, max } = game.level().grid.area().union(view);
    shake.offset = Pixel::new(
        (x * size / 2).clamp(min.x - view.min.x, max.x - view.max.x),
        (y * size / 2).clamp(min.y - view.min.y, max.y - view.max.y),
    );
}
