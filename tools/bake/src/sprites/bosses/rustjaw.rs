//! Rustjaw: an old boiler on legs, mostly mouth.

use super::{WHOLE, WRECKED, battered, eye};
use crate::sprites::studio::*;

const FLOOR: f32 = 22.0;

pub fn stomping(cue: Cue) -> Puppet {
    let (sway, beat) = cue.phase().sin_cos();
    let feet = SIDES.map(|side| vec3(side * 14.0, FLOOR - (sway * side).max(0.0) * 3.0, 0.0));
    let body = body(cue, 0.5 + 0.5 * beat).roll(sway * -0.04).at(Vec3::Y * (-4.0 - sway.abs()));
    body.and_all(feet.map(leg))
}

pub fn crouching(cue: Cue) -> Puppet {
    let body = body(cue, 0.0).stretched(0.9).at(vec3(cue.frame as f32, 2.0, 0.0));
    body.and_all(SIDES.map(|side| leg(vec3(side * 19.0, FLOOR, 0.0))))
}

pub fn leaping(cue: Cue) -> Puppet {
    let feet = SIDES.map(|side| vec3(side * 11.0 - 3.0, FLOOR + 5.0 + side * cue.time * 3.0, 0.0));
    body(cue, 1.5).stretched(1.05).at(Vec3::Y * -4.0).and_all(feet.map(leg))
}

fn leg(sole: Vec3) -> Puppet {
    let foot =
        egg(sole + vec3(1.0, -1.0, 3.0), vec3(8.0, 6.0, 7.0)).of(RUST).cut(beyond(sole, Vec3::Y));
    let claw = |x: f32| {
        limb(sole + vec3(x, -2.4, 9.0), sole + vec3(x + 2.0, -1.0, 12.0), 1.9, 0.8).of(IVORY)
    };
    limb(vec3(sole.x * 0.7, 8.0, 0.0), sole - Vec3::Y * 5.0, 4.5, 3.5)
        .of(IRON)
        .and(foot)
        .and_all([-3.0, 1.5, 6.0].map(claw))
}

/// `gape` is how wide the mouth is open, from 0 to about 1.
fn body(cue: Cue, gape: f32) -> Puppet {
    let mut skull = egg(vec3(0.0, -1.0, 0.0), vec3(22.0, 21.0, 17.0))
        .of(RUST)
        .cut(beyond(Vec3::Y * 1.5, Vec3::Y))
        .join(egg(Vec3::ZERO, vec3(23.5, 2.2, 19.0)), IRON, 0.0);
    for index in 0..9 - 3 * cue.row as u32 {
        let place = polar(-2.75 + index as f32 * 0.19, 19.5).with_z(3.0 + scatter(index) * 4.0);
        let drip = place + vec3(0.0, 2.0 + scatter(index + 20) * 5.0, 4.0);
        skull = skull.join(limb(place, drip, 3.6, 1.4), MOSS, 0.8);
    }
    let skull = battered(
        skull,
        [vec3(-15.0, -6.0, 12.0), vec3(7.0, -18.0, 9.0), vec3(-6.0, -17.0, 10.0)],
        cue,
    );
    let eyes = [
        eye(6.0, FIRE, IRON, 0.55, 0.4).at(vec3(-2.0, -8.5, 15.0)),
        match cue.row {
            WRECKED => eye(4.6, RED, IRON, 0.0, 0.0).roll(cue.phase()).at(vec3(15.0, -7.0, 17.0)),
            _ => eye(4.6, FIRE, IRON, 0.6, -0.4).at(vec3(11.5, -8.0, 13.0)),
        },
    ];
    let furnace = egg(vec3(0.0, 4.0, 0.0), vec3(19.0, 9.0, 14.0))
        .of(SOOT)
        .and(egg(vec3(4.0, 5.0, 9.0), vec3(12.0, 6.0, 6.0)).of(FIRE));
    let head = skull.and_all(eyes).and(chimney(cue)).roll(gape * -0.07).at(Vec3::Y * gape * -3.0);
    head.and(furnace).and(jaw(cue).roll(gape * 0.07).at(Vec3::Y * gape * 2.0))
}

fn jaw(cue: Cue) -> Puppet {
    let rim = |angle: f32, y: f32| vec3(3.0 + angle.sin() * 22.0, y, angle.cos() * 20.0);
    let scoop = egg(vec3(3.0, 6.0, 0.0), vec3(24.5, 13.0, 21.5))
        .of(RUST)
        .cut(beyond(Vec3::Y * 6.0, Vec3::NEG_Y))
        .join(egg(vec3(3.0, 7.0, 0.0), vec3(25.5, 2.4, 23.0)), IRON, 0.0);
    let teeth =
        (0..6).filter(|tooth| cue.row == WHOLE || tooth % (5 - cue.row) != 2).map(|tooth| {
            let angle = tooth as f32 * 0.36 - 0.6;
            let height = if tooth == 0 || tooth == 5 { 8.0 } else { 4.5 };
            limb(rim(angle, 5.0), rim(angle, 5.0 - height) + Vec3::Z, 2.7, 0.5).of(IVORY)
        });
    let rivets = (0..5).map(|at| ball(vec3(at as f32 * 7.0 - 9.0, 12.0, 19.0), 1.2).of(BRONZE));
    let hinge = disc(vec3(-18.0, 5.0, 16.0), 5.0, 1.5).of(BRONZE).join(
        ball(vec3(-18.0, 5.0, 17.0), 2.3),
        IRON,
        0.0,
    );
    scoop.and_all(teeth).and_all(rivets).and(hinge)
}

fn chimney(cue: Cue) -> Puppet {
    let flame = 3.0 + 2.0 * (cue.phase() * 2.0).cos() + cue.row as f32;
    rod(Vec3::ZERO, Vec3::Y * -11.0, 3.2)
        .of(IRON)
        .join(rod(Vec3::Y * -9.0, Vec3::Y * -12.0, 4.6), BRONZE, 0.0)
        .and(limb(Vec3::Y * -12.0, vec3(cue.phase().sin(), -12.0 - flame, 0.0), 2.8, 0.7).of(FIRE))
        .roll(-0.3 - 0.2 * cue.row as f32)
        .at(vec3(-10.0, -15.0, -5.0))
}
