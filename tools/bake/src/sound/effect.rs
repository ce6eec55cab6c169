//! Sound effects: layers and short runs of notes, in mono.

use anyhow::Result;
use glam::Vec2;
use serde::Deserialize;

use super::{
    Stereo, add, chord, frames, level, room,
    synth::{self, Instruments, Layer, UNPITCHED},
};

const CEILING: f32 = 0.75;
/// A tail this many decibels under the peak is dropped.
const SILENCE: f32 = -50.0;
/// Seconds that an effect's room rings for.
const ROOM: f32 = 0.9;
/// The share of an effect that fades out.
const FADE: f32 = 0.15;
/// Seconds of silence at each end, for the encoder's smear round a sharp attack to die in.
const MARGIN: f32 = 0.004;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// Loudness in decibels under full scale.
    level: f32,
    reverb: f32,
    layers: Vec<Layer>,
    /// Each is an instrument, the seconds from note to note, and the notes, with `r` for a rest.
    runs: Vec<(String, f32, String)>,
}

impl Effect {
    pub fn render(&self, instruments: &Instruments) -> Result<Vec<Vec<f32>>> {
        let mut sound = synth::play(&self.layers, UNPITCHED, 0.0);
        for (instrument, gap, notes) in &self.runs {
            let layers = instruments.get(instrument)?;
            for (index, name) in
                notes.split_whitespace().enumerate().filter(|(_, name)| *name != "r")
            {
                let note = synth::play(layers, chord::hertz(chord::pitch(name)?), *gap);
                add(&mut sound, frames(index as f32 * gap), &note, Vec2::ONE);
            }
        }
        let reflections = room::reverb(&sound, ROOM);
        add(&mut sound, 0, &reflections, Vec2::splat(self.reverb));
        Ok(finish(sound, self.level))
    }
}

/// Makes `sound` one channel of `loudness` decibels that starts and ends in silence.
pub fn finish(mut sound: Stereo, loudness: f32) -> Vec<Vec<f32>> {
    sound.iter_mut().for_each(|frame| *frame = Vec2::splat(frame.element_sum()));
    level::trim_band(&mut sound);
    let silence = level::peak(&sound) * level::gain(SILENCE);
    sound.truncate(sound.iter().rposition(|frame| frame.x.abs() > silence).unwrap_or(0));
    level::set(&mut sound, loudness);
    level::limit(&mut sound, CEILING);
    let length = sound.len() as f32;
    let fade = |index: usize| ((1.0 - index as f32 / length) / FADE).min(1.0);
    let body = sound.iter().enumerate().map(|(index, frame)| frame.x * fade(index));
    let margin = std::iter::repeat_n(0.0, frames(MARGIN));
    vec![margin.clone().chain(body).chain(margin).collect()]
}
