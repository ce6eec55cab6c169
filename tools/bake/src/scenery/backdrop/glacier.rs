//! The glacier in sunshine, in alpenglow, under the aurora and from inside.

use glam::vec2;

use super::{Backdrop, sky};
use crate::scenery::{
    colour::{CRYSTAL, ICE, Ramp, SLATE, SNOW},
    motif::{
        land::{self, Range},
        plants,
    },
    noise::bell,
    relief::Relief,
};

pub const MOODS: [Backdrop; 4] = [DAY, DUSK, NIGHT, DEEP];

const PEAKS: Range =
    Range { plain: 132.0, height: 112.0, peaks: 5, steepness: 1.05, cover: SNOW, cliff: SLATE };
const FOOTHILLS: Range = Range { plain: 158.0, height: 56.0, peaks: 6, steepness: 0.7, ..PEAKS };

const DAY: Backdrop = Backdrop {
    name: "glacier_day",
    // The slopes are in shadow, which leaves white to the snow that is stood on.
    light: 0xc4d0f0,
    fog: [0x98b8e8, 0x688cd0, 0x4060a8],
    layers: [
        |art| {
            const CLOUD: Ramp = Ramp::new(&[0x78a8e4, 0xa8ccf0, 0xe0ecfc, 0xffffff]);
            let sun = vec2(58.0, 28.0);
            sky::gradient(
                art,
                Ramp::new(&[0x1848b0, 0x2868cc, 0x448ce0, 0x70b0ec, 0xa4d0f4, 0xd8ecfc]),
                sun,
            );
            sky::streaks(art, 40.0, 14.0, CLOUD);
            sky::cumulus(art, vec2(300.0, 112.0), 84.0, CLOUD);
            art.glow(0xfffff0, |at| {
                bell(at.distance(sun), 11.0) * 1.6 + bell(at.distance(sun), 36.0) * 0.3
            });
        },
        |art| PEAKS.draw(art),
        |art| {
            FOOTHILLS.draw(art);
            firs(art, 46, 168.0, (14.0, 26.0));
        },
        |art| snowfield(art, 9),
    ],
    motion: None,
};

const DUSK: Backdrop = Backdrop {
    name: "glacier_dusk",
    light: 0xffc8c0,
    fog: [0xa888b0, 0x7064a0, 0x3c3c78],
    layers: [
        |art| {
            sky::gradient(
                art,
                Ramp::new(&[0x282868, 0x484088, 0x8060a4, 0xc888a8, 0xf8b4a0, 0xffe0b0]),
                vec2(30.0, 120.0),
            );
            sky::streaks(art, 44.0, 34.0, Ramp::new(&[0x504488, 0x9068a4, 0xe898a8, 0xffd8b8]));
        },
        |art| {
            const ALPENGLOW: Ramp =
                Ramp::glowing(&[0x383078, 0x5c4c98, 0x9474a4, 0xf4b0a0, 0xffe8c4]);
            Range { cover: ALPENGLOW, peaks: 4, steepness: 1.25, height: 122.0, ..PEAKS }.draw(art);
            land::lake(art, 138.0, Ramp::glowing(&[0x484088, 0x8868a8, 0xd898b0, 0xffd8c0]));
        },
        |art| {
            seracs(art, 4, 166.0, 30.0);
            firs(art, 16, 172.0, (22.0, 40.0));
            land::drift(art, 166.0, 0.0);
        },
        |art| snowfield(art, 4),
    ],
    motion: None,
};

const NIGHT: Backdrop = Backdrop {
    name: "glacier_night",
    light: 0x70b0b8,
    fog: [0x1c4868, 0x142c50, 0x0c1838],
    layers: [
        |art| {
            sky::gradient(
                art,
                Ramp::new(&[0x040620, 0x0a1038, 0x122050, 0x1c3c6c, 0x2c6488]),
                vec2(190.0, 150.0),
            );
            sky::stars(art);
            sky::aurora(art);
        },
        |art| Range { height: 72.0, peaks: 7, plain: 140.0, ..PEAKS }.draw(art),
        |art| {
            seracs(art, 11, 168.0, 48.0);
            land::drift(art, 162.0, 0.0);
        },
        |art| snowfield(art, 6),
    ],
    motion: None,
};

const DEEP: Backdrop = Backdrop {
    name: "glacier_deep",
    light: 0x9880b8,
    fog: [0x38307c, 0x241c58, 0x120e34],
    layers: [
        |art| {
            art.ink(Ramp::new(&[0x141040, 0x282064, 0x40388c, 0x5860b0, 0x80a0d8]), 0.0);
            art.cover(|at| {
                Some(land::crag(at) * 0.45 + bell(at.distance(vec2(220.0, 95.0)), 125.0) * 0.55)
            });
        },
        |art| {
            land::cavern(art, ICE, (24.0, 140.0), 6, 9.0);
            geodes(art, 8, 148.0, 30.0);
            land::lake(art, 148.0, CRYSTAL);
        },
        |art| {
            land::cavern(art, ICE, (2.0, 174.0), 2, 14.0);
            geodes(art, 4, 180.0, 92.0);
            geodes(art, 3, -20.0, -88.0);
        },
        |art| {
            land::cavern(art, SLATE, (-24.0, 200.0), 1, 19.0);
            geodes(art, 4, 220.0, 52.0);
        },
    ],
    motion: None,
};

fn firs(art: &mut Relief, count: u16, ground: f32, heights: (f32, f32)) {
    for x in art.spread(count) {
        plants::fir(art, vec2(x, ground + art.roll(-3.0, 5.0)), art.roll(heights.0, heights.1));
    }
}

/// The nearest slope, with `tall` big firs on it.
fn snowfield(art: &mut Relief, tall: u16) {
    firs(art, tall * 2, 188.0, (32.0, 56.0));
    land::drift(art, 184.0, -0.1);
    firs(art, tall, 206.0, (72.0, 128.0));
    land::drift(art, 200.0, -0.18);
}

/// Huddles of blunt ice towers.
fn seracs(art: &mut Relief, count: u16, ground: f32, height: f32) {
    for x in art.spread(count) {
        for share in [1.0, 0.7, 0.5, 0.35] {
            let foot = vec2(x + art.roll(-20.0, 20.0), ground + 10.0);
            let tip = foot + vec2(art.roll(-7.0, 7.0), -10.0 - height * share * art.roll(0.8, 1.3));
            art.ink(ICE, 0.08);
            art.prism(foot, tip, art.roll(7.0, 12.0), art.roll(8.0, 18.0));
        }
    }
}

/// Sprays of crystal, which hang when `size` is negative.
fn geodes(art: &mut Relief, count: u16, ground: f32, size: f32) {
    for x in art.spread(count) {
        land::crystals(art, vec2(x, ground), size * art.roll(0.7, 1.1), CRYSTAL, -0.05);
    }
}
