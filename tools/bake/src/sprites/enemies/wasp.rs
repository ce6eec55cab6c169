//! A wasp with a spiked back, which warns against a stomp.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![centred("wasp", 32, 30).frames(6, 2).posed(wasp)]
}

fn wasp(cue: Cue) -> Puppet {
    let curl = cue.phase().sin() * 0.6;
    let mut abdomen = egg(vec3(-3., 1.5, 0.), vec3(6.6, 5.2, 5.)).rolled(-0.35).of(YELLOW);
    for x in [-6., -1.8] {
        abdomen = abdomen.paint(block(vec3(x, 2., 0.), vec3(1., 9., 9.), 0.).rolled(-0.3), SOOT);
    }
    let sting = limb(vec3(-7.5, 4.5, 0.), vec3(-10.5 + curl, 9., 0.), 1.7, 0.3).of(RED);
    let spike = |(x, y, lean): (f32, f32, f32)| {
        let root = vec3(x, y, 1.);
        let tip = root + polar(lean - FRAC_PI_2, 7.5);
        limb(root, tip, 2.2, 0.3).of(IVORY).paint(ball(tip, 3.2), RED)
    };
    let beat = [0.5, 0., -0.55][cue.frame % 3];
    let wing =
        egg(vec3(-4.6, 0., 0.), vec3(4.8, 1.9, 0.8)).of(ICE).roll(beat).at(vec3(1., -0.5, 7.));
    let legs =
        [1., 4.].map(|x| limb(vec3(x, 4., 2.), vec3(x - 1. - curl, 8., 2.), 0.8, 0.6).of(RED));
    abdomen
        .and(sting)
        .and(wing)
        .and_all(legs)
        .and_all([(-6., -1., -0.5), (-1.5, -2.5, -0.08), (4., -2., 0.25)].map(spike))
        .and(ball(vec3(5.5, 1., 3.), 4.3).of(YELLOW))
        .decal(vec3(6.5, 1.5, 8.), "kk...k wwkkkw wrk.rk .ww.w. ...... ..kkk.")
}
