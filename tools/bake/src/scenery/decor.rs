//! Decoration. It is hazy and has no outline, so that it is not taken for part of the game.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{IVec2, Vec2, ivec2, vec2};

use super::{
    Theme,
    colour::{
        Air, BARK, BRASS, CRYSTAL, FIRE, GRASS, ICE, PETAL, RUIN, SLATE, SMOKE, SNOW, SPORE, STEEL,
        VERDIGRIS,
    },
    motif::{land, machines, plants, ruins},
    noise::bell,
    relief::{Relief, Wrap},
    shapes::steps,
};
use crate::sheet::{Layout, Sheet};

/// Draws one ornament, rooted at the origin, some way (0 to 1) through its loop.
type Ornament = fn(&mut Relief, f32);

const FRAMES: u32 = 6;
const ROOT: Vec2 = Vec2::ZERO;

pub fn sheets(theme: Theme) -> [Sheet; 3] {
    let (fog, [small, big, hanging]) = match theme {
        Theme::Jungle => (0x185850, JUNGLE),
        Theme::Glacier => (0x3c5898, GLACIER),
        Theme::Works => (0x302830, WORKS),
    };
    let sheet = |kind, size: IVec2, root: IVec2, ornaments: &'static [Ornament]| {
        let rows = ornaments.len() as u32;
        let layout = Layout {
            cell: size.as_uvec2().into(),
            origin: root.into(),
            frames: FRAMES,
            rows,
            ticks: 9,
        };
        Sheet::new(format!("{}_{kind}", theme.name()), layout, move |frame, row| {
            let mut art = Relief::new(-root, size, Wrap::Never, row);
            ornaments[row as usize](&mut art, frame as f32 / FRAMES as f32);
            art.develop(Air::hazy(fog, 0.16))
        })
    };
    [
        sheet("small", ivec2(40, 32), ivec2(20, 29), small),
        sheet("big", ivec2(80, 100), ivec2(40, 96), big),
        sheet("hanging", ivec2(24, 40), ivec2(12, 2), hanging),
    ]
}

fn sway(phase: f32) -> f32 {
    (phase * TAU).sin()
}

const JUNGLE: [&[Ornament]; 3] = [
    &[
        |art, phase| plants::fern(art, ROOT, 19.0, sway(phase) * 0.05),
        |art, phase| plants::fern(art, ROOT, 13.0, sway(phase) * 0.07),
        |art, phase| {
            reeds(art, phase, 8.0);
            for (x, height) in [(-6.0, 10.0), (1.0, 15.0), (7.0, 8.0)] {
                flower(art, vec2(x + sway(phase) * height * 0.07, -height));
            }
        },
        |art, phase| reeds(art, phase, 16.0),
        |art, phase| {
            for (x, size) in [(1.0, 5.5), (-6.0, 3.5), (7.0, 3.0)] {
                plants::mushroom(art, vec2(x, 0.0), size, SPORE, sway(phase) * 0.04 - 0.1);
            }
        },
        |art, _| plants::clump(art, vec2(0.0, -4.0), vec2(13.0, 9.0), 2.6, 0.05),
    ],
    &[
        |art, phase| {
            plants::palm(art, vec2(-6.0, 2.0), vec2(3.0, -66.0), 32.0, sway(phase) * 0.025)
        },
        |art, _| plants::tree(art, vec2(0.0, 3.0), 72.0, 32.0, 2.6),
        |art, phase| {
            ruins::idol(art, vec2(0.0, 4.0), 42.0);
            plants::fern(art, vec2(18.0, 0.0), 15.0, sway(phase) * 0.05);
        },
        |art, phase| {
            ruins::column(art, ROOT, 48.0, 6.5);
            art.ink(RUIN, -0.05).blob(vec2(14.0, -2.0), vec2(7.0, 5.0), 0.4);
            plants::fern(art, vec2(-12.0, 0.0), 14.0, sway(phase) * 0.05);
        },
    ],
    &[
        |art, phase| {
            for (x, length) in [(-6.0, 11.0), (0.0, 20.0), (6.0, 8.0)] {
                let bend = vec2(x + art.roll(-3.0, 3.0), length * 0.5);
                art.ink(BARK, -0.05).limb(vec2(x, 0.0), bend, (1.8, 1.1));
                art.limb(bend, vec2(x + sway(phase), length), (1.1, 0.5));
            }
        },
        |art, phase| {
            for (x, length) in [(-5.0, 9.0), (0.0, 17.0), (5.0, 12.0)] {
                plants::creeper(art, vec2(x, -1.0), vec2(x + sway(phase), length), 0.0);
            }
        },
    ],
];

