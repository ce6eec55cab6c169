//! Where the arena of a boss or an ambush lies on the map.

use super::{Cell, Severity, TILE, Thing, lint::Site};
use crate::rules::{Area, Pixel, SCREEN};

/// How much of the ground under an arena's floor is in view.
const FLOOR_DEPTH: i32 = 2 * TILE;

/// The arena of a thing in `cell`. Its middle is that cell's left edge, so its sides fall between tiles.
pub fn around(cell: Cell) -> Area {
    Area::standing(floor_of(cell) + Pixel::new(0, FLOOR_DEPTH), SCREEN)
}

/// The middle of that arena's floor.
pub fn floor_of(cell: Cell) -> Pixel {
    Pixel::new(cell.area().min.x, cell.area().max.y)
}

/// The part of an arena between its gates, which are its first and last columns.
pub fn inside(arena: Area) -> Area {
    Area::around(arena.centre(), arena.size() - Pixel::new(2 * TILE, 0))
}

pub(super) fn check_fit(thing: &Thing, site: &mut Site) {
    let (name, width) = (thing.kind().name.to_lowercase(), SCREEN.x / TILE);
    if site.cell.x.min(site.level.grid.width() - site.cell.x) < width / 2 {
        let help = format!("it is {width} tiles wide, with the {name} in the middle");
        site.say(Severity::Warning, &format!("this {name}'s arena doesn't fit on the map"), &help);
    }
}
