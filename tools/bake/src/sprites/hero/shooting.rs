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
}

/// Up, up-forward, forward, down-forward and down.
pub const AIMS: [Aim; 5] = [
    Aim { head: vec2(-4., -22.), tilt: -1.15, muzzle: vec2(1., -35.), lean: -2. },
    Aim { head: vec2(-2., -23.), tilt: -0.5, muzzle: vec2(12., -30.), lean: -1.2 },
    Aim { head: vec2(2., -22.), tilt: 0., muzzle: vec2(18., -17.5), lean: 0. },
    Aim { head: vec2(2., -21.), tilt: 0.35, muzzle: vec2(13., -7.), lean: 0.5 },
    Aim { head: vec2(2., -19.), tilt: 0.8, muzzle: vec2(2.5, -1.), lean: 0. },
];

/// `base`, aiming as the cue's row says. A `recoil` of 1 is the kick of a shot.
pub fn aiming(base: Pose, cue: Cue, recoil: f32) -> Pose {
    let aim = &AIMS[cue.row];
    let bob = Vec2::Y * (base.chest.y - Pose::STANDING.chest.y);
    let steady = Pose { head: aim.head + bob, tilt: aim.tilt, ..base };
    let reach = aim.muzzle + bob.round() - steady.lips();
    let reach = if aim.tilt == 0. { reach.with_y(0.) } else { reach };
    let kick = reach.normalize() * -1.4 * recoil;
    let pose = Pose {
        head: steady.head + kick,
        chest: base.chest + Vec2::X * aim.lean + kick / 2.,
        face: if recoil > 0. { Face::Blowing } else { Face::Puffed },
        shooter: Some(reach),
        ..steady
    };
    let grip = pose.lips()
        + reach * 0.55
        + reach.normalize().perp() * 1.5 * 1_f32.copysign(0.6 - aim.tilt);
    let grip = if cue.row == 0 { grip + Vec2::X } else { grip };
    Pose { hands: [base.hands[0], grip], elbows: [base.elbows[0], 1.], ..pose }
}

/// Hangs from the vine by the near hand.
pub fn hanging(climbing: Pose) -> Pose {
    let hands = [vec2(-1., -11.), climbing.hands[1]];
    Pose { hands, chest: vec2(-3., -14.), ..climbing }
}
