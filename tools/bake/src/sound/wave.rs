//! Oscillators. Each leaves out the overtones that would be too high and alias.

use std::f32::consts::{PI, TAU};

use serde::Deserialize;

use super::RATE;

/// No overtone goes above this many hertz.
const CEILING: f32 = 16_000.0;
const TABLE: usize = 2048;
/// More than this would be too coarse in the table.
const MOST_HARMONICS: usize = 128;

/// The raw tone of a layer.
#[derive(Default, Deserialize)]
pub enum Wave {
    #[default]
    Sine,
    Saw,
    /// High for this share of each cycle.
    Pulse(f32),
    /// The strength of each harmonic, from the first.
    Harmonics(Vec<f32>),
    /// A struck body's modes: each one's frequency ratio, strength and seconds to fade.
    Modes(Vec<(f32, f32, f32)>),
    /// A sine bent by another: their ratio, the depth, and the seconds for the depth to fade.
    Fm(f32, f32, f32),
    Noise,
}

/// What is left after `time` of something that fades by 40 dB in `seconds`.
pub fn fade(time: f32, seconds: f32) -> f32 {
    0.01_f32.powf(time / seconds)
}

impl Wave {
    /// One sample for each of `pitches`, which are in hertz.
    pub fn render(&self, pitches: &[f32], seed: u64) -> Vec<f32> {
        // The highest multiple of the pitch that stays under the ceiling throughout.
        let room = CEILING / pitches.iter().copied().fold(1.0, f32::max);
        let harmonics = 1..=(room as usize).min(MOST_HARMONICS);
        let sine =
            |cycles: f64, ratio: f32| (TAU * (cycles * f64::from(ratio)).fract() as f32).sin();
        match self {
            Self::Sine => tabled(pitches, harmonics.take(1).map(|_| 1.0)),
            Self::Saw => tabled(pitches, harmonics.map(|n| 1.0 / n as f32)),
            Self::Pulse(width) => {
                tabled(pitches, harmonics.map(|n| (PI * width * n as f32).sin() / n as f32))
            }
            Self::Harmonics(gains) => tabled(pitches, harmonics.zip(gains).map(|(_, gain)| *gain)),
            Self::Modes(modes) => trace(pitches, |cycles, time| {
                let audible =
                    modes.iter().filter(|(ratio, _, ring)| *ratio < room && time < 2.0 * ring);
                audible
                    .map(|&(ratio, gain, ring)| gain * fade(time, ring) * sine(cycles, ratio))
                    .sum()
            }),
            &Self::Fm(ratio, depth, seconds) => {
                // Sidebands die out a couple of places beyond the depth.
                let depth = depth.min((room - 1.0) / ratio - 2.0).max(0.0);
                trace(pitches, |cycles, time| {
                    let bend = depth * fade(time, seconds) * sine(cycles, ratio);
                    (TAU * cycles.fract() as f32 + bend).sin()
                })
            }
            Self::Noise => {
                let mut random = fastrand::Rng::with_seed(seed);
                pitches.iter().map(|_| random.f32() * 2.0 - 1.0).collect()
            }
        }
    }
}

/// Calls `sample` for each frame, with the cycles and the seconds gone by.
fn trace(pitches: &[f32], sample: impl Fn(f64, f32) -> f32) -> Vec<f32> {
    let mut cycles = 0.0;
    let step = |(frame, hertz): (usize, &f32)| {
        cycles += f64::from(hertz / RATE);
        sample(cycles, frame as f32 / RATE)
    };
    pitches.iter().enumerate().map(step).collect()
}

/// Sums `harmonics` into one cycle and plays that round and round.
fn tabled(pitches: &[f32], harmonics: impl Iterator<Item = f32>) -> Vec<f32> {
    let sine: Vec<_> = (0..TABLE).map(|index| (TAU * index as f32 / TABLE as f32).sin()).collect();
    let mut table = [0.0; TABLE];
    for (gain, harmonic) in harmonics.zip(1..) {
        for (index, sum) in table.iter_mut().enumerate() {
            *sum += gain * sine[index * harmonic % TABLE];
        }
    }
    trace(pitches, |cycles, _| {
        let place = cycles * TABLE as f64;
        let (before, after) = (table[place as usize % TABLE], table[(place as usize + 1) % TABLE]);
        before + (after - before) * place.fract() as f32
    })
}
