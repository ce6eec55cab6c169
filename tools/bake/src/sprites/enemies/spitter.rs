//! A toothy pitcher plant, which hides in an iron husk between shots.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 40, 40);
    vec![
        plan("spitter_shut").frames(4, 10).posed(|cue| plant(0.0).stretched(1.0 + 0.025 * cue.phase().sin())),
        plan("spitter_opening").frames(4, 4).posed(|cue| plant(0.2 + cue.time * 0.9)),
        plan("spitter_open").frames(4, 4).posed(|cue| plant(1.0 + 0.08 * cue.phase().sin())),
    ]
}

/// `open` runs from 0, shut in its husk, to about 1.
fn plant(open: f32) -> Puppet {
    let spots = [(-2.0, -9.0), (2.5, -6.0), (-2.0, -4.0), (2.0, -11.5)];
    let pitcher = egg(Vec3::Y * -6.5, vec3(5.6, 6.0, 4.5))
        .of(ORCHID)
        .with(limb(Vec3::Y * -8.0, vec3(-1.0, -16.0, 0.0), 3.6, 3.0), 1.0)
        .paint_all(spots.map(|(x, y)| disc(vec3(x, y, 4.0), 1.2, 4.0)), YELLOW);
    let husk = |side: f32| {
        let ribs = [-4.0, -8.5].map(|y| block(Vec3::Y * y, vec3(12.0, 0.5, 12.0), 0.0).rolled(-0.4));
        egg(Vec3::Y * -7.5, vec3(7.8, 9.5, 6.5))
            .of(STEEL)
            .cut(beyond(Vec3::X * 0.2, Vec3::NEG_X))
            .cut(beyond(Vec3::ZERO, Vec3::Y))
            .paint_all(ribs, IRON)
            .scaled(1.0 - open * 0.4)
            .roll(open * 1.0)
            .at(vec3(open * 3.0, open * -3.0, 0.0))
            .sided(side)
    };
    let leaf = |side: f32| egg(vec3(side * 5.0, -1.2, 5.0), vec3(5.0, 1.6, 3.0)).rolled(side * -0.15).of(LEAF);
    pitcher
        .and_all(SIDES.map(husk))
        .and_all(SIDES.map(leaf))
        .and(head(open).at(vec3(-5.0, -18.0 - open * 2.0, 2.0)))
}

/// The jaws, with their hinge at the origin.
fn head(open: f32) -> Puppet {
    let jaw = |side: f32, skin: Material| {
        let tooth = |x: f32| limb(vec3(x, side, 5.5), vec3(x, side * -2.2, 6.0), 1.3, 0.4).of(SNOW);
        egg(Vec3::X * 5.5, vec3(7.8, 5.6 - side * 1.2, 5.5))
            .of(skin)
            .cut(beyond(Vec3::ZERO, Vec3::Y * -side))
            .join(egg(vec3(5.5, side * 0.8, 0.0), vec3(8.2, 1.2, 6.0)), RED, 0.0)
            .and_all(spaced(3, 3.6 + side * 0.9, 10.6 + side * 0.9).map(tooth))
    };
    let horn = |x: f32| limb(vec3(x, -4.5, 0.0), vec3(x * 1.3 - 2.5, -9.0, 0.0), 1.7, 0.4).of(IVORY);
    let (lip, lid) = if open > 0.4 { (ORCHID, ORCHID) } else { (STEEL, STEEL) };
    let eye = if open > 0.4 { "kk.. wwkk wwkw" } else { "kkkk .yyk" };
    let lid = jaw(-1.0, lid).and_all([2.5, 7.5].map(horn)).decal(vec3(5.0, -4.0, 6.0), eye);
    ball(vec3(4.0, -1.0, -1.0), 4.0)
        .of(SOOT)
        .and(jaw(1.0, lip).roll(open * 0.25))
        .and(lid.roll(open * -0.7))
}
