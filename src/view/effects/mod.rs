//! The little something that answers every action: particles, shake, and veils over the picture.

mod particle;
mod particles;
mod responses;
mod screen_effects;
mod shake;

use std::mem::discriminant;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use self::responses::Answer;
pub use self::shake::Shake;
pub(super) use self::{
    particles::Particles,
    screen_effects::{ScreenEffects, advance_screen_effects, draw_screen_effects},
    shake::shake,
};
use super::{Painter, changes::TickChanges};
use crate::sim::{Clock, Game, GameEvent};

/// On one tick, only this many events of a kind get their particles.
const MOST_ALIKE: u32 = 16;

pub(super) fn advance(
    game: Res<Game>,
    changes: Res<TickChanges>,
    mut particles: ResMut<Particles>,
) {
    if changes.has(GameEvent::Appeared) {
        particles.clear();
    }
    particles.advance();
    let mut answer = Answer { fx: &mut particles, game: &game };
    let mut counts = FxHashMap::default();
    for &occurrence in &changes.events {
        let count = counts.entry(discriminant(&occurrence.event)).or_insert(0);
        *count += 1;
        if *count <= MOST_ALIKE {
            answer.event(occurrence);
        }
    }
    changes.footwork.into_iter().for_each(|footwork| answer.footwork(footwork));
    answer.linger(game.get::<Clock>().run.0);
}

pub(super) fn draw(particles: Res<Particles>, mut painter: ResMut<Painter>) {
    particles.draw(&mut painter);
}
