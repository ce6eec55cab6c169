//! A few dark shapes that pass close to the camera. Each shows only against buried rock, so none
//! ever hides play.

use super::{Vista, dice};
use crate::{
    level::{Cell, TILE, Tile},
    rules::{Area, Pixel},
    view::{Colour, Layer, Painter, Stamp},
};

/// Its speed, in sixteenths of the camera's.
const SPEED: i32 = 24;
/// There is one in each stretch of this many pixels.
const SPACING: i32 = 300;
const SCALE: i32 = 2;
/// How far its foot is below the picture.
const SUNK: i32 = 10;
/// It fades out over this many pixels as anything but rock comes near.
const FADE: i32 = 12;
const SILHOUETTE: Colour = Colour::hex(0x586078);

impl Vista<'_> {
    pub(super) fn paint_foreground(self, painter: &mut Painter) {
        let Some(sheet) = self.sheet("small") else { return };
        let (passed, grid) = ((self.view.min.x * SPEED).div_euclid(16), &self.level.grid);
        let stretches =
            (passed - SPACING).div_euclid(SPACING)..=(passed + self.canvas.x).div_euclid(SPACING);
        for stretch in stretches {
            let mut dice = dice(stretch, SPEED);
            let x = stretch * SPACING + dice.i32(0..SPACING * 2 / 3) - passed;
            let foot = Pixel::new(self.view.min.x + x, self.view.max.y + SUNK);
            let stamp = Stamp::new(sheet, foot).row(dice.u32(..sheet.layout().rows)).scale(SCALE);
            let stamp = stamp.frame(sheet.looping(self.clock)).flip_x(dice.bool());
            let covered = stamp.quad().target;
            let covered =
                Area { max: Pixel { y: self.view.max.y - FADE, ..covered.max }, ..covered };
            // The grass and the trim on a rock's top are play too.
            let is_clear = |margin: &i32| {
                let mut cells = Cell::all_in(covered.grown(margin + TILE / 4));
                cells.all(|cell| {
                    grid.tile(cell) == Tile::Rock
                        || cell.y >= grid.height()
                            && grid.tile(Cell { y: grid.height() - 1, ..cell }) == Tile::Rock
                })
            };
            let room = (0..FADE).take_while(is_clear).count() as i32;
            painter
                .stamp(Layer::Foreground, stamp.tint(SILHOUETTE.alpha((room * 255 / FADE) as u8)));
        }
    }
}
