//! A flying gun, in the same three makes as the turret.

use super::turret::dome;
use crate::sprites::{
    metal::{Metal, rotor},
    studio::*,
};

pub fn sprites() -> Vec<Sprite> {
    vec![centred("drone", 34, 26).frames(4, 2).rows(Metal::ALL.len()).posed(|cue| {
        let metal = Metal::of_row(cue);
        let engine =
            |side: f32| {
                let pod = limb(vec3(8.5, -1.5, 0.0), vec3(8.5, -5.0, 0.0), 2.0, 1.4)
                    .of(YELLOW)
                    .join(limb(Vec3::ZERO, vec3(8.0, -2.0, 0.0), 1.2, 1.2), STEEL, 0.0);
                let blades = rotor(cue.phase() / 2.0 + side * 0.4, 6.0, 2, SNOW);
                pod.and(blades.at(vec3(8.5, -7.5, 0.0))).sided(side)
            };
        let visor = block(vec3(0.5, -1.0, 5.0), vec3(3.8, 2.2, 1.5), 1.2).of(SOOT).join(
            egg(vec3(1.0, -1.0, 6.0), vec3(2.4, 1.7, 1.5)),
            metal.lamp(),
            0.0,
        );
        dome(metal)
            .scaled(0.72)
            .at(Vec3::NEG_Y)
            .and(visor)
            .and(metal.barrel(2.0, 10.0, 1.6).roll(FRAC_PI_2))
            .and_all(SIDES.map(engine))
    })]
}
