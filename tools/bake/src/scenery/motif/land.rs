//! Mountains, cave walls, crystals and water.

use glam::{Vec2, vec2, vec3};

use crate::scenery::{
    colour::{Ramp, SNOW, WATER},
    noise::{PERIOD, fractal, noise, progress, ridges},
    relief::{Relief, lit},
};

/// A range of mountains: a real height field, drawn from its back to its front.
pub struct Range {
    /// The height on the screen of the plain that it stands on.
    pub plain: f32,
    pub height: f32,
    pub peaks: u16,
    /// The rise for each pixel across.
    pub steepness: f32,
    /// What the gentle slopes are covered with, and what the steep ones show.
    pub cover: Ramp,
    pub cliff: Ramp,
}

impl Range {
    pub fn draw(&self, art: &mut Relief) {
        let peak = |x| (vec2(x, art.roll(-30.0, 30.0)), self.height * art.roll(0.6, 1.0));
        let peaks: Vec<_> = art.spread(self.peaks).into_iter().map(peak).collect();
        let height = |at: Vec2| {
            let cone = |&(centre, height): &(Vec2, f32)| {
                let across = (at.x - centre.x + PERIOD / 2.0).rem_euclid(PERIOD) - PERIOD / 2.0;
                let away = vec2(across, at.y - centre.y);
                height - (away.length() * 0.6 + away.abs().element_sum() * 0.32) * self.steepness
            };
            let bulk = peaks.iter().map(cone).fold(0.0, f32::max);
            bulk + (ridges(at + self.plain, 64.0) - 0.75) * (6.0 + bulk.min(40.0) * 0.85)
        };
        for x in (0..PERIOD as u16).map(|x| f32::from(x) + 0.5) {
            let mut horizon = 216.0;
            for depth in (-60..260).rev().map(|step| step as f32 * 0.7) {
                let at = vec2(x, depth);
                let here = height(at);
                let top = self.plain + depth * 0.3 - here;
                if top >= horizon {
                    continue;
                }
                let slope = vec2(height(at + Vec2::X), height(at + Vec2::Y)) - here;
                let bare = slope.length() + noise(at, 8.0, 8.0) * 0.3 > self.steepness * 1.35;
                let facing = vec3(-slope.x, 1.0, -slope.y).normalize().dot(vec3(-0.8, 0.55, 0.2));
                art.ink(if bare { self.cliff } else { self.cover }, 0.0);
                while horizon > top {
                    horizon -= 1.0;
                    art.dot(vec2(x, horizon), 0.3 + facing * 0.62);
                }
            }
        }
    }
}

/// Rolling snow from `top` to the foot of the screen.
pub fn drift(art: &mut Relief, top: f32, tone: f32) {
    art.ink(SNOW, tone).cover(|at| {
        let below = at.y - top - noise(vec2(at.x, top), 64.0, 64.0) * 9.0;
        (below > 0.0).then(|| 0.72 - below.sqrt() * 0.07 + fractal(at, 64.0, 8.0) * 0.08)
    });
}

/// The shade of a rough rock face.
pub fn crag(at: Vec2) -> f32 {
    let height = |at: Vec2| ridges(at * vec2(1.0, 0.5), 32.0) * 16.0;
    lit((height(at) - vec2(height(at + Vec2::X), height(at + Vec2::Y))).extend(1.0)) - 0.1
}

