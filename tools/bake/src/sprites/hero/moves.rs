//! The hero's poses for getting about.

use super::{body::Pose, head::Face};
use crate::sprites::studio::*;

const STANDING: Pose = Pose::STANDING;

/// A hand or foot's loop: back along the ground, then forward through the air.
fn tread(phase: f32, middle: Vec2, reach: f32, lift: f32) -> Vec2 {
    middle + vec2(phase.cos() * reach, phase.sin().min(0.0) * lift)
}

/// Legs that take turns.
fn striding(pose: Pose, phase: f32, reach: f32, lift: f32) -> Pose {
    let feet = [
        tread(phase, vec2(-2.5, -1.5), reach, lift),
        tread(phase + PI, vec2(0.0, -1.5), reach, lift),
    ];
    let toes =
        [phase, phase + PI].map(|at| (-(at + 0.9).sin()).max(-0.2) * 0.9 - at.cos().max(0.0) * 0.4);
    Pose { feet, toes, ..pose }
}

pub fn idle(cue: Cue) -> Pose {
    const BLINK: usize = 17;
    let breath = |lag: f32| 0.5 - 0.5 * (cue.phase() * 2.0 - lag).cos();
    Pose {
        hip: STANDING.hip + Vec2::Y * breath(0.0) * 0.5,
        chest: STANDING.chest + Vec2::Y * breath(0.0) * 1.1,
        head: STANDING.head + Vec2::Y * breath(0.6),
        face: if cue.frame == BLINK { Face::Blinking } else { Face::Content },
        flutter: cue.phase() * 3.0,
        ..STANDING
    }
}

pub fn walk(cue: Cue) -> Pose {
    let phase = cue.phase();
    let pose = Pose {
        chest: vec2(0.8, -14.0),
        head: vec2(3.0, -24.0),
        hands: [
            tread(phase + PI, vec2(-5.5, -4.0), 7.5, 1.5),
            tread(phase, vec2(7.0, -4.0), 7.0, 1.5),
        ],
        elbows: [1.0; 2],
        wind: vec2(-11.0, 1.0),
        flutter: phase * 2.0,
        ..STANDING
    };
    striding(pose, phase, 4.8, 3.0).shifted(Vec2::Y * 0.8 * (phase * 2.0 - 0.5).cos())
}

/// A knuckle gallop: both hands plant, then both feet swing through.
pub fn run(cue: Cue) -> Pose {
    let phase = cue.phase();
    let (stretch, rock) = (phase.cos(), phase.sin());
    let feet =
        [0.0, 0.6].map(|lag| tread(phase + PI - lag, vec2(-7.5 + lag * 6.0, -1.5), 6.5, 3.0));
    Pose {
        hip: vec2(-6.0 - stretch * 1.2, -10.0 - rock * 1.8),
        chest: vec2(2.0 + stretch * 0.6, -14.5 + rock * 1.2),
        head: vec2(7.0 + stretch * 0.8, -21.5 + (phase - 0.5).sin() * 1.5),
        face: Face::Keen,
        hands: [0.0, 0.55].map(|lag| tread(phase - lag, vec2(4.5 + lag * 9.0, -2.4), 9.5, 4.5)),
        elbows: [1.0; 2],
        feet,
        toes: [0.35 + stretch * 0.5; 2],
        wind: vec2(-15.0, -3.0),
        flutter: phase * 2.0,
        ..STANDING
    }
}

/// Running upright, with the near arm swinging and the far one free to hold something.
pub fn jog(cue: Cue) -> Pose {
    let phase = cue.phase();
    let swing = Vec2::from_angle(2.25 + 0.75 * phase.cos()) * (11.5 + 1.5 * phase.cos());
    let pose = Pose {
        hip: vec2(-2.0, -10.5),
        chest: vec2(0.0, -14.5),
        hands: [vec2(-4.0, -16.0) + swing, STANDING.hands[1]],
        wind: vec2(-15.0, -4.0),
        flutter: phase * 2.0,
        ..STANDING
    };
    striding(pose, phase, 7.5, 3.6).shifted(Vec2::Y * 0.8 * (phase * 2.0 - 2.2).cos())
}

pub fn skid(cue: Cue) -> Pose {
    let judder = cue.phase().sin();
    Pose {
        hip: vec2(-1.0, -7.0),
        chest: vec2(-4.0, -12.5),
        head: vec2(-4.0, -22.0),
        tilt: -0.2,
        face: Face::Alarmed,
        hands: [vec2(-15.0 + judder, -2.4), vec2(12.0, -21.0 + judder * 2.0)],
        elbows: [1.0; 2],
        feet: [vec2(3.0, -1.5), vec2(7.5 + judder * 0.6, -1.8)],
        toes: [-0.9; 2],
        wind: vec2(-7.0, -9.0),
        flutter: cue.phase(),
        ..STANDING
    }
}

