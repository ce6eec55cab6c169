//! Which sheet and tint each coat of terrain has, and terrain as stamps, for pictures with no GPU.

use super::{
    Vista,
    autotile::{Appearance, Coat, Pick},
};
use crate::{
    level::{Cell, TILE},
    rules::{Area, Physics, Pixel, SCREEN},
    view::{Colour, Layer, Painter, Sheet, Stamp, sheets, stamp::overlap},
};

impl Vista<'_> {
    /// Stamps the tiles that the window would show in its tilemaps.
    pub fn paint_terrain(self, painter: &mut Painter) {
        for coat in Coat::ALL {
            let Some((sheet, tint)) = self.paint_of(coat) else { continue };
            for (cell, Pick { frame, row }) in self.tiles(coat, self.terrain_in_view()) {
                let stamp = Stamp::new(sheet, cell.area().min).frame(frame).row(row);
                painter.stamp(Layer::Terrain, stamp.tint(tint));
            }
        }
    }

    pub(super) fn paint_of(self, coat: Coat) -> Option<(Sheet, Colour)> {
        let physics = match self.physics {
            Physics::Normal => "normal",
            Physics::Ice => "ice",
        };
        // What the hero can touch stays easy to see, whatever the hour.
        let bright = self.daylight().mix(Colour::WHITE, u8::MAX / 2);
        Some(match coat {
            Coat::Rock => (self.sheet("rock")?, self.chilled_light()),
            Coat::Patch => (sheets::PATCH_BLOCK, bright),
            Coat::PatchFringe => (sheets::PATCH_FRINGE, bright),
            Coat::Shade => (sheets::ROCK_SHADE, Colour::WHITE),
            Coat::Trim => (self.sheet(&format!("{physics}_trim"))?, bright),
            Coat::Fringe => (self.sheet(&format!("{physics}_fringe"))?, bright),
        })
    }

    /// Where the cells are whose tiles may show. A tile can spill into the next cell.
    pub(super) fn terrain_in_view(self) -> Area {
        overlap(self.view.grown(TILE), self.extent())
    }

    /// A coat's tiles in part of the map, row by row.
    pub(super) fn tiles(self, coat: Coat, area: Area) -> impl Iterator<Item = (Cell, Pick)> {
        let cells = Cell::all_in(overlap(area, self.extent()));
        cells.filter_map(move |cell| {
            Some((cell, coat.pick(Appearance::disguised(self.level), cell)?))
        })
    }

    /// The map, and as far past it as the game's camera can see when it shakes or the map is small.
    fn extent(self) -> Area {
        let map = self.level.grid.area();
        let spare = SCREEN - map.size();
        let margin = Pixel::new(spare.x.max(TILE), spare.y.max(TILE));
        Area { min: map.min - margin, max: map.max + margin }
    }
}
