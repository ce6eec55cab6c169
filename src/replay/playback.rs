//! Feeds a replay to a game, a tick at a time.

use super::Replay;
use crate::{
    rules::{Buttons, Ticks},
    sim::Game,
};

#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    played: Ticks,
    /// The input that is being played.
    input: usize,
    /// How much of it has been.
    into_input: Ticks,
    next_event: usize,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { replay, played: Ticks::ZERO, input: 0, into_input: Ticks::ZERO, next_event: 0 }
    }

    /// The rest of a replay, for a game that has had its first `played` ticks.
    pub fn resumed(replay: Replay, played: Ticks) -> Self {
        let next_event = replay.events.partition_point(|&(after, _)| after < played);
        let mut playback = Self { played, next_event, ..Self::new(replay) };
        for _ in 0..played.0 {
            playback.next_buttons();
        }
        playback
    }

    /// Runs the next tick of the replay, or returns false if there is none.
    pub fn tick(&mut self, game: &mut Game) -> bool {
        let Some(buttons) = self.next_buttons() else { return false };
        while let Some(&(after, event)) = self.replay.events.get(self.next_event)
            && after <= self.played
        {
            game.apply(event);
            self.next_event += 1;
        }
        game.tick(buttons);
        self.played.count_up();
        true
    }

    fn next_buttons(&mut self) -> Option<Buttons> {
        loop {
            let &(ticks, buttons) = self.replay.inputs.get(self.input)?;
            if self.into_input < ticks {
                self.into_input.count_up();
                return Some(buttons);
            }
            (self.input, self.into_input) = (self.input + 1, Ticks::ZERO);
        }
    }
}
