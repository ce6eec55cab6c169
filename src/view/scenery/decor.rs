//! Plants, stones and machinery, placed by each cell's own dice wherever there is room.

use super::{Vista, autotile::Appearance, dice};
use crate::{
    level::{Cell, Mood, TILE, Theme, Tile},
    rules::{Pixel, Ticks},
    view::{Layer, Painter, Stamp, stamp::overlap},
};

/// One sheet of ornaments, and the places that suit them.
struct Ornament {
    sheet: &'static str,
    /// −1 if it grows upward from a floor, and 1 if it hangs from a roof.
    growth: i32,
    /// The cells that it needs to each side, and in the way that it grows.
    room: (i32, i32),
    /// At most one grows in each run of this many columns.
    spacing: i32,
    /// How many of a plant-growing theme's first rows need the open sky.
    trees: u32,
}

const ORNAMENTS: [Ornament; 3] = [
    Ornament { sheet: "big", growth: -1, room: (2, 6), spacing: 11, trees: 2 },
    Ornament { sheet: "small", growth: -1, room: (1, 2), spacing: 3, trees: 1 },
    Ornament { sheet: "hanging", growth: 1, room: (1, 3), spacing: 4, trees: 0 },
];

impl Vista<'_> {
    /// Walls in the tunnels, and decorates floors and roofs.
    pub fn paint_decor(self, painter: &mut Painter) {
        self.paint_back_wall(painter);
        for kind in &ORNAMENTS {
            let Some(sheet) = self.sheet(kind.sheet) else { continue };
            let underground = self.level.mood == Mood::Deep && self.level.theme != Theme::Works;
            let rows = if underground { kind.trees } else { 0 }..sheet.layout().rows;
            let nearby = overlap(self.view.grown(kind.room.1 * TILE), self.level.grid.area());
            for cell in Cell::all_in(nearby).filter(|&cell| self.suits(kind, cell)) {
                let mut dice = dice(cell.y, cell.x);
                let y = if kind.growth < 0 { cell.area().max.y } else { cell.area().min.y };
                // Large ones take turns, since twins side by side catch the eye.
                let turn = (cell.x / kind.spacing + cell.y) as usize;
                let in_turn = rows.clone().cycle().nth(turn).filter(|_| kind.room.0 > 1);
                let stamp = Stamp::new(sheet, Pixel::new(cell.centre().x + dice.i32(-4..=4), y))
                    .row(in_turn.unwrap_or(dice.u32(rows.clone())))
                    .frame(sheet.looping(Ticks(self.clock.0.wrapping_add(dice.u32(..60)))));
                painter.stamp(Layer::Decor, stamp.tint(self.chilled_light()));
            }
        }
    }

    fn suits(self, kind: &Ornament, cell: Cell) -> bool {
        let terrain = Appearance::disguised(self.level);
        let tile = |x, steps| terrain.tile(cell.offset(x, steps * kind.growth));
        let chosen = || {
            // The last columns of each run stay bare, so that neighbours never touch.
            let place =
                dice(cell.x.div_euclid(kind.spacing), cell.y).i32(0..kind.spacing - kind.room.0);
            place == cell.x.rem_euclid(kind.spacing)
        };
        let has_room = |x| (0..kind.room.1).all(|steps| tile(x, steps) == Tile::Air);
        tile(0, 0) == Tile::Air
            && (-1..=1).all(|x| tile(x, -1) == Tile::Rock)
            && chosen()
            && self.level.grid.grip(cell.offset(0, -kind.growth)).is_none()
            && (-kind.room.0..=kind.room.0).all(has_room)
            && (-1..=1).all(|x| self.level.things.at(cell.offset(x, 0)).is_none())
    }
}
