//! Bullets, pips and the aiming reticle.

use super::studio::*;

const MAGENTA: Colour = 0xFF1CA8;

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("bullet", 14, 14).frames(4, 4).painted(bullet).outlined(),
        centred("bullet_hard", 18, 18).frames(4, 2).painted(hard).outlined(),
        centred("bullet_returned", 20, 20).frames(4, 2).painted(returned).outlined(),
        centred("pip", 12, 12).frames(16, 2).posed(|cue| {
            limb(Vec3::X * 1.4, Vec3::X * -2.8, 2.2, 0.9)
                .of(IVORY)
                .paint(ball(Vec3::X * -3.0, 2.6), FIRE)
                .roll(cue.phase())
        }),
        centred("reticle", 24, 24).frames(4, 4).painted(reticle).outlined(),
    ]
}

/// White inside black, so that it shows on any backdrop and to any eyes.
fn bullet(cue: Cue, point: Vec2) -> Option<Colour> {
    let (core, rim) = [(2.2, 4.0), (2.6, 4.0), (3.0, 4.6), (2.6, 4.0)][cue.frame];
    match point.length() {
        reach if reach < core => Some(WHITE),
        reach if reach < core + 0.6 => Some(PLASMA.ramp[3]),
        reach if reach < rim => Some(MAGENTA),
        // A second dark ring parts it from a pink sky.
        reach => (reach < rim + 1.0).then_some(PLASMA.ramp[0]),
    }
}

/// A steel star with six spikes and an amber heart.
fn hard(cue: Cue, point: Vec2) -> Option<Colour> {
    const SPIKE: f32 = TAU / 6.0;
    let aside = (point.to_angle() - cue.time * SPIKE).rem_euclid(SPIKE) - SPIKE / 2.0;
    let along = Vec2::from_angle(aside) * point.length();
    match point.length() {
        ..1.5 => Some(FIRE.ramp[3]),
        ..2.4 => Some(FIRE.ramp[2]),
        ..3.3 => Some(FIRE.ramp[1]),
        ..3.9 => Some(STEEL.ramp[0]),
        _ => (along.x + along.y.abs() * 2.1 < 8.4).then_some(if aside < 0.1 {
            WHITE
        } else {
            STEEL.ramp[2]
        }),
    }
}

/// A spinning four-pointed star.
fn returned(cue: Cue, point: Vec2) -> Option<Colour> {
    let turned = Vec2::from_angle(-cue.phase() / 4.0).rotate(point).abs();
    match turned.powf(0.7).element_sum() {
        ..3.0 => Some(WHITE),
        ..3.7 => Some(GOLD.ramp[3]),
        ..4.5 => Some(GOLD.ramp[2]),
        _ => None,
    }
}

fn reticle(cue: Cue, point: Vec2) -> Option<Colour> {
    let corner = [10.0, 9.0, 8.0, 9.0][cue.frame];
    let inset = corner - point.abs();
    let on_bracket = (0.0..2.0).contains(&inset.min_element()) && inset.max_element() < 4.0;
    on_bracket.then_some(if inset.min_element() < 1.0 { WHITE } else { TEAL.ramp[2] })
}
