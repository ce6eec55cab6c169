//! Going back in time, by playing the recording again.

use bevy::prelude::*;

use super::{Session, Spoiler};
use crate::{replay::Playback, rules::Ticks, sim::Game, view};

/// How many of the latest moments one playing-through keeps, to serve the next steps back.
const KEPT: Ticks = Ticks(300);

/// Goes back one tick, if there is one to go back to.
pub fn rewind(world: &mut World) {
    world.resource_scope(|world, session: Mut<Session>| {
        let (session, mut game) = (session.into_inner(), world.resource_mut::<Game>());
        if session.past.is_empty() {
            let now = game.time().min(session.recording.length());
            let mut again = Game::new(game.level().clone(), game.setup());
            let mut playback = Playback::new(session.recording.clone());
            while again.time() < now {
                if again.time() + KEPT >= now {
                    session.past.push(again.snapshot());
                }
                playback.tick(&mut again);
            }
        }
        let Some(moment) = session.past.pop() else { return };
        game.restore(&moment);
        session.spoil(Spoiler::Lab);
        match &mut session.playback {
            Some(playback) => *playback = Playback::resumed(session.recording.clone(), game.time()),
            None => session.recording.cut(game.time()),
        }
    });
    view::forget(world);
}
