//! Trees, ferns and creepers.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, vec2};

use crate::scenery::{
    colour::{BARK, FROND, LEAF, NEEDLE, Ramp, SNOW},
    noise::{PERIOD, mix, noise},
    relief::{Relief, dome},
    shapes::steps,
};

/// A rounded mass of leaves, lit as a whole as well as leaf by leaf.
pub fn clump(art: &mut Relief, centre: Vec2, radii: Vec2, leaf: f32, tone: f32) {
    let ramp = if art.roll(0.0, 1.0) < 0.6 { LEAF } else { FROND };
    art.ink(ramp, tone - 0.3).blob(centre, radii * 0.9, 0.0);
    let count = radii.element_product() * 3.2 / (leaf * leaf);
    for inward in steps(count) {
        let offset = Vec2::from_angle(art.roll(0.0, TAU)) * (0.98 - inward * 0.98).sqrt();
        let light = dome(offset).unwrap_or_default() * 0.85 - 0.46;
        let tilt = offset.x * 0.9 + art.roll(-0.5, 0.5);
        art.ink(ramp, tone + light).blob(centre + offset * radii, vec2(leaf, leaf * 0.55), tilt);
    }
}

/// Treetops or bushes right across a layer, from `top` to the foot of the screen.
pub fn thicket(art: &mut Relief, top: f32, size: f32, leaf: f32) {
    let skyline = |x: f32| top + noise(vec2(x, top), 128.0, 64.0) * size;
    art.ink(LEAF, 0.0).cover(|at| (at.y > skyline(at.x) + size * 0.5).then_some(0.08));
    for down in steps((230.0 - top) / (size * 0.8)) {
        for x in art.spread((PERIOD / size / 1.5) as u16) {
            let centre = vec2(x, mix(skyline(x), 222.0, down) + art.roll(-0.3, 0.5) * size);
            clump(art, centre, vec2(size, size * 0.7) * art.roll(0.7, 1.2), leaf, -down * 0.2);
        }
    }
}

/// A feathered leaf that sets off at `angle` and droops under its own weight.
pub fn frond(art: &mut Relief, root: Vec2, angle: f32, length: f32, tone: f32) {
    let spine = |t: f32| root + (Vec2::from_angle(angle) * t + Vec2::Y * 0.48 * t * t) * length;
    for t in steps(length / 2.3).skip(1) {
        let (at, heading) = (spine(t), (spine(t + 0.05) - spine(t)).normalize());
        let reach = length * 0.21 * (t * 2.5 + 0.45).sin();
        for side in [-1.0, 1.0] {
            let out = heading.perp() * side;
            let tip = at + (out + heading * 0.7 + Vec2::Y * 0.6).normalize() * reach;
            art.ink(FROND, tone + t * 0.14 - out.y * 0.1).limb(at, tip, (1.2, 0.5));
        }
        art.ink(LEAF, tone + 0.2).rod(spine(t - 2.3 / length), at, 0.6);
    }
}

pub fn fern(art: &mut Relief, root: Vec2, size: f32, sway: f32) {
    for (turn, tone) in
        [(-0.25, -0.1), (0.3, -0.1), (-0.62, 0.0), (0.66, 0.0), (-1.0, 0.06), (1.0, 0.04)]
    {
        frond(art, root, turn - FRAC_PI_2 + sway, size * (1.25 - turn.abs() * 0.4), tone);
    }
}

pub fn palm(art: &mut Relief, foot: Vec2, crown: Vec2, size: f32, sway: f32) {
    let stem = |t: f32| vec2(mix(foot.x, crown.x, t * t), mix(foot.y, crown.y, t));
    let rings = (foot.y - crown.y) / (size * 0.11);
    for t in steps(rings) {
        let radius = size * mix(0.12, 0.07, t);
        art.ink(BARK, art.roll(0.0, 0.08)).blob(stem(t), vec2(radius, size * 0.095), 0.0);
    }
    for (count, tone, reach) in [(7.0, -0.22, 1.9), (6.0, 0.04, 1.45)] {
        for t in steps(count) {
            let angle = mix(-reach, reach, t) - FRAC_PI_2 + art.roll(-0.12, 0.12) + sway;
            frond(art, crown, angle, size * art.roll(0.85, 1.1), tone);
        }
    }
}

