//! Rustjaw: an ape's shoulders, a crab's claws and a steel jaw.
//!
//! It starts under a mossy shell, sheds that and raises its claws, and ends as a bare furnace.

use super::{DENTED, WHOLE, WRECKED, battered, eye};
use crate::sprites::studio::*;

const FLOOR: f32 = 28.0;

pub fn stomping(cue: Cue) -> Puppet {
    let (sway, beat) = cue.phase().sin_cos();
    let sink = -2.0 - sway.abs() * 1.5;
    let limbs = SIDES.map(|side| {
        let lift = (sway * side).max(0.0) * 4.0;
        let wrist = [vec2(31.0, 7.0), vec2(35.0, -12.0), vec2(33.0, -26.0)][cue.row];
        let arm = arm(cue, sink, wrist - Vec2::Y * lift, 0.5 + 0.5 * beat * side);
        arm.and(legs(sink, [FLOOR - lift, FLOOR - (-sway * side).max(0.0) * 4.0], 0.0)).sided(side)
    });
    body(cue, 0.5 + 0.5 * beat).roll(sway * -0.03).at(Vec3::Y * sink).and_all(limbs)
}

pub fn crouching(cue: Cue) -> Puppet {
    let wrist = [vec2(35.0, 7.0), vec2(38.0, 2.0), vec2(38.0, -8.0)][cue.row];
    let limbs = arm(cue, 7.0, wrist, 0.0).and(legs(5.0, [FLOOR; 2], 5.0));
    let body = body(cue, 0.0).stretched(0.92).at(vec3(cue.frame as f32, 6.0, 0.0));
    body.and_all(SIDES.map(|side| limbs.clone().sided(side)))
}

pub fn leaping(cue: Cue) -> Puppet {
    let kick = cue.time * 4.0;
    let limbs = arm(cue, -3.0, vec2(34.0, -26.0 + kick), 1.0).and(legs(
        -2.0,
        [FLOOR + 8.0 - kick, FLOOR + 3.0 + kick],
        -5.0,
    ));
    let body = body(cue, 1.7).stretched(1.04).at(Vec3::Y * -2.0);
    body.and_all(SIDES.map(|side| limbs.clone().sided(side)))
}

/// The two legs of the right side, whose points reach down to `soles`.
fn legs(sink: f32, soles: [f32; 2], spread: f32) -> Puppet {
    let leg = |(x, sole): (f32, f32)| {
        let knee = vec3(x + 3.0 + spread, sole - 12.0, -x / 4.0);
        let point = vec3(x + spread, sole - 1.0, knee.z);
        limb(vec3(x / 3.0, 10.0 + sink, -6.0), knee, 3.5, 3.0)
            .of(IRON)
            .and(limb(knee, point, 4.2, 1.2).of(RUST).paint(ball(point, 4.5), IVORY))
    };
    [12.0, 22.0].into_iter().zip(soles).map(leg).collect()
}

/// The right arm. It walks on its claw while it is whole, and brandishes it afterward.
fn arm(cue: Cue, sink: f32, wrist: Vec2, snap: f32) -> Puppet {
    let (shoulder, wrist) = (vec3(22.0, -12.0 + sink, 0.0), wrist.extend(12.0));
    let raised = cue.row != WHOLE || wrist.y < 0.0;
    let elbow =
        shoulder.midpoint(wrist) + if raised { vec3(7.0, 10.0, 0.0) } else { vec3(7.0, -1.0, 0.0) };
    let pad = match cue.row {
        WHOLE => {
            let spike =
                |angle: f32| limb(polar(angle, 7.0), polar(angle, 15.0), 2.8, 0.5).of(IVORY);
            let pad = egg(Vec3::ZERO, vec3(10.5, 9.5, 10.0))
                .of(RUST)
                .paint(ball(vec3(2.0, -9.0, 3.0), 7.5), MOSS);
            pad.and_all([-1.2, -0.45].map(spike)).at(vec3(3.0, -3.0, 0.0))
        }
        _ => ball(Vec3::ZERO, 5.5).of(BRONZE).into(),
    };
    let aim = if raised { -FRAC_PI_2 + 0.1 } else { FRAC_PI_2 + 0.1 };
    strand(&[shoulder, elbow, wrist], 4.4, 3.6, IRON)
        .join(ball(elbow, 4.8), BRONZE, 0.0)
        .and(pad.at(shoulder))
        .and(claw(cue, if raised { 0.05 + snap * 0.35 } else { 0.0 }).roll(aim).at(wrist))
}

