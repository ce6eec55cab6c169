//! Playing a tune's tracks and mixing them into music or a jingle.

use std::collections::HashMap;

use anyhow::Result;
use glam::Vec2;

use super::{
    Stereo, add, chord, effect, frames, interval, level,
    notation::Tone,
    pan, room,
    synth::{self, Instruments, UNPITCHED},
    tune::Tune,
};

/// All music's loudness, in decibels under full scale.
pub const MUSIC_LOUDNESS: f32 = -21.0;
const JINGLE_LOUDNESS: f32 = -16.5;
/// Leaves room for the loudest effect on top.
const MUSIC_CEILING: f32 = 0.52;
/// Seconds over which music that plays once dies away.
const FADE_OUT: f32 = 0.5;
/// The share of its written length that a note is held for, so that repeated notes speak.
const GATE: f32 = 0.92;
/// No two notes are struck quite alike: their velocities differ by up to this share.
const UNEVENNESS: f32 = 0.14;

/// The tune's channels: two for music and one for a jingle.
pub fn render(tune: &Tune, instruments: &Instruments) -> Result<Vec<Vec<f32>>> {
    let [mut mix, mut to_echo, mut to_reverb] = [const { Stereo::new() }; 3];
    for (name, track) in &tune.tracks {
        let mut sound = perform(tune, name, instruments)?;
        level::set(&mut sound, track.level);
        for (bus, send) in
            [(&mut mix, 1.0), (&mut to_echo, track.echo), (&mut to_reverb, track.reverb)]
        {
            add(bus, 0, &sound, pan(track.pan) * send);
        }
    }
    add(&mut mix, 0, &room::echo(&to_echo, tune.seconds(tune.echo)), Vec2::ONE);
    add(&mut mix, 0, &room::reverb(&to_reverb, tune.reverb), Vec2::ONE);
    if let Some(seconds) = tune.jingle {
        mix.truncate(frames(seconds));
        return Ok(effect::finish(mix, JINGLE_LOUDNESS));
    }
    level::trim_band(&mut mix);
    let mut music = match tune.once {
        Some(seconds) => end(mix, frames(seconds)),
        None => wrap(&mix, loop_frames(tune)?),
    };
    level::set(&mut music, MUSIC_LOUDNESS);
    level::limit(&mut music, MUSIC_CEILING);
    Ok((0..2).map(|side| music.iter().map(|frame| frame[side]).collect()).collect())
}

/// Makes `mix` last `length` frames, and fades out whatever still rings by then.
fn end(mut mix: Stereo, length: usize) -> Stereo {
    mix.resize(length, Vec2::ZERO);
    let fade = frames(FADE_OUT);
    for (left, frame) in mix.iter_mut().rev().take(fade).enumerate() {
        *frame *= left as f32 / fade as f32;
    }
    mix
}

/// Makes a loop of `length` frames. What rings on past its end is what its start would hear from
/// the lap before.
fn wrap(mix: &[Vec2], length: usize) -> Stereo {
    let mut lap = Stereo::new();
    for tail in mix.chunks(length.max(1)) {
        add(&mut lap, 0, tail, Vec2::ONE);
    }
    lap
}

pub fn loop_frames(tune: &Tune) -> Result<usize> {
    Ok(frames(tune.time(tune.harmony()?.len())))
}

fn perform(tune: &Tune, name: &str, instruments: &Instruments) -> Result<Stereo> {
    let layers = instruments.get(name)?;
    let mut random = fastrand::Rng::with_seed(name.bytes().map(u64::from).sum());
    let (mut sound, mut played) = (Stereo::new(), HashMap::new());
    for note in tune.notes(name)? {
        let steps = note.mark.steps;
        let sample = played.entry((note.pitch, steps)).or_insert_with(|| {
            let hertz = match note.mark.tone {
                Tone::Stroke(semitones) => UNPITCHED * interval(semitones as f32),
                _ => chord::hertz(note.pitch),
            };
            synth::play(layers, hertz, tune.seconds(steps as f32) * GATE)
        });
        let velocity = note.mark.velocity * (1.0 - UNEVENNESS * random.f32());
        add(&mut sound, frames(tune.time(note.start)), sample, Vec2::splat(velocity));
    }
    Ok(sound)
}
