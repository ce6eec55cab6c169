//! A poison-dart frog: red and blue, because a green one would vanish in the jungle.

use crate::sprites::studio::*;

const GLARE: &str = "kkkk yykk yykk .yy.";

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 34, 32).origin(17, 24);
    vec![
        plan("frog_sit").frames(8, 6).posed(|cue| {
            let eye = if cue.frame == 7 { ".... .... kkkk ...." } else { GLARE };
            seated((cue.phase() * 2.).sin().max(0.), eye)
        }),
        plan("frog_crouch")
            .frames(2, 4)
            .posed(|cue| seated(1., ".... kkkk yykk .yy.").stretched(0.84 - cue.time * 0.12)),
        plan("frog_leap").frames(2, 6).posed(|cue| {
            let kick = cue.time * 2.;
            let hind = leg(
                [vec3(-3., -6., 4.), vec3(-7., -4. - kick, 5.), vec3(-10., 1. - kick, 5.)],
                2.6,
                2.2,
            );
            let far = leg([vec3(-2., -5., -3.), vec3(-3., -2., -3.), vec3(-6., 2., -3.)], 2.2, 2.);
            let fore =
                leg([vec3(3., -7., 5.), vec3(6., -4., 6.), vec3(9., -5. - kick, 6.)], 1.5, -0.3);
            body(0., GLARE).roll(-0.25).at(vec3(1.5, -1.5, 0.)).and_all([hind, far, fore])
        }),
    ]
}

fn seated(croak: f32, eye: &'static str) -> Puppet {
    body(croak, eye).and_all([
        leg([vec3(-5., -3.5, 4.), vec3(-3., -5., 6.), vec3(-6., -1., 6.5)], 3.2, 0.),
        leg([vec3(2., -5.5, 5.), vec3(1.5, -3., 6.), vec3(2.5, -1., 6.)], 1.5, 0.),
        leg([vec3(5., -5., -2.), vec3(6., -3., -2.), vec3(6.5, -1., -2.)], 1.4, 0.),
    ])
}

fn body(croak: f32, eye: &'static str) -> Puppet {
    let throat = egg(vec3(4.6, -5., 2.), vec3(3., 2., 3.) + croak * 1.3).of(IVORY);
    limb(vec3(-3.5, -4.8, 0.), vec3(1., -7.5, 0.), 4.4, 4.8)
        .of(RED)
        .with(egg(vec3(4., -8.2, 1.), vec3(5.4, 3.2, 5.)), 1.)
        .with(ball(vec3(2., -12., 3.), 2.9), 0.5)
        .with(ball(vec3(7., -12., -1.), 2.6), 0.5)
        .paint(block(vec3(7., -7.5, 4.), vec3(5., 0.5, 5.), 0.), SOOT)
        .paint(ball(vec3(-3., -9.5, 2.5), 1.3), SOOT)
        .paint(ball(vec3(-6.5, -7., 2.), 1.2), SOOT)
        .and(throat)
        .decal(vec3(2.4, -12., 7.), eye)
        .decal(vec3(7.6, -12., 7.), if eye == GLARE { "kkk ykk ykk" } else { "... kkk ..." })
}

fn leg([hip, knee, ankle]: [Vec3; 3], girth: f32, toe: f32) -> Piece {
    limb(hip, knee, girth, girth * 0.7)
        .of(BLUE)
        .with(limb(knee, ankle, girth * 0.55, 1.), 0.3)
        .with(limb(ankle, ankle + polar(toe, girth + 1.), 1., 1.1), 0.3)
}
