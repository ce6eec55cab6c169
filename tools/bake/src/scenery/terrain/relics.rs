//! Things buried in the rock. They are dull and lie in the shade, so that none passes for a pickup.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};
use image::RgbaImage;

use super::TILE;
use crate::scenery::{
    Theme,
    colour::{Air, BRASS, COPPER, CRYSTAL, RUIN, Ramp, SNOW, SPORE, STEEL},
    motif::machines,
    relief::{Relief, Wrap},
    shapes::steps,
};

type Relic = (fn(&mut Relief, Ramp), Ramp);

const JUNGLE: [Relic; 4] = [(ammonite, RUIN), (bone, RUIN), (skull, RUIN), (crystals, SPORE)];
const GLACIER: [Relic; 4] = [(ammonite, SNOW), (fish, SNOW), (bone, SNOW), (crystals, CRYSTAL)];
const WORKS: [Relic; 4] = [(cog, BRASS), (dial, STEEL), (valve, COPPER), (lamp, SPORE)];

/// One tile with a clear ground. `seed` picks the relic and how it lies.
pub fn draw(theme: Theme, seed: u32) -> RgbaImage {
    let size = IVec2::splat(TILE as i32);
    let mut art = Relief::new(-size / 2, size, Wrap::Never, seed);
    let relics = match theme {
        Theme::Jungle => JUNGLE,
        Theme::Glacier => GLACIER,
        Theme::Works => WORKS,
    };
    let (relic, ramp) = relics[art.roll(0.0, relics.len() as f32) as usize];
    relic(art.ink(ramp, 0.28), ramp);
    art.ink(STEEL, 0.0).outline();
    art.develop(Air::CLEAR)
}

fn ammonite(art: &mut Relief, _: Ramp) {
    let start = art.roll(0.0, TAU);
    for grown in steps(17.0) {
        let out = Vec2::from_angle(start + grown * TAU * 1.5);
        art.ball(out * (0.6 + grown * 4.0), 1.0 + grown * 1.7);
    }
}

fn bone(art: &mut Relief, _: Ramp) {
    let end = Vec2::from_angle(art.roll(-1.0, 1.0)) * 4.6;
    art.rod(-end, end, 1.4);
    for knuckle in [end, -end].into_iter().flat_map(|at| [0.3, -0.3].map(|by| at + at.perp() * by))
    {
        art.ball(knuckle, 1.9);
    }
}

fn skull(art: &mut Relief, ramp: Ramp) {
    art.block(vec2(-3.0, 1.0), vec2(7.0, 5.0), 1.0);
    art.blob(vec2(0.5, -1.5), vec2(5.8, 4.8), 0.0);
    art.ink(ramp, -1.0);
    for side in [-1.0, 1.0] {
        art.ball(vec2(0.5 + side * 2.5, -0.5), 1.6);
        art.rod(vec2(0.5 + side, 4.5), vec2(0.5 + side, 5.5), 0.5);
    }
}

fn fish(art: &mut Relief, ramp: Ramp) {
    art.rod(vec2(-5.0, 0.5), vec2(3.0, 0.5), 0.7);
    for (x, reach) in [(-2.5, 2.0), (-0.5, 3.0), (1.5, 3.0)] {
        art.rod(vec2(x, 0.5 - reach), vec2(x, 0.5 + reach), 0.6);
    }
    for side in [-1.0, 1.0] {
        art.rod(vec2(-4.5, 0.5), vec2(-6.5, 0.5 + side * 2.5), 0.8);
    }
    art.blob(vec2(4.8, 0.5), vec2(2.3, 3.0), 0.0);
    art.ink(ramp, -1.0).dot(vec2(5.0, -0.5), 0.0);
}

fn crystals(art: &mut Relief, ramp: Ramp) {
    for tip in [vec2(-5.5, -2.0), vec2(5.5, -1.0), vec2(0.5, -6.0)] {
        art.ink(ramp, 0.25).prism(vec2(tip.x * 0.2, 6.0), tip, 2.2, 3.0);
    }
}

fn cog(art: &mut Relief, ramp: Ramp) {
    art.ink(STEEL, -1.0).ball(Vec2::ZERO, 7.0);
    for tooth in 0..8_u8 {
        let out = Vec2::from_angle(f32::from(tooth) / 8.0 * TAU);
        art.ink(ramp, 0.05).rod(out * 3.0, out * 5.6, 1.2);
    }
    art.ball(Vec2::ZERO, 4.4);
    art.ink(STEEL, -1.0).ball(Vec2::ZERO, 1.6);
}

fn dial(art: &mut Relief, ramp: Ramp) {
    art.ink(BRASS, -0.1).ball(Vec2::ZERO, 6.6);
    art.ink(ramp, 0.0).cover(|at| (at.length() < 4.6).then_some(0.75));
    let tip = Vec2::from_angle(art.roll(-2.8, -0.3)) * 3.6;
    art.ink(ramp, -1.0).rod(Vec2::ZERO, tip, 0.75);
}

fn valve(art: &mut Relief, ramp: Ramp) {
    art.ink(STEEL, -1.0).ball(Vec2::ZERO, 6.0);
    machines::pipe(art, &[vec2(-4.0, 0.0), vec2(4.0, 0.0)], 1.0, ramp);
    art.ink(ramp, 0.1).rod(vec2(0.0, -5.0), vec2(0.0, 5.0), 1.0);
    art.cover(|at| (4.4..6.8).contains(&at.length()).then_some(0.5 - (at.x + at.y) * 0.025));
}

fn lamp(art: &mut Relief, ramp: Ramp) {
    art.ink(STEEL, 0.15).block(vec2(-7.0, -4.0), vec2(14.0, 8.0), 1.0);
    for x in [-5.0, -1.0, 3.0] {
        let tone = art.roll(-0.4, 0.3);
        art.ink(ramp, tone).block(vec2(x, -2.0), vec2(3.0, 4.0), 1.0);
    }
}
