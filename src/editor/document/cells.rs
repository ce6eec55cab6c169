//! Reads and paints the cells of a draft's map.

use super::{Block, Draft, draft::Part};
use crate::level::{Cell, START, TERRAIN, is_claimable, reading::is_space};

/// The only blank that the editor writes: a space could pass for indent, or be trimmed.
pub const AIR: char = '.';

fn seen(glyph: char) -> char {
    if is_space(glyph) { AIR } else { glyph }
}

fn is_paintable(glyph: char) -> bool {
    glyph == START || TERRAIN.iter().any(|it| it.glyph == glyph) || is_claimable(glyph)
}

impl Draft {
    /// The whole map.
    pub fn block(&self) -> Block {
        Block::sized(Cell::default(), self.width(), self.height())
    }

    /// What is in a cell. Outside the map there is air.
    pub fn glyph(&self, cell: Cell) -> char {
        let row = usize::try_from(cell.y).ok().and_then(|y| self.rows.get(y));
        let glyph =
            row.zip(usize::try_from(cell.x).ok()).and_then(|(row, x)| row.cells.chars().nth(x));
        glyph.map_or(AIR, seen)
    }

    /// What is in a block of the map, row by row.
    pub fn glyphs(&self, block: Block) -> Vec<Vec<char>> {
        let rows = &self.rows[block.first.y as usize..=block.last.y as usize];
        let part = |cells: &str| {
            let padded = cells.chars().map(seen).chain(std::iter::repeat(AIR));
            padded.skip(block.first.x as usize).take(block.width() as usize).collect()
        };
        rows.iter().map(|row| part(&row.cells)).collect()
    }

    /// Every cell that holds `glyph`, row by row.
    pub fn find(&self, glyph: char) -> impl Iterator<Item = Cell> {
        let rows = (0..).zip(&self.rows).filter(move |(_, row)| row.cells.contains(glyph));
        rows.flat_map(move |(y, row)| {
            let found = (0..).zip(row.cells.chars()).filter(move |&(_, it)| it == glyph);
            found.map(move |(x, _)| Cell::new(x, y))
        })
    }

    /// Paints those of `cells` that are on the map. The start is never lost: it can't be painted
    /// over, and painting another moves it.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = (Cell, char)>) {
        let (map, old_start) = (self.block(), self.find(START).next());
        let (mut new_start, mut under_old) = (None, AIR);
        self.write(cells.into_iter().filter(|&(cell, glyph)| {
            if glyph == START {
                new_start = Some(cell).filter(|&cell| map.contains(cell)).or(new_start);
            } else if Some(cell) == old_start {
                under_old = glyph;
            }
            glyph != START && Some(cell) != old_start && map.contains(cell)
        }));
        if let Some(start) = new_start {
            let left = |cell| (cell, if Some(cell) == old_start { under_old } else { AIR });
            let vacated: Vec<_> = self.find(START).filter(|&it| it != start).map(left).collect();
            self.write(vacated.into_iter().chain([(start, START)]));
        }
    }

    /// Paints every cell that is joined to `seed` by cells like it.
    pub fn flood(&mut self, seed: Cell, glyph: char) {
        let (map, like) = (self.block(), self.glyph(seed));
        if glyph == START || glyph == like {
            return self.paint([(seed, glyph)]);
        }
        let (before, mut edge) = (self.glyphs(map), std::collections::VecDeque::from([seed]));
        let mut after = before.clone();
        while let Some(cell) = edge.pop_front() {
            if map.contains(cell) && after[cell.y as usize][cell.x as usize] == like {
                after[cell.y as usize][cell.x as usize] = glyph;
                edge.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.offset(x, y)));
            }
        }
        let pairs = map.cells().zip(after.into_iter().flatten()).zip(before.into_iter().flatten());
        self.paint(pairs.filter(|&((_, new), old)| new != old).map(|(painted, _)| painted));
    }

    /// Sets cells of the map, whatever they hold. It is quickest with them row by row.
    pub(super) fn write(&mut self, cells: impl IntoIterator<Item = (Cell, char)>) {
        let mut cells = cells.into_iter().peekable();
        while let Some(&(Cell { y, .. }, _)) = cells.peek() {
            let mut row: Vec<_> = self.rows[y as usize].cells.chars().collect();
            while let Some((cell, glyph)) = cells.next_if(|(cell, _)| cell.y == y) {
                let (x, glyph) = (cell.x as usize, if is_paintable(glyph) { glyph } else { AIR });
                if row.get(x).copied().map_or(AIR, seen) != glyph {
                    row.resize(row.len().max(x + 1), AIR);
                    row[x] = glyph;
                }
            }
            self.set_row(y as usize, &String::from_iter(row));
        }
    }

    pub(super) fn set_row(&mut self, y: usize, cells: &str) {
        let row = &self.rows[y];
        if row.cells.is_empty() && !cells.is_empty() && row.gap.ends_with('\n') {
            self.set(Part::Gap(y), &format!("{}{}", row.gap, self.indent));
        }
        // Between plain quotes, a ramp's backslash would start an escape.
        if let Some(before) = self.head.strip_suffix('"')
            && !before.ends_with(['r', '#'])
            && cells.contains('\\')
        {
            self.set(Part::Head, &format!("{before}r\""));
        }
        self.set(Part::Cells(y), cells);
    }
}
