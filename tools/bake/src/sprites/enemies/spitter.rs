//! A toothy pitcher plant, which hides in an iron husk between shots.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 40, 40);
    vec![
        plan("spitter_shut")
            .frames(4, 10)
            .posed(|cue| plant(0.0).stretched(1.0 + 0.025 * cue.phase().sin())),
        plan("spitter_opening").frames(4, 4).posed(|cue| plant(0.2 + cue.time * 0.9)),
        plan("spitter_open").frames(4, 4).posed(|cue| plant(1.0 + 0.08 * cue.phase().sin())),
    ]
}

/// `open` runs from 0, shut in its husk, to about 1.
fn plant(open: f32) -> Puppet {
    let spots = [(-2.0, -8.5), (2.5, -6.0), (-2.0, -4.0)];
    let pitcher = egg(Vec3::Y * -6.5, vec3(5.2, 5.6, 4.5))
        .of(ORCHID)
        .with(limb(Vec3::Y * -8.0, vec3(-2.5, -16.0, 0.0), 3.0, 2.4), 1.0)
        .paint_all(spots.map(|(x, y)| disc(vec3(x, y, 4.0), 1.2, 4.0)), YELLOW);
    let peeled = |side: f32| {
        husk(side)
            .scaled(1.0 - open * 0.52)
            .roll(open * 1.05)
            .at(vec3(open * 2.5, open * -2.5, 0.0))
            .sided(side)
    };
    let leaf = |side: f32| {
        egg(vec3(side * 5.5, -1.4, 7.0), vec3(5.5, 1.7, 3.0)).rolled(side * -0.2).of(LEAF)
    };
    let head = head(open).scaled(0.55 + open.min(1.0) * 0.45);
    pitcher.and_all(SIDES.map(peeled)).and_all(SIDES.map(leaf)).and(head.at(vec3(
        -3.0 - open * 2.0,
        -14.0 - open * 4.5,
        0.0,
    )))
}

/// Half of a pointed bud, whose teeth lock with the other `side`'s.
fn husk(side: f32) -> Puppet {
    let seams =
        [-6.0, -12.0, -18.0].map(|y| block(Vec3::Y * y, vec3(14.0, 0.55, 12.0), 0.0).rolled(-0.5));
    let tooth = |y: f32| limb(vec3(1.6, y, 8.0), vec3(-1.6, y, 9.0), 1.4, 0.5).of(SNOW);
    egg(Vec3::Y * -10.5, vec3(8.4, 11.0, 7.5))
        .of(STEEL)
        .with(limb(Vec3::Y * -17.0, Vec3::Y * -26.0, 5.0, 0.8), 1.5)
        .cut(beyond(Vec3::ZERO, Vec3::NEG_X))
        .cut(beyond(Vec3::ZERO, Vec3::Y))
        .paint_all(seams, SOOT)
        .paint(beyond(Vec3::X * 2.8, Vec3::NEG_X), ORCHID)
        .and_all([-8.0, -15.0].map(|y| tooth(y + side * 1.75)))
}

/// The jaws, with their hinge at the origin.
fn head(open: f32) -> Puppet {
    let jaw = |side: f32| {
        let tooth = |x: f32| limb(vec3(x, side, 2.0), vec3(x, side * -2.6, 2.0), 1.4, 0.4).of(SNOW);
        egg(Vec3::X * 6.0, vec3(8.2, 5.8 - side * 1.2, 5.0))
            .of(ORCHID)
            .cut(beyond(Vec3::ZERO, Vec3::Y * -side))
            .join(egg(vec3(6.5, side * 0.8, 0.0), vec3(8.4, 1.3, 5.6)), YELLOW, 0.0)
            .and_all([8.5, 12.5].map(tooth))
    };
    let lid = jaw(-1.0).decal(vec3(5.0, -4.6, 6.0), "kk.. wwkk wwkw .ww.");
    ball(vec3(3.0, -1.0, -3.0), 4.6)
        .of(SOOT)
        .and(jaw(1.0).roll(open * 0.35))
        .and(lid.roll(open * -0.7))
}
