//! A poison-dart frog: red and blue, because a green one would vanish in the jungle.

use crate::sprites::studio::*;

const STARE: &str = ".ww. wwkk wwkk .ww.";

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 34, 32).origin(17, 24);
    vec![
        plan("frog_sit").frames(8, 6).posed(|cue| {
            let eye = if cue.frame == 7 { ".... .... kkkk ...." } else { STARE };
            seated((cue.phase() * 2.0).sin().max(0.0), eye)
        }),
        plan("frog_crouch")
            .frames(2, 4)
            .posed(|cue| seated(1.0, ".... kkkk wwkk .ww.").stretched(0.84 - cue.time * 0.12)),
        plan("frog_leap").frames(2, 6).posed(|cue| {
            let kick = cue.time * 2.0;
            let hind = leg(
                [vec3(-3.0, -6.0, 4.0), vec3(-7.0, -4.0 - kick, 5.0), vec3(-10.0, 1.0 - kick, 5.0)],
                2.6,
                2.2,
            );
            let far = leg(
                [vec3(-2.0, -5.0, -3.0), vec3(-3.0, -2.0, -3.0), vec3(-6.0, 2.0, -3.0)],
                2.2,
                2.0,
            );
            let fore = leg(
                [vec3(3.0, -7.0, 5.0), vec3(6.0, -4.0, 6.0), vec3(9.0, -5.0 - kick, 6.0)],
                1.5,
                -0.3,
            );
            body(0.0, STARE).roll(-0.25).at(vec3(1.5, -1.5, 0.0)).and_all([hind, far, fore])
        }),
    ]
}

fn seated(croak: f32, eye: &'static str) -> Puppet {
    body(croak, eye).and_all([
        leg([vec3(-6.0, -3.0, 5.0), vec3(-3.5, -4.2, 7.0), vec3(-6.0, -1.0, 8.5)], 2.7, 0.0),
        leg([vec3(1.0, -4.5, 6.0), vec3(0.8, -3.0, 7.0), vec3(1.5, -1.0, 7.0)], 1.3, 0.0),
        leg([vec3(5.0, -5.0, -2.0), vec3(6.0, -3.0, -2.0), vec3(6.5, -1.0, -2.0)], 1.4, 0.0),
    ])
}

fn body(croak: f32, eye: &'static str) -> Puppet {
    let throat = egg(vec3(4.6, -4.8, 2.0), vec3(3.4, 2.0, 3.0) + croak * 1.3).of(IVORY);
    let bulge = |centre: Vec3| ball(centre, 3.0).of(RED).decal(centre + vec3(0.4, 0.0, 4.0), eye);
    limb(vec3(-3.5, -4.8, 0.0), vec3(0.0, -7.0, 0.0), 4.4, 4.8)
        .of(RED)
        .with(egg(vec3(3.6, -8.0, 1.0), vec3(6.2, 3.4, 5.0)), 1.0)
        .paint(ball(vec3(-3.5, -9.5, 2.5), 1.3), SOOT)
        .paint(ball(vec3(-6.5, -7.5, 2.0), 1.2), SOOT)
        .and(throat)
        .and_all([vec3(1.0, -12.5, 2.0), vec3(6.5, -12.5, 0.0)].map(bulge))
        .decal(vec3(5.0, -7.5, 7.0), "k....... .kkkkkkk")
}

fn leg([hip, knee, ankle]: [Vec3; 3], girth: f32, toe: f32) -> Piece {
    limb(hip, knee, girth, girth * 0.7)
        .of(BLUE)
        .with(limb(knee, ankle, girth * 0.55, 1.0), 0.3)
        .with(limb(ankle, ankle + polar(toe, girth + 1.0), 1.0, 1.1), 0.3)
}
