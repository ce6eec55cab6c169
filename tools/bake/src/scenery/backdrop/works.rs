//! The works in smog, at the last of a sunset, under searchlights and in the boiler hall.

use glam::{Vec2, ivec2, vec2};

use super::{Backdrop, Motion, sky};
use crate::scenery::{
    colour::{BRASS, BRICK, COPPER, FIRE, Ramp, SMOKE, STEEL, VERDIGRIS},
    motif::machines::{self, bricks},
    noise::{PERIOD, fractal, progress},
    relief::Relief,
};

pub const MOODS: [Backdrop; 4] = [DAY, DUSK, NIGHT, DEEP];

const DAY: Backdrop = Backdrop {
    name: "works_day",
    light: 0xfff4dc,
    fog: [0xccbc94, 0xa49478, 0x60584f],
    layers: [
        |art| {
            let sun = vec2(96.0, 46.0);
            sky::gradient(
                art,
                Ramp::new(&[0x587c88, 0x789490, 0xa0ac94, 0xc8c098, 0xe8d8a0, 0xf8ecc0]),
                sun,
            );
            sky::sun(art, sun, 15.0, Ramp::new(&[0xf0dca0, 0xfffce0]));
            sky::streaks(art, 36.0, 34.0, Ramp::new(&[0x788480, 0xa0a08c, 0xd0c8a0, 0xf0e4b8]));
        },
        |art| skyline(art, 0.0),
        |art| {
            chimneys(art, 5, (44.0, 92.0), 5.5);
            mills(art, 8, (124.0, 148.0), 3.0, 0.0);
        },
        |art| {
            machines::crane(art, vec2(90.0, 84.0), 74.0);
            yard(art, 4, VERDIGRIS);
        },
    ],
    motion: None,
};

const DUSK: Backdrop = Backdrop {
    name: "works_dusk",
    light: 0x7c80b8,
    fog: [0x58406c, 0x342c54, 0x1c1a38],
    layers: [
        |art| {
            let sun = vec2(130.0, 100.0);
            sky::gradient(
                art,
                Ramp::new(&[0x14142c, 0x201e40, 0x342c54, 0x543c68, 0x845074, 0xb86c78]),
                sun,
            );
            sky::sun(art, sun, 30.0, Ramp::new(&[0x985070, 0xb8606c, 0xd08078]));
            sky::streaks(art, 34.0, 48.0, Ramp::new(&[0x181830, 0x282448, 0x44345c, 0x7c4c6c]));
        },
        |art| skyline(art, 0.06),
        |art| {
            for x in art.spread(3) {
                let top = vec2(x, art.roll(84.0, 104.0));
                machines::smoke(art, top + Vec2::Y * 4.0, 10.0);
                machines::cooling_tower(art, top, 18.0);
            }
            mills(art, 8, (146.0, 160.0), 3.0, 0.15);
        },
        |art| {
            for x in art.spread(2) {
                machines::truss(art, vec2(x - 130.0, 200.0), vec2(x, 76.0), 9.0);
                machines::chimney(art, vec2(x + 36.0, 20.0), 7.0);
                furnace(art, vec2(x, 200.0), 120.0, 22.0);
            }
            yard(art, 2, STEEL);
        },
    ],
    motion: None,
};

const NIGHT: Backdrop = Backdrop {
    name: "works_night",
    light: 0x6880c8,
    fog: [0x2c3c70, 0x182454, 0x0c1234],
    layers: [
        |art| {
            sky::gradient(
                art,
                Ramp::new(&[0x060818, 0x0e142c, 0x1a2444, 0x2c3c60, 0x54587c]),
                vec2(200.0, 170.0),
            );
            sky::stars(art);
            sky::streaks(art, 24.0, 26.0, Ramp::new(&[0x0e142c, 0x202c4c, 0x485880]));
            airship(art, vec2(244.0, 44.0));
            for (x, lean) in [(40.0, -0.2), (120.0, 0.8), (330.0, -0.56), (300.0, 0.4)] {
                sky::searchlight(art, vec2(x, 165.0), lean);
            }
        },
        |art| skyline(art, 0.3),
        |art| {
            chimneys(art, 2, (66.0, 90.0), 5.0);
            machines::crane(art, vec2(200.0, 100.0), -56.0);
            machines::crane(art, vec2(430.0, 112.0), 48.0);
            mills(art, 8, (132.0, 156.0), 3.0, 0.3);
        },
        |art| yard(art, 4, STEEL),
    ],
    motion: None,
};

const DEEP: Backdrop = Backdrop {
    name: "works_deep",
    light: 0x80a8c0,
    fog: [0x223444, 0x1a2838, 0x101826],
    layers: [
        |art| {
            art.ink(Ramp::new(&[0x203848, 0x2c4c5c, 0x3c5c68, 0x5c6068, 0x986454]), 0.0);
            art.cover(|at| Some(at.y / 190.0 + fractal(at, 64.0, 32.0) * 0.2));
        },
        arcade,
        |art| {
            machines::gear(art, vec2(410.0, 40.0), 36.0, 0.3, STEEL);
            machines::truss(art, vec2(0.0, 6.0), vec2(PERIOD, 6.0), 16.0);
            machines::truss(art, vec2(200.0, 216.0), vec2(200.0, 130.0), 12.0);
            for x in [60.0, 330.0, 450.0] {
                machines::pipe(
                    art,
                    &[vec2(x, 110.0), vec2(x, 56.0), vec2(x + 38.0, 56.0), vec2(x + 38.0, -40.0)],
                    5.0,
                    COPPER,
                );
                furnace(art, vec2(x, 190.0), art.roll(80.0, 100.0), 25.0);
            }
            mains(art, 172.0);
        },
        |art| {
            for x in [20.0, 280.0] {
                machines::truss(art, vec2(x, -60.0), vec2(x, 216.0), 18.0);
                let bends = [(24.0, -60.0), (24.0, 22.0), (52.0, 22.0), (52.0, 216.0)];
                machines::pipe(art, &bends.map(|(across, y)| vec2(x + across, y)), 6.0, BRASS);
            }
            mains(art, 194.0);
        },
    ],
    motion: Some(Motion {
        corner: ivec2(120, 40),
        size: ivec2(140, 116),
        frames: 24,
        draw: |art, phase| {
            machines::gear(art, vec2(145.0, 68.0), 24.0, -phase * 2.0 + 0.25, COPPER);
            machines::gear(art, vec2(200.0, 104.0), 46.0, phase, BRASS);
            machines::truss(art, vec2(200.0, 160.0), vec2(200.0, 104.0), 12.0);
        },
    }),
};

