//! A gun in a dome, and what holds it up.

use crate::sprites::{
    metal::{Metal, rotor},
    studio::*,
};

const BARREL_TIP: f32 = 13.0;

pub fn sprites() -> Vec<Sprite> {
    let plan = |name, height| centred(name, 32, height).rows(Metal::ALL.len());
    vec![
        plan("turret", 32).frames(64, 2).posed(|cue| {
            let metal = Metal::of_row(cue);
            let socket = disc(Vec3::Z * 7.0, 3.6, 0.8).of(SOOT);
            let eye = ball(vec3(1.0, 0.0, 7.5), 2.4).of(metal.lamp());
            let aimed = metal.barrel(3.0, BARREL_TIP, 2.0).and(socket).and(eye);
            dome(metal).and(aimed.roll(cue.phase()))
        }),
        plan("turret_stand", 20).posed(|cue| {
            let plate = Metal::of_row(cue).plate();
            let strut = |side: f32| {
                limb(vec3(side * 5.0, 1.0, 0.0), vec3(side * 8.0, 6.0, 0.0), 2.0, 1.8)
                    .of(IRON)
                    .and(block(vec3(side * 8.0, 6.5, 2.0), vec3(3.0, 1.5, 2.0), 0.8).of(plate))
            };
            block(vec3(0.0, 6.0, 0.0), vec3(8.0, 2.0, 3.0), 0.8).of(IRON).and_all(SIDES.map(strut))
        }),
        plan("turret_rotor", 32).frames(4, 2).posed(|cue| {
            let mast = rod(Vec3::ZERO, Vec3::Y * -11.0, 1.3).of(IRON);
            let blades = rotor(cue.phase() / 2.0 + 0.3, 11.0, 2, Metal::of_row(cue).plate());
            mast.and(blades.at(Vec3::Y * -11.5))
        }),
    ]
}

/// A riveted box, a smooth ball or a cut diamond.
pub fn dome(metal: Metal) -> Puppet {
    match metal {
        Metal::Rusty => {
            let rivet = |angle| ball(polar(angle + PI / 4.0, 5.9).with_z(5.6), 1.1).of(IVORY);
            // Rust alone would pass for one of the jungle's stones.
            let frame = block(Vec3::ZERO, vec3(8.0, 8.0, 2.0), 2.0).of(IVORY);
            let case = block(Vec3::ZERO, vec3(6.6, 6.6, 6.5), 3.4).of(RUST);
            frame.and(case).and_all(around(4).map(rivet))
        }
        Metal::Steel => ball(Vec3::ZERO, 7.2)
            .of(STEEL)
            .paint(block(Vec3::ZERO, vec3(9.0, 1.0, 9.0), 0.0), BLUE)
            .into(),
        Metal::Gold => {
            gem(Vec3::Z * 2.0, around(4).map(|angle| Vec2::from_angle(angle) * 9.5), 0.8)
                .of(GOLD)
                .into()
        }
    }
}
