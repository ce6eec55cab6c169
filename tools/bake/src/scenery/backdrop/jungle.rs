//! The jungle at noon, among ruins at sunset, by moonlight and underground.

use glam::{Vec2, ivec2, vec2};

use super::{Backdrop, Motion, sky};
use crate::scenery::{
    colour::{FROND, RUIN, Ramp, SANDSTONE, SPORE, WATER},
    motif::{
        land::{self, Range},
        plants, ruins,
    },
    noise::{PERIOD, bell},
    relief::Relief,
};

pub const MOODS: [Backdrop; 4] = [DAY, DUSK, NIGHT, DEEP];

const DAY: Backdrop = Backdrop {
    name: "jungle_day",
    light: 0xffffff,
    fog: [0xa4d8e4, 0x78c0c0, 0x40909c],
    layers: [
        |art| {
            const CLOUD: Ramp = Ramp::new(&[0x88c0e0, 0xb4dcec, 0xe8f4f4, 0xfffff4]);
            sky::gradient(
                art,
                Ramp::new(&[0x2878cc, 0x3c94dc, 0x60b4e4, 0x90d4e8, 0xc4ece4, 0xf4f8d8]),
                vec2(40.0, 0.0),
            );
            for (x, y, size) in [(290.0, 88.0, 78.0), (70.0, 72.0, 52.0), (182.0, 34.0, 26.0)] {
                sky::cumulus(art, vec2(x, y), size, CLOUD);
            }
        },
        |art| {
            Range {
                plain: 134.0,
                height: 92.0,
                peaks: 8,
                steepness: 1.7,
                cover: FROND,
                cliff: RUIN,
            }
            .draw(art)
        },
        |art| {
            forest(art, 7, 150.0, (30.0, 58.0), 26.0);
            plants::thicket(art, 140.0, 13.0, 2.0);
            sky::shafts(art, 0xfff8c8, 0.3);
        },
        |art| {
            palms(art, 4, (40.0, 105.0));
            undergrowth(art);
        },
    ],
    motion: None,
};

const DUSK: Backdrop = Backdrop {
    name: "jungle_dusk",
    light: 0xb8a0c8,
    fog: [0x846090, 0x54447c, 0x2c2854],
    layers: [
        |art| {
            let sun = vec2(250.0, 84.0);
            sky::gradient(
                art,
                Ramp::new(&[0x282858, 0x443870, 0x6c4884, 0x9c5c8c, 0xcc7c90, 0xeca898]),
                sun,
            );
            sky::sun(art, sun, 22.0, Ramp::new(&[0xe08890, 0xf4b0a0, 0xfcd8c0]));
            sky::streaks(art, 42.0, 42.0, Ramp::new(&[0x383068, 0x604480, 0xa8608c, 0xe09898]));
        },
        |art| {
            Range {
                plain: 134.0,
                height: 62.0,
                peaks: 5,
                steepness: 0.7,
                cover: SANDSTONE,
                cliff: SANDSTONE,
            }
            .draw(art)
        },
        |art| {
            ruins::pyramid(art, vec2(120.0, 156.0), 92.0);
            ruins::pyramid(art, vec2(385.0, 154.0), 62.0);
            for x in [20.0, 225.0, 262.0, 300.0, 470.0] {
                plants::palm(
                    art,
                    vec2(x, 160.0),
                    vec2(x + art.roll(-9.0, 9.0), art.roll(100.0, 122.0)),
                    17.0,
                    0.0,
                );
            }
            plants::thicket(art, 150.0, 11.0, 2.0);
        },
        |art| {
            for x in art.spread(5) {
                ruins::column(art, vec2(x, 195.0), art.roll(50.0, 100.0), 8.0);
            }
            ruins::idol(art, vec2(330.0, 182.0), 62.0);
            palms(art, 2, (30.0, 70.0));
            undergrowth(art);
        },
    ],
    motion: None,
};

