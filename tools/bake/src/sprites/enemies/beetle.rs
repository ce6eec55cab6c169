//! A rhinoceros beetle.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 34, 28);
    vec![
        plan("beetle_walk").frames(8, 4).posed(|cue| {
            let bob = Vec3::Y * 0.5 * (cue.phase() * 2.0).sin();
            let step = |offset: f32| {
                let (sin, cos) = (cue.phase() + offset).sin_cos();
                vec3(cos * 2.0, sin.min(0.0) * 1.8, 0.0)
            };
            body("kk.. wwkk wwkw wwkw .ww.").at(bob).and(legs(step))
        }),
        plan("beetle_skid").frames(4, 2).posed(|cue| {
            let brace = |offset: f32| vec3(3.5 + (cue.phase() + offset).sin(), 0.0, 0.0);
            body(".www. wwwww wwkww wwwww .www.").roll(-0.22).at(Vec3::Y * 0.5).and(legs(brace))
        }),
    ]
}

fn body(eye: &'static str) -> Puppet {
    let mut shell = egg(vec3(-2.0, -6.5, 0.0), vec3(8.0, 7.6, 6.5))
        .of(VIOLET)
        .cut(beyond(Vec3::Y * -3.6, Vec3::Y))
        .with(egg(vec3(-2.0, -4.4, 0.0), vec3(8.6, 1.2, 7.0)), 0.0);
    for (x, y, z) in [(-6.0, -8.0, 5.0), (-0.5, -7.5, 6.3), (-1.5, -12.5, 3.5)] {
        shell = shell.paint(ball(vec3(x, y, z), 1.6), YELLOW);
    }
    let horn = limb(vec3(9.0, -6.0, 1.0), vec3(12.0, -9.0, 1.0), 1.9, 1.4)
        .of(IVORY)
        .with(limb(vec3(12.0, -9.0, 1.0), vec3(11.5, -14.0, 1.0), 1.4, 0.5), 0.3);
    let head = ball(vec3(6.0, -5.8, 3.0), 4.2).of(BLUE);
    shell.and(horn).and(head).decal(vec3(7.0, -6.5, 8.0), eye)
}

fn legs(step: impl Fn(f32) -> Vec3) -> Puppet {
    let leg = |index: u8, side: f32| {
        let hip = vec3(f32::from(index) * 4.6 - 7.0 - side, -4.0, side * 4.5);
        let foot = hip.with_y(-1.0) + step((f32::from(index) + side / 2.0) * PI);
        let boot = if side > 0.0 { YELLOW } else { IRON };
        limb(hip, foot, 1.0, 0.8).of(IRON).join(limb(foot, foot + Vec3::X, 1.1, 1.0), boot, 0.0)
    };
    (0..3).flat_map(|index| SIDES.map(|side| leg(index, side))).collect()
}