fn skyline(art: &mut Relief, awake: f32) {
    chimneys(art, 9, (62.0, 104.0), 2.6);
    for x in art.spread(14) {
        machines::mill(art, vec2(x, art.roll(88.0, 122.0)), art.roll(12.0, 24.0), 2.0, awake);
    }
    mills(art, 12, (124.0, 136.0), 2.0, awake);
}

fn chimneys(art: &mut Relief, count: u16, tops: (f32, f32), radius: f32) {
    for x in art.spread(count) {
        let top = vec2(x, art.roll(tops.0, tops.1));
        machines::smoke(art, top, radius);
        machines::chimney(art, top, radius);
    }
}

fn mills(art: &mut Relief, count: u16, roofs: (f32, f32), pane: f32, awake: f32) {
    art.ink(STEEL, 0.0).cover(|at| (at.y > roofs.1 + 4.0).then_some(0.25));
    for x in art.spread(count) {
        let width = PERIOD / f32::from(count) * art.roll(0.7, 1.1);
        machines::mill(art, vec2(x, art.roll(roofs.0, roofs.1)), width, pane, awake);
    }
}

fn furnace(art: &mut Relief, foot: Vec2, height: f32, radius: f32) {
    machines::tank(art, foot, height, radius, VERDIGRIS);
    machines::firebox(art, foot - Vec2::Y * height * 0.55, radius * 0.42, -0.12);
}

/// Tanks plumbed into the mains.
fn yard(art: &mut Relief, tanks: u16, ramp: Ramp) {
    for x in art.spread(tanks) {
        let (height, radius) = (art.roll(44.0, 80.0), art.roll(15.0, 24.0));
        let (level, reach) = (212.0 - height, x + radius + art.roll(14.0, 34.0));
        machines::pipe(art, &[vec2(x, level), vec2(reach, level), vec2(reach, 200.0)], 4.0, BRASS);
        machines::tank(art, vec2(x, 200.0), height, radius, ramp);
    }
    mains(art, 186.0);
}

/// A tangle of pipes from `top` down. It has no level top, which a pit could pass off as a floor.
fn mains(art: &mut Relief, top: f32) {
    art.ink(SMOKE, 0.0).cover(|at| {
        let below = at.y - top - fractal(at.with_y(top), 32.0, 32.0) * 12.0;
        (below > 0.0).then(|| fractal(at, 8.0, 8.0) * 0.15 + 0.05)
    });
    for (count, radius, ramp) in [(9, 3.0, COPPER), (6, 4.5, STEEL)] {
        for x in art.spread(count) {
            let (level, right) = (top + art.roll(-14.0, 18.0), x + art.roll(18.0, 40.0));
            let bends = [vec2(x, 230.0), vec2(x, level), vec2(right, level), vec2(right, 230.0)];
            machines::pipe(art, &bends, radius, ramp);
        }
    }
    art.weather(|at| progress(at.y, top - 20.0, top + 30.0) * -0.14);
}

/// The hall's far wall, whose tall arched windows look on to the furnaces.
fn arcade(art: &mut Relief) {
    let outside = |at: Vec2| {
        let from_axis = vec2(at.x.rem_euclid(128.0) - 64.0, (at.y - 56.0).min(0.0));
        (from_axis.length() - 29.0).max(at.y - 138.0)
    };
    art.ink(BRICK, 0.0).cover(|at| {
        let surround = if outside(at) < 6.0 { 0.2 } else { 0.0 };
        (outside(at) > 0.0).then(|| 0.3 + surround + bricks(at) * 1.3)
    });
    art.ink(STEEL, 0.0).cover(|at| {
        let bar = (at.x + 1.0).rem_euclid(128.0 / 9.0) < 1.5 || at.y.rem_euclid(20.0) < 1.5;
        (outside(at) <= 0.0 && bar).then_some(0.15)
    });
    for pier in 0..4_u8 {
        art.ink(STEEL, -0.1).drum(vec2(f32::from(pier) * 128.0, -12.0), 228.0, 6.0);
    }
    art.glow(0xc85838, |at| progress(at.y, 130.0, 215.0) * 0.3);
}

fn airship(art: &mut Relief, centre: Vec2) {
    for side in [-1.0, 1.0] {
        art.ink(STEEL, -0.25).limb(
            centre + vec2(22.0, 0.0),
            centre + vec2(33.0, side * 8.0),
            (4.0, 2.0),
        );
    }
    art.rod(centre + vec2(-8.0, 11.0), centre + vec2(5.0, 11.0), 2.5);
    art.ink(STEEL, -0.2).blob(centre, vec2(33.0, 10.0), 0.0);
    for x in [-7.0, -3.0, 1.0, 4.0] {
        art.ink(FIRE, 0.0).dot(centre + vec2(x, 11.0), 0.7);
    }
}
