//! The Sextant: a golden eye inside turning armillary rings.

use super::{WRECKED, battered, eye};
use crate::sprites::studio::*;

pub fn turning(cue: Cue) -> Puppet {
    let orb = battered(
        ball(Vec3::ZERO, 17.0).of(GOLD),
        [vec3(-12.0, 8.0, 9.0), vec3(10.0, -11.0, 8.0), vec3(9.0, 12.0, 8.0)],
        cue,
    );
    let blink = [0.3, 0.55, 0.15][cue.row] + if cue.frame == 20 { 0.7 } else { 0.0 };
    let iris = if cue.row == WRECKED { FIRE } else { PLASMA };
    let eye = eye(10.5, iris, GOLD, blink, 0.0).at(Vec3::Z * 11.0);
    let socket = ring(Vec3::Z * 13.0, 11.3, 1.4).of(RED);
    // The inner rings only rock, so that they never stop across the eye.
    let hoop = |lean: f32, lag: f32, material| {
        let jewel = |angle| ball(polar(angle + cue.phase() / 3.0, 23.0), 2.7).of(NEON);
        let hoop = broken(ring(Vec3::ZERO, 23.0, 1.5).of(material), cue.row / WRECKED);
        hoop.and_all(around(3).map(jewel)).pitch(0.8 + 0.28 * (cue.phase() + lag).sin()).roll(lean)
    };
    orb.and(eye)
        .and(socket)
        .and(hoop(cue.phase() + 0.6, 0.0, BRONZE))
        .and(hoop(-cue.phase() - 0.6, PI, IVORY))
        .and(dial(cue).roll(if cue.row == 0 { cue.phase() / 4.0 } else { cue.phase() }))
}

/// The graduated outer ring, with a point at each quarter.
fn dial(cue: Cue) -> Puppet {
    let mut band = disc(Vec3::ZERO, 30.0, 1.5).of(GOLD).cut(disc(Vec3::ZERO, 25.5, 9.0));
    for angle in around(24) {
        band = band.paint(block(polar(angle, 26.0), vec3(2.4, 0.65, 5.0), 0.0).rolled(angle), RUST);
    }
    let point = |angle: f32| {
        let kite = [vec2(8.0, 0.0), vec2(0.0, 4.5), vec2(-4.0, 0.0), vec2(0.0, -4.5)];
        gem(Vec3::ZERO, kite, 0.8)
            .of(GOLD)
            .and(ball(Vec3::Z * 3.0, 1.8).of(RED))
            .at(vec3(29.0, 0.0, 2.0))
            .roll(angle)
    };
    broken(band, cue.row).and_all(around(4).skip(cue.row).map(point))
}

/// Bites `gaps` pieces out of a ring.
fn broken(ring: Piece, gaps: usize) -> Piece {
    around(4).take(gaps).fold(ring, |ring, angle| ring.cut(ball(polar(angle, 26.0), 8.0)))
}
