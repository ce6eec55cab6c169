//! Going back in time, by playing the recording again from the nearest moment that was kept.

use bevy::prelude::*;

use super::{Session, UnrankedReason};
use crate::{
    replay::{Playback, Replay},
    rules::Ticks,
    sim::{Game, Snapshot},
    view,
};

/// Going forward, one moment in this many is kept.
const GAP: u32 = 32;
/// A moment whose time is a multiple of 2ⁿ is kept for this many times 2ⁿ ticks.
const SPAN: u64 = 4;

/// Moments of the run, oldest first: its start, and others that thin out with age.
///
/// That is two for each doubling of the run's length, so never more than 64, and a step back
/// plays only a few ticks again on average.
pub(super) struct Past(Vec<Snapshot>);

impl Past {
    pub fn new(start: &mut Game) -> Self {
        Self(vec![start.snapshot()])
    }

    /// Follows a tick of the recording.
    pub fn follow(&mut self, game: &mut Game) {
        let now = game.time();
        if now.0.is_multiple_of(GAP) {
            self.0.retain(|moment| is_kept(moment.time(), now));
            self.0.push(game.snapshot());
        }
    }

    /// Puts `game` back to an earlier `time` of `recording`.
    fn go_back(&mut self, game: &mut Game, recording: &Replay, time: Ticks) {
        self.0.retain(|moment| is_kept(moment.time(), time));
        game.restore(self.0.last().expect("the start is always kept"));
        let mut playback = Playback::resumed(recording.clone(), game.time());
        while game.time() < time && playback.tick(game) {
            if is_kept(game.time(), time) {
                self.0.push(game.snapshot());
            }
        }
        // What happened on the way has been answered once already.
        game.restore(self.0.last().expect("the start is always kept"));
    }
}

fn is_kept(time: Ticks, now: Ticks) -> bool {
    time <= now && u64::from((now - time).0) < SPAN << time.0.trailing_zeros()
}

/// Goes back one tick, if there is one to go back to.
pub fn rewind(world: &mut World) {
    world.resource_scope(|world, session: Mut<Session>| {
        let (session, mut game) = (session.into_inner(), world.resource_mut::<Game>());
        let now = game.time().min(session.recording.length());
        if now.is_zero() {
            return;
        }
        session.past.go_back(&mut game, &session.recording, now - Ticks(1));
        session.unrank(UnrankedReason::Lab);
        match &mut session.playback {
            Some(playback) => *playback = Playback::resumed(session.recording.clone(), game.time()),
            None => session.recording.cut(game.time()),
        }
    });
    view::forget(world);
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{level, rules::Buttons, sim::Setup};

    #[test]
    fn two_moments_are_kept_for_each_doubling_of_the_run_going_either_way() {
        let level = level::parse("a.ron", "Level(map: r\"\n@\n#\")").into_result().unwrap();
        let (setup, mut recording) = (Setup::of(&level), Replay::default());
        let mut game = Game::new(Arc::new(level), setup);
        let mut past = Past::new(&mut game);
        recording.hold(Ticks(1024), Buttons::NONE);
        for _ in 0..1024 {
            game.tick(Buttons::NONE);
            past.follow(&mut game);
        }
        assert_eq!(past.0.len(), 11);
        for time in (700..1024).rev().map(Ticks) {
            past.go_back(&mut game, &recording, time);
            assert!(game.time() == time && past.0.len() <= 2 * 10 + 1, "{time}");
        }
    }
}
