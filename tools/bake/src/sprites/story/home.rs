//! The hero's tree, and the Golden Tangerine that grows on it.

use crate::sprites::{interface::icons::leaf, props::pickups::tangerine, studio::*};

/// The masses of leaves in the crown: x, y, z and radius.
const BOUGHS: [[f32; 4]; 8] = [
    [-6.0, -119.0, -8.0, 18.0],
    [20.0, -115.0, -6.0, 16.0],
    [-30.0, -109.0, -4.0, 16.0],
    [39.0, -99.0, 0.0, 14.0],
    [-41.0, -90.0, 2.0, 13.0],
    [-16.0, -97.0, 8.0, 15.0],
    [11.0, -100.0, 10.0, 15.0],
    [-43.0, -62.0, 2.0, 8.0],
];

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("golden_tangerine", 36, 36).frames(12, 4).posed(golden),
        standing("home_tree", 124, 148)
            .posed(|_| timber().and(hammock()).and_all((0..).zip(BOUGHS).map(bough))),
    ]
}

fn golden(cue: Cue) -> Puppet {
    let glint = [
        "w",
        ".w. www .w.",
        "...w... ...w... ..yyy.. wwywyww ..yyy.. ...w... ...w...",
        ".w. www .w.",
    ];
    let twinkle = polar((cue.frame / 4) as f32 * 2.3 - 2.4, 11.0).with_z(20.0);
    egg(Vec3::Y, vec3(11.0, 9.8, 10.0))
        .of(GOLD)
        .cut(ball(Vec3::Y * -10.0, 2.4))
        .and(limb(Vec3::Y * -7.0, vec3(-0.5, -11.0, 0.0), 1.2, 1.0).of(WOOD))
        .and(
            leaf(4.8)
                .at(Vec3::X * 5.5)
                .roll(-0.3 + 0.12 * cue.phase().sin())
                .at(vec3(0.0, -9.5, 6.0)),
        )
        .decal(twinkle, glint[cue.frame % 4])
}

fn timber() -> Puppet {
    // The grain runs along x, so each limb is moulded lying down and then stood up.
    let grown = |points: &[(f32, f32)], from: f32, to: f32| {
        let points = Vec::from_iter(points.iter().map(|&(x, y)| vec3(-y, x, 0.0)));
        strand(&points, from, to, WOOD).cut(beyond(Vec3::ZERO, Vec3::NEG_X)).roll(-FRAC_PI_2)
    };
    grown(
        &[(-20.0, 0.0), (-23.0, -22.0), (-21.0, -46.0), (-13.0, -70.0), (-10.0, -95.0)],
        11.0,
        6.0,
    )
    .and(grown(&[(-23.0, -12.0), (-32.0, -3.0), (-43.0, 0.0)], 7.0, 2.0))
    .and(grown(&[(-19.0, -12.0), (-10.0, -3.0), (1.0, 0.0)], 7.0, 2.0))
    .and(grown(
        &[(-16.0, -62.0), (4.0, -76.0), (28.0, -79.0), (48.0, -76.0), (54.0, -84.0)],
        6.0,
        2.2,
    ))
    .and(grown(&[(-22.0, -46.0), (-35.0, -54.0), (-43.0, -62.0)], 4.0, 2.0))
    .and(grown(&[(-15.0, -68.0), (-30.0, -80.0), (-38.0, -92.0)], 4.5, 2.5))
    .and(egg(vec3(-22.0, -22.0, 9.0), vec3(2.6, 4.2, 2.0)).of(SOOT))
}

fn hammock() -> Puppet {
    let hem = |x: f32| vec3(17.0 + x, -27.0 - (x / 25.0).powi(2) * 11.0, 4.0);
    let thread = |x: f32| {
        let stripe = if (x + 25.0) % 10.0 < 5.0 { RED } else { IVORY };
        let sag = Vec3::Y * 6.0 * (1.0 - (x / 25.0).powi(2));
        (limb(hem(x) - sag * 0.3, hem(x) + sag, 1.5, 1.5), stripe)
    };
    let cloth = spaced(41, -25.0, 25.0)
        .map(thread)
        .fold(ball(hem(-25.0), 1.5).of(RED), |cloth, (thread, stripe)| {
            cloth.join(thread, stripe, 1.0)
        });
    let lashing =
        [hem(-25.0), vec3(-14.0, -42.0, 8.0), vec3(-22.0, -41.0, 10.0), vec3(-30.0, -43.0, 5.0)];
    cloth.and(strand(&lashing, 0.9, 0.9, IVORY)).and(strand(
        &[hem(25.0), vec3(47.0, -58.0, 4.0), vec3(48.0, -79.0, 4.0)],
        0.9,
        0.9,
        IVORY,
    ))
}

fn bough((seed, [x, y, z, radius]): (u32, [f32; 4])) -> Puppet {
    /// The turn between one leaf and the next, which spreads them evenly.
    const GOLDEN_ANGLE: f32 = 2.4;
    let count = (radius * radius / 6.0) as u32;
    let sprig = |index: u32| {
        let (angle, out) = (index as f32 * GOLDEN_ANGLE, (index as f32 / count as f32).sqrt());
        let place =
            polar(angle, out * radius * 0.92).with_z((1.0 - out * out).sqrt() * radius * 0.7);
        let droop = (place.truncate() + Vec2::Y * radius * 0.7).to_angle();
        let tilt = 0.9 * place.y / radius;
        leaf(4.6)
            .roll(droop + scatter(seed * 99 + index) - 0.5)
            .pitch(tilt)
            .at(place * vec3(1.1, 0.85, 1.0))
    };
    let fruit = |index: u32| {
        let place = polar(seed as f32 * 1.9 + index as f32 * 2.8, radius * 0.5);
        tangerine(0.0).scaled(0.62).at(place.with_z(radius * 0.8))
    };
    egg(Vec3::ZERO, vec3(1.05, 0.8, 0.6) * radius)
        .of(MOSS)
        .and_all((0..count).map(sprig))
        .and_all((0..1 + seed % 2).map(fruit))
        .at(vec3(x, y, z))
}
