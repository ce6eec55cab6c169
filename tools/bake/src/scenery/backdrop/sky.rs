//! Skies and the light in them.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::scenery::{
    colour::Ramp,
    noise::{PERIOD, bell, fractal, noise, progress},
    relief::{Relief, dome},
    shapes::steps,
};

const MOON: Ramp = Ramp::new(&[0x5870a8, 0xa8c0e0, 0xf4f8f0]);

/// A sky that brightens toward the horizon and round `source`.
pub fn gradient(art: &mut Relief, ramp: Ramp, source: Vec2) {
    art.shadow = 0.0;
    art.ink(ramp, 0.0).cover(|at| Some(at.y / 175.0 + bell(at.distance(source), 75.0) * 0.24));
}

pub fn sun(art: &mut Relief, centre: Vec2, radius: f32, ramp: Ramp) {
    art.ink(ramp, 0.0).cover(|at| {
        (at.distance(centre) < radius).then_some(0.85 - (at.y - centre.y) / radius * 0.25)
    });
}

pub fn moon(art: &mut Relief, centre: Vec2, radius: f32) {
    art.ink(MOON, 0.0).cover(|at| {
        let seas = progress(fractal(at, 16.0, 16.0), 0.0, 0.3) * 0.26;
        Some(dome((at - centre) / radius)? * 0.7 + 0.5 - seas)
    });
    art.glow(0xb0d0ff, |at| bell(at.distance(centre), radius * 2.0) * 0.3);
}

pub fn stars(art: &mut Relief) {
    for _ in 0..170 {
        let at = vec2(art.roll(0.0, 384.0), art.roll(0.0, 1.0).powf(1.4) * 130.0);
        let brightness = art.roll(0.0, 1.0).powi(4);
        art.ink(MOON, 0.0).dot(at, brightness);
        if brightness > 0.85 {
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .iter()
                .for_each(|ray| art.dot(at + ray, 0.0));
        }
    }
}

/// A heaped fair-weather cloud with a flat base.
pub fn cumulus(art: &mut Relief, base: Vec2, size: f32, ramp: Ramp) {
    for down in steps(size * 2.2) {
        let across = art.roll(-1.0, 1.0) * (0.25 + down * 0.9);
        let radius = size * art.roll(0.1, 0.26) * (1.15 - across.abs() * 0.6);
        let centre = base + vec2(across, (down - 1.0) * 0.55 * (1.0 - across.abs() * 0.6)) * size;
        art.ink(ramp, 0.0).shape(centre - radius * 1.6, centre + radius * 1.6, |at| {
            let puff =
                dome((at - centre) / vec2(radius * 1.3, radius) + fractal(at, 8.0, 8.0) * 0.2)?;
            let lift = (base.y - at.y) / size;
            (lift > noise(at, 16.0, 4.0) * 0.05 - 0.04)
                .then_some(0.1 + puff * 0.55 + lift * 0.9 - across * 0.1)
        });
    }
}

/// Long bands of cloud round the height `level`, lit from below.
pub fn streaks(art: &mut Relief, level: f32, depth: f32, ramp: Ramp) {
    let density = |at: Vec2| {
        fractal(at + vec2(level * 3.0, at.x * 0.04), 128.0, 16.0) + bell(at.y - level, depth) * 0.7
            - 0.62
    };
    art.ink(ramp, 0.0).cover(|at| {
        let here = density(at);
        (here > 0.0)
            .then(|| 0.5 + (here - density(at + Vec2::Y * 2.0)) * 2.2 - here * 0.7 + at.y / 500.0)
    });
}

/// Curtains of northern light, sharp at the hem and fading upward.
pub fn aurora(art: &mut Relief) {
    for (level, slope, colour, strength) in
        [(30.0, 0.14, 0x4880f0, 0.5), (88.0, -0.13, 0x38f0a8, 0.8)]
    {
        art.glow(colour, |at| {
            let x = at.x + at.y * 0.18;
            let hem = level + x * slope + (x / 38.0 + level).sin() * 13.0 + (x / 15.0).sin() * 4.0;
            let rays = 0.7 + fractal(vec2(x, level), 16.0, 64.0) * 0.55;
            let above = hem - at.y;
            strength
                * rays
                * if above > 0.0 { (-above / (30.0 * rays)).exp() } else { bell(above, 4.0) }
        });
    }
}

/// Slanting shafts of light, which wrap with their layer.
pub fn shafts(art: &mut Relief, colour: u32, strength: f32) {
    art.glow(colour, |at| {
        let turn = (at.x - at.y * 0.5) / PERIOD * TAU;
        let beams =
            (turn * 3.0).sin() * 0.6 + (turn * 7.0 + 1.0).sin() * 0.4 + (turn * 19.0).sin() * 0.16;
        progress(beams, 0.25, 0.9) * progress(at.y, 190.0, 0.0) * strength
    });
}

/// A searchlight's beam from `lamp`, leaning `lean` from upright.
pub fn searchlight(art: &mut Relief, lamp: Vec2, lean: f32) {
    art.glow(0xd8e8ff, |at| {
        let off = Vec2::NEG_Y.angle_to(at - lamp) - lean;
        progress(off.abs(), 0.075, 0.04) * progress(at.distance(lamp), 330.0, 0.0) * 0.42
    });
}
