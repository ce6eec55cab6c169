//! What is left of the jungle's temples.

use glam::{Vec2, vec2};

use super::plants::{clump, creeper};
use crate::scenery::{colour::RUIN, noise::mix, relief::Relief, shapes::steps};

/// A row of dressed stones, centred on `middle`.
fn course(art: &mut Relief, middle: Vec2, width: f32, stone: Vec2, tone: f32) {
    let count = (width / stone.x).round().max(1.0);
    for index in 0..count as u16 {
        let across = f32::from(index) / count - 0.5;
        art.ink(RUIN, tone + art.roll(-0.06, 0.06) - across * 0.25);
        art.block(middle + Vec2::X * across * width, vec2(width / count, stone.y), 1.0);
    }
}

/// A stepped pyramid with a stair up its face and a shrine on top.
pub fn pyramid(art: &mut Relief, foot: Vec2, height: f32) {
    let tier = (height / 7.0).round();
    let summit = foot - Vec2::Y * tier * 7.0;
    for level in (0..7_u8).rev().map(f32::from) {
        let (top, width) = (summit + Vec2::Y * tier * level, height * (0.42 + level * 0.17));
        course(art, top, width, vec2(9.0, tier), -0.08);
        course(art, top, width + 4.0, vec2(14.0, 3.0), 0.16);
        let growth = top + Vec2::X * width * art.roll(-0.5, 0.5);
        clump(art, growth, vec2(7.0, 3.5), 1.8, 0.0);
    }
    art.ink(RUIN, 0.0).shape(summit - Vec2::X * height, foot + Vec2::X * height, |at| {
        let inside = height * 0.09 + (at.y - summit.y) * 0.12 - (at.x - foot.x).abs();
        let tread = if at.y.rem_euclid(3.0) < 1.0 { 0.3 } else { 0.62 };
        (inside > 0.0).then_some(if inside < 2.0 { 0.8 } else { tread })
    });
    let roof = summit - Vec2::Y * tier * 1.5;
    course(art, roof, height * 0.3, vec2(7.0, tier * 1.5), 0.0);
    art.ink(RUIN, -0.5).block(roof + vec2(-3.0, tier * 0.5), vec2(6.0, tier), 1.0);
    course(art, roof - Vec2::Y * 3.0, height * 0.36, vec2(12.0, 4.0), 0.16);
    course(art, roof - Vec2::Y * 9.0, height * 0.17, vec2(4.0, 6.0), 0.05);
}

/// A fluted column, broken off and overgrown.
pub fn column(art: &mut Relief, foot: Vec2, height: f32, radius: f32) {
    let drum = radius * 1.7;
    for t in steps(height / drum + 1.0) {
        let top = vec2(foot.x + art.roll(-1.0, 1.0), foot.y - mix(drum, height, t));
        let flutes = |at: Vec2| ((at.x - top.x) * 1.7).sin() * 0.07 - (at.y - top.y) / drum * 0.12;
        art.ink(RUIN, art.roll(0.0, 0.1)).lathe((top.y, top.y + drum), |_| (top.x, radius), flutes);
    }
    let top = foot - Vec2::Y * height;
    course(art, foot - Vec2::Y * 5.0, radius * 2.8, vec2(radius * 3.0, 7.0), 0.0);
    clump(art, top, vec2(radius * 1.3, radius * 0.7), 2.2, 0.0);
    for side in [-0.7, 0.5] {
        let from = top + Vec2::X * radius * side;
        creeper(art, from, from + Vec2::Y * height * art.roll(0.2, 0.6), 0.0);
    }
}

/// A great stone ape's head, asleep under moss.
pub fn idol(art: &mut Relief, foot: Vec2, size: f32) {
    let at = |x: f32, y: f32| foot + vec2(x, -y) * size;
    art.ink(RUIN, -0.14).blob(at(0.0, 0.48), vec2(0.5, 0.52) * size, 0.0);
    art.ink(RUIN, -0.02).blob(at(0.0, 0.56), vec2(0.33, 0.4) * size, 0.0);
    art.ink(RUIN, 0.04).blob(at(0.0, 0.3), vec2(0.27, 0.2) * size, 0.0);
    for side in [-1.0, 1.0] {
        art.ink(RUIN, -0.45).rod(at(side * 0.09, 0.58), at(side * 0.21, 0.58), size * 0.04);
        art.ball(at(side * 0.05, 0.42), size * 0.03);
        art.ink(RUIN, 0.1).rod(at(side * 0.04, 0.66), at(side * 0.25, 0.68), size * 0.055);
    }
    art.ink(RUIN, -0.45).rod(at(-0.18, 0.26), at(0.18, 0.26), size * 0.022);
    clump(art, at(-0.16, 0.95), vec2(0.28, 0.1) * size, 2.0, 0.0);
    creeper(art, at(-0.4, 0.9), at(-0.44, 0.3), 0.0);
}
