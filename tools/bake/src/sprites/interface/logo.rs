//! The title: fat tangerine letters in front of a protractor.

use super::icons::leaf;
use crate::sprites::{props::pickups::tangerine, studio::*};

const TITLE: &str = "ARCTANGUTAN";
const ADVANCE: f32 = 27.;
/// Half the width and height of a letter's skeleton.
const LETTER: Vec2 = vec2(8., 13.5);
const GIRTH: f32 = 4.7;

pub fn sprites() -> Vec<Sprite> {
    vec![centred("logo", 320, 80).posed(|_| {
        let letters = TITLE.chars().enumerate().map(|(index, name)| {
            let from_middle = index as f32 - (TITLE.len() - 1) as f32 / 2.;
            let bounce = SIDES[index % 2];
            let place = vec3(
                from_middle * ADVANCE,
                5. + from_middle.powi(2) * 0.3 + bounce,
                -(index as f32),
            );
            letter(name, index).roll(from_middle * 0.018 + bounce * 0.025).at(place)
        });
        let sprig = |side: f32| {
            let frond = |angle: f32| leaf(10.).at(Vec3::X * 11.).roll(side * angle - FRAC_PI_2);
            Puppet::from_iter([-0.7, 0.1, 0.85].map(frond)).at(vec3(side * 137., -2., -22.))
        };
        protractor().at(vec3(0., 14., -40.)).and_all(letters).and_all(SIDES.map(sprig))
    })]
}

/// Strokes through a square that runs from -1 to 1.
fn skeleton(name: char) -> Vec<Vec<Vec2>> {
    let line = |points: &[(f32, f32)]| points.iter().copied().map(Vec2::from).collect::<Vec<_>>();
    let arc = |centre: Vec2, radii: Vec2, from: f32, to: f32| {
        (0..=14)
            .map(|at| centre + Vec2::from_angle(from.lerp(to, at as f32 / 14.)) * radii)
            .collect()
    };
    let bowl = |end: f32| arc(Vec2::X * 0.15, vec2(1.2, 1.), -0.95, end);
    match name {
        'A' => vec![
            line(&[(-1.1, 1.), (-0.15, -1.), (0.15, -1.), (1.1, 1.)]),
            line(&[(-0.8, 0.5), (0.8, 0.5)]),
        ],
        'R' => vec![
            line(&[(0., -1.), (-0.9, -1.), (-0.9, 1.)]),
            arc(vec2(0., -0.45), vec2(0.95, 0.55), -FRAC_PI_2, FRAC_PI_2),
            line(&[(-0.9, 0.1), (0.1, 0.1), (1., 1.)]),
        ],
        'C' => vec![bowl(0.95 - TAU)],
        'G' => vec![bowl(0.8 - TAU), line(&[(1., 0.7), (1., 0.2), (0.4, 0.2)])],
        'T' => vec![line(&[(-1.15, -1.), (1.15, -1.)]), line(&[(0., -1.), (0., 1.)])],
        'N' => vec![line(&[(-0.95, 1.), (-0.95, -1.), (0.95, 1.), (0.95, -1.)])],
        'U' => vec![
            line(&[(-0.95, -1.), (-0.95, 0.4)]),
            arc(Vec2::Y * 0.4, vec2(0.95, 0.6), PI, 0.),
            line(&[(0.95, 0.4), (0.95, -1.)]),
        ],
        _ => unreachable!("the title has no {name}"),
    }
}

fn letter(name: char, index: usize) -> Puppet {
    let strokes = skeleton(name);
    let tubes = |girth: f32, material| {
        let point = |at: Vec2| (at * LETTER).extend(0.);
        let pairs = strokes.iter().flat_map(|stroke| stroke.windows(2));
        let seed = ball(point(strokes[0][0]), girth).of(material);
        pairs.fold(seed, |tubes, pair| {
            tubes.with(limb(point(pair[0]), point(pair[1]), girth, girth), 0.)
        })
    };
    let mut face = tubes(GIRTH, PEEL);
    // The first three letters are the arctic ones.
    if index < 3 {
        face = (-3..=3).fold(face, |face, at: i32| {
            let drip = 8.5 + scatter((at + 3) as u32 + index as u32 * 7) * 5.;
            face.paint(egg(vec3(at as f32 * 4.5, -21., 0.), vec3(4.5, drip, 30.)), SNOW)
        });
    }
    let side = [1.5, 3.].map(|drop| tubes(GIRTH + 0.3, RED).at(vec3(drop * 0.3, drop, -14.)));
    face.and_all(side).and(tubes(GIRTH + 2., SOOT).at(vec3(0.5, 2., -22.)))
}

/// A graduated arc, with a ray that marks an angle on it.
fn protractor() -> Puppet {
    const RADIUS: f32 = 50.;
    const ANGLE: f32 = -0.72;
    let mut scale = disc(Vec3::ZERO, RADIUS, 2.)
        .of(TEAL)
        .cut(disc(Vec3::ZERO, RADIUS - 11., 9.))
        .join(ring(Vec3::Z * 2., RADIUS, 1.6), GOLD, 0.)
        .with(ring(Vec3::Z * 2., RADIUS - 11., 1.3), 0.)
        .cut(beyond(Vec3::ZERO, Vec3::Y));
    for (index, angle) in around(48).enumerate().skip(24) {
        let length = if index % 3 == 0 { 6. } else { 2.5 };
        scale = scale.paint(
            block(polar(angle, RADIUS - 2. - length / 2.), vec3(length / 2., 0.6, 4.), 0.)
                .rolled(angle),
            SNOW,
        );
    }
    let ray = limb(Vec3::Z * 6., polar(ANGLE, 60.).with_z(6.), 1.8, 1.8).of(GOLD);
    scale.and(ray).and(tangerine(0.).scaled(1.5).at(polar(ANGLE, 62.).with_z(9.)))
}
