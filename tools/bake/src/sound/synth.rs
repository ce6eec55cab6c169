//! The synthesiser. Every instrument and effect is a stack of layers.

use std::{collections::BTreeMap, f32::consts::TAU};

use anyhow::{Context, Result};
use glam::Vec2;
use serde::Deserialize;

use super::{
    RATE, Stereo, add,
    filter::{FLAT, Filter},
    frames, interval, level, pan,
    wave::{Wave, fade},
};

/// The pitch that drums and effects are played at, so that their layers' `pitch` is in hertz.
pub const UNPITCHED: f32 = 1.0;
/// Seconds for vibrato to grow to its depth, as a player's does.
const VIBRATO_ONSET: f32 = 0.35;
/// How far to each side the detuned copies of a chorus stand.
const CHORUS_WIDTH: f32 = 0.9;
/// Weak enough that they can't cancel the middle voice.
const CHORUS_GAIN: f32 = 0.38;

#[derive(Deserialize)]
#[serde(transparent)]
pub struct Instruments(BTreeMap<String, Vec<Layer>>);

impl Instruments {
    pub fn get(&self, name: &str) -> Result<&[Layer]> {
        Ok(self.0.get(name).with_context(|| format!("there is no instrument `{name}`"))?)
    }
}

/// An oscillator through a filter and an envelope. Times are in seconds.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    wave: Wave,
    /// The layer's peak, whatever its wave and filter.
    gain: f32,
    /// How long after the note it starts.
    at: f32,
    /// A multiple of the note's frequency.
    pitch: f32,
    /// Starts this many semitones off, and settles in this time.
    bend: (f32, f32),
    /// Semitones moved steadily from start to end.
    glide: f32,
    /// Hertz and semitones.
    vibrato: (f32, f32),
    /// Hertz, and depth from 0 to 1.
    tremolo: (f32, f32),
    /// Adds a copy on each side, this many semitones out of tune.
    chorus: f32,
    filter: Pass,
    q: f32,
    /// How long the cutoff takes to move. Zero is the whole layer.
    sweep: f32,
    attack: f32,
    hold: f32,
    decay: f32,
    /// The level held until the note ends. At zero the layer is struck, and rings for its decay.
    sustain: f32,
    release: f32,
}

/// What a filter lets through, with its first and last cutoff in hertz.
#[derive(Clone, Copy, Deserialize)]
enum Pass {
    All,
    Low(f32, f32),
    Band(f32, f32),
    High(f32, f32),
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            gain: 1.0,
            at: 0.0,
            pitch: 1.0,
            bend: (0.0, 1.0),
            glide: 0.0,
            vibrato: (0.0, 0.0),
            tremolo: (0.0, 0.0),
            chorus: 0.0,
            filter: Pass::All,
            q: FLAT,
            sweep: 0.0,
            attack: 0.002,
            hold: 0.0,
            decay: 0.3,
            sustain: 0.0,
            release: 0.06,
        }
    }
}

/// One note of `hertz`, held for `seconds`.
pub fn play(layers: &[Layer], hertz: f32, seconds: f32) -> Stereo {
    let mut sound = Stereo::new();
    for (layer, seed) in layers.iter().zip(u64::from(hertz.to_bits())..) {
        let part = layer.render(hertz, seconds, seed);
        let gain = layer.gain / level::peak(&part).max(f32::EPSILON);
        add(&mut sound, frames(layer.at), &part, Vec2::splat(gain));
    }
    sound
}

impl Layer {
    fn render(&self, hertz: f32, held: f32, seed: u64) -> Stereo {
        let (length, release) = if self.sustain > 0.0 {
            (held + self.release, self.release)
        } else {
            (self.attack + self.hold + self.decay, self.decay / 4.0)
        };
        let times = || (0..frames(length)).map(|frame| frame as f32 / RATE);
        let pitches: Vec<_> =
            times().map(|time| hertz * self.pitch * interval(self.offset(time, length))).collect();
        let mut sound = self.oscillate(&pitches, seed);
        self.filter(&mut sound, if self.sweep > 0.0 { self.sweep } else { length });
        for (frame, time) in sound.iter_mut().zip(times()) {
            *frame *= self.envelope(time) * ((length - time) / release).min(1.0).powi(2);
        }
        sound
    }

    /// Semitones away from the layer's pitch.
    fn offset(&self, time: f32, length: f32) -> f32 {
        let ((bend, settle), (rate, depth)) = (self.bend, self.vibrato);
        let vibrato = depth * (time / VIBRATO_ONSET).min(1.0) * (TAU * rate * time).sin();
        bend * fade(time, settle) + self.glide * time / length + vibrato
    }

    fn oscillate(&self, pitches: &[f32], seed: u64) -> Stereo {
        let mut sound: Stereo =
            self.wave.render(pitches, seed).into_iter().map(Vec2::splat).collect();
        if self.chorus > 0.0 {
            // Unequal, so that the three voices don't beat in step.
            for (side, detune) in [(-1.0, -1.0), (1.0, 0.73)] {
                let ratio = interval(detune * self.chorus);
                let detuned: Vec<_> = pitches.iter().map(|hertz| hertz * ratio).collect();
                let gain = pan(side * CHORUS_WIDTH) * CHORUS_GAIN;
                for (frame, sample) in sound.iter_mut().zip(self.wave.render(&detuned, seed)) {
                    *frame += gain * sample;
                }
            }
        }
        sound
    }

    fn filter(&self, sound: &mut [Vec2], sweep: f32) {
        let (Pass::Low(from, to) | Pass::Band(from, to) | Pass::High(from, to)) = self.filter
        else {
            return;
        };
        let mut filter = Filter::new(from, self.q);
        for (index, frame) in sound.iter_mut().enumerate() {
            let progress = index as f32 / RATE / sweep;
            if progress <= 1.0 {
                filter.tune(from * (to / from).powf(progress));
            }
            let bands = filter.split(*frame);
            *frame = match self.filter {
                Pass::Band(..) => bands.band,
                Pass::High(..) => bands.high,
                Pass::Low(..) | Pass::All => bands.low,
            };
        }
    }

    fn envelope(&self, time: f32) -> f32 {
        let attack = (time / self.attack).min(1.0);
        let decay = fade((time - self.attack - self.hold).max(0.0), self.decay);
        let (rate, depth) = self.tremolo;
        let tremolo = 1.0 - depth * (1.0 - (TAU * rate * time).cos()) / 2.0;
        attack * (self.sustain + (1.0 - self.sustain) * decay) * tremolo
    }
}
