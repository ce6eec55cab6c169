//! Measuring loudness and setting it, so that a mix is written in decibels as they are heard.

use glam::Vec2;

use super::{
    RATE,
    filter::{FLAT, Filter},
    frames,
};

/// About how long the ear takes to judge loudness, in seconds.
const WINDOW: f32 = 0.1;

pub fn gain(decibels: f32) -> f32 {
    10.0_f32.powf(decibels / 20.0)
}

pub fn peak(sound: &[Vec2]) -> f32 {
    sound.iter().map(|frame| frame.abs().max_element()).fold(0.0, f32::max)
}

/// The root mean square of `sound` while it plays, weighted roughly as the ear is: deep bass counts
/// for less and treble for more. Stretches 10 dB under the loudest don't count.
pub fn loudness(sound: &[Vec2]) -> f32 {
    let (mut bass, mut treble) = (Filter::new(70.0, 0.5), Filter::new(1500.0, FLAT));
    let mut power = |frame: &Vec2| {
        let heard = bass.split(*frame).high;
        let bright = treble.split(heard).high;
        (heard.length_squared() + 1.5 * bright.length_squared()) / 2.0
    };
    let window = frames(WINDOW);
    let mean = |chunk: &[Vec2]| chunk.iter().map(&mut power).sum::<f32>() / window as f32;
    let mut powers: Vec<_> = sound.chunks(window).map(mean).collect();
    let loudest = powers.iter().copied().fold(0.0, f32::max);
    powers.retain(|power| *power >= loudest / 10.0);
    (powers.iter().sum::<f32>() / powers.len().max(1) as f32).sqrt()
}

/// Brings `sound` to a loudness of `decibels` under full scale.
pub fn set(sound: &mut [Vec2], decibels: f32) {
    let gain = gain(decibels) / loudness(sound).max(f32::EPSILON);
    sound.iter_mut().for_each(|frame| *frame *= gain);
}

/// Ducks `sound` smoothly round each peak above `ceiling`, treating it as a loop.
pub fn limit(sound: &mut [Vec2], ceiling: f32) {
    /// How much gain comes back in a frame, after a peak and before one.
    const RELEASE: f32 = 10.0 / RATE;
    const ATTACK: f32 = 100.0 / RATE;
    let length = sound.len();
    let mut gains: Vec<_> =
        sound.iter().map(|frame| (ceiling / frame.abs().max_element()).min(1.0)).collect();
    for index in 1..2 * length {
        gains[index % length] = gains[index % length].min(gains[(index - 1) % length] + RELEASE);
    }
    for index in (0..2 * length).rev() {
        gains[index % length] = gains[index % length].min(gains[(index + 1) % length] + ATTACK);
    }
    sound.iter_mut().zip(gains).for_each(|(frame, gain)| *frame *= gain);
}

/// Cuts off the rumble that no speaker plays, and the hiss above what a 16-bit console played.
pub fn trim_band(sound: &mut [Vec2]) {
    let (mut rumble, mut hiss) = (Filter::new(30.0, FLAT), Filter::new(13_000.0, FLAT));
    sound.iter_mut().for_each(|frame| *frame = hiss.split(rumble.split(*frame).high).low);
}
