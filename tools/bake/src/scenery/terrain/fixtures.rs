//! Ledges, spikes and whatever is climbed. All are outlined, as sprites are and decoration isn't.

use glam::{Vec2, vec2};

use super::{Look, Piece, copy, fringe::glaze, strip};
use crate::scenery::{
    Theme,
    colour::{BARK, BLOOD, BRASS, GRASS, ICE, SNOW, STEEL, TIMBER},
    motif::machines,
    noise::noise,
    relief::{Relief, dome, lit},
};

pub fn ledge(art: &mut Relief, look: Look, piece: Piece) {
    let strip = deck(look);
    let (from, to) = piece.span(1.0);
    for x in (from as i8..to as i8).map(f32::from) {
        for y in (-4..14_i8).map(f32::from) {
            copy(art, vec2(x, y), &strip, vec2(piece.start + x, y));
        }
    }
    for (_, x) in [(piece.first, 1.0), (piece.last, 15.0)].into_iter().filter(|end| end.0) {
        let ramp = match look {
            Look { icy: true, .. } => ICE,
            Look { theme: Theme::Works, .. } => BRASS,
            _ => TIMBER,
        };
        art.ink(ramp, -1.0).rod(vec2(x, 2.0), vec2(x, 7.0), 3.3);
        art.ink(ramp, 0.2).rod(vec2(x, 2.0), vec2(x, 7.0), 2.3);
        art.ink(STEEL, 0.0).ball(vec2(x, 4.0), 1.0);
    }
}

fn deck(look: Look) -> Relief {
    let mut art = strip();
    if look.theme == Theme::Works {
        machines::truss(&mut art, vec2(-16.0, 4.5), vec2(80.0, 4.5), 8.0);
        art.ink(BRASS, 0.0).cover(|at| (0.0..3.0).contains(&at.y).then_some(1.05 - at.y * 0.2));
    } else {
        art.ink(TIMBER, 0.1).cover(|at| {
            Some(dome(vec2(0.0, at.y / 3.5 - 1.0))? + noise(at * 8.0, 128.0, 16.0) * 0.16)
        });
        for x in [14.5, 17.0, 46.5, 49.0] {
            art.ink(BARK, 0.36).rod(vec2(x + 0.6, 1.0), vec2(x - 0.6, 6.4), 1.2);
        }
        let (cover, tone) = if look.theme == Theme::Jungle { (GRASS, 0.2) } else { (SNOW, 0.32) };
        for x in art.spread(12) {
            let radii = vec2(art.roll(3.0, 5.0), art.roll(1.2, 2.0));
            art.ink(cover, tone).blob(vec2(x, radii.y - 0.3), radii, 0.0);
        }
    }
    if look.icy {
        glaze(&mut art, 3.5);
    }
    art.outline();
    art
}

/// Bright blades with red points, alike in every theme apart from what holds them.
pub fn spikes(art: &mut Relief, theme: Theme, way: Vec2, long: bool) {
    let (middle, along) = (Vec2::splat(8.0), way.perp().abs());
    art.shadow = 0.0;
    // Measured from the cell's open side toward what holds them.
    let (tip, taper) = if long { (-4.0, 0.2) } else { (1.0, 0.27) };
    for blade in [3.5, 11.5] {
        for (ramp, tone, reach) in [(STEEL, 0.24, 16.0), (BLOOD, 0.08, tip + 7.0)] {
            art.ink(ramp, tone).shape(Vec2::splat(-4.0), Vec2::splat(20.0), |at| {
                let depth = 8.0 - (at - middle).dot(way);
                let across = (at.dot(along) - blade) / (0.3 + (depth - tip) * taper);
                ((tip..reach).contains(&depth) && across.abs() < 1.0)
                    .then(|| lit((along * across * 1.6 - way.abs() * 0.6).extend(0.8)))
            });
        }
    }
    let (ramp, base) = (if theme == Theme::Works { STEEL } else { BARK }, middle - way * 7.0);
    art.ink(ramp, -0.1).rod(base - along * 7.0, base + along * 7.0, 1.4);
    art.outline();
}

/// A twisted vine, a frozen rope or a chain, with a knot wherever it ends.
pub fn vine(art: &mut Relief, theme: Theme, piece: Piece) {
    let mut long = strip();
    let (ramp, tone) = match theme {
        Theme::Jungle => (GRASS, 0.2),
        Theme::Glacier => (TIMBER, 0.24),
        Theme::Works => (BRASS, 0.2),
    };
    for x in (0..=64_u8).step_by(4).map(f32::from) {
        if theme != Theme::Works {
            long.ink(ramp, tone).rod(vec2(x - 1.5, 6.8), vec2(x + 2.5, 9.2), 1.7);
        } else if x % 8.0 == 0.0 {
            let ring = |at: Vec2| (at - vec2(x, 8.0)) / vec2(3.9, 3.3);
            long.ink(ramp, tone)
                .cover(|at| dome(ring(at).normalize() * (ring(at).length() - 0.7) / 0.3));
        }
    }
    for x in (0..64_u8).step_by(8).map(f32::from) {
        let side = if x % 16.0 == 0.0 { 1.0 } else { -1.0 };
        match theme {
            Theme::Jungle => long.ink(GRASS, 0.22).blob(
                vec2(x + 4.0, 8.0 + side * 4.4),
                vec2(3.0, 1.5),
                side * 0.9,
            ),
            Theme::Glacier if side > 0.0 => {
                long.ink(ICE, 0.3).blob(vec2(x + 8.0, 8.0), vec2(1.9, 3.6), 0.0)
            }
            Theme::Glacier => {}
            Theme::Works => long.ink(ramp, tone).rod(vec2(x + 2.0, 8.0), vec2(x + 6.0, 8.0), 1.2),
        }
    }
    long.outline();
    for at in (0..256_u16).map(|index| vec2((index % 16).into(), (index / 16).into())) {
        copy(art, at, &long, vec2(piece.start + at.y, at.x));
    }
    for (_, y) in [(piece.first, 1.0), (piece.last, 14.0)].into_iter().filter(|end| end.0) {
        art.ink(ramp, -1.0).ball(vec2(8.0, y), 4.4);
        art.ink(ramp, tone - 0.1).ball(vec2(8.0, y), 3.4);
    }
}
