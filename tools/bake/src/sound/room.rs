//! Echo and reverberation. Each returns only the reflections, tail and all.

use glam::{Vec2, Vec2Swizzles};

use super::{
    RATE, Stereo,
    filter::{FLAT, Filter},
    frames, level,
};

/// Each repeat's share of the one before.
const ECHO_FEEDBACK: f32 = 0.42;
/// By then the repeats are 60 dB down.
const ECHO_REPEATS: usize = 8;
/// Lengths in frames. They are primes, so that reflections seldom coincide.
const WALLS: [usize; 8] = [1153, 1399, 1697, 1949, 2297, 2633, 3001, 3389];
const DIFFUSERS: [usize; 4] = [149, 227, 379, 557];
const DIFFUSION: f32 = 0.65;

/// Repeats `sound` every `seconds`, duller each time and from alternate sides.
pub fn echo(sound: &[Vec2], seconds: f32) -> Stereo {
    let delay = frames(seconds).max(1);
    let mut dull = Filter::new(3800.0, FLAT);
    let mut wet = vec![Vec2::ZERO; sound.len() + delay * ECHO_REPEATS];
    for index in 0..wet.len() - delay {
        let dry = sound.get(index).map_or(0.0, |frame| frame.element_sum() / 2.0);
        let input = Vec2::new(1.0, 0.3) * dry + wet[index].yx() * ECHO_FEEDBACK;
        wet[index + delay] = dull.split(input).low;
    }
    wet
}

/// A hall in which `sound` takes `seconds` to fall by 60 dB: delay lines that all feed each other.
pub fn reverb(sound: &[Vec2], seconds: f32) -> Stereo {
    let losses = WALLS.map(|length| level::gain(-60.0 * length as f32 / RATE / seconds));
    let mut walls = WALLS.map(|length| vec![Vec2::ZERO; length]);
    let mut diffusers = DIFFUSERS.map(|length| vec![Vec2::ZERO; length]);
    let mut air = [Filter::new(7000.0, 0.5); WALLS.len()];
    let mut mud = Filter::new(220.0, FLAT);
    let reflect = |index: usize| {
        let mut input = mud.split(sound.get(index).copied().unwrap_or_default()).high;
        for (line, length) in diffusers.iter_mut().zip(DIFFUSERS) {
            let delayed = line[index % length];
            line[index % length] = input + delayed * DIFFUSION;
            input = delayed - line[index % length] * DIFFUSION;
        }
        let heard: [Vec2; WALLS.len()] = std::array::from_fn(|wall| {
            air[wall].split(walls[wall][index % WALLS[wall]]).low * losses[wall]
        });
        let shared = heard.iter().sum::<Vec2>() * 2.0 / WALLS.len() as f32;
        let mut output = Vec2::ZERO;
        for (wall, line) in walls.iter_mut().enumerate() {
            line[index % WALLS[wall]] = input + heard[(wall + 1) % WALLS.len()] - shared;
            // Turning every other wall's sound makes the two ears differ.
            output += if wall % 2 == 0 { heard[wall] } else { heard[wall].perp() };
        }
        output / 3.0
    };
    (0..sound.len() + frames(seconds)).map(reflect).collect()
}
