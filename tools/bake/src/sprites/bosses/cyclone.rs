//! Cyclone: a frosted steel orb with one eye, hanging from a rotor.

use super::{WRECKED, battered, eye};
use crate::sprites::{metal::rotor, studio::*};

const RADIUS: f32 = 21.;

pub fn hovering(cue: Cue) -> Puppet {
    let mut hull = ball(Vec3::ZERO, RADIUS)
        .of(STEEL)
        .paint(block(Vec3::Y * 2., vec3(30., 2.5, 30.), 0.), BLUE)
        .paint(block(vec3(2., 14.5, 15.), vec3(9., 2.6, 9.), 2.), SOOT);
    for index in 0..9 - 3 * cue.row as u32 {
        let place = polar(-2.5 + index as f32 * 0.23, 17.5).with_z(6.);
        hull = hull.join(ball(place, 4. + scatter(index) * 1.5), SNOW, 1.);
    }
    let hull =
        battered(hull, [vec3(-14., 8., 13.5), vec3(13., -13., 10.), vec3(-13., -10., 13.)], cue);
    let grille = (0..5)
        .map(|bar| block(vec3(bar as f32 * 3. - 4., 14.5, 15.), vec3(1., 2., 1.), 0.4).of(SNOW));
    let socket = ring(vec3(2., -1., 18.), 11., 1.9).of(IRON);
    let iris = if cue.row == WRECKED { RED } else { NEON };
    let eye = eye(10.5, iris, STEEL, [0.5, 0.68, 0.3][cue.row], 0.22).at(vec3(2., -1., 17.));
    let mast = rod(Vec3::Y * -18., Vec3::Y * -29., 2.2)
        .of(IRON)
        .with(rod(Vec3::Y * -18., Vec3::Y * -24., 5.5), 1.);
    let wobble = cue.row as f32 * 0.06 * cue.phase().sin();
    let blades = rotor(cue.phase() * 2. / 3., 33., 3, STEEL).roll(wobble).at(Vec3::Y * -30.);
    hull.and(socket)
        .and(eye)
        .and(mast)
        .and(blades)
        .and_all(grille)
        .and_all(SIDES.map(|side| jet(cue).roll(side * -0.25).at(vec3(side * 23., 2., 4.))))
        .and_all((0..7).step_by(cue.row + 1).map(icicle))
}

fn jet(cue: Cue) -> Puppet {
    let flame = 15. + 2.5 * (cue.phase() * 4.).sin();
    limb(Vec3::Y * -4., Vec3::Y * 3., 3.6, 4.6)
        .of(STEEL)
        .paint(beyond(Vec3::Y * -3., Vec3::NEG_Y), BLUE)
        .join(rod(Vec3::Y * 5., Vec3::Y * 8., 4.), IRON, 0.)
        .and(limb(Vec3::Y * 8., Vec3::Y * flame, 3., 0.6).of(NEON))
}

fn icicle(index: u32) -> Piece {
    let root = polar(0.85 + index as f32 * 0.24, RADIUS - 1.5).with_z(4.);
    limb(root, root + Vec3::Y * (6. + scatter(index + 3) * 6.), 2.4, 0.4).of(ICE)
}
