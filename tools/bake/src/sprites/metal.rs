//! The three makes of gunner. Each has its own shapes too, so that colour is never the only clue.

use super::studio::*;

#[derive(Clone, Copy)]
pub enum Metal {
    Rusty,
    Steel,
    Gold,
}

impl Metal {
    /// In the order of a sheet's rows.
    pub const ALL: [Self; 3] = [Self::Rusty, Self::Steel, Self::Gold];

    pub fn of_row(cue: Cue) -> Self {
        Self::ALL[cue.row]
    }

    pub fn plate(self) -> Material {
        [RUST, STEEL, GOLD][self as usize]
    }

    pub fn lamp(self) -> Material {
        [FIRE, NEON, PLASMA][self as usize]
    }

    /// A gun pointing right: a blunderbuss, a finned cannon or a needle.
    pub fn barrel(self, breech: f32, tip: f32, bore: f32) -> Piece {
        let tube = |from: f32, to: f32, girth: f32| {
            rod(Vec3::X * breech.lerp(tip, from), Vec3::X * breech.lerp(tip, to), bore * girth)
        };
        match self {
            Self::Rusty => tube(0., 1., 1.).of(IRON).join(tube(0.78, 1., 1.6), BRONZE, bore),
            Self::Steel => (tube(0., 0.95, 0.9).of(IRON))
                .join(tube(0.5, 0.63, 1.3), STEEL, 0.)
                .with(tube(0.75, 1., 1.3), 0.),
            Self::Gold => (tube(0., 0.55, 1.15).of(GOLD)).join(tube(0., 1., 0.65), IVORY, 0.).join(
                tube(0.82, 1., 0.85),
                RED,
                0.,
            ),
        }
    }
}

/// Spinning blades seen from nearly edge on, with their hub at the origin.
pub fn rotor(angle: f32, span: f32, blades: u32, material: Material) -> Puppet {
    let girth = span.sqrt() * 0.42;
    let blade = |offset: f32| {
        let blade = egg(Vec3::X * span * 0.55, vec3(span * 0.48, girth * 0.6, girth * 2.));
        blade.of(material).yaw(angle + offset)
    };
    ball(Vec3::ZERO, girth * 1.3).of(RED).and_all(around(blades).map(blade)).pitch(0.2)
}
