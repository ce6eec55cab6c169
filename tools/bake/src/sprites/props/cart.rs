//! The mine cart. Its rows are its back and its front, so that a rider can be drawn between them.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![standing("cart", 38, 26).frames(4, 2).rows(2).posed(|cue| match cue.row {
        0 => back(),
        _ => front(cue),
    })]
}

fn back() -> Puppet {
    block(Vec3::Y * -13.0, vec3(12.5, 4.0, 1.0), 0.5)
        .of(SLATE)
        .and(limb(vec3(-13.0, -17.0, 1.0), vec3(13.0, -17.0, 1.0), 1.1, 1.1).of(STEEL))
}

fn front(cue: Cue) -> Puppet {
    let flare = |side: f32| beyond(vec3(side * 14.5, -14.0, 0.0), vec3(side, 0.3, 0.0));
    let straps = SIDES.map(|side| block(vec3(side * 7.5, -9.0, 0.0), vec3(1.2, 9.0, 9.0), 0.0));
    let tub = block(Vec3::Y * -9.5, vec3(15.0, 6.0, 5.0), 3.0)
        .of(RED)
        .cut(flare(-1.0))
        .cut(flare(1.0))
        .paint_all(straps, IRON);
    let lip = [(-14.0, -16.0), (-11.0, -14.4), (11.0, -14.4), (14.0, -16.0)]
        .map(|(x, y)| vec3(x, y, 5.5));
    let wheel = |side: f32| {
        let spoke = |angle: f32| limb(polar(angle, -3.0), polar(angle, 3.0), 0.7, 0.7).of(YELLOW);
        disc(Vec3::NEG_Z, 3.5, 0.6)
            .of(SOOT)
            .join(ring(Vec3::ZERO, 3.3, 0.9), STEEL, 0.0)
            .and_all([0.0, FRAC_PI_2].map(spoke))
            .roll(cue.phase() / 4.0)
            .at(vec3(side * 8.0, -4.0, 8.0))
    };
    tub.and(strand(&lip, 1.4, 1.4, STEEL))
        .and_all(SIDES.map(wheel))
        .and(ball(vec3(13.5, -10.5, 5.0), 2.2).of(FIRE))
        .decal(vec3(0.0, -9.5, 6.0), "yy.yy. .yy.yy yy.yy.")
}
