//! The finish on rock's exposed sides and undersides.

use glam::{Vec2, vec2};

use super::Look;
use crate::scenery::{
    Theme,
    colour::{BRASS, ICE, SANDSTONE, SLATE, STEEL},
    relief::{Relief, lit},
};

/// The bits of `exposed` stand for the left side, the right side and the underside.
pub fn draw(art: &mut Relief, look: Look, exposed: u32) {
    let sides = [
        (4, vec2(0.0, 13.5), Vec2::X, -0.1),
        (1, vec2(2.0, 0.0), Vec2::Y, 0.12),
        (2, vec2(14.0, 0.0), Vec2::Y, 0.0),
    ];
    for (_, from, along, tone) in sides.into_iter().filter(|side| exposed & side.0 != 0) {
        match look.theme {
            Theme::Works => girder(art, from, along, tone),
            _ => kerb(art, look.theme, from, along, tone),
        }
        if look.icy {
            frost(art, from, along);
        }
    }
}

/// Two or three stones that exactly fill one side of the cell, so that any tile can follow.
fn kerb(art: &mut Relief, theme: Theme, from: Vec2, along: Vec2, tone: f32) {
    let (ramp, bevel) = if theme == Theme::Jungle { (SANDSTONE, 3.5) } else { (SLATE, 2.0) };
    let split = art.roll(5.5, 10.5).round();
    for (start, end) in [(0.0, split), (split, 16.0)] {
        let half = along * (end - start) / 2.0 + along.perp().abs() * art.roll(2.6, 4.6);
        let centre = from
            + along * (start + end) / 2.0
            + (Vec2::splat(8.0) - from).signum() * along.perp().abs() * 0.6;
        let rounded = |at: Vec2, half: Vec2| {
            ((at - centre) / half).abs().powf(6.5 - bevel).element_sum() < 1.0
        };
        art.ink(ramp, 0.0).shape(centre - half - 1.0, centre + half + 1.0, |at| {
            rounded(at, half + 0.9).then_some(0.03)
        });
        art.ink(ramp, tone + art.roll(-0.05, 0.08)).shape(centre - half, centre + half, |at| {
            let slope = ((at - centre) / half).powf(3.0) * 2.2;
            rounded(at, half - 0.2).then(|| lit(slope.extend(1.0)))
        });
    }
}

fn girder(art: &mut Relief, from: Vec2, along: Vec2, tone: f32) {
    let across = along.perp().abs();
    let from = (from + across * 0.25).round();
    art.ink(STEEL, tone).shape(from - across * 3.0, from + along * 16.0 + across * 3.0, |at| {
        Some([-0.2, 0.78, 0.56, 0.52, 0.36, -0.2][((at - from).dot(across) + 3.0) as usize])
    });
    for distance in [4.0, 12.0] {
        art.ink(BRASS, 0.25).ball(from + along * distance, 1.2);
    }
}

/// Rime down a wall, or icicles under a roof, too small and pale to be taken for spikes.
fn frost(art: &mut Relief, from: Vec2, along: Vec2) {
    for distance in [2.5, 7.5, 12.5] {
        let root = from + along * distance + Vec2::Y;
        let tip = root + Vec2::Y * art.roll(2.0, 6.5);
        art.ink(ICE, 0.22).limb(root, tip, (1.6, 0.5));
    }
}