fn reeds(art: &mut Relief, phase: f32, height: f32) {
    for across in steps(9.0).map(|t| t * 2.0 - 1.0) {
        let tip = vec2(across * 9.0 + sway(phase), -height * art.roll(0.5, 1.0));
        art.ink(GRASS, art.roll(-0.15, 0.05)).limb(vec2(across * 4.0, 1.0), tip, (1.3, 0.5));
    }
}

fn flower(art: &mut Relief, head: Vec2) {
    art.ink(GRASS, -0.15).rod(vec2(head.x * 0.4, 0.0), head, 0.7);
    for turn in steps(6.0).skip(1) {
        art.ink(PETAL, 0.3).ball(head + Vec2::from_angle(turn * TAU - FRAC_PI_2) * 2.0, 1.4);
    }
    art.ink(BRASS, 0.0).dot(head, 0.9);
}

const GLACIER: [&[Ornament]; 3] = [
    &[
        |art, _| plants::fir(art, vec2(0.0, 3.0), 30.0),
        |art, _| boulder(art, ROOT, 8.0),
        |art, _| {
            boulder(art, vec2(-4.0, 0.0), 5.0);
            boulder(art, vec2(5.0, 1.0), 3.5);
        },
        |art, phase| {
            for across in steps(7.0).map(|t| t * 2.0 - 1.0) {
                let tip = vec2(across * 8.0 + sway(phase) * 0.8, art.roll(-14.0, -7.0));
                art.ink(BARK, 0.05).limb(vec2(across * 2.0, 1.0), tip, (0.9, 0.5));
                art.ink(SNOW, 0.25).ball(tip, 1.3);
            }
        },
    ],
    &[
        |art, _| plants::fir(art, vec2(0.0, 3.0), 92.0),
        |art, _| {
            plants::fir(art, vec2(-10.0, 3.0), 68.0);
            plants::fir(art, vec2(13.0, 3.0), 44.0);
        },
        |art, phase| {
            land::crystals(art, vec2(0.0, 3.0), 46.0, CRYSTAL, sway(phase) * 0.03);
            boulder(art, vec2(-9.0, 1.0), 7.0);
            boulder(art, vec2(8.0, 2.0), 6.0);
        },
    ],
    &[|art, phase| icicles(art, phase, 12.0), |art, _| icicles(art, 0.0, 7.0)],
];

fn boulder(art: &mut Relief, foot: Vec2, size: f32) {
    art.ink(SLATE, 0.04).blob(foot - Vec2::Y * size * 0.4, vec2(1.2, 0.95) * size, 0.2);
    art.ink(SNOW, 0.2).blob(foot - vec2(0.1, 1.05) * size, vec2(0.95, 0.42) * size, -0.1);
}

/// Thin and blunt, and dripping.
fn icicles(art: &mut Relief, phase: f32, length: f32) {
    for (x, share) in [(-6.5, 0.4), (-3.5, 0.7), (3.5, 0.55), (6.5, 0.3), (0.5, 1.0)] {
        art.ink(ICE, 0.1).limb(vec2(x, 0.0), vec2(x, length * share), (1.6, 0.7));
    }
    art.ink(ICE, 0.0).dot(vec2(0.5, length + phase * phase * 34.0), 0.9);
}

