//! A walrus gunner. Its shield has the same cell and origin, and is drawn over it.

use crate::sprites::{metal::Metal, studio::*};

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 48, 38);
    vec![
        plan("walrus_stand").frames(8, 8).posed(|cue| walrus(0.0, cue.phase().sin())),
        plan("walrus_fire").frames(3, 4).posed(|cue| walrus([3.0, 2.0, 1.0][cue.frame], -1.0)),
        plan("walrus_shield").posed(|_| shield()),
    ]
}

fn walrus(recoil: f32, breath: f32) -> Puppet {
    let tail =
        |y: f32| limb(vec3(-11.0, -2.5, 0.0), vec3(-16.0, y - breath, 1.0), 1.6, 1.8).of(HIDE);
    let body = egg(vec3(-3.0, -7.0, 0.0), vec3(9.5, 8.0 + breath * 0.3, 7.0))
        .of(HIDE)
        .with(limb(vec3(-2.0, -9.0, 0.0), vec3(-1.0 - recoil, -17.0, 0.0), 6.8, 5.4), 2.0)
        .cut(beyond(Vec3::ZERO, Vec3::Y))
        .paint(block(vec3(-3.0, -9.0, 0.0), vec3(14.0, 1.2, 12.0), 0.0).rolled(0.9), RED);
    let gun = Metal::Rusty.barrel(0.0, 20.0, 1.9).at(vec3(-recoil, -11.0, 4.0));
    let flipper = limb(vec3(-5.0, -9.0, 7.5), vec3(1.0 - recoil, -5.0, 9.0), 2.0, 2.4).of(HIDE);
    body.and_all([-2.5, -6.5].map(tail)).and(gun).and(flipper).and(head().at(vec3(
        -0.5 - recoil,
        -20.0 + (breath * 0.6).round(),
        4.0,
    )))
}

fn head() -> Puppet {
    let jowl = |x: f32| {
        let tusk = limb(vec3(x, 3.5, 6.0), vec3(x + 0.3, 10.5, 7.5), 1.3, 0.6).of(SNOW);
        egg(vec3(x, 2.2, 5.5), vec3(2.8, 2.2, 2.4)).of(SKIN).and(tusk)
    };
    let cap = egg(vec3(-0.5, -3.6, 0.0), vec3(5.6, 4.2, 5.6))
        .of(RED)
        .cut(beyond(Vec3::Y * -3.6, Vec3::Y))
        .join(egg(vec3(0.5, -3.8, 0.0), vec3(6.8, 1.0, 6.4)), GOLD, 0.0)
        .with(limb(vec3(-0.5, -7.0, 0.0), vec3(-0.5, -10.5, 0.0), 1.3, 0.5), 0.0);
    ball(Vec3::ZERO, 5.4)
        .of(HIDE)
        .and_all([0.4, 4.8].map(jowl))
        .and(cap)
        .decal(vec3(2.0, -1.5, 7.0), "wwk.wk wwk.wk")
        .decal(vec3(2.6, 0.6, 9.0), "kkk .k.")
}

fn shield() -> Puppet {
    let stripes =
        spaced(4, -10.5, 10.5).map(|y| block(Vec3::Y * y, vec3(12.0, 1.4, 9.0), 0.0).rolled(-0.5));
    let face = block(Vec3::Z, vec3(5.2, 11.0, 1.4), 1.2).of(YELLOW).paint_all(stripes, SOOT);
    block(Vec3::ZERO, vec3(7.2, 13.0, 1.6), 1.6)
        .of(STEEL)
        .and(face)
        .yaw(0.95)
        .at(vec3(11.5, -13.0, 14.0))
}
