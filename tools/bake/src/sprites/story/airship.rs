//! The Baron's airship, and the claw that it lowers.

use crate::sprites::{metal::rotor, studio::*};

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("airship", 104, 72).frames(4, 2).posed(|cue| envelope().and(gondola(cue))),
        // Its origin is the middle of what it grips, and its frames run from open to shut.
        centred("airship_claw", 48, 48).frames(4, 4).posed(|cue| claw(0.5 - cue.time * 2.0 / 3.0)),
    ]
}

fn envelope() -> Puppet {
    const MIDDLE: Vec3 = vec3(2.0, -13.0, 0.0);
    let hoop = |x: f32| block(MIDDLE + Vec3::X * x, vec3(1.0, 30.0, 30.0), 0.0);
    let bag = egg(MIDDLE, vec3(43.0, 19.0, 17.0))
        .of(VIOLET)
        .paint(egg(MIDDLE, vec3(44.5, 14.5, 80.0)), IVORY)
        .paint(egg(MIDDLE, vec3(44.5, 10.5, 80.0)), VIOLET)
        .paint_all([-24.0, 24.0].map(hoop), GOLD)
        .paint(beyond(MIDDLE + Vec3::X * 37.0, Vec3::X), GOLD)
        .join(limb(MIDDLE + Vec3::X * 41.0, MIDDLE + Vec3::X * 48.0, 2.6, 0.5), GOLD, 0.0);
    let fin = |side: f32| {
        let outline = [(10.0, 0.0), (-2.0, 11.0), (-11.0, 11.0), (-6.0, -6.0)];
        gem(MIDDLE + vec3(-37.0, side * 8.0, 0.0), outline.map(|(x, y)| vec2(x, y * side)), 0.4)
            .of(RED)
    };
    let badge = MIDDLE + Vec3::Z * 18.0;
    let crest =
        [vec3(-4.0, -4.0, 2.0), vec3(0.0, 5.0, 2.0), vec3(4.0, -4.0, 2.0)].map(|at| at + badge);
    bag.and_all(SIDES.map(fin))
        .and(disc(badge, 8.5, 1.0).of(SLATE).join(ring(badge, 8.5, 1.3), GOLD, 0.0))
        .and(strand(&crest, 1.5, 1.5, GOLD))
}

fn gondola(cue: Cue) -> Puppet {
    let stay = |x: f32| limb(vec3(x * 1.4, 1.0, 0.0), vec3(x, 19.0, 0.0), 0.7, 0.7).of(IVORY);
    let port = |x: f32| {
        ring(vec3(x, 23.5, 8.0), 2.3, 0.8).of(GOLD).join(ball(vec3(x, 23.5, 7.0), 2.0), FIRE, 0.0)
    };
    let hull = egg(vec3(2.0, 18.0, 0.0), vec3(24.0, 12.0, 8.0))
        .of(WOOD)
        .cut(beyond(Vec3::Y * 18.0, Vec3::NEG_Y))
        .join(egg(vec3(2.0, 18.5, 0.0), vec3(25.5, 1.7, 9.5)), GOLD, 0.0)
        .with(limb(vec3(24.0, 19.0, 0.0), vec3(33.0, 14.0, 0.0), 1.8, 0.6), 0.5);
    let engine = limb(vec3(-18.0, 21.0, 4.0), vec3(-27.0, 21.0, 4.0), 4.2, 2.2).of(STEEL);
    let propeller = rotor(cue.phase() / 2.0 + 0.3, 10.0, 2, IVORY).roll(-FRAC_PI_2);
    hull.and_all([-16.0, -8.0, 12.0, 20.0].map(stay))
        .and_all([-7.0, 2.0, 11.0].map(port))
        .and(engine)
        .and(propeller.at(vec3(-30.0, 21.0, 4.0)))
        .and(ring(vec3(0.0, 30.5, 2.0), 2.0, 1.0).of(STEEL))
}

fn claw(gape: f32) -> Puppet {
    const HUB: Vec3 = vec3(0.0, -14.0, 0.0);
    let talon = |side: f32| {
        let curve = [(1.0, 0.0), (10.0, 4.0), (13.0, 13.0), (10.5, 20.0), (6.0, 24.0)]
            .map(|(x, y)| vec3(x, y, 0.0));
        strand(&curve, 2.2, 0.8, STEEL)
            .join(ball(curve[1], 2.5), GOLD, 0.0)
            .roll(-gape * 0.75)
            .at(HUB)
            .sided(side)
    };
    egg(HUB + Vec3::Z * 2.0, vec3(5.0, 3.8, 4.0))
        .of(GOLD)
        .join(ball(HUB + Vec3::Z * 5.0, 1.9), RED, 0.0)
        .and(ring(HUB - Vec3::Y * 5.0, 2.2, 1.0).of(STEEL))
        .and_all(SIDES.map(talon))
}
