//! The title: fat tangerine letters in front of a protractor.

use super::icons::leaf;
use crate::sprites::{props::pickups::tangerine, studio::*};

const TITLE: &str = "ARCTANGUTAN";
const ADVANCE: f32 = 27.0;
/// Half the width and height of a letter's skeleton.
const LETTER: Vec2 = vec2(8.2, 14.5);
/// The sunlit upper part of a letter.
const ZEST: Material = Material { ramp: [0xB83C10, 0xF88C0C, 0xFFC428, 0xFFF490], ..PEEL };
const GIRTH: f32 = 4.3;

pub fn sprites() -> Vec<Sprite> {
    vec![centred("logo", 320, 80).posed(|_| {
        let letters = TITLE.chars().enumerate().map(|(index, name)| {
            let from_middle = index as f32 - (TITLE.len() - 1) as f32 / 2.0;
            let bounce = SIDES[index % 2];
            let place = vec3(
                from_middle * ADVANCE,
                6.0 + from_middle.powi(2) * 0.24 + bounce,
                index as f32 * -2.0,
            );
            letter(name, index).roll(from_middle * 0.018 + bounce * 0.025).at(place)
        });
        let sprig = |side: f32| {
            let frond = |angle: f32| leaf(10.0).at(Vec3::X * 11.0).roll(side * angle - FRAC_PI_2);
            Puppet::from_iter([-0.7, 0.1, 0.85].map(frond)).at(vec3(side * 137.0, -5.0, -50.0))
        };
        protractor().at(vec3(0.0, 14.0, -60.0)).and_all(letters).and_all(SIDES.map(sprig))
    })]
}

/// Strokes through a square that runs from -1 to 1.
fn skeleton(name: char) -> Vec<Vec<Vec2>> {
    let line = |points: &[(f32, f32)]| points.iter().copied().map(Vec2::from).collect::<Vec<_>>();
    let arc = |centre: Vec2, radii: Vec2, from: f32, to: f32| {
        (0..=14)
            .map(|at| centre + Vec2::from_angle(from.lerp(to, at as f32 / 14.0)) * radii)
            .collect()
    };
    let bowl = |end: f32| arc(Vec2::X * 0.15, vec2(1.2, 1.0), -0.95, end);
    match name {
        'A' => vec![
            line(&[(-1.05, 1.0), (-0.95, -0.35)]),
            arc(Vec2::Y * -0.35, vec2(0.95, 0.65), PI, TAU),
            line(&[(0.95, -0.35), (1.05, 1.0)]),
            line(&[(-0.9, 0.35), (0.9, 0.35)]),
        ],
        'R' => vec![
            line(&[(0.0, -1.0), (-0.9, -1.0), (-0.9, 1.0)]),
            arc(vec2(0.0, -0.45), vec2(0.95, 0.55), -FRAC_PI_2, FRAC_PI_2),
            line(&[(-0.9, 0.1), (0.1, 0.1), (1.0, 1.0)]),
        ],
        'C' => vec![bowl(0.95 - TAU)],
        'G' => vec![bowl(0.8 - TAU), line(&[(1.0, 0.7), (1.0, 0.2), (0.4, 0.2)])],
        'T' => vec![line(&[(-1.05, -1.0), (1.05, -1.0)]), line(&[(0.0, -1.0), (0.0, 1.0)])],
        'N' => vec![line(&[(-0.95, 1.0), (-0.95, -1.0), (0.95, 1.0), (0.95, -1.0)])],
        'U' => vec![
            line(&[(-0.95, -1.0), (-0.95, 0.4)]),
            arc(Vec2::Y * 0.4, vec2(0.95, 0.6), PI, 0.0),
            line(&[(0.95, 0.4), (0.95, -1.0)]),
        ],
        _ => unreachable!("the title has no {name}"),
    }
}

fn letter(name: char, index: usize) -> Puppet {
    let strokes = skeleton(name);
    let tubes = |girth: f32, material| {
        let point = |at: Vec2| (at * LETTER).extend(0.0);
        let pairs = strokes.iter().flat_map(|stroke| stroke.windows(2));
        let seed = ball(point(strokes[0][0]), girth).of(material);
        pairs.fold(seed, |tubes, pair| {
            tubes.with(limb(point(pair[0]), point(pair[1]), girth, girth), 0.0)
        })
    };
    let mut face = tubes(GIRTH, PEEL).paint(beyond(Vec3::Y * -5.0, Vec3::NEG_Y), ZEST);
    // The first three letters are the arctic ones.
    if index < 3 {
        face = (-3..=3).fold(face, |face, at: i32| {
            let drip = 8.0 + scatter((at + 3) as u32 + index as u32 * 7) * 5.0;
            face.paint(egg(vec3(at as f32 * 4.5, -21.0, 0.0), vec3(4.5, drip, 30.0)), SNOW)
        });
    }
    let side =
        [1.5, 3.0].map(|drop| tubes(GIRTH + 0.3, DARK_FUR).at(vec3(drop * 0.3, drop, -14.0)));
    face.and_all(side).and(tubes(GIRTH + 2.0, SOOT).at(vec3(0.5, 2.0, -22.0)))
}

/// A graduated arc, with a ray that marks an angle on it.
fn protractor() -> Puppet {
    const RADIUS: f32 = 50.0;
    const ANGLE: f32 = -0.72;
    let mut scale = disc(Vec3::ZERO, RADIUS, 2.0)
        .of(TEAL)
        .cut(disc(Vec3::ZERO, RADIUS - 11.0, 9.0))
        .join(ring(Vec3::Z * 2.0, RADIUS, 1.6), GOLD, 0.0)
        .with(ring(Vec3::Z * 2.0, RADIUS - 11.0, 1.3), 0.0)
        .cut(beyond(Vec3::Y * -20.0, Vec3::Y));
    for (index, angle) in around(36).enumerate().skip(18) {
        let length = if index % 3 == 0 { 6.5 } else { 3.5 };
        scale = scale.paint(
            block(polar(angle, RADIUS - 2.0 - length / 2.0), vec3(length / 2.0, 0.75, 4.0), 0.0)
                .rolled(angle),
            SLATE,
        );
    }
    let ray = limb(Vec3::Z * 6.0, polar(ANGLE, 60.0).with_z(6.0), 1.8, 1.8).of(GOLD);
    scale.and(ray).and(tangerine(0.0).scaled(1.5).at(polar(ANGLE, 62.0).with_z(9.0)))
}