/// A cave's roof and floor, with dripstones between them and `columns` that join them.
pub fn cavern(art: &mut Relief, ramp: Ramp, (roof, floor): (f32, f32), columns: u16, size: f32) {
    let wobble = |x: f32, y: f32| fractal(vec2(x, y), 32.0, 32.0);
    let flutes = |at: Vec2| (crag(at) - 0.45) * 0.45 + noise(at, 4.0, 32.0) * 0.07;
    art.ink(ramp, -0.08).cover(|at| {
        let edge = wobble(at.x, roof) * size * 0.6;
        (at.y < roof + edge || at.y > floor - edge).then(|| crag(at))
    });
    for x in art.spread(columns) {
        let (waist, girth) = ((roof + floor) / 2.0 + art.roll(-20.0, 20.0), art.roll(0.5, 0.9));
        let profile = |y: f32| {
            let flare = ((y - waist) / (floor - roof) * 2.0).powi(2).min(1.6);
            (x + wobble(x, y) * 3.0, size * (girth + flare * 1.1 + wobble(x + 99.0, y) * 0.16))
        };
        art.ink(ramp, 0.0).lathe((-60.0, 216.0), profile, flutes);
    }
    for (count, root, way) in [(44, roof - size * 1.2, 1.0), (16, floor + size * 1.2, -1.0)] {
        for x in art.spread(count) {
            let length = size * (1.6 + art.roll(0.0, 1.0).powi(3) * 3.6);
            let tip = root + way * length;
            let profile = |y: f32| {
                let bulk = progress(y, tip, root);
                // What stands on the floor is blunt, so that it is not taken for spikes.
                let taper = if way > 0.0 { 1.3 } else { 0.5 };
                (x, 0.5 + bulk.powf(taper) * (length * 0.17 + wobble(x, y) * 2.5))
            };
            let span = if way > 0.0 { (-60.0, tip) } else { (tip, 216.0) };
            art.ink(ramp, art.roll(-0.1, 0.04)).lathe(span, profile, flutes);
        }
    }
}

/// A spray of crystals from one root.
pub fn crystals(art: &mut Relief, root: Vec2, size: f32, ramp: Ramp, tone: f32) {
    let lean = art.roll(-0.2, 0.2);
    for (turn, share) in
        [(0.0, 1.0), (-0.42, 0.72), (0.46, 0.78), (-0.9, 0.45), (0.95, 0.48), (0.15, 0.4)]
    {
        let (length, radius) =
            (size * share * art.roll(0.85, 1.1), size.abs() * (0.06 + share * 0.07));
        let tip = root + Vec2::from_angle(turn + lean).rotate(Vec2::NEG_Y) * length;
        art.ink(ramp, tone).prism(
            root + Vec2::X * turn * size * 0.15,
            tip,
            radius + 0.6,
            radius * 1.5,
        );
    }
}

/// Still water from `top` down, which mirrors what stands above it.
pub fn lake(art: &mut Relief, top: f32, water: Ramp) {
    for y in (top as u16..216).map(f32::from) {
        for at in (0..PERIOD as u16).map(|x| vec2(x.into(), y)) {
            let ripple = noise(at, 16.0, 2.0);
            let image = art.at(vec2(at.x + ripple * 3.0, top - 1.0 - (y - top) * 1.3));
            let shade =
                image.map_or(0.62, |(_, shade)| shade * 0.6) + ripple.max(0.0).powi(3) * 0.5;
            art.ink(water, 0.0).dot(at, if y == top { 0.75 } else { shade });
        }
    }
}

/// Falling water, `phase` of the way through its loop.
pub fn waterfall(art: &mut Relief, middle: f32, (top, bottom): (f32, f32), phase: f32) {
    // The noise is stretched so that it repeats down the fall after this many pixels.
    const LOOP: f32 = 64.0;
    art.ink(WATER, 0.0).shape(vec2(middle - 22.0, top), vec2(middle + 22.0, bottom), |at| {
        let streak = noise(vec2(at.x, (at.y / LOOP - phase) * PERIOD), 2.0, 256.0);
        let across = (at.x - middle).abs() / (13.0 + progress(at.y, top, bottom) * 5.0);
        let foam = progress(at.y, bottom - 40.0, bottom) * 0.35;
        (across < 1.0 + streak * 0.2).then_some(0.6 + streak * 0.3 - across * across * 0.22 + foam)
    });
    for _ in 0..40 {
        let age = (art.roll(0.0, 1.0) + phase).fract();
        let at = vec2(
            middle + art.roll(-18.0, 18.0) * (0.8 + age * 0.4),
            bottom - age * art.roll(2.0, 14.0),
        );
        art.ink(WATER, 0.3).ball(at, 4.5 * (1.0 - age));
    }
}
