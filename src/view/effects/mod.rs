//! The little something that answers every action: particles, shake, and veils over the picture.

mod answers;
mod bursts;
mod particle;
mod shaking;
mod veils;

use std::mem::discriminant;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

use self::answers::Answer;
pub use self::shaking::Shake;
pub(super) use self::{
    bursts::Particles,
    shaking::shake,
    veils::{Veil, draw_veil, veil},
};
use super::{Painter, news::News};
use crate::sim::{Clock, Game, GameEvent};

/// On one tick, only this many events of a kind get their particles.
const MOST_ALIKE: u32 = 16;

pub(super) fn advance(game: Res<Game>, news: Res<News>, mut particles: ResMut<Particles>) {
    if news.has(GameEvent::Appeared) {
        particles.clear();
    }
    particles.advance();
    let mut answer = Answer { fx: &mut particles, game: &game };
    let mut counts = FxHashMap::default();
    for &occurrence in &news.events {
        let count = counts.entry(discriminant(&occurrence.event)).or_insert(0);
        *count += 1;
        if *count <= MOST_ALIKE {
            answer.event(occurrence);
        }
    }
    news.footwork.into_iter().for_each(|footwork| answer.footwork(footwork));
    answer.linger(game.get::<Clock>().run.0);
}

pub(super) fn draw(particles: Res<Particles>, mut painter: ResMut<Painter>) {
    particles.draw(&mut painter);
}
