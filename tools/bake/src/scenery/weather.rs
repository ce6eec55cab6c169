//! The specks that drift across the screen.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};

use super::{
    colour::{Air, FIRE, GRASS, SNOW, SPORE},
    noise::{bell, noise},
    relief::{Relief, Wrap},
};
use crate::sheet::{Layout, Sheet};

const FRAMES: u32 = 8;
const MIDDLE: Vec2 = Vec2::splat(0.5);

/// Each sheet has two rows: a distant speck, and a near one.
pub fn sheets() -> [Sheet; 5] {
    [
        speck("leaf", 8, |art, turn, near| {
            art.ink(GRASS, turn.sin() * 0.15).blob(
                Vec2::ZERO,
                vec2(2.2 + near, 0.9 + turn.cos().abs() * 0.6),
                turn / 2.0,
            );
        }),
        speck("firefly", 10, |art, turn, near| {
            let brightness = turn.sin() * 0.4 + 0.6;
            art.glow(0xd8ff70, |at| bell(at.distance(MIDDLE), 1.0 + near * 0.6) * brightness * 1.3);
        }),
        speck("mote", 4, |art, turn, near| {
            art.ink(SPORE, 0.2 + turn.sin() * 0.2).ball(MIDDLE * (1.0 - near), 0.9)
        }),
        speck("snow", 4, |art, _, near| {
            art.ink(SNOW, 0.3 + near * 0.2).ball(MIDDLE * (1.0 - near), 0.9)
        }),
        speck("ember", 6, |art, turn, near| {
            art.ink(FIRE, turn.sin() * 0.2).limb(
                MIDDLE,
                MIDDLE + vec2(-0.6, 1.2) * (0.2 + near),
                (0.8, 0.5),
            );
        }),
    ]
}

/// A wisp of steam that swells and fades.
pub fn steam() -> Sheet {
    speck("steam", 40, |art, turn, near| {
        art.glow(0xe0d8d0, |at| {
            let curl = noise(at + Vec2::from_angle(turn) * 4.0, 16.0, 8.0) * 4.0;
            bell((at * vec2(1.0, 1.5)).length() + curl, 9.0 + near * 3.0) * 0.13
        });
    })
}

fn speck(name: &str, side: i32, draw: fn(&mut Relief, f32, f32)) -> Sheet {
    let layout = Layout {
        cell: (side as u32, side as u32),
        origin: (side / 2, side / 2),
        frames: FRAMES,
        rows: 2,
        ticks: 10,
    };
    Sheet::new(format!("weather_{name}"), layout, move |frame, row| {
        let mut art = Relief::new(IVec2::splat(-side / 2), IVec2::splat(side), Wrap::Never, 0);
        draw(&mut art, frame as f32 / FRAMES as f32 * TAU, row as f32);
        art.develop(Air::CLEAR)
    })
}