/// Points right, from its wrist.
fn claw(cue: Cue, gape: f32) -> Puppet {
    let edge = if cue.row == WRECKED { FIRE } else { STEEL };
    let finger = |side: f32| {
        let curve =
            [(0.0, 3.4), (6.0, 5.2), (11.0, 4.0), (14.0, 0.8)].map(|(x, y)| vec3(x, y * side, 0.0));
        strand(&curve, 4.4, 1.2, RUST)
            .paint(beyond(Vec3::X * 6.0, Vec3::X), edge)
            .roll(side * gape)
            .at(Vec3::X * 6.0)
    };
    egg(Vec3::X * 3.0, vec3(7.5, 7.6, 6.5)).of(RUST).and_all(SIDES.map(finger))
}

/// `gape` is how wide the mouth is open, from 0 to about 1.
fn body(cue: Cue, gape: f32) -> Puppet {
    let throat = egg(vec3(0.0, 3.0, 0.0), vec3(21.0, 14.0, 14.0))
        .of(SOOT)
        .and(egg(vec3(3.0, 3.0, 10.0), vec3(14.0, 7.0, 6.0)).of(FIRE));
    let fang = |x: f32| limb(vec3(x, -4.0, 17.0), vec3(x, 0.5, 18.0), 2.2, 0.5).of(IVORY);
    let lip = egg(vec3(1.0, -5.0, 0.0), vec3(23.0, 2.8, 20.0)).of(IRON);
    let head = if cue.row == WRECKED { furnace(cue) } else { skull(cue) };
    let head = head.and(lip).and_all(spaced(4, -7.0, 12.5).map(fang));
    head.at(Vec3::Y * gape * -2.5)
        .and(throat)
        .and(mandible(cue).roll(gape * 0.04).at(Vec3::Y * gape * 2.5))
}

fn skull(cue: Cue) -> Puppet {
    let dome =
        egg(Vec3::Y * -5.0, vec3(21.0, 20.0, 16.0)).of(RUST).cut(beyond(Vec3::Y * -4.0, Vec3::Y));
    let dents = [vec3(-15.0, -13.0, 10.0), vec3(3.0, -23.0, 7.0), Vec3::Y * -25.0];
    let glare = |side: f32| {
        let brow = limb(vec3(1.5, -15.5, 20.0), vec3(13.0, -20.5, 15.0), 2.4, 2.8).of(IRON);
        let eye = eye(5.4, FIRE, IRON, 0.3, side * -0.4).at(vec3(side * 7.5, -13.0, 14.0));
        brow.sided(side).and(eye).at(Vec3::X * 2.5)
    };
    let crown = match cue.row {
        DENTED => SIDES.map(|side| chimney(cue, side)).into_iter().collect(),
        _ => shell(),
    };
    battered(dome, dents, cue).and_all(SIDES.map(glare)).and(crown)
}

fn shell() -> Puppet {
    let moss = (0..).zip(spaced(7, -17.0, 15.0)).map(|(seed, x)| {
        egg(vec3(x, -32.0 + x.abs() * 0.3, 4.0), vec3(4.5, 4.0 + scatter(seed) * 4.5, 16.0))
    });
    let spike = |x: f32| {
        limb(vec3(x, -28.0, 0.0), vec3(x * 1.3, -39.0 + x.abs() * 0.25, 0.0), 3.2, 0.5).of(IVORY)
    };
    egg(Vec3::Y * -19.0, vec3(25.0, 13.0, 17.0))
        .of(RUST)
        .cut(beyond(Vec3::Y * -20.0, Vec3::Y))
        .paint_all(moss, MOSS)
        .and_all([-10.0, 0.0, 10.0].map(spike))
}

