//! Cyclone: a frosted steel orb with one eye, hanging from a rotor.

use super::{WRECKED, battered, eye};
use crate::sprites::{metal::rotor, studio::*};

const RADIUS: f32 = 21.0;

pub fn hovering(cue: Cue) -> Puppet {
    let mut hull = ball(Vec3::ZERO, RADIUS)
        .of(STEEL)
        .paint(beyond(Vec3::Y * 3.0, Vec3::Y), BLUE)
        .paint(block(Vec3::Y * 3.0, vec3(30.0, 1.0, 30.0), 0.0), IRON)
        .paint(block(vec3(2.0, 14.5, 15.0), vec3(9.0, 2.6, 9.0), 2.0), SOOT);
    for index in 0..9 - 3 * cue.row as u32 {
        let place = polar(-2.5 + index as f32 * 0.23, 17.5).with_z(6.0);
        hull = hull.join(ball(place, 4.0 + scatter(index) * 1.5), SNOW, 1.0);
    }
    let hull = battered(
        hull,
        [vec3(-14.0, 8.0, 13.5), vec3(13.0, -13.0, 10.0), vec3(-13.0, -10.0, 13.0)],
        cue,
    );
    let grille = (0..5).map(|bar| {
        block(vec3(bar as f32 * 3.0 - 4.0, 14.5, 15.0), vec3(1.0, 2.0, 1.0), 0.4).of(SNOW)
    });
    let socket = ring(vec3(2.0, -1.0, 18.0), 11.0, 1.9).of(IRON);
    let iris = if cue.row == WRECKED { RED } else { NEON };
    let eye = eye(10.5, iris, BLUE, [0.62, 0.75, 0.35][cue.row], 0.22).at(vec3(2.0, -1.0, 17.0));
    let mast = rod(Vec3::Y * -18.0, Vec3::Y * -29.0, 2.2)
        .of(IRON)
        .with(rod(Vec3::Y * -18.0, Vec3::Y * -24.0, 5.5), 1.0);
    let wobble = cue.row as f32 * 0.06 * cue.phase().sin();
    let blades = rotor(cue.phase() * 2.0 / 3.0, 33.0, 3, STEEL).roll(wobble).at(Vec3::Y * -30.0);
    hull.and(socket)
        .and(eye)
        .and(mast)
        .and(blades)
        .and_all(grille)
        .and_all(SIDES.map(|side| jet(cue).roll(side * -0.25).at(vec3(side * 23.0, 2.0, 4.0))))
        .and_all((0..7).step_by(cue.row + 1).map(icicle))
}

fn jet(cue: Cue) -> Puppet {
    let flame = 15.0 + 2.5 * (cue.phase() * 4.0).sin();
    limb(Vec3::Y * -4.0, Vec3::Y * 3.0, 3.6, 4.6)
        .of(STEEL)
        .paint(beyond(Vec3::Y * -3.0, Vec3::NEG_Y), BLUE)
        .join(rod(Vec3::Y * 5.0, Vec3::Y * 8.0, 4.0), IRON, 0.0)
        .and(limb(Vec3::Y * 8.0, Vec3::Y * flame, 3.0, 0.6).of(NEON))
}

fn icicle(index: u32) -> Piece {
    let root = polar(0.85 + index as f32 * 0.24, RADIUS - 1.5).with_z(4.0);
    limb(root, root + Vec3::Y * (6.0 + scatter(index + 3) * 6.0), 2.4, 0.4).of(ICE)
}
