//! Builds the hero from a pose.

use super::head::{Face, LIPS, head};
use crate::sprites::studio::*;

const ARM_BONE: f32 = 8.2;
const LEG_BONE: f32 = 3.7;

/// Where everything is on screen, from between his feet. Pairs are the near limb, then the far.
#[derive(Clone, Copy)]
pub struct Pose {
    pub hip: Vec2,
    pub chest: Vec2,
    pub head: Vec2,
    pub tilt: f32,
    pub face: Face,
    pub hands: [Vec2; 2],
    /// Which way each elbow bends: 1 is backward, for an arm that hangs.
    pub elbows: [f32; 2],
    pub feet: [Vec2; 2],
    /// How far each foot points down.
    pub toes: [f32; 2],
    /// Where the scarf's end is blown to, from its knot. His fur follows it.
    pub wind: Vec2,
    /// The phase of the scarf's ripple.
    pub flutter: f32,
    /// From his lips to the pip-shooter's muzzle, if it is out.
    pub shooter: Option<Vec2>,
}

impl Pose {
    pub const STANDING: Self = Self {
        hip: vec2(-1.0, -9.2),
        chest: vec2(-0.5, -14.0),
        head: vec2(1.0, -24.0),
        tilt: 0.0,
        face: Face::Content,
        hands: [vec2(-10.5, -2.6), vec2(11.5, -2.6)],
        elbows: [1.0, -1.0],
        feet: [vec2(-4.5, -1.5), vec2(2.8, -1.5)],
        toes: [0.0; 2],
        wind: vec2(-11.0, -1.0),
        flutter: 0.0,
        shooter: None,
    };

    /// Moves everything but his hands and feet.
    pub fn shifted(self, by: Vec2) -> Self {
        Self { hip: self.hip + by, chest: self.chest + by, head: self.head + by, ..self }
    }

    pub fn lips(self) -> Vec2 {
        self.head.round() + Vec2::from_angle(self.tilt).rotate(LIPS)
    }

    pub fn puppet(self) -> Puppet {
        // On whole pixels the face is drawn the same in every frame, so it doesn't shimmer.
        let neck = self.head.round().extend(6.0);
        let sway = self.wind * 0.1 + Vec2::X * (0.8 + 0.5 * self.flutter.sin());
        let shooter = self.shooter.map(|reach| shooter(self.lips(), reach));
        self.torso()
            .and_all([0, 1].map(|side| self.leg(side).and(self.arm(side))))
            .and(self.scarf())
            .and(head(self.face, sway).roll(self.tilt).at(neck))
            .and_all(shooter)
    }

    fn torso(self) -> Piece {
        let spine = (self.chest - self.hip).normalize();
        let belly = self.hip + spine * 0.8 + spine.perp() * 1.6;
        limb(self.hip.extend(0.0), self.chest.extend(0.0), 5.0, 5.2)
            .of(FUR)
            .with(ball(belly.extend(1.0), 5.4), 1.0)
            .paint(ball((belly + spine.perp() * 2.2).extend(5.2), 4.4), PALE_FUR)
    }

    fn arm(self, side: usize) -> Puppet {
        let (out, depth, coat) = [(-4.2, 10.0, FUR), (3.4, -4.0, DARK_FUR)][side];
        let (shoulder, hand) = (self.chest + vec2(out, -1.8), self.hands[side]);
        // A folded arm is foreshortened, or its elbow would stick out as a lump.
        let bone = ARM_BONE.min(shoulder.distance(hand) / 2.0 + 1.3);
        let elbow = joint(shoulder, hand, bone, self.elbows[side]);
        let along = (hand - elbow).normalize();
        let wrist = hand - along * 2.6;
        let mut arm = limb(shoulder.extend(depth * 0.45), elbow.extend(depth), 2.5, 1.8)
            .of(coat)
            .with(limb(elbow.extend(depth), wrist.extend(depth), 1.8, 2.1), 0.6);
        let roots = [shoulder.lerp(elbow, 0.55), elbow, elbow.lerp(wrist, 0.5), wrist];
        for (index, root) in roots.into_iter().enumerate() {
            let ripple = (self.flutter + index as f32 * 1.7).sin() * 0.5;
            let hang = (vec2(0.0, 4.0) + self.wind * 0.4).normalize() * (5.2 + ripple * 1.6);
            arm = arm.with(
                limb(
                    root.extend(depth),
                    (root + hang).min(Vec2::MAX.with_y(-0.5)).extend(depth),
                    1.4,
                    0.45,
                ),
                0.3,
            );
        }
        let grip = if side == 1 && self.shooter.is_some() { 16.0 } else { depth + 1.0 };
        let fist = egg(Vec3::ZERO, vec3(2.5, 2.2, 2.0))
            .of(SKIN)
            .with(ball(vec3(-0.2, -2.0, 0.6), 1.0), 0.3)
            .roll(along.to_angle());
        arm.and(fist.at(hand.extend(grip)))
    }

