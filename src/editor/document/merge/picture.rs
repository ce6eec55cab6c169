//! Does our resizing and painting again, on a map that a text editor may have changed.

use rustc_hash::FxHashMap;

use super::{Conflict, Keep};
use crate::{
    editor::document::{Block, Draft, Legend, Refusal},
    level::{Cell, START},
};

/// A map's glyphs, and where they lie.
#[derive(PartialEq)]
struct Picture {
    block: Block,
    glyphs: Vec<char>,
}

impl Picture {
    fn of(draft: &Draft, corner: Cell) -> Self {
        let block = Block::sized(corner, draft.width(), draft.height());
        Self { block, glyphs: draft.glyphs(draft.block()).concat() }
    }

    fn at(&self, cell: Cell) -> Option<char> {
        let Cell { x, y } = cell - self.block.first;
        self.block.contains(cell).then(|| self.glyphs[(y * self.block.width() + x) as usize])
    }

    /// Its cells that `other` has something else in.
    fn unlike(&self, other: &Self) -> Vec<(Cell, char)> {
        let cells = self.block.cells().zip(self.glyphs.iter().copied());
        cells.filter(|&(cell, glyph)| other.at(cell) != Some(glyph)).collect()
    }

    /// Whether `new` certainly has these cells where they were, and not shifted with their lines.
    fn is_steady_in(&self, new: &Self, cells: &[(Cell, char)]) -> bool {
        let (width, height) = (self.block.width(), self.block.height());
        let steady = |count: i32, length: i32, cell: fn(i32, i32) -> Cell| {
            let line = |of: &Self, line| {
                let cells = (0..length).map(|along| cell(line, along));
                cells.filter_map(|it| of.at(it).or_else(|| self.at(it))).collect()
            };
            steady_lines([self, new].map(|of| (0..count).map(|it| line(of, it)).collect()))
        };
        let (columns, rows) =
            (steady(width, height, Cell::new), steady(height, width, |y, x| Cell::new(x, y)));
        let mut cells = cells.iter().map(|&(cell, _)| self.block.nearest(cell));
        cells.all(|Cell { x, y }| columns[x as usize] && rows[y as usize])
    }
}

/// Which lines can't have moved. One that is unchanged, and like no other, is a landmark. Between
/// two landmarks nothing has moved if nothing has changed, or if there is only one line.
fn steady_lines([old, new]: [Vec<String>; 2]) -> Vec<bool> {
    let mut counts = FxHashMap::<_, usize>::default();
    old.iter().chain(&new).for_each(|line| *counts.entry(line).or_default() += 1);
    let pairs: Vec<_> = old.iter().zip(&new).collect();
    let stretches = pairs.split(|(old, new)| old == new && counts[old] == 2);
    let steady =
        stretches.map(|it| vec![it.len() == 1 || it.iter().all(|(a, b)| a == b); it.len()]);
    steady.collect::<Vec<_>>().join(&true)
}

/// Our cells are read under `legend`, and lie `drift` from where they were in `base`.
pub(super) fn merge(
    base: &Draft,
    (ours, legend, drift): (&Draft, &Legend, Cell),
    theirs: &mut Draft,
    keep: Option<Keep>,
) -> Result<Vec<Conflict>, Refusal> {
    let origin = Cell::default();
    let (old, other) = (Picture::of(base, origin), Picture::of(theirs, origin));
    let mut mine = Picture::of(ours, origin - drift);
    if keep == Some(Keep::Ours) {
        theirs.resize(ours.block())?;
        theirs.translate(&mut mine.glyphs, legend)?;
        theirs.write(ours.block().cells().zip(mine.glyphs));
        theirs.drift = drift;
        return Ok(Vec::new());
    }
    if keep == Some(Keep::Theirs) || mine == old || mine == other {
        return Ok(Vec::new());
    }
    // What a resize fills a margin with is not painted.
    let mut resized = base.clone();
    let resized = resized.resize(mine.block).map(|()| Picture::of(&resized, mine.block.first));
    let (painted, typed) = (mine.unlike(resized.as_ref().unwrap_or(&old)), other.unlike(&old));

    // Their map gets our margins, unless those would cut away something of theirs.
    let last = other.block.last + (mine.block.last - old.block.last);
    let block = Block { first: mine.block.first, last };
    let fits = block.width().min(block.height()) > 0 && typed.iter().all(|it| block.contains(it.0));
    let map = if fits { block } else { other.block };
    let both_moved_start = [&painted, &typed].iter().all(|it| it.iter().any(|it| it.1 == START));
    let (mut conflicts, mut places, mut glyphs) = (Vec::new(), Vec::new(), Vec::new());
    for &(cell, glyph) in painted.iter().filter(|it| map.contains(it.0)) {
        if other.at(cell) == old.at(cell) && !(glyph == START && both_moved_start) {
            places.push(cell - map.first);
            glyphs.push(glyph);
        } else if other.at(cell) != Some(glyph) {
            conflicts.push(Conflict::Cell(cell - map.first));
        }
    }
    if !fits || painted.iter().any(|it| !map.contains(it.0)) {
        conflicts.push(Conflict::Size);
    }
    let is_certain = || {
        let is_steady = || old.is_steady_in(&other, &painted) && old.is_steady_in(&mine, &typed);
        other == old || (conflicts.is_empty() && other.block == old.block && is_steady())
    };
    if keep.is_none() && !is_certain() {
        return Ok(vec![Conflict::Map]);
    }
    theirs.resize(map)?;
    theirs.translate(&mut glyphs, legend)?;
    theirs.write(places.into_iter().zip(glyphs));
    Ok(conflicts)
}
