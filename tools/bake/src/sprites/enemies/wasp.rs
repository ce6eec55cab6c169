//! A wasp with a spiked back, which warns against a stomp.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![centred("wasp", 32, 30).frames(6, 2).posed(wasp)]
}

fn wasp(cue: Cue) -> Puppet {
    let curl = cue.phase().sin() * 0.6;
    let mut abdomen = egg(vec3(-3.0, 1.5, 0.0), vec3(6.6, 5.2, 5.0)).rolled(-0.35).of(YELLOW);
    for x in [-6.0, -1.8] {
        abdomen =
            abdomen.paint(block(vec3(x, 2.0, 0.0), vec3(1.0, 9.0, 9.0), 0.0).rolled(-0.3), SOOT);
    }
    let sting = limb(vec3(-7.5, 4.5, 0.0), vec3(-10.5 + curl, 9.0, 0.0), 1.7, 0.3).of(RED);
    let spike = |(x, y, lean): (f32, f32, f32)| {
        let root = vec3(x, y, 1.0);
        let tip = root + polar(lean - FRAC_PI_2, 7.5);
        limb(root, tip, 2.2, 0.3).of(RED).paint(ball(tip, 3.0), IVORY)
    };
    let beat = [0.55, 0.1, -0.4][cue.frame % 3];
    let wing =
        egg(vec3(-4.6, 0.0, 0.0), vec3(4.2, 1.7, 0.8)).of(ICE).roll(beat).at(vec3(2.0, -0.5, 6.0));
    let legs = [1.0, 4.0]
        .map(|x| limb(vec3(x, 4.0, 2.0), vec3(x - 1.0 - curl, 8.0, 2.0), 0.8, 0.6).of(IRON));
    abdomen
        .and(sting)
        .and(wing)
        .and_all(legs)
        .and_all([(-6.0, -1.0, -0.5), (-1.5, -2.5, -0.08), (4.0, -2.0, 0.25)].map(spike))
        .and(ball(vec3(5.5, 1.0, 3.0), 4.3).of(YELLOW))
        .decal(vec3(6.5, 1.5, 8.0), "kk...k wwk.kw wkk.kk wkk.kk ...... ..kk..")
}