fn chimney(cue: Cue, side: f32) -> Puppet {
    let flame = 7.0 + 3.0 * side * (cue.phase() * 2.0).cos();
    rod(Vec3::ZERO, Vec3::Y * -15.0, 3.6)
        .of(IRON)
        .join(rod(Vec3::Y * -12.0, Vec3::Y * -16.0, 5.0), BRONZE, 0.0)
        .and(limb(Vec3::Y * -16.0, Vec3::Y * (-16.0 - flame), 3.4, 0.7).of(FIRE))
        .roll(side * 0.3)
        .at(vec3(side * 9.0, -19.0, -6.0))
}

/// What is left of its head: fire behind ribs, and eyes on stalks.
fn furnace(cue: Cue) -> Puppet {
    let tongue = |(seed, x): (u32, f32)| {
        let lick = (cue.phase() * 2.0 + scatter(seed) * TAU).sin();
        limb(
            vec3(x, -10.0, -3.0),
            vec3(x * 1.2 + lick * 2.0, -39.0 + x.abs() + lick * 4.0, -3.0),
            6.5,
            0.7,
        )
        .of(FIRE)
    };
    let rib = |x: f32| {
        strand(
            &[vec3(x, -5.0, 12.0), vec3(x * 1.05, -13.0, 11.0), vec3(x * 0.8, -19.0, 8.0)],
            2.0,
            1.0,
            IRON,
        )
    };
    let stalk = |side: f32| {
        let top = vec3(side * 9.0 + 2.0, -25.0 + side * 2.0 * cue.phase().sin(), 14.0);
        limb(vec3(side * 5.0 + 1.0, -6.0, 13.0), top, 1.8, 1.8)
            .of(STEEL)
            .and(eye(5.8, RED, RUST, 0.45, side * -0.5).at(top))
    };
    Puppet::from_iter((0..).zip(spaced(5, -13.0, 13.0)).map(tongue))
        .and_all([-19.0, -12.5, 13.5, 20.0].map(rib))
        .and_all(SIDES.map(stalk))
}

fn mandible(cue: Cue) -> Puppet {
    let tooth = |x: f32| {
        let height = if (x - 3.0).abs() > 18.0 { 12.0 + cue.row as f32 * 2.0 } else { 6.0 };
        let outline = [vec2(-4.0, 2.0), vec2(0.0, -height), vec2(4.0, 2.0)];
        gem(vec3(x, 7.0, 21.0), outline, 0.7).of(SNOW)
    };
    let grooves = [-5.0, 3.0, 11.0].map(|x| block(vec3(x, 17.0, 20.0), vec3(0.9, 3.2, 9.0), 0.0));
    let hinge = |side: f32| {
        let at = vec3(3.0 + side * 20.5, 11.0, 22.0);
        disc(at, 3.8, 1.5).of(RUST).join(ball(at + Vec3::Z, 1.9), GOLD, 0.0)
    };
    egg(vec3(3.0, 9.0, 2.0), vec3(25.5, 11.0, 19.0))
        .of(STEEL)
        .with(limb(vec3(-5.0, 16.0, 15.0), vec3(12.0, 16.0, 15.0), 6.0, 6.0), 3.0)
        .cut(beyond(Vec3::Y * 7.5, Vec3::NEG_Y))
        .paint_all(grooves, IRON)
        .and(limb(vec3(-18.0, 9.0, 21.5), vec3(24.0, 9.0, 21.5), 2.0, 2.0).of(STEEL))
        .and_all(spaced(6, -16.5, 22.5).map(tooth))
        .and_all(SIDES.map(hinge))
}
