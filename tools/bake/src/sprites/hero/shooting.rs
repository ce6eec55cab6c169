//! Puts the pip-shooter to the hero's lips, whatever his legs are doing.

use super::{body::Pose, head::Face};
use crate::sprites::studio::*;

/// How he holds himself for one direction, from between his feet.
pub struct Aim {
    head: Vec2,
    tilt: f32,
    muzzle: Vec2,
    /// How far his chest leans into it.
    lean: f32,
    /// Where his fist is, from the middle of the pip-shooter.
    grip: Vec2,
}

/// Up, up-forward, forward, down-forward and down.
pub const AIMS: [Aim; 5] = [
    Aim {
        head: vec2(-5.0, -22.0),
        tilt: -1.0,
        muzzle: vec2(1.0, -35.0),
        lean: -2.0,
        grip: vec2(3.0, 1.0),
    },
    Aim {
        head: vec2(-2.0, -23.0),
        tilt: -0.5,
        muzzle: vec2(12.0, -30.0),
        lean: -1.2,
        grip: vec2(2.0, 2.0),
    },
    Aim {
        head: vec2(2.0, -22.0),
        tilt: 0.0,
        muzzle: vec2(18.0, -17.5),
        lean: 0.0,
        grip: vec2(0.0, 2.5),
    },
    Aim {
        head: vec2(2.0, -21.0),
        tilt: 0.35,
        muzzle: vec2(13.0, -7.0),
        lean: 0.5,
        grip: vec2(2.0, -2.0),
    },
    Aim {
        head: vec2(3.0, -20.0),
        tilt: 0.65,
        muzzle: vec2(4.0, -1.0),
        lean: 0.0,
        grip: vec2(3.0, 0.0),
    },
];

/// `base`, aiming as the cue's row says. A `recoil` of 1 is the kick of a shot.
pub fn aiming(base: Pose, cue: Cue, recoil: f32) -> Pose {
    let aim = &AIMS[cue.row];
    let bob = Vec2::Y * (base.chest.y - Pose::STANDING.chest.y);
    let steady = Pose { head: aim.head + bob, tilt: aim.tilt, ..base };
    let reach = aim.muzzle + bob.round() - steady.lips();
    let reach = if aim.tilt == 0.0 { reach.with_y(0.0) } else { reach };
    let kick = reach.normalize() * -1.4 * recoil;
    let pose = Pose {
        head: steady.head + kick,
        chest: base.chest + Vec2::X * aim.lean + kick / 2.0,
        face: if recoil > 0.0 { Face::Blowing } else { Face::Puffed },
        shooter: Some(reach),
        ..steady
    };
    let grip = pose.lips() + reach * 0.5 + aim.grip;
    Pose { hands: [base.hands[0], grip], elbows: [base.elbows[0], 1.0], ..pose }
}

/// Hangs from the vine by the near hand, leaving the far one free.
pub fn hanging(climbing: Pose) -> Pose {
    let hands = [vec2(0.0, -10.0), climbing.hands[1]];
    Pose { hands, chest: vec2(-4.0, -14.0), ..climbing }
}