const NIGHT: Backdrop = Backdrop {
    name: "jungle_night",
    light: 0x78a0d8,
    fog: [0x30608c, 0x1c4468, 0x0e2444],
    layers: [
        |art| {
            let moon = vec2(270.0, 56.0);
            sky::gradient(
                art,
                Ramp::new(&[0x080c2c, 0x101c48, 0x1c3464, 0x2c5484, 0x447ca0]),
                moon,
            );
            sky::stars(art);
            sky::moon(art, moon, 24.0);
            sky::streaks(art, 84.0, 16.0, Ramp::new(&[0x1c3464, 0x30548c, 0x7098c4]));
        },
        |art| {
            forest(art, 10, 140.0, (20.0, 44.0), 18.0);
            plants::thicket(art, 128.0, 9.0, 1.6);
        },
        |art| {
            forest(art, 4, 165.0, (70.0, 120.0), 44.0);
            plants::thicket(art, 152.0, 14.0, 2.2);
        },
        |art| {
            for x in art.spread(3) {
                plants::trunk(art, vec2(x, 200.0), -60.0, art.roll(10.0, 15.0));
                plants::creeper(art, vec2(x, art.roll(0.0, 30.0)), vec2(x + 130.0, -20.0), 40.0);
                plants::creeper(art, vec2(x - 8.0, -10.0), vec2(x + 9.0, 120.0), 0.0);
            }
            for (level, count) in [(-50.0, 16), (-30.0, 16), (-8.0, 12)] {
                for x in art.spread(count) {
                    plants::clump(
                        art,
                        vec2(x, level + art.roll(-8.0, 8.0)),
                        vec2(32.0, 17.0),
                        3.6,
                        -0.05,
                    );
                }
            }
            undergrowth(art);
            toadstools(art, 180.0);
        },
    ],
    motion: None,
};

const DEEP: Backdrop = Backdrop {
    name: "jungle_deep",
    light: 0x90c8c0,
    fog: [0x24706c, 0x164c54, 0x0a2430],
    layers: [
        |art| {
            art.ink(Ramp::new(&[0x103840, 0x1c5c5c, 0x308478, 0x58b094, 0xa0dcb4]), 0.0);
            art.cover(|at| {
                Some(land::crag(at) * 0.4 + bell(at.distance(vec2(170.0, 70.0)), 130.0) * 0.55)
            });
        },
        |art| {
            land::cavern(art, RUIN, (22.0, 142.0), 5, 10.0);
            land::lake(art, 150.0, WATER);
            sky::shafts(art, 0xc8f8c0, 0.22);
        },
        |art| {
            land::cavern(art, RUIN, (4.0, 172.0), 2, 15.0);
            toadstools(art, 172.0);
        },
        |art| {
            land::cavern(art, RUIN, (-22.0, 198.0), 1, 20.0);
            for x in art.spread(11) {
                plants::creeper(art, vec2(x, -52.0), vec2(x + 3.0, art.roll(10.0, 70.0)), 0.0);
                plants::fern(art, vec2(x, 205.0), 30.0, 0.0);
            }
            toadstools(art, 204.0);
        },
    ],
    motion: Some(Motion {
        corner: ivec2(170, -28),
        size: ivec2(60, 196),
        frames: 8,
        draw: |art, phase| land::waterfall(art, 200.0, (-28.0, 162.0), phase),
    }),
};

fn forest(art: &mut Relief, count: u16, ground: f32, heights: (f32, f32), size: f32) {
    for x in art.spread(count) {
        let height = art.roll(heights.0, heights.1);
        plants::tree(
            art,
            vec2(x, ground + 10.0),
            height + 10.0,
            size * art.roll(0.8, 1.2),
            1.2 + size / 36.0,
        );
    }
}

fn palms(art: &mut Relief, count: u16, crowns: (f32, f32)) {
    for x in art.spread(count) {
        let crown = vec2(x + art.roll(-36.0, 36.0), art.roll(crowns.0, crowns.1));
        plants::palm(art, vec2(x, 205.0), crown, art.roll(38.0, 48.0), 0.0);
    }
}

fn undergrowth(art: &mut Relief) {
    for x in art.spread((PERIOD / 56.0) as u16) {
        plants::fern(art, vec2(x, art.roll(172.0, 184.0)), art.roll(24.0, 34.0), 0.0);
    }
    plants::thicket(art, 184.0, 18.0, 3.6);
}

fn toadstools(art: &mut Relief, ground: f32) {
    for x in art.spread(5) {
        for (shift, size) in [(0.0, 9.0), (-11.0, 5.0), (10.0, 4.0)] {
            plants::mushroom(
                art,
                Vec2::new(x + shift, ground),
                size * art.roll(0.8, 1.2),
                SPORE,
                -0.12,
            );
        }
    }
}