const WORKS: [&[Ornament]; 3] = [
    &[
        |art, _| machines::tank(art, vec2(0.0, 2.0), 15.0, 7.0, STEEL),
        |art, phase| gauge(art, vec2(0.0, -14.0), phase),
        |art, _| {
            machines::pipe(
                art,
                &[vec2(-10.0, 4.0), vec2(-10.0, -9.0), vec2(10.0, -9.0), vec2(10.0, 4.0)],
                2.4,
                VERDIGRIS,
            )
        },
        |art, phase| {
            for puff in steps(4.0).skip(1).map(|t| (t + phase / 3.0).fract()) {
                art.ink(SMOKE, 0.4)
                    .ball(vec2(puff * puff * 7.0, -9.0 - puff * 17.0), 3.6 * (puff * 3.1).sin());
            }
            art.ink(STEEL, 0.0).drum(vec2(0.0, -8.0), 10.0, 3.0);
            art.ink(VERDIGRIS, 0.0).blob(vec2(0.0, -8.0), vec2(5.0, 2.0), 0.0);
        },
    ],
    &[
        |art, phase| {
            machines::pipe(
                art,
                &[vec2(0.0, -30.0), vec2(25.0, -30.0), vec2(25.0, 4.0)],
                3.0,
                STEEL,
            );
            machines::tank(art, vec2(0.0, 2.0), 46.0, 15.0, VERDIGRIS);
            machines::firebox(art, vec2(0.0, -20.0), 7.0, sway(phase) * 0.08);
            gauge(art, vec2(-21.0, -22.0), phase);
        },
        |art, phase| {
            machines::gear(art, vec2(19.0, -9.0), 13.0, 0.25 - phase, STEEL);
            machines::gear(art, vec2(-7.0, -30.0), 22.0, phase, VERDIGRIS);
            machines::truss(art, vec2(-7.0, 4.0), vec2(-7.0, -30.0), 6.0);
        },
        |art, phase| {
            machines::pipe(
                art,
                &[vec2(-6.0, 4.0), vec2(-6.0, -62.0), vec2(2.0, -70.0), vec2(10.0, -64.0)],
                1.7,
                STEEL,
            );
            lamp(art, vec2(10.0, -60.0), phase);
        },
    ],
    &[
        |art, phase| {
            art.ink(STEEL, -0.1).rod(vec2(0.5, -2.0), vec2(0.5, 12.0), 0.7);
            lamp(art, vec2(0.5, 14.0), phase);
        },
        |art, _| {
            machines::pipe(
                art,
                &[vec2(-8.0, -4.0), vec2(-8.0, 7.0), vec2(8.0, 7.0), vec2(8.0, -4.0)],
                2.0,
                VERDIGRIS,
            )
        },
    ],
];

fn gauge(art: &mut Relief, dial: Vec2, phase: f32) {
    art.ink(STEEL, 0.0).rod(dial.with_y(2.0), dial, 1.6);
    art.ink(STEEL, 0.05).ball(dial, 5.5);
    art.ink(SMOKE, 0.0)
        .shape(dial - 4.0, dial + 4.0, |at| (at.distance(dial) < 3.8).then_some(0.9));
    art.ink(STEEL, -0.5).rod(dial, dial + Vec2::from_angle(sway(phase) * 0.6 - 1.2) * 3.0, 0.6);
}

fn lamp(art: &mut Relief, shade: Vec2, phase: f32) {
    art.ink(FIRE, 0.5).blob(shade + Vec2::Y * 2.0, vec2(3.5, 2.0), 0.0);
    art.ink(STEEL, 0.0).lathe(
        (shade.y - 4.0, shade.y + 2.0),
        |y| (shade.x, 6.0 + y - shade.y),
        |_| 0.0,
    );
    art.glow(0xffd890, |at| {
        let below = at.y - shade.y;
        if below < 2.0 {
            0.0
        } else {
            bell(at.x - shade.x, 3.0 + below * 0.25)
                * bell(below, 15.0)
                * (0.3 + sway(phase) * 0.02)
        }
    });
}
