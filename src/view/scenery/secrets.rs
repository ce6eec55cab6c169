//! False walls. The terrain is tiled as if they were rock, and this draws over it: a cover for the
//! things that they hide, and the true picture of a secret that the hero is in.

use std::collections::BTreeSet;

use bevy::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Vista,
    autotile::{Appearance, Coat, Pick},
    plan::DEEPEST,
};
use crate::{
    level::{Cell, Patch, Secret, TILE, Tile},
    rules::{Area, Pixel},
    sim::Game,
    view::{Canvas, Colour, Layer, Painter, Scene, Stamp, changes::TickChanges, sounds},
};

/// How much of 255 a wall fades by in a tick, going and coming back.
const OPENING: u8 = 24;
const CLOSING: u8 = 10;
/// Turns the rock of a false wall into the back of a cave.
const BACK_WALL: Colour = Colour::hex(0x484060);
const MARK: Colour = Colour::hex(0xFF70F0);

#[derive(Resource, Default)]
pub(in crate::view) struct Reveals {
    /// How far each secret that shows at all has faded in, out of 255.
    open: FxHashMap<Secret, u8>,
    found: FxHashSet<Secret>,
}

pub(in crate::view) fn advance(
    game: Res<Game>,
    mut reveals: ResMut<Reveals>,
    mut changes: ResMut<TickChanges>,
) {
    let cells = Cell::all_in(game.hero().1.area());
    let entered: Vec<_> = cells.filter_map(|cell| game.level().secret_at(cell)).collect();
    for &secret in &entered {
        reveals.open.entry(secret).or_default();
        if reveals.found.insert(secret) {
            changes.feedback.sounds.push((sounds::SECRET, None));
        }
    }
    reveals.open.retain(|secret, shown| {
        let is_in = entered.contains(secret);
        *shown = if is_in { shown.saturating_add(OPENING) } else { shown.saturating_sub(CLOSING) };
        *shown > 0
    });
}

pub(in crate::view) fn draw(
    (scene, canvas, reveals): (Res<Scene>, Res<Canvas>, Res<Reveals>),
    mut painter: ResMut<Painter>,
) {
    let Some(vista) = Vista::of(&scene, canvas.size()) else { return };
    let shown = |secret| reveals.open.get(&secret).copied().unwrap_or(0);
    for (&secret, &alpha) in &reveals.open {
        vista.paint_interior(&mut painter, &|it| it == secret, alpha);
    }
    // A thing's picture may reach into the rock beside it, so that is covered too.
    let mut covers = FxHashMap::default();
    for (hidden, secret) in vista.hidden_cells() {
        let is_covered = |&cell: &Cell| cell == hidden || vista.level.grid.tile(cell) == Tile::Rock;
        for cell in Cell::all_in(hidden.area().grown(TILE)).filter(is_covered) {
            let alpha = covers.entry(cell).or_insert(u8::MAX);
            *alpha = (u8::MAX - shown(secret)).min(*alpha);
        }
    }
    for (cell, alpha) in covers.into_iter().filter(|(cell, _)| cell.area().overlaps(vista.view)) {
        vista.paint_cover(&mut painter, cell, alpha);
    }
}

impl Vista<'_> {
    /// Shows every secret, and marks the false walls, for whoever is making the level.
    pub fn expose_secrets(self, painter: &mut Painter) {
        self.paint_interior(painter, &|_| true, u8::MAX);
        for (cell, _) in self.hidden_cells() {
            if self.level.grid.patch(cell) == Some(Patch::FalseWall) {
                painter.fill(Layer::Interior, cell.area(), MARK.alpha(50));
                painter.outline(Layer::Interior, cell.area().grown(-1), MARK.alpha(170));
            }
        }
    }

    /// Those that are in view, or near enough to change how the rock in view is shaded.
    fn hidden_cells(self) -> impl Iterator<Item = (Cell, Secret)> {
        let near =
            Some(self.view.grown((DEEPEST + 1) * TILE)).filter(|_| !self.level.secrets.is_empty());
        let cells = near.into_iter().flat_map(Cell::all_in);
        cells.filter_map(move |cell| Some((cell, self.level.secret_at(cell)?)))
    }

    fn stamp(self, coat: Coat, terrain: Appearance, cell: Cell) -> Option<Stamp> {
        let Pick { frame, row } = coat.pick(terrain, cell)?;
        let (sheet, tint) = self.paint_of(coat)?;
        Some(Stamp::new(sheet, cell.area().min).frame(frame).row(row).tint(tint))
    }

    /// Paints one cell just as the terrain under it is, with what spills in from its neighbours.
    fn paint_cover(self, painter: &mut Painter, cell: Cell, alpha: u8) {
        for coat in Coat::ALL {
            let Some((sheet, _)) = self.paint_of(coat) else { continue };
            let origin = Pixel::new(sheet.layout().origin.0, sheet.layout().origin.1);
            let spill = if origin == Pixel::default() { 0 } else { TILE };
            for from in Cell::all_in(cell.area().grown(spill)) {
                let part = Area::new(origin + (cell - from).area().min, cell.area().size());
                if let Some(stamp) = self.stamp(coat, Appearance::disguised(self.level), from) {
                    painter.stamp(Layer::Cover, stamp.crop(part).alpha(alpha));
                }
            }
        }
    }

    /// Paints these secrets, and the rock round them, as they really are.
    fn paint_interior(
        self,
        painter: &mut Painter,
        is_revealed: &dyn Fn(Secret) -> bool,
        alpha: u8,
    ) {
        let inside = self.hidden_cells().filter(|&(_, it)| is_revealed(it));
        let mut cells: BTreeSet<_> = inside.map(|(cell, _)| cell).collect();
        for &cell in &cells {
            if let Some(wall) = self.stamp(Coat::Rock, Appearance::disguised(self.level), cell) {
                painter.stamp(Layer::Interior, wall.tint(BACK_WALL).alpha(alpha));
            }
        }
        let grown = |cells: &BTreeSet<Cell>| -> BTreeSet<_> {
            cells.iter().flat_map(|cell| Cell::all_in(cell.area().grown(TILE))).collect()
        };
        (0..DEEPEST).for_each(|_| cells = grown(&cells));
        for coat in Coat::ALL {
            // Fresh rock has covered what spilt onto it from one cell farther out.
            if coat == Coat::Trim {
                cells = grown(&cells);
            }
            let terrain = Appearance { level: self.level, is_revealed };
            let in_extent =
                cells.iter().filter(|cell| cell.area().overlaps(self.terrain_in_view()));
            for stamp in in_extent.filter_map(|&cell| self.stamp(coat, terrain, cell)) {
                painter.stamp(Layer::Interior, stamp.alpha(alpha));
            }
        }
    }
}
