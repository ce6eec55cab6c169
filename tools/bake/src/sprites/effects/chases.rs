//! The fronts of what chases the hero. Each ends in one flat colour, which the game carries on.

use crate::sprites::studio::*;

/// How far a front runs before it repeats.
const PERIOD: f32 = 32.0;
const WATER: [Colour; 4] = [0x14508C, 0x1878B0, 0x30B0D0, 0xA0F0F0];
const POWDER: [Colour; 6] = [0x4C58A0, 0x8494D4, 0xB8CCF0, 0xDCE8FC, 0xF4FAFF, WHITE];
/// From the heart of the fire out to its edge, each with how far its tongues start from the left.
const BLAZE: [(Colour, f32); 8] = [
    (0xD83810, 3.0),
    (0xF86810, 12.0),
    (0xFF9C18, 21.0),
    (0xFFD030, 29.0),
    (0xFFFCD0, 34.0),
    (0xFFC828, 39.0),
    (0xFF6A10, 43.0),
    (0x901418, 45.0),
];

pub fn sprites() -> Vec<Sprite> {
    let plan = |name, width, height| centred(name, width, height).origin(0, 0).bleeding();
    vec![
        plan("chase_flood", 32, 24).frames(12, 4).painted(flood),
        plan("chase_avalanche", 64, 32).frames(16, 2).painted(avalanche),
        plan("chase_fire", 64, 32).frames(16, 2).painted(fire),
    ]
}

fn flood(cue: Cue, point: Vec2) -> Option<Colour> {
    let (along, phase) = (point.x / PERIOD * TAU, cue.phase());
    let depth = point.y - 5.0 - (along - phase).sin() * 2.0 - (along * 2.0 + phase).sin() * 0.8;
    let ripple = (along * 3.0 - phase * 2.0).sin();
    let dither = (point.x + point.y) % 2.0 * 1.5;
    let bubble = |seed: u32| {
        let rise = (cue.time + scatter(seed)).fract();
        let centre = vec2(5.0 + seed as f32 * 10.5, 20.0 - rise * 14.0);
        (point.distance(centre) - rise * 1.4).abs() < 0.6
    };
    match depth {
        ..-1.0 if point.y > 3.5 - (along + phase + PI).sin() * 2.5 => Some(WATER[1]),
        ..-1.0 => None,
        ..0.0 => Some(WATER[0]),
        _ if depth < 2.0 + ripple * 0.9 => Some(WHITE),
        _ if depth < 3.8 + ripple * 0.6 || (0..3).any(bubble) => Some(WATER[3]),
        _ if depth + dither < 8.5 - ripple => Some(WATER[2]),
        _ if depth + dither < 13.5 + ripple => Some(WATER[1]),
        _ => Some(WATER[0]),
    }
}

/// Ranks of puffs that tumble down, and fade into plain powder on the left.
fn avalanche(cue: Cue, point: Vec2) -> Option<Colour> {
    const RANKS: u32 = 5;
    const PUFFS: u32 = 2;
    let puff = |seed: u32| {
        let rank = (seed / PUFFS) as f32;
        let churn = cue.phase() + scatter(seed) * TAU;
        let laps = if rank > 2.0 { cue.time } else { 0.0 };
        let y = (seed % PUFFS) as f32 / PUFFS as f32 + rank * 0.27 + laps;
        let centre = vec2(14.0 + rank * 8.9, y * PERIOD) + Vec2::from_angle(churn) * 2.2;
        let offset = vec2(
            point.x - centre.x,
            (point.y - centre.y + PERIOD / 2.0).rem_euclid(PERIOD) - PERIOD / 2.0,
        );
        let lumps = (offset.to_angle() * 2.5 - churn / 2.0).sin().abs();
        let offset = offset / (7.2 + scatter(seed + 40) * 2.2 + lumps * 1.4);
        (offset.length() < 1.0).then(|| {
            let light = 3.6 - offset.distance(vec2(0.3, -0.35)) * 3.6;
            let edge =
                if offset.length() > 0.89 && offset.x + offset.y > -0.3 { -2.0 } else { light };
            let contrast = ((point.x - 4.0) / 36.0).clamp(0.0, 1.0);
            POWDER[(2.5 + edge * contrast).clamp(0.0, 5.0) as usize]
        })
    };
    (0..RANKS * PUFFS)
        .find_map(puff)
        .or((point.x < 48.0).then_some(POWDER[if point.x < 24.0 { 2 } else { 1 }]))
}

/// Sheets of flame, one behind another, whose tongues lick up and forward.
fn fire(cue: Cue, point: Vec2) -> Option<Colour> {
    let rise = (point.y + point.x * point.x / 110.0) / PERIOD;
    let tongue = |count: f32, laps: f32, lag: f32| {
        1.0 - ((rise * count + cue.time * laps + lag) * PI).sin().abs()
    };
    let covers = |&(_, start): &(Colour, f32)| {
        let lag = (39.0 - start).max(0.0) * 0.045;
        let flicker = 0.85 + 0.15 * (cue.phase() * 2.0 + rise * TAU).sin();
        point.x < start + tongue(2.0, 2.0, lag) * 12.0 * flicker + tongue(3.0, 5.0, lag * 2.0) * 6.0
    };
    BLAZE.into_iter().find(covers).map(|(colour, _)| colour)
}
