//! Where the rock is, worked out from the level alone, with none of the mover's code.

use arctangutan::{
    level::{Cell, Level, Tile},
    rules::{Point, Side},
    sim::{Body, ThingSet},
};

const PIXEL: i32 = 256;
const TILE: i32 = 16 * PIXEL;

pub struct Rock<'a> {
    pub level: &'a Level,
    /// The crates that have been broken, and the doors opened, are among these.
    pub gone: &'a ThingSet,
}

impl Rock<'_> {
    /// Whether the 256th of a pixel at (x, y) is rock.
    pub fn at(&self, x: i32, y: i32) -> bool {
        let cell = Cell::new(x.div_euclid(TILE), y.div_euclid(TILE));
        match self.level.grid.tile(cell) {
            Tile::Rock => true,
            Tile::Crate | Tile::Door => !self.gone.contains(self.level.things.at(cell).unwrap().0),
            Tile::Ramp(ramp) => {
                let into = x.rem_euclid(TILE);
                let along = if ramp.uphill == Side::Right { into } else { TILE - into };
                let height = TILE - y.rem_euclid(TILE);
                height * i32::from(ramp.run) <= i32::from(ramp.step) * TILE + along
            }
            _ => false,
        }
    }

    /// Whether the centre line, or the 14-pixel box above the 8-pixel step, has any rock in it.
    ///
    /// A tile's rock is thickest at its bottom and at one side, so the edges of the box and of the
    /// tiles are the only places to look.
    pub fn holds(&self, body: &Body) -> bool {
        let (x, feet) = (body.at.x.0, body.at.y.0);
        let (head, knee) = (feet - body.size.y * PIXEL, feet - 8 * PIXEL);
        let in_box = |x| edges(head, knee - 1).any(|y| self.at(x, y));
        edges(x - 7 * PIXEL, x + 7 * PIXEL - 1).any(in_box)
            || edges(knee, feet - 1).any(|y| self.at(x, y))
    }

    /// Whether the line between two points goes through rock, and doesn't only graze it.
    pub fn bars(&self, from: Point, to: Point) -> bool {
        const LOOKS: i32 = 32;
        let (dx, dy) = ((to.x - from.x).0, (to.y - from.y).0);
        (0..=LOOKS).any(|look| {
            let (x, y) = (from.x.0 + dx * look / LOOKS, from.y.0 + dy * look / LOOKS);
            [(-2, -2), (2, -2), (-2, 2), (2, 2)].iter().all(|(dx, dy)| self.at(x + dx, y + dy))
        })
    }
}

/// The two ends of a span, and both sides of each seam between tiles within it.
fn edges(first: i32, last: i32) -> impl Iterator<Item = i32> {
    let seams = first.div_euclid(TILE) + 1..=last.div_euclid(TILE);
    seams.flat_map(|seam| [seam * TILE - 1, seam * TILE]).chain([first, last])
}
