//! Picks which of a tick's sounds are played.

use bevy::prelude::*;

use super::{Mute, Sound};
use crate::{
    rules::{Physics, Ticks},
    sim::{Game, GameCamera, GameEvent},
    view::{changes::TickChanges, hud::Speech, sounds},
};

/// The notes of a streak of tangerines, in semitones. A longer streak goes round the last few.
const PENTATONIC: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
const LAST_FEW: usize = 3;
/// A streak ends after this long without a tangerine.
const STREAK_GAP: Ticks = Ticks(45);
/// How far outside the view an event is still heard, in pixels.
const EARSHOT: i32 = 32;

/// The tangerines that have been collected in quick succession.
#[derive(Resource, Default)]
pub(in crate::view) struct Streak {
    note: usize,
    ends: Ticks,
}

impl Streak {
    fn next_note(&mut self, now: Ticks) -> f32 {
        self.note = match self.note + 1 {
            _ if now >= self.ends => 0,
            note if note == PENTATONIC.len() => note - LAST_FEW,
            note => note,
        };
        self.ends = now + STREAK_GAP;
        PENTATONIC[self.note].into()
    }
}

pub(in crate::view) fn cue(
    (game, changes, speech, mute): (Res<Game>, Res<TickChanges>, Res<Speech>, Res<Mute>),
    mut streak: ResMut<Streak>,
    mut out: MessageWriter<Sound>,
) {
    if mute.0 {
        return;
    }
    let heard = game.get::<GameCamera>().view().grown(EARSHOT).union(game.hero().1.area()).grown(1);
    let mut sounds: Vec<Sound> = Vec::new();
    for &(sound, cause) in &changes.feedback.sounds {
        if cause.is_none_or(|it| heard.contains(it.at))
            && sounds.iter().all(|other| other.name != sound.name)
        {
            let climbs = cause.is_some_and(|it| it.event == GameEvent::GotTangerine);
            sounds.push(if climbs { sound.raised(streak.next_note(game.time())) } else { sound });
        }
    }
    sounds.extend(changes.flipped.map(|physics| match physics {
        Physics::Ice => sounds::FREEZE,
        Physics::Normal => sounds::THAW,
    }));
    sounds.extend(speech.has_just_begun().then_some(sounds::SIGN));
    out.write_batch(sounds);
}
