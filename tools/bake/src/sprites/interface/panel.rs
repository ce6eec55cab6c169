//! The nine-slice panel behind menus and signs.

use crate::sprites::studio::*;

const FELT: Colour = 0x1C1830;

pub fn sprites() -> Vec<Sprite> {
    vec![centred("panel", 24, 24).origin(0, 0).bleeding().painted(|_, point| panel(point - 12.0))]
}

/// The edges are the same all the way along, so that they can be stretched.
fn panel(point: Vec2) -> Option<Colour> {
    let inset = 12.0 - point.abs();
    let lit = if inset.x < inset.y { point.x < 0.0 } else { point.y < 0.0 };
    let bevel = |ramp: [Colour; 4], tone: usize| ramp[tone + usize::from(lit)];
    let stud = point - point.signum() * 8.5;
    let rim = [INK, bevel(WOOD.ramp, 1), bevel(DARK_WOOD.ramp, 1), bevel(GOLD.ramp, 1), INK];
    match stud.abs().max_element().max(stud.abs().element_sum() - 2.0) {
        ..0.5 => Some(TEAL.ramp[2]),
        ..1.5 => Some(GOLD.ramp[if stud.element_sum() < 0.0 { 1 } else { 2 }]),
        ..2.5 => Some(GOLD.ramp[if stud.element_sum() < 0.0 { 3 } else { 1 }]),
        ..3.5 => Some(INK),
        _ if inset.element_sum() < 2.0 => None,
        _ => Some(rim.get(inset.min_element() as usize).copied().unwrap_or(FELT)),
    }
}
