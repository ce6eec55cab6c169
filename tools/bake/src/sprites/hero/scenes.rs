//! The hero's poses for the story and for the mine cart.

use super::{body::Pose, head::Face};
use crate::sprites::studio::*;

/// Seated as high as the cart's bench, so that he and the cart share an origin.
pub fn riding(cue: Cue) -> Pose {
    let jolt = cue.phase().sin();
    Pose {
        hip: vec2(-3.0, -12.0),
        chest: vec2(-2.0, -18.0 + jolt * 0.5),
        head: vec2(0.0, -27.5 + jolt * 0.7),
        face: Face::Joyful,
        hands: [vec2(-11.0, -17.5), vec2(12.0, -18.0)],
        feet: [vec2(3.0, -8.0), vec2(6.0, -8.5)],
        toes: [-1.0; 2],
        wind: vec2(-16.0, -6.0),
        flutter: cue.phase(),
        ..Pose::STANDING
    }
}

/// On his back, which rests on the origin.
pub fn sleeping(cue: Cue) -> Puppet {
    let breath = cue.phase().sin();
    let pose = Pose {
        hip: vec2(3.0, -5.5 - breath * 0.6),
        chest: vec2(-3.0, -7.0 - breath * 0.5),
        head: vec2(-11.0, -14.0),
        tilt: -0.3,
        face: Face::Blinking,
        hands: [vec2(3.0, -7.5 - breath * 0.8), vec2(-17.0, -19.0)],
        feet: [vec2(12.0, -6.0), vec2(13.0, -10.0 + breath)],
        toes: [-1.1, -1.3],
        wind: vec2(-5.0, 2.0),
        flutter: cue.phase(),
        ..Pose::STANDING
    };
    let snore = |lag: f32| {
        let rise = (cue.time + lag).fract();
        let art = if rise < 0.4 { "wwww ..w. .w.. wwww" } else { "wwwww ...w. ..w.. .w... wwwww" };
        Puppet::default().decal(vec3(1.0 + rise * 12.0, -24.0 - rise * 17.0, 20.0), art)
    };
    pose.puppet().and_all([0.0, 0.5].map(snore))
}

pub fn startled(cue: Cue) -> Puppet {
    let shake = cue.phase().cos();
    let pose = Pose {
        hip: vec2(-1.0, -10.0),
        chest: vec2(-1.0, -16.0),
        head: vec2(0.0, -27.0),
        tilt: -0.12,
        face: Face::Alarmed,
        hands: [vec2(-16.0, -27.0 + shake * 1.5), vec2(15.0, -28.0 - shake * 1.5)],
        elbows: [-1.0, 1.0],
        feet: [vec2(-8.0, -2.0), vec2(6.0, -2.5)],
        toes: [0.4, -0.6],
        wind: vec2(-9.0, -10.0),
        flutter: cue.phase(),
        ..Pose::STANDING
    };
    pose.puppet().decal(vec3(8.0, -42.0 + shake, 20.0), "yy yy yy yy yy .. yy")
}
