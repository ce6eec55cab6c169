//! Patches of ice and of grit. They look the same in every theme, and like nothing else in any.

use glam::{IVec2, Vec2};

use super::{PHASES, SHAPES, TILE, fringe, strip, surface, tiles, trim};
use crate::{
    scenery::{
        colour::{Air, ICE, Ramp},
        noise::hash,
        plan::GRIT,
        relief::{Relief, Wrap},
    },
    sheet::Sheet,
};

const TAR: Ramp = Ramp::new(&[0x100a10, 0x281c24, 0x483438, 0x70584c]);
const SAND: Ramp = Ramp::new(&[0x401410, 0xa04418, 0xe88c30, 0xffd070, 0xfff4c8]);

pub fn sheets() -> [Sheet; 2] {
    let block = Sheet::new("patch_block", tiles(PHASES, GRIT + SHAPES), |frame, row| {
        let mut art = Relief::new(IVec2::ZERO, IVec2::splat(TILE as i32), Wrap::Never, frame);
        let is_inside = |at: Vec2| at.y >= surface(row % GRIT, at.x);
        if row < GRIT {
            art.ink(ICE, 0.0).cover(|at| is_inside(at).then(|| glass(at, frame)));
        } else {
            let grain = |at: Vec2| hash(at.x as i32 / 2 + 8 * frame as i32, at.y as i32 / 2);
            art.ink(TAR, 0.0).cover(|at| is_inside(at).then(|| 0.45 + grain(at) * 0.5 + bevel(at)));
            art.shadow = 0.0;
            art.ink(SAND, 0.0).cover(|at| {
                let is_chip = grain(at) < 0.2 && bevel(at) == 0.0;
                (is_inside(at) && is_chip).then(|| 0.75 - (at.x % 2.0 + at.y % 2.0) * 0.14)
            });
        }
        art.develop(Air::CLEAR)
    });
    let top = trim("patch_fringe".into(), GRIT + SHAPES, |art, piece, row| {
        let mut strip = strip();
        if row < GRIT {
            rink(&mut strip)
        } else {
            teeth(&mut strip)
        }
        strip.outline();
        fringe::lay(art, &strip, piece, |x| surface(row % GRIT, x));
    });
    [block, top]
}

/// Lights a block's top and left, and darkens the joint at its bottom and right.
fn bevel(at: Vec2) -> f32 {
    match (at.min_element(), at.max_element()) {
        (_, 15.0..) => -0.45,
        (..1.0, _) => 0.25,
        _ => 0.0,
    }
}

fn glass(at: Vec2, frame: u32) -> f32 {
    let slant = at.x + at.y - (frame % 2 * 5) as f32;
    let glints = (9.0..12.0).contains(&slant) || (14.0..15.0).contains(&slant);
    (if glints { 0.97 } else { 0.8 - at.y * 0.014 }) + bevel(at)
}

/// Thin, white and dead level, so that the block shows under it.
fn rink(art: &mut Relief) {
    art.ink(ICE, 0.0).cover(|at| (0.0..3.0).contains(&at.y).then_some(1.08 - at.y * 0.12));
}

/// A crust of sand with a saw's edge, like the tread of a boot.
fn teeth(art: &mut Relief) {
    art.ink(SAND, 0.0).cover(|at| {
        let tooth = (at.x.rem_euclid(4.0) - 2.0).abs();
        let grain = hash(at.x as i32, at.y as i32);
        (tooth * 1.5 - 2.5..4.0 + grain * 1.5)
            .contains(&at.y)
            .then_some(0.85 - at.y * 0.08 - grain * 0.25)
    });
}
