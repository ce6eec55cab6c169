//! Light: sparks, rings and beams.

use super::eased;
use crate::sprites::studio::*;

const ALERT: &str = "
    .wwwwwww. wwwrrrwww wwwrrrwww wwwrrrwww wwwwrwwww wwwwrwwww wwwwwwwww wwwrrrwww
    wwwrrrwww .bwwwwwb. ...bwb... ....b....";

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("fx_muzzle", 18, 18).frames(3, 2).painted(|cue, point| match cue.frame {
            0 => twinkle(point, 8.0).or((point.length() < 4.0).then_some(FIRE.ramp[2])),
            1 => rays(point, 8, 2.5, 6.5, 1.2).or(twinkle(point, 4.0)),
            _ => rays(point, 8, 5.5, 7.5, 0.8),
        }),
        centred("fx_spark", 24, 24).frames(5, 2).painted(|cue, point| {
            let burst =
                rays(point, 6, cue.time * 11.0, 7.0 + eased(cue.time) * 4.0, 1.6 - cue.time);
            twinkle(point, 11.0 - cue.time * 22.0).or(burst)
        }),
        centred("fx_twinkle", 18, 18)
            .frames(6, 4)
            .painted(|cue, point| twinkle(point - 0.5, [3.0, 7.0, 6.0, 4.5, 3.0, 1.5][cue.frame])),
        centred("fx_charge", 30, 30).frames(10, 2).painted(charge).outlined(),
        centred("fx_parry", 64, 64).frames(9, 2).painted(parry),
        centred("fx_clang", 24, 24).frames(5, 2).painted(clang).outlined(),
        centred("fx_warp", 48, 56).frames(15, 2).painted(warp),
        centred("fx_alert", 14, 24).frames(8, 4).posed(|cue| {
            let hop = [3.0, -3.0, -1.0, 1.0, 0.0, 0.0, 0.0, 0.0][cue.frame];
            Puppet::default().decal(Vec3::Y * hop, ALERT)
        }),
    ]
}

/// A four-pointed glint.
pub fn twinkle(point: Vec2, radius: f32) -> Option<Colour> {
    match (point.abs() / radius.max(0.01)).powf(0.6).element_sum() {
        ..0.8 => Some(WHITE),
        ..1.08 => Some(YELLOW.ramp[2]),
        _ => None,
    }
}

/// Streaks between two radii, widest in the middle.
fn rays(point: Vec2, count: u32, from: f32, to: f32, width: f32) -> Option<Colour> {
    around(count).find_map(|angle| {
        let local = Vec2::from_angle(angle + PI / 8.0).rotate(point);
        let along = (local.x - from) / (to - from);
        let inside = (0.0..1.0).contains(&along) && local.y.abs() < width * (along * PI).sin();
        inside.then_some(if along < 0.55 { WHITE } else { YELLOW.ramp[2] })
    })
}

fn charge(cue: Cue, point: Vec2) -> Option<Colour> {
    let (reach, closing) = (point.length(), 12.0 - cue.time * 10.0);
    let core = cue.time * 4.0;
    let dashed = (point.to_angle() * 4.0 + cue.phase()).sin() > 0.3 - cue.time * 2.0;
    if reach < core {
        return Some(if reach < core - 1.0 { WHITE } else { PLASMA.ramp[2] });
    }
    let colour = if reach < closing { WHITE } else { PLASMA.ramp[2] };
    (dashed && (reach - closing).abs() < 0.9).then_some(colour)
}

/// A white flash, then a golden ring chased by a teal one, throwing off rays and stars.
fn parry(cue: Cue, point: Vec2) -> Option<Colour> {
    let (reach, time) = (point.length(), cue.time);
    let hoop = |radius: f32, width: f32, ramp: [Colour; 4]| match (radius - reach) / width {
        ..0.0 => None,
        ..0.2 => Some(ramp[1]),
        ..0.6 => Some(WHITE),
        ..0.8 => Some(ramp[3]),
        ..1.0 => Some(ramp[2]),
        _ => None,
    };
    let spread = eased(time);
    let star = |angle: f32| {
        twinkle(point - Vec2::from_angle(angle + time) * 27.0 * spread, 7.0 - time * 5.0)
    };
    let whole = (point.to_angle() * 8.0).cos() > time * 4.0 - 3.0;
    twinkle(point, 30.0 - time * 75.0)
        .or_else(|| around(4).find_map(|angle| star(angle + PI / 4.0)))
        .or_else(|| {
            hoop(11.0 + spread * 14.0, 9.0 * (1.0 - time).powi(2) + 1.0, GOLD.ramp)
                .filter(|_| whole)
        })
        .or_else(|| rays(point, 8, 8.0 + spread * 21.0, 22.0 + spread * 8.5, 2.0 - time * 1.5))
        .or_else(|| hoop(time * 24.0, 3.6 - time * 4.0, TEAL.ramp))
}

/// A cold ring and a cross, unlike the golden spark of a hit that hurts.
fn clang(cue: Cue, point: Vec2) -> Option<Colour> {
    let (reach, spread) = (point.length(), eased(cue.time));
    let on_cross = (point.x.abs() - point.y.abs()).abs() < 1.6 - cue.time
        && (cue.time * 11.0..7.0 + spread * 4.0).contains(&reach);
    let on_ring = cue.frame < 3 && (reach - 3.0 - spread * 4.0).abs() < 0.7;
    on_cross.then_some(WHITE).or(on_ring.then_some(ICE.ramp[2]))
}

/// Hoops close on a widening beam, which ends in a flash.
fn warp(cue: Cue, point: Vec2) -> Option<Colour> {
    let time = cue.time;
    let glow = |share: f32| match share {
        ..0.45 => Some(WHITE),
        ..0.75 => Some(VIOLET.ramp[3]),
        ..1.0 => Some(VIOLET.ramp[2]),
        ..1.35 => Some(VIOLET.ramp[0]),
        _ => None,
    };
    let beam = vec2(1.0 + time * time * 9.0, 19.0 * eased(time * 0.8 + 0.2));
    let hoop = |side: f32| {
        let radii = vec2(18.0 - time * 7.0, 4.0);
        let from_centre = point - Vec2::Y * side * 20.0 * (1.0 - time);
        glow(((from_centre / radii).length() - 1.0).abs() * 5.5)
    };
    let mote = |angle: f32| {
        let centre = Vec2::from_angle(angle + time * 4.0) * 18.0 * (1.0 - time * time);
        glow((point - centre).abs().element_sum() / 2.2)
    };
    twinkle(point, (time - 0.75) * 105.0)
        .or_else(|| SIDES.into_iter().find_map(hoop))
        .or_else(|| glow((point / beam).length()))
        .or_else(|| around(5).find_map(mote))
}
