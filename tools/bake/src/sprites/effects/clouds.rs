//! Dust, smoke and fire, as heaps of shaded puffs with no outline.

use super::{eased, flashes::twinkle};
use crate::sprites::studio::*;

const DUST: [Colour; 4] = [0x9C8878, 0xCCB89C, 0xF0E4C8, 0xFFFCF0];
const SMOKE: [Colour; 4] = [0x2C2438, 0x504860, 0x807890, 0xB4ACBC];

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("fx_dust", 20, 20).frames(6, 4).painted(|cue, point| {
            billow(point * vec2(1.0, 1.2) + Vec2::Y * cue.time * 3.0, cue.time, 8.0, 4, DUST)
        }),
        centred("fx_smoke", 24, 28).frames(8, 4).painted(|cue, point| {
            billow(point + Vec2::Y * (cue.time * 6.0 - 2.0), cue.time, 9.0, 5, SMOKE)
        }),
        centred("fx_spray", 24, 24).frames(6, 2).painted(spray),
        centred("fx_pop", 40, 40).frames(8, 2).painted(pop),
        centred("fx_blast", 56, 56).frames(12, 2).painted(blast),
    ]
}

/// Puffs that fly apart to about `reach` and are eaten away from behind.
fn billow(point: Vec2, time: f32, reach: f32, puffs: u32, ramp: [Colour; 4]) -> Option<Colour> {
    let puff = |(seed, angle): (u32, f32)| {
        let way = Vec2::from_angle(angle + scatter(seed) * 0.8);
        let far = if seed % 3 == 2 { 0.35 } else { 0.62 + scatter(seed + 9) * 0.1 };
        let centre = way * reach * far * (0.3 + 0.7 * eased(time));
        let radius = reach * (0.3 + scatter(seed + 5) * 0.12) * (1.0 - time.powi(3) * 0.6);
        let offset = (point - centre) / radius;
        let eaten = (offset + way * (2.6 - time * 2.3)).length() < 1.0;
        (offset.length() < 1.0 && !eaten).then(|| {
            let shade = offset.distance(vec2(-0.3, -0.45));
            ramp[(4.3 - shade * 2.5).clamp(0.0, 3.0) as usize]
        })
    };
    (0..).zip(around(puffs)).find_map(puff)
}

fn spray(cue: Cue, point: Vec2) -> Option<Colour> {
    let time = cue.time + 0.15;
    (0..9).find_map(|seed| {
        let throw = Vec2::from_angle(-2.6 + seed as f32 * 0.26) * (6.0 + scatter(seed) * 6.0);
        let gap = (point - throw * eased(time) - Vec2::Y * (2.0 + time * time * 4.0)).abs();
        let size = (2.6 - time * 1.5) * (0.7 + scatter(seed + 30) * 0.4);
        (gap.element_sum() < size).then_some([WHITE, ICE.ramp[2], SNOW.ramp[2]][seed as usize % 3])
    })
}

fn pop(cue: Cue, point: Vec2) -> Option<Colour> {
    if cue.frame == 0 {
        return jagged(point, 13.0);
    }
    let star = |angle: f32| {
        twinkle(
            point - Vec2::from_angle(angle - 0.3) * 16.0 * eased(cue.time),
            5.0 - cue.time * 3.0,
        )
    };
    around(5).find_map(star).or_else(|| billow(point, cue.time, 15.0, 8, SNOW.ramp))
}

fn blast(cue: Cue, point: Vec2) -> Option<Colour> {
    let heat = [SMOKE[1], FIRE.ramp[0], FIRE.ramp[1], FIRE.ramp[2], FIRE.ramp[3], WHITE];
    let cooling =
        |steps: usize| [0, 1, 2, 3].map(|tone: usize| heat[(tone + 2).saturating_sub(steps)]);
    if cue.frame < 2 {
        return jagged(point, 15.0 + cue.frame as f32 * 9.0);
    }
    let outer = if cue.frame < 8 { cooling(cue.frame / 2) } else { SMOKE };
    billow(-point.perp(), cue.time, 13.0, 5, cooling(cue.frame / 4))
        .or_else(|| billow(point, cue.time, 24.0, 11, outer))
}

/// The spiky white instant of a bang.
fn jagged(point: Vec2, radius: f32) -> Option<Colour> {
    let spike = ((point.to_angle() / TAU * 9.0).rem_euclid(1.0) - 0.5).abs();
    match point.length() / (radius * (0.55 + spike * 0.9)) {
        ..0.7 => Some(WHITE),
        ..0.86 => Some(FIRE.ramp[2]),
        ..1.0 => Some(FIRE.ramp[1]),
        _ => None,
    }
}