pub fn slide(cue: Cue) -> Pose {
    let wobble = cue.phase().sin();
    Pose {
        hip: vec2(-1.0 - wobble * 0.6, -7.5),
        chest: vec2(wobble * 0.5, -13.0),
        head: vec2(2.0 + wobble, -23.0),
        face: Face::Joyful,
        hands: [vec2(-19.0, -14.0 - wobble * 4.0), vec2(18.5, -15.0 + wobble * 4.0)],
        elbows: [-1.0, 1.0],
        feet: [vec2(-7.5, -1.5), vec2(5.5, -1.5)],
        wind: vec2(-12.0, -7.0),
        flutter: cue.phase() * 2.0,
        ..STANDING
    }
}

pub fn rise(cue: Cue) -> Pose {
    Pose {
        hip: vec2(-1.5, -9.5),
        chest: vec2(0.0, -16.0),
        head: vec2(1.0, -26.0),
        face: Face::Joyful,
        hands: [vec2(-12.0, -5.0), vec2(12.0, -33.0)],
        elbows: [1.0; 2],
        feet: [vec2(-5.0, -1.5), vec2(3.5, -5.0)],
        toes: [1.3, 0.6],
        wind: vec2(-11.0, 6.0),
        flutter: cue.phase(),
        ..STANDING
    }
}

pub fn apex(cue: Cue) -> Pose {
    Pose {
        hip: vec2(-1.0, -10.0),
        chest: vec2(-0.5, -15.0),
        head: vec2(1.0, -25.0),
        face: Face::Joyful,
        hands: [vec2(-18.0, -19.0), vec2(17.0, -23.0)],
        elbows: [-1.0, 1.0],
        feet: [vec2(-3.0, -4.0), vec2(5.0, -5.5)],
        toes: [0.4, -0.3],
        wind: vec2(-11.0, -6.0),
        flutter: cue.phase(),
        ..STANDING
    }
}

pub fn fall(cue: Cue) -> Pose {
    let flap = Vec2::from_angle(cue.phase());
    Pose {
        hip: vec2(-0.5, -9.5),
        chest: vec2(-0.5, -15.0),
        head: vec2(1.0, -25.0),
        face: Face::Alarmed,
        hands: [vec2(-14.0, -30.0) + flap, vec2(14.0, -30.0) - flap],
        elbows: [-1.0, 1.0],
        feet: [vec2(-4.5, -2.0 + flap.y), vec2(4.0, -2.5 - flap.y)],
        toes: [0.7, 0.2],
        wind: vec2(-4.0, -16.0),
        flutter: cue.phase(),
        ..STANDING
    }
}

pub fn crouch(cue: Cue) -> Pose {
    Pose {
        hip: vec2(-3.0, -5.5),
        chest: vec2(-0.5, -8.5),
        head: vec2(3.0, -14.0),
        hands: [vec2(-10.0, -2.4), vec2(12.0, -2.4)],
        wind: vec2(-11.0, -2.0),
        flutter: cue.phase(),
        ..STANDING
    }
}

pub fn land(cue: Cue) -> Puppet {
    let squash = [1.0, 0.65, 0.2][cue.frame];
    let pose = Pose {
        face: if cue.frame == 0 { Face::Blinking } else { Face::Content },
        hands: [vec2(-10.5 - squash * 2.0, -2.6), vec2(11.5 + squash, -2.6)],
        wind: vec2(-11.0, -1.0 - squash * 6.0),
        flutter: cue.phase(),
        ..STANDING
    };
    pose.shifted(Vec2::Y * 2.5 * squash).puppet().stretched(1.0 - 0.14 * squash)
}

pub fn look_up(cue: Cue) -> Pose {
    Pose {
        head: vec2(-1.0, -25.0),
        tilt: -0.45,
        face: Face::Gazing,
        flutter: cue.phase(),
        ..STANDING
    }
}

pub fn climb(cue: Cue) -> Pose {
    let pull = cue.phase().cos();
    Pose {
        hip: vec2(-6.0, -9.0),
        chest: vec2(-6.5, -14.5),
        head: vec2(-7.0, -25.0),
        tilt: -0.15,
        hands: [vec2(0.5, -14.0 + pull * 3.0), vec2(1.0, -32.5 - pull * 2.5)],
        elbows: [1.0; 2],
        feet: [vec2(-2.5, -2.5 - pull * 1.5), vec2(-0.5, -3.0 + pull * 1.5)],
        toes: [-0.4; 2],
        wind: vec2(-9.0, 5.0),
        flutter: cue.phase(),
        ..STANDING
    }
    .shifted(Vec2::Y * 0.7 * (cue.phase() * 2.0).sin())
}
