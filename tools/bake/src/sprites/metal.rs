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
            Self::Rusty => [(0.6, 1.2), (0.74, 1.42), (0.87, 1.7)]
                .into_iter()
                .fold(tube(0.0, 1.0, 1.0).of(BRONZE), |horn, (from, girth)| {
                    horn.with(tube(from, 1.0, girth), 0.3)
                }),
            Self::Steel => (tube(0.0, 0.95, 1.0).of(STEEL))
                .join(tube(0.45, 0.6, 1.25), BLUE, 0.0)
                .join(tube(0.76, 1.0, 1.35), STEEL, 0.0),
            Self::Gold => (tube(0.0, 0.4, 1.15).of(GOLD))
                .join(limb(Vec3::X * breech, Vec3::X * (tip - 0.6), bore, bore * 0.65), IVORY, 0.0)
                .join(tube(0.66, 0.84, 1.2), RED, 0.0),
        }
    }
}

/// Spinning blades seen from nearly edge on, with their hub at the origin.
pub fn rotor(angle: f32, span: f32, blades: u32, material: Material) -> Puppet {
    let girth = span.sqrt() * 0.42;
    let blade = |offset: f32| {
        let blade = egg(Vec3::X * span * 0.55, vec3(span * 0.48, girth * 0.6, girth * 2.0));
        blade.of(material).yaw(angle + offset)
    };
    ball(Vec3::ZERO, girth * 1.3).of(RED).and_all(around(blades).map(blade)).pitch(0.2)
}