    fn leg(self, side: usize) -> Piece {
        let (out, depth, coat) = [(-2.2, 4.6, FUR), (2.0, -2.0, DARK_FUR)][side];
        let (hip, foot) = (self.hip + vec2(out, 1.5), self.feet[side]);
        let knee = joint(hip, foot, LEG_BONE, -1.0).extend(depth);
        let toe = foot + Vec2::from_angle(self.toes[side]) * 3.2;
        // A pointed foot stands on its toes instead of sinking them into the ground.
        let tiptoe = Vec2::Y * (toe.y + 1.3).max(0.0);
        let (foot, toe) = (foot - tiptoe, toe - tiptoe);
        limb(hip.extend(depth - 1.0), knee, 2.9, 2.3)
            .of(coat)
            .with(limb(knee, foot.lerp(hip, 0.2).extend(depth), 2.3, 1.7), 0.5)
            .join(limb(foot.extend(depth + 1.0), toe.extend(depth + 1.0), 1.5, 1.4), SKIN, 0.2)
    }

    fn scarf(self) -> Puppet {
        const LINKS: u32 = 6;
        let neck = self.chest.lerp(self.head, 0.33);
        let lean = (self.head - self.chest).to_angle() + FRAC_PI_2;
        let knot = neck + Vec2::from_angle(lean).rotate(vec2(-5.0, -1.5));
        let tail = |length: f32, spread: f32, lag: f32| {
            let wind = Vec2::from_angle(spread).rotate(self.wind) * length;
            let point = |link: u32| {
                let share = link as f32 / LINKS as f32;
                let ripple = (share * 5.5 - self.flutter + lag).sin() * share * 0.16;
                (knot + wind * share + wind.perp() * ripple).extend(1.0 - lag)
            };
            let width = |link: u32| 1.0 + (link as f32 * 0.48).sin() * 0.6 * length;
            (0..LINKS).fold(ball(point(0), 1.6).of(TEAL), |tail, link| {
                tail.with(limb(point(link), point(link + 1), width(link), width(link + 1)), 0.0)
            })
        };
        let collar = ring(Vec3::ZERO, 4.6, 1.9).facing(vec3(0.0, 1.0, -0.3)).of(TEAL);
        collar
            .roll(lean * 0.7 + 0.15)
            .at(neck.extend(4.5))
            .and(tail(1.0, 0.2, 0.0))
            .and(tail(0.75, -0.3, 1.0))
    }
}

/// The elbow or knee between two bones of one length. An overstretched limb is straight.
fn joint(root: Vec2, end: Vec2, bone: f32, bend: f32) -> Vec2 {
    let half = (end - root) / 2.0;
    root + half
        + half.normalize().perp() * bend * (bone * bone - half.length_squared()).max(0.0).sqrt()
}

fn shooter(lips: Vec2, reach: Vec2) -> Puppet {
    let along = |share: f32| Vec3::X * reach.length() * share;
    rod(Vec3::ZERO, along(1.0), 1.5)
        .of(BAMBOO)
        .join(rod(along(0.42), along(0.53), 1.7), LEAF, 0.0)
        .join(rod(along(0.8), along(1.0), 2.2), BAMBOO, 0.0)
        .roll(reach.to_angle())
        .at(lips.extend(15.0))
}
