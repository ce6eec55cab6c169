//! The little something that answers every action: particles, shake, and screen effects.

mod context;
mod particle;
mod particles;
mod responses;
mod screen_effects;
mod shake;

use std::mem::discriminant;

use bevy::prelude::*;
use rustc_hash::FxHashMap;

pub use self::shake::Shake;
pub(super) use self::{
    context::{Effects, Feedback, Remains},
    particles::{Debris, Particles},
    screen_effects::{ScreenEffects, advance_screen_effects, draw_screen_effects},
    shake::shake,
};
use super::{Painter, changes::TickChanges, things};
use crate::sim::{Game, GameEvent};

/// On one tick, only this many events of a kind get their particles.
const MOST_ALIKE: u32 = 16;

pub(super) fn advance(
    game: Res<Game>,
    changes: ResMut<TickChanges>,
    mut particles: ResMut<Particles>,
) {
    if changes.has(GameEvent::Appeared) {
        particles.clear();
    }
    particles.advance();
    let TickChanges { events, footwork, feedback, .. } = changes.into_inner();
    let (mut counts, mut unseen) = (FxHashMap::default(), Particles::default());
    for &cause in &*events {
        let cue = if let GameEvent::Cue(name) = cause.event { name } else { "" };
        let count = counts.entry((discriminant(&cause.event), cue)).or_insert(0);
        *count += 1;
        let particles = if *count <= MOST_ALIKE { &mut *particles } else { &mut unseen };
        let mut fx = Effects { game: &game, cause: Some(cause), particles, feedback };
        match fx.source() {
            Some(kind) => kind.respond(cause.event, cause.at, &mut fx),
            None => fx.general(cause.event, cause.at),
        }
    }
    let mut fx = Effects { game: &game, cause: None, particles: &mut particles, feedback };
    footwork.iter().for_each(|&footwork| fx.footwork(footwork));
    fx.wake();
    things::emit_kinds(&mut fx);
}

pub(super) fn draw(particles: Res<Particles>, mut painter: ResMut<Painter>) {
    particles.draw(&mut painter);
}
