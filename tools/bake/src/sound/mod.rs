//! The music and the sound effects, synthesised from the data in `tunes/`.

mod chord;
mod effect;
mod filter;
mod level;
mod mix;
mod notation;
mod room;
mod synth;
#[cfg(test)]
mod tests;
mod tune;
mod wave;

use std::{
    collections::BTreeMap,
    fs,
    num::NonZero,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use glam::Vec2;
use rayon::prelude::*;
use serde::de::DeserializeOwned;
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};

use self::{effect::Effect, synth::Instruments, tune::Tune};

/// Frames a second. Most sound cards run at this rate, so the game needn't resample.
const RATE: f32 = 48_000.0;
/// Vorbis qualities. The music's is what keeps the folder under 7 MB.
const MUSIC_QUALITY: f32 = 0.18;
const EFFECT_QUALITY: f32 = 0.6;
/// Any fixed number: a random one would change every file at every bake.
const STREAM_SERIAL: i32 = 1994;

/// Sound as frames, with the left channel in `x` and the right in `y`.
type Stereo = Vec<Vec2>;

/// Writes the tunes and effects whose names start with `prefix`.
pub fn bake(folder: &Path, prefix: &str) -> Result<()> {
    let instruments: Instruments = read(&sources().join("sounds/instruments.ron"))?;
    let save = |name: &str, channels: Result<Vec<Vec<f32>>>| {
        let ogg = encode(&channels.with_context(|| format!("can't bake {name}"))?)?;
        let path = folder.join(format!("{name}.ogg"));
        fs::write(&path, ogg).with_context(|| format!("can't write {}", path.display()))
    };
    tunes()?
        .par_iter()
        .filter(|(name, _)| name.starts_with(prefix))
        .try_for_each(|(name, tune)| save(name, mix::render(tune, &instruments)))?;
    effects()?
        .par_iter()
        .filter(|(name, _)| name.starts_with(prefix))
        .try_for_each(|(name, effect)| save(name, effect.render(&instruments)))
}

fn sources() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tunes")
}

fn tunes() -> Result<BTreeMap<String, Tune>> {
    let mut tunes = BTreeMap::new();
    for entry in fs::read_dir(sources())? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".ron") {
            tunes.insert(name.to_owned(), read(&entry.path())?);
        }
    }
    Ok(tunes)
}

fn effects() -> Result<BTreeMap<String, Effect>> {
    read(&sources().join("sounds/effects.ron"))
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let parse = || anyhow::Ok(ron::from_str(&fs::read_to_string(path)?)?);
    parse().with_context(|| format!("can't read {}", path.display()))
}

fn encode(channels: &[Vec<f32>]) -> Result<Vec<u8>> {
    /// libvorbis slows down badly on long blocks.
    const BLOCK: usize = 4096;
    let target_quality = if channels.len() == 1 { EFFECT_QUALITY } else { MUSIC_QUALITY };
    let (rate, count) = (NonZero::try_from(RATE as u32)?, NonZero::try_from(channels.len() as u8)?);
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), STREAM_SERIAL)
        .bitrate_management_strategy(QualityVbr { target_quality })
        .build()?;
    let length = channels[0].len();
    for start in (0..length).step_by(BLOCK) {
        let end = length.min(start + BLOCK);
        let block: Vec<_> = channels.iter().map(|channel| &channel[start..end]).collect();
        encoder.encode_audio_block(block)?;
    }
    Ok(encoder.finish()?)
}

/// How many frames last `seconds`.
fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// The ratio of two frequencies that are `semitones` apart.
fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// Mixes `sound` into `onto` from the frame `start`, lengthening `onto` to fit.
fn add(onto: &mut Stereo, start: usize, sound: &[Vec2], gain: Vec2) {
    onto.resize(onto.len().max(start + sound.len()), Vec2::ZERO);
    for (sum, frame) in onto[start..].iter_mut().zip(sound) {
        *sum += *frame * gain;
    }
}

/// The gains that put a sound at `place`, from -1 (left) to 1 (right), at an even power.
fn pan(place: f32) -> Vec2 {
    Vec2::new((1.0 - place).max(0.0).sqrt(), (1.0 + place).max(0.0).sqrt())
}
