//! Chimneys, tanks, pipes, girders and gears.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::scenery::{
    colour::{BRASS, BRICK, COPPER, FIRE, Ramp, SMOKE, STEEL},
    noise::{hash, mix, progress},
    relief::{Relief, lit},
    shapes::steps,
};

/// What brickwork adds to a shade.
pub fn bricks(at: Vec2) -> f32 {
    let row = (at.y / 4.0).floor();
    let along = at.x / 8.0 + row * 0.5;
    let mortar = at.y.rem_euclid(4.0) < 1.0 || along.rem_euclid(1.0) < 0.125;
    if mortar { -0.1 } else { hash(along.floor() as i32 & 63, row as i32) * 0.12 - 0.03 }
}

/// A plume that swells as the wind takes it.
pub fn smoke(art: &mut Relief, from: Vec2, size: f32) {
    let shadow = std::mem::replace(&mut art.shadow, 0.03);
    for t in steps(70.0).rev() {
        let spread = size * (0.6 + t * 1.7) * progress(t, 1.15, 0.7);
        let scatter = vec2(art.roll(-1.0, 1.0), art.roll(-0.8, 0.8));
        let at = from + vec2(t * t * 13.0, -t.powf(0.8) * 7.0) * size + scatter * spread * t.sqrt();
        art.ink(SMOKE, t * 0.25 - scatter.y * 0.12);
        art.ball(at, spread * art.roll(0.45, 0.8));
    }
    art.shadow = shadow;
}

pub fn chimney(art: &mut Relief, top: Vec2, radius: f32) {
    let girth = |y: f32| radius + (y - top.y) * 0.03;
    art.ink(BRICK, 0.0).lathe((top.y, 216.0), |y| (top.x, girth(y)), bricks);
    for down in [0.0, 1.4, 6.0, 12.0].map(|radii| radii * radius) {
        art.ink(STEEL, 0.0).drum(
            top + Vec2::Y * down,
            radius * 0.35 + 1.0,
            girth(top.y + down) + 1.0,
        );
    }
}

pub fn cooling_tower(art: &mut Relief, top: Vec2, radius: f32) {
    let profile = |y: f32| (top.x, radius.hypot((y - top.y - radius * 0.8) * 0.42));
    let ribs = |at: Vec2| if (at.y - top.y).rem_euclid(14.0) < 1.0 { -0.2 } else { -0.08 };
    art.ink(SMOKE, 0.0).lathe((top.y, 216.0), profile, ribs);
}

/// A mill with a saw-toothed roof, and `awake` of its windows lit.
pub fn mill(art: &mut Relief, corner: Vec2, width: f32, pane: f32, awake: f32) {
    let (corner, bay) = (corner.round(), pane * 2.0 + 1.0);
    let width = (width / bay).round() * bay + pane;
    let (ramp, tooth) = if art.roll(0.0, 1.0) < 0.6 { (BRICK, bay * 2.0) } else { (STEEL, width) };
    art.ink(ramp, art.roll(-0.1, 0.05));
    art.shape(corner - Vec2::Y * bay, vec2(corner.x + width, 216.0), |at| {
        let roof = corner.y - (at.x - corner.x) % tooth / tooth * bay;
        let side = if at.x > corner.x + width - pane { -0.16 } else { 0.0 };
        (at.y > roof).then(|| if at.y < roof + 1.5 { 0.7 } else { 0.42 + side + bricks(at) * 0.5 })
    });
    for row in (0..((216.0 - corner.y) / (bay * 1.4)) as u16).map(f32::from) {
        for column in (0..(width / bay) as u16).map(f32::from) {
            let at = corner + vec2(column * bay + pane * 0.7, row * bay * 1.4 + pane);
            let shining = art.roll(0.0, 1.0) < awake;
            art.ink(
                if shining { FIRE } else { STEEL },
                if shining { art.roll(0.2, 0.5) } else { 0.0 },
            );
            art.shape(at, at + vec2(pane, pane * 1.6), |_| Some(0.16));
        }
    }
}

/// A riveted boiler with a domed top.
pub fn tank(art: &mut Relief, foot: Vec2, height: f32, radius: f32, ramp: Ramp) {
    let top = foot - Vec2::Y * height;
    art.ink(STEEL, 0.0).drum(top - Vec2::Y * (radius * 0.6 + 4.0), 6.0, radius * 0.2);
    art.ink(ramp, 0.0).blob(top, vec2(radius, radius * 0.6), 0.0);
    art.drum(top, height, radius);
    for t in steps(height / 22.0 + 1.0) {
        let band = top + Vec2::Y * t * (height - 4.0);
        art.ink(STEEL, 0.0).drum(band, 4.0, radius + 1.0);
        for round in steps(radius * 0.55) {
            let across = mix(-1.2, 1.2, round).sin();
            art.ink(BRASS, 0.0).dot(band + vec2(across * radius, 1.5), 0.65 - across * 0.25);
        }
    }
}

