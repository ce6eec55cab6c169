//! The hero's poses for pain and triumph.

use super::{body::Pose, head::Face};
use crate::sprites::studio::*;

pub fn hurt(cue: Cue) -> Pose {
    let flail = Vec2::from_angle(cue.phase()) * 1.5;
    Pose {
        hip: vec2(1.0, -9.0),
        chest: vec2(-2.0, -14.0),
        head: vec2(-4.0, -24.0),
        tilt: -0.3,
        face: Face::Wincing,
        hands: [vec2(-18.0, -22.0) + flail, vec2(13.0, -24.0) - flail],
        elbows: [-1.0, 1.0],
        feet: [vec2(4.0, -3.0), vec2(9.0, -7.0)],
        toes: [-0.7, -1.2],
        wind: vec2(-13.0, 6.0),
        flutter: cue.phase(),
        ..Pose::STANDING
    }
}

pub fn die(cue: Cue) -> Puppet {
    Pose { face: Face::Dazed, ..hurt(cue) }.puppet().and(stars(cue, vec2(-5.0, -35.0)))
}

pub fn dizzy(cue: Cue) -> Puppet {
    let (sway, nod) = cue.phase().sin_cos();
    let pose = Pose {
        hip: vec2(-1.0 - sway, -8.0),
        chest: vec2(sway, -13.0),
        head: vec2(1.5 + sway * 2.5, -22.0 + nod),
        tilt: sway * 0.22,
        face: Face::Dazed,
        hands: [vec2(-12.0 - sway * 2.0, -3.5), vec2(12.0 - sway * 2.0, -3.5)],
        feet: [vec2(-6.0, -1.5), vec2(4.0, -1.5)],
        wind: vec2(-8.0, 5.0),
        flutter: cue.phase(),
        ..Pose::STANDING
    };
    pose.puppet().and(stars(cue, vec2(1.5 + sway, -35.0)))
}

/// The stars that he sees, circling `centre`.
fn stars(cue: Cue, centre: Vec2) -> Puppet {
    let star = |angle: f32| {
        let (sin, cos) = (angle + cue.phase() / 3.0).sin_cos();
        let place = centre.extend(0.0) + vec3(cos * 9.0, sin * 2.5, sin * 12.0);
        Puppet::default().decal(place, ".y. ywy .y.")
    };
    around(3).map(star).collect()
}

/// Hops from foot to foot, waving both arms.
pub fn win(cue: Cue) -> Puppet {
    let (sway, beat) = cue.phase().sin_cos();
    let hop = beat.abs();
    let pose = Pose {
        hip: vec2(-sway, -8.5),
        head: vec2(sway * 1.5, -24.0),
        face: Face::Laughing,
        hands: [
            vec2(-13.0 + sway * 2.0, -26.0 - sway * 5.0),
            vec2(13.0 + sway * 2.0, -26.0 + sway * 5.0),
        ],
        elbows: [-1.0, 1.0],
        feet: [vec2(-4.5 - hop * 2.0, -1.5 - hop), vec2(3.5 + hop * 2.0, -1.5 - hop)],
        toes: [hop * 0.7, -hop * 0.7],
        wind: vec2(-11.0, 2.0 + (cue.phase() * 2.0).sin() * -4.0),
        flutter: cue.phase() * 2.0,
        ..Pose::STANDING
    };
    pose.puppet().stretched(0.92 + hop * 0.11).at(Vec3::Y * (hop * -5.0).round())
}
