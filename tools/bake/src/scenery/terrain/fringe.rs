//! The grass, snow, plate or glaze that marks the walking surface.

use glam::vec2;

use super::{Look, Piece, copy, strip};
use crate::scenery::{
    Theme,
    colour::{BRASS, GRASS, ICE, SLATE, SNOW, STEEL},
    noise::{hash, noise},
    relief::Relief,
};

/// How far a fringe sticks out over a cliff.
const OVERHANG: f32 = 3.0;

/// Lays the look's strip along `surface`, and rounds it off where it stops.
pub fn draw(art: &mut Relief, look: Look, piece: Piece, surface: impl Fn(f32) -> f32) {
    lay(art, &fringe(look), piece, surface);
}

/// The same for any strip.
pub fn lay(art: &mut Relief, strip: &Relief, piece: Piece, surface: impl Fn(f32) -> f32) {
    let (from, to) = piece.span(OVERHANG);
    for x in (from as i8..to as i8).map(|x| f32::from(x) + 0.5) {
        let (over, level) = ((-x).max(x - 16.0), surface(x.clamp(0.0, 16.0)).round());
        for depth in (-4..12_i8).map(|y| f32::from(y) + 0.5) {
            let round_end = vec2(over / OVERHANG, (depth - 3.0) / 5.0).length();
            let (from, to) = (vec2(piece.start + x, depth), vec2(x, level + depth));
            match strip.at(from) {
                Some((ramp, _)) if over > 0.0 && (0.8..1.1).contains(&round_end) => {
                    art.ink(ramp, 0.0).dot(to, 0.05)
                }
                _ if over < 0.0 || round_end < 1.0 => copy(art, to, strip, from),
                _ => {}
            }
        }
    }
}

fn fringe(look: Look) -> Relief {
    let mut art = strip();
    match look.theme {
        Theme::Jungle => grass(&mut art, look.icy),
        Theme::Glacier if look.icy => {}
        Theme::Glacier => snow(&mut art),
        Theme::Works => tread(&mut art),
    }
    if look.icy {
        glaze(&mut art, if look.theme == Theme::Glacier { 6.5 } else { 4.5 });
    }
    art.outline();
    art
}

/// Noise that wraps with the strip.
fn wobble(x: f32, grain: f32) -> f32 {
    noise(vec2(x * 8.0, 3.0), grain * 8.0, 8.0)
}

fn grass(art: &mut Relief, flattened: bool) {
    for (count, root, tone) in [(22, 5.0, -0.2), (26, 2.5, 0.04)] {
        for x in art.spread(count) {
            let tip = vec2(x + art.roll(-2.0, 2.0), root + art.roll(2.0, 5.5));
            art.ink(GRASS, tone + art.roll(-0.06, 0.06)).limb(vec2(x, root), tip, (2.1, 0.6));
        }
    }
    art.ink(GRASS, 0.0).cover(|at| {
        let depth = 2.6 + wobble(at.x, 2.0) * 2.0;
        (0.0..depth.max(1.5))
            .contains(&at.y)
            .then_some(0.95 - at.y * 0.1 + wobble(at.x, 4.0) * 0.12)
    });
    if !flattened {
        art.shadow = 0.0;
        for x in art.spread(17) {
            let tip = vec2(x + art.roll(-1.5, 1.5), art.roll(-2.6, -0.5));
            art.ink(GRASS, art.roll(0.1, 0.3)).limb(vec2(x, 1.5), tip, (1.2, 0.5));
        }
    }
}

/// Matt, lumpy and gritty, so that it looks like a good foothold.
fn snow(art: &mut Relief) {
    art.shadow = 0.05;
    for x in art.spread(9) {
        let (centre, radii) =
            (vec2(x, art.roll(4.0, 6.0)), vec2(art.roll(4.0, 7.0), art.roll(3.0, 4.6)));
        art.ink(SNOW, 0.08).blob(centre, radii, 0.0);
    }
    art.ink(SNOW, 0.0).cover(|at| {
        let (top, bottom) =
            (wobble(at.x, 4.0).min(0.0) * 2.0 - 0.2, 4.5 + wobble(at.x + 20.0, 8.0) * 3.0);
        (top..bottom)
            .contains(&at.y)
            .then(|| 1.0 - at.y * 0.055 - hash(at.x as i32, at.y as i32) * 0.12)
    });
    for x in art.spread(13) {
        let (at, size) = (vec2(x, art.roll(1.0, 5.5)), art.roll(0.5, 1.2));
        art.ink(SLATE, 0.12).ball(at, size);
    }
}

/// A steel tread over a band of hazard stripes.
fn tread(art: &mut Relief) {
    art.ink(STEEL, 0.0).cover(|at| (0.0..9.0).contains(&at.y).then_some(0.2));
    art.ink(BRASS, 0.0).cover(|at| {
        let stripe = (at.x + at.y).rem_euclid(8.0) < 4.0;
        (stripe && (4.0..8.0).contains(&at.y))
            .then(|| 0.98 - at.y * 0.05 + wobble(at.x, 8.0) * 0.15)
    });
    art.ink(STEEL, 0.0).cover(|at| {
        let stud = at.y > 1.0 && at.x.rem_euclid(4.0) < 1.0;
        (0.0..3.0).contains(&at.y).then_some(1.08 - at.y * 0.16 - if stud { 0.3 } else { 0.0 })
    });
}

/// A dead level sheet of glossy ice, `depth` thick, with icicles under it.
pub fn glaze(art: &mut Relief, depth: f32) {
    for x in art.spread(11) {
        let tip = vec2(x.round() + 0.5, art.roll(depth + 1.5, 10.5));
        art.ink(ICE, 0.2).limb(tip.with_y(depth - 1.0), tip, (1.9, 0.5));
    }
    art.shadow = 0.0;
    art.ink(ICE, 0.0).cover(|at| {
        let slant = (at.x + at.y).rem_euclid(32.0);
        let glint = at.y < 1.0 || (4.0..8.0).contains(&slant) || (10.0..11.5).contains(&slant);
        let shade = if glint { 1.0 } else { 0.86 - at.y / depth * 0.4 };
        (0.0..depth + wobble(at.x, 8.0) * 1.5).contains(&at.y).then_some(shade)
    });
}