/// The barred mouth of a furnace.
pub fn firebox(art: &mut Relief, centre: Vec2, radius: f32, heat: f32) {
    // A slot, since anything round and orange would be taken for a tangerine.
    let reach = vec2(radius, radius * 0.5);
    art.ink(STEEL, -0.08).block(centre - reach - 2.0, reach * 2.0 + 4.0, 1.0);
    art.ink(FIRE, heat).shape(centre - reach, centre + reach, |at| {
        let bar = (at.x - centre.x + 1.0).rem_euclid(3.0) < 1.0;
        Some(if bar { -0.1 } else { 0.35 + (at.y - centre.y) / reach.y * 0.2 })
    });
}

/// A pipe through `points`, with a collar beside each bend.
pub fn pipe(art: &mut Relief, points: &[Vec2], radius: f32, ramp: Ramp) {
    for run in points.windows(2) {
        art.ink(ramp, 0.0).rod(run[0], run[1], radius);
    }
    for run in points.windows(2) {
        let (length, way) = (run[0].distance(run[1]), (run[1] - run[0]).normalize());
        for t in steps(length / 48.0 + 1.0) {
            let at = run[0] + way * mix(radius * 1.6, length - radius * 1.6, t);
            art.ink(ramp, 0.08).rod(
                at - way.perp() * radius,
                at + way.perp() * radius,
                radius * 0.2 + 0.8,
            );
        }
    }
}

/// A lattice girder.
pub fn truss(art: &mut Relief, from: Vec2, to: Vec2, width: f32) {
    let side = (to - from).normalize().perp() * width / 2.0;
    let bays = (from.distance(to) / width).round();
    art.ink(STEEL, -0.1);
    for bay in (0..bays as u16).map(f32::from) {
        let side = if bay % 2.0 == 0.0 { side } else { -side };
        art.rod(
            from.lerp(to, bay / bays) + side,
            from.lerp(to, (bay + 1.0) / bays) - side,
            0.5 + width * 0.04,
        );
    }
    for side in [side, -side] {
        art.ink(STEEL, 0.0).rod(from + side, to + side, 0.5 + width * 0.08);
    }
}

pub fn crane(art: &mut Relief, cab: Vec2, reach: f32) {
    let (tip, tail, mast) =
        (cab + vec2(reach, -reach.abs() * 0.35), cab - Vec2::X * reach * 0.3, cab - Vec2::Y * 24.0);
    truss(art, cab.with_y(216.0), cab, 9.0);
    truss(art, cab, tip, 5.0);
    for (from, to) in [(mast, tip), (mast, tail), (mast, cab), (tip, tip + Vec2::Y * 40.0)] {
        art.rod(from, to, 0.6);
    }
    art.ball(tip + Vec2::Y * 40.0, 2.5);
    art.ink(COPPER, 0.0).rod(cab, tail, 5.0);
}

/// A spoked gear. It looks the same again when `phase` reaches 1, a spoke further on.
pub fn gear(art: &mut Relief, centre: Vec2, radius: f32, phase: f32, ramp: Ramp) {
    const SPOKES: f32 = 6.0;
    let teeth = SPOKES * (radius / 14.0).ceil().max(2.0);
    let inside = |at: Vec2| {
        let (out, turn) = (at.length() / radius, at.to_angle() - phase * TAU / SPOKES);
        let rim = 0.92 + ((turn * teeth).cos() * 0.14).clamp(-0.08, 0.08);
        let spoke = (turn * SPOKES / 2.0).sin().abs() * out < 0.2;
        out < rim && (spoke || !(0.28..=0.62).contains(&out))
    };
    art.ink(ramp, 0.0).shape(centre - radius, centre + radius, |at| {
        let at = at - centre;
        let fall =
            |way: Vec2| f32::from(inside(at - way * 1.3)) - f32::from(inside(at + way * 1.3));
        let sheen = (at.to_angle() * 2.0 - 1.6).cos() * 0.08;
        inside(at).then(|| lit(vec2(fall(Vec2::X), fall(Vec2::Y)).extend(0.7)) - 0.1 + sheen)
    });
    art.ink(STEEL, 0.05).ball(centre, radius * 0.15);
}