/// A furrowed trunk that flares into roots at its foot.
pub fn trunk(art: &mut Relief, foot: Vec2, top: f32, radius: f32) {
    let profile = |y: f32| {
        let bend = noise(vec2(foot.x, y), 32.0, 64.0) * radius * 0.5;
        (foot.x + bend, radius * (1.0 + ((y - foot.y) / (radius * 2.5)).exp().min(1.2)))
    };
    art.ink(BARK, -0.04)
        .lathe((top, foot.y), profile, |at| 0.07 - noise(at, 4.0, 32.0).abs() * 0.3);
}

/// A broad-leaved tree with a spreading crown `size` to each side.
pub fn tree(art: &mut Relief, foot: Vec2, height: f32, size: f32, leaf: f32) {
    let (fork, crown) = (foot - Vec2::Y * (height - size * 0.75), foot - Vec2::Y * height);
    trunk(art, foot, fork.y, size * 0.12);
    let boughs = [(-0.68, 0.18), (0.68, 0.12), (0.25, -0.25), (-0.3, -0.2), (0.05, 0.08)]
        .map(|(x, y)| crown + vec2(x, y + art.roll(-0.08, 0.08)) * size);
    for bough in boughs {
        art.ink(BARK, -0.1).limb(fork, bough, (size * 0.09, size * 0.035));
    }
    for bough in boughs {
        clump(art, bough, vec2(0.44, 0.25) * size, leaf, 0.03);
    }
}

/// A thin leafy strand from `from` to `to`, which sags by `sag` in the middle.
pub fn creeper(art: &mut Relief, from: Vec2, to: Vec2, sag: f32) {
    let along = |t: f32| from.lerp(to, t) + Vec2::Y * sag * (t * PI).sin();
    let count = (from.distance(to) + sag) / 3.0;
    for t in steps(count).skip(1) {
        art.ink(LEAF, -0.18).rod(along(t - 1.0 / count), along(t), 0.8);
        let (shift, tilt) = (art.roll(-2.0, 2.0), art.roll(0.6, 2.5));
        art.ink(LEAF, art.roll(-0.2, 0.1)).blob(along(t) + vec2(shift, 1.0), vec2(2.4, 1.2), tilt);
    }
}

pub fn mushroom(art: &mut Relief, foot: Vec2, size: f32, cap: Ramp, tone: f32) {
    let top = foot + vec2(art.roll(-0.4, 0.4), -1.3) * size;
    art.ink(cap, -0.2).limb(foot, top, (size * 0.22 + 0.3, size * 0.14 + 0.3));
    let radii = vec2(size, size * 0.75);
    art.ink(cap, tone)
        .shape(top - radii, top + radii * vec2(1.0, 0.25), |at| dome((at - top) / radii));
    for x in [-0.5, 0.05, 0.5] {
        art.ink(cap, 0.35);
        art.ball(top + vec2(x, art.roll(-0.5, -0.15)) * size, size * 0.1 + 0.3);
    }
}

/// A fir whose boughs carry snow.
pub fn fir(art: &mut Relief, foot: Vec2, height: f32) {
    art.ink(BARK, -0.2).limb(foot, foot - Vec2::Y * height * 0.8, (height * 0.035, 0.6));
    let girth = height * 0.022 + 0.6;
    for t in steps(height.sqrt() * 1.05).rev() {
        let hub = foot - Vec2::Y * height * mix(0.97, 0.27, t);
        let reach = height * mix(0.035, 0.27, t);
        for side in [1.0, -1.0, 0.6, -0.6, 0.2, -0.2_f32] {
            let droop = reach * (0.8 - side.abs() * 0.3) + girth * 1.5;
            let tip = hub + vec2(side * reach, droop) * art.roll(0.8, 1.1);
            art.ink(NEEDLE, -side * 0.15).limb(hub, tip, (girth * (0.5 + t), 0.6));
            for part in steps(reach / 2.0) {
                let at = hub.lerp(tip, part);
                art.limb(at, at + vec2(side, girth * 1.6), (1.0, 0.5));
            }
            if art.roll(0.0, 1.0) < 0.8 {
                let (from, to) = (hub.lerp(tip, 0.25) - Vec2::Y, hub.lerp(tip, 0.8) - Vec2::Y);
                art.ink(SNOW, 0.05 - side * 0.2).limb(
                    from,
                    to,
                    (girth * 0.5, girth * (0.4 + t * 0.4)),
                );
            }
        }
    }
}
