//! Repeatable randomness that wraps, so that whatever is drawn from it tiles without a seam.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2, vec2};

/// Noise repeats after this many pixels, provided that its grain divides it.
pub const PERIOD: f32 = super::plan::PERIOD as f32;

/// A number in `0..1` that looks unrelated to its neighbours'.
pub fn hash(x: i32, y: i32) -> f32 {
    fastrand::Rng::with_seed(u64::from(x as u32) << 32 | u64::from(y as u32)).f32()
}

/// Smooth bumps in about `-1..1`, each `wide` by `tall` pixels.
pub fn noise(at: Vec2, wide: f32, tall: f32) -> f32 {
    let grain = vec2(wide, tall);
    let (at, lattice) = (at / grain, (PERIOD / grain).as_ivec2());
    let within = at - at.floor();
    let corner = |step: IVec2| {
        let node = (at.floor().as_ivec2() + step).rem_euclid(lattice);
        Vec2::from_angle(hash(node.x, node.y) * TAU).dot(within - step.as_vec2())
    };
    let ease = within * within * (3.0 - 2.0 * within);
    let row = |y| mix(corner(ivec2(0, y)), corner(ivec2(1, y)), ease.x);
    mix(row(0), row(1), ease.y) * 1.6
}

/// [`noise`] with finer noise on top.
pub fn fractal(at: Vec2, wide: f32, tall: f32) -> f32 {
    [1.0, 0.5, 0.25, 0.125].iter().map(|s| noise(at, wide * s, tall * s) * s * 0.7).sum()
}

/// Sharp crests in about `0..1`, like eroded rock.
pub fn ridges(at: Vec2, grain: f32) -> f32 {
    let octave = |s: &f32| (1.0 - noise(at, grain * s, grain * s).abs()) * s * 0.53;
    [1.0, 0.5, 0.25, 0.125].iter().map(octave).sum()
}

pub fn mix(from: f32, to: f32, part: f32) -> f32 {
    from + (to - from) * part
}

/// How far `value` has come from `from` to `to`, held within `0..=1`.
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// A bell curve: 1 at no distance, and about a third at `width`.
pub fn bell(distance: f32, width: f32) -> f32 {
    (-(distance / width).powi(2)).exp()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_repeats_after_its_period_and_not_before() {
        let sample = |x| fractal(vec2(x, 21.5), 64.0, 32.0);
        assert!((sample(10.5) - sample(10.5 + PERIOD)).abs() < 1e-4);
        assert!((sample(10.5) - sample(10.5 + PERIOD / 2.0)).abs() > 1e-2);
    }
}
