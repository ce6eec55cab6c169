//! A porcupine, whose quills have the red tips of the spike traps.

use crate::sprites::studio::*;

const MIDDLE: Vec3 = vec3(-1.5, -6.5, 0.0);

pub fn sprites() -> Vec<Sprite> {
    vec![standing("porcupine_walk", 38, 28).frames(8, 4).posed(|cue| {
        let foot = |(x, lag): (f32, f32)| {
            let (sin, cos) = (cue.phase() + lag).sin_cos();
            egg(
                vec3(x + cos * 2.0, -1.2 + sin.min(0.0) * 1.6, 6.0 - lag * 2.0),
                vec3(2.2, 1.3, 1.5),
            )
            .of(SKIN)
        };
        let feet = [(-5.0, 0.0), (-3.0, PI), (3.0, PI), (4.5, 0.0)].map(foot);
        body(cue).at(Vec3::Y * 0.5 * (cue.phase() * 2.0).sin()).and_all(feet)
    })]
}

fn body(cue: Cue) -> Puppet {
    let quill = |angle: f32, length: f32, depth: f32| {
        let angle = angle + 0.06 * (cue.phase() * 2.0 + angle * 3.0).sin();
        let tip = MIDDLE + polar(angle, length).with_z(depth + 1.0);
        limb(MIDDLE + polar(angle, length - 8.0).with_z(depth), tip, 2.1, 0.45)
            .of(SNOW)
            .paint(ball(tip, 2.6), RED)
    };
    let head = ball(vec3(6.0, -6.0, 5.0), 3.9)
        .of(SKIN)
        .with(limb(vec3(7.0, -5.0, 5.0), vec3(11.0, -4.5, 5.0), 2.6, 1.3), 0.6)
        .join(ball(vec3(12.0, -5.0, 5.5), 1.4), SOOT, 0.0);
    egg(MIDDLE, vec3(7.8, 5.6, 5.5))
        .of(MAGPIE)
        .and_all(spaced(7, -3.35, -0.65).map(|angle| quill(angle, 14.0, 0.0)))
        .and_all(spaced(4, -3.25, -1.4).map(|angle| quill(angle, 8.5, 4.6)))
        .and(head)
        .decal(vec3(6.5, -7.0, 9.0), "kk.. wwkk wwkw .ww.")
}
