//! The seamless texture that fills each theme's ground.

use glam::{IVec2, Vec2, ivec2, vec2};
use image::RgbaImage;

use super::TILE;
use crate::scenery::{
    Theme,
    colour::{Air, BRASS, COPPER, ICE, Ramp, SANDSTONE, SLATE, STEEL},
    motif::machines,
    noise::{PERIOD, fractal, hash, noise, progress},
    plan::TEXTURE,
    relief::{Relief, Wrap, lit},
};

const SIZE: Vec2 = vec2((TEXTURE.0 * TILE as i32) as f32, (TEXTURE.1 * TILE as i32) as f32);

pub fn texture(theme: Theme) -> RgbaImage {
    let mut art = Relief::new(IVec2::ZERO, SIZE.as_ivec2(), Wrap::Both, 3);
    art.shadow = 0.0;
    match theme {
        Theme::Jungle => stones(&mut art, ivec2(14, 10), 5.0, [SANDSTONE, SANDSTONE]),
        Theme::Glacier => stones(&mut art, ivec2(16, 6), 2.6, [SLATE, ICE]),
        Theme::Works => plates(&mut art),
    }
    art.weather(|at| fractal(at * PERIOD / SIZE, 128.0, 128.0) * 0.09);
    art.develop(Air::CLEAR)
}

/// Close-packed stones, each the part of the plane nearest one point. A few are of the second ramp.
fn stones(art: &mut Relief, count: IVec2, bevel: f32, [common, rare]: [Ramp; 2]) {
    let pitch = SIZE / count.as_vec2();
    let luck = |site: IVec2, which: i32| {
        let site = site.rem_euclid(count);
        hash(site.x + which * count.x, site.y)
    };
    let centre = |site: IVec2| (site.as_vec2() + vec2(luck(site, 0), luck(site, 1))) * pitch;
    let stone = |at: Vec2| {
        let home = (at / pitch).floor().as_ivec2();
        let sites = (-2..=2).flat_map(|y| (-2..=2).map(move |x| home + ivec2(x, y)));
        let by_distance =
            |a: &IVec2, b: &IVec2| at.distance(centre(*a)).total_cmp(&at.distance(centre(*b)));
        let site = sites.clone().min_by(by_distance).unwrap_or(home);
        let to_border = |other| {
            let (own, other) = (centre(site), centre(other));
            (own.midpoint(other) - at).dot((other - own).normalize())
        };
        // A soft minimum rounds the corners off.
        let softness = bevel * 0.22;
        let crowding: f32 = sites
            .filter(|&other| other != site)
            .map(|other| (-to_border(other) / softness).exp())
            .sum();
        (site, -crowding.ln() * softness)
    };
    let height = |at: Vec2| {
        let (site, inside) = stone(at);
        let shoulder = 1.0 - (1.0 - progress(inside, 0.0, bevel)).powi(2);
        let tilt = (vec2(luck(site, 2), luck(site, 3)) - 0.5).dot(at - centre(site));
        shoulder * bevel * 0.85 + tilt * 0.5 + fractal(at * PERIOD / SIZE, 16.0, 32.0) * bevel * 0.2
    };
    for (ramp, tone, is_rare) in [(common, 0.0, false), (rare, -0.14, true)] {
        art.ink(ramp, tone).cover(|at| {
            let (site, inside) = stone(at);
            let slope =
                Vec2::AXES.map(|way| (height(at - way * 0.2) - height(at + way * 0.2)) * 2.5);
            let shade = lit(Vec2::from(slope).extend(1.0)) + luck(site, 4) * 0.14;
            ((luck(site, 5) < 0.25) == is_rare)
                .then_some(shade * (0.2 + 0.8 * progress(inside, -0.3, 1.3)))
        });
    }
}

/// Riveted plates of several sizes, with gaps that show the works behind them.
fn plates(art: &mut Relief) {
    const WIDEST: f32 = 62.0;
    art.ink(STEEL, 0.0).cover(|_| Some(0.04));
    let (mut top, mut count) = (0.0, 0);
    for height in [20.0, 24.0, 18.0, 26.0, 18.0, 22.0] {
        let mut left = art.roll(0.0, SIZE.x).round();
        let end = left + SIZE.x;
        while left < end {
            let width = if end - left > WIDEST { art.roll(24.0, 44.0).round() } else { end - left };
            plate(art, vec2(left, top), vec2(width, height) - 1.0, count);
            (left, count) = (left + width, count + 1);
        }
        top += height;
    }
    art.weather(|at| noise(at * PERIOD / SIZE, 4.0, 128.0).min(0.0) * 0.09);
}

fn plate(art: &mut Relief, corner: Vec2, size: Vec2, number: u8) {
    let ramp = if number % 6 == 1 { COPPER } else { STEEL };
    art.ink(ramp, art.roll(-0.04, 0.08)).block(corner, size, 1.6);
    let (inner, hole) = (corner + 5.0, size - 10.0);
    match number % 11 {
        2 | 8 => (0..hole.y as u8 / 3).for_each(|slat| {
            let from = inner + Vec2::Y * f32::from(slat * 3);
            art.ink(ramp, 0.0)
                .shape(from, from + vec2(hole.x, 3.0), |at| Some((at.y - from.y) * 0.26 - 0.1));
        }),
        5 => {
            art.shape(inner - 1.0, inner + hole + 1.0, |_| Some(0.0));
            let middle = inner + Vec2::Y * hole.y / 2.0;
            machines::pipe(
                art,
                &[middle + Vec2::X * 2.0, middle + Vec2::X * (hole.x - 2.0)],
                3.0,
                BRASS,
            );
        }
        _ => {}
    }
    for rivet in [vec2(3.0, 3.0), vec2(size.x - 4.0, 3.0), vec2(3.0, size.y - 4.0), size - 4.0] {
        art.ink(ramp, 0.0).dot(corner + rivet, 0.9);
        art.dot(corner + rivet + 1.0, 0.1);
    }
}
