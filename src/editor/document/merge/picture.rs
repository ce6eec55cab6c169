//! Does our resizing and painting again, on a map that a text editor has changed.

use rustc_hash::FxHashMap;

use super::{Conflict, align::Alignment};
use crate::{
    editor::document::{Block, Draft, Legend, Refusal},
    level::{Cell, START},
};

/// A map's glyphs, and where they lie.
struct Picture {
    block: Block,
    rows: Vec<Vec<char>>,
}

impl Picture {
    fn of(draft: &Draft, corner: Cell) -> Self {
        let block = Block::sized(corner, draft.width(), draft.height());
        Self { block, rows: draft.glyphs(draft.block()) }
    }

    fn at(&self, cell: Cell) -> Option<char> {
        let Cell { x, y } = cell - self.block.first;
        self.block.contains(cell).then(|| self.rows[y as usize][x as usize])
    }
}

/// Our cells are read under `legend`, and lie `drift` from where they were in `base`.
pub(super) fn merge(
    base: &Draft,
    (ours, legend): (&Draft, &Legend),
    drift: Cell,
    theirs: &mut Draft,
) -> Result<Vec<Conflict>, Refusal> {
    let origin = Cell::default();
    let (old, mine) = (Picture::of(base, origin), Picture::of(ours, origin - drift));
    let other = Picture::of(theirs, origin);
    let alignment = Alignment::between(&old.rows, &other.rows);
    let (map, mut is_cut_off) = extent(&old, mine.block, &other, &alignment);
    theirs.resize(map)?;

    let start = base.find(START).next().and_then(|it| alignment.follow(it));
    let they_moved_start = start.is_some_and(|it| other.at(it) != Some(START));
    let (mut conflicts, mut places, mut glyphs) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, glyph) in painted(base, &old, &mine) {
        let Some(there) = alignment.follow(cell).filter(|&it| map.contains(it)) else {
            is_cut_off = true;
            continue;
        };
        let (is, place) = (other.at(there), there - map.first);
        let is_free = is == old.at(cell) && !(glyph == START && they_moved_start);
        if is_free {
            places.push(place);
            glyphs.push(glyph);
        }
        if !is_free && is != Some(glyph) {
            conflicts.push(Conflict::Cell(place));
        } else if alignment.is_unsure_of(cell) {
            conflicts.push(Conflict::Unsure(place));
        }
    }
    theirs.translate(&mut glyphs, legend)?;
    theirs.write(places.into_iter().zip(glyphs));
    conflicts.extend(is_cut_off.then_some(Conflict::Size));
    Ok(conflicts)
}

/// Their map with our margins. If those would cut away something of theirs, nothing is cut, and
/// the flag is set.
fn extent(old: &Picture, ours: Block, other: &Picture, alignment: &Alignment) -> (Block, bool) {
    let map = Block { first: ours.first, last: other.block.last + (ours.last - old.block.last) };
    let cut = old.block.cells().filter(|&cell| !ours.contains(cell));
    let cut: FxHashMap<_, _> =
        cut.filter_map(|it| Some((alignment.follow(it)?, old.at(it)))).collect();
    let is_lost = |cell| !map.contains(cell) && cut.get(&cell) != Some(&other.at(cell));
    if map.width().min(map.height()) > 0 && !other.block.cells().any(is_lost) {
        return (map, false);
    }
    let first = Block::between(map.first, other.block.first).first;
    (Block { first, last: Block::between(map.last, other.block.last).last }, true)
}

/// The cells that we painted. What a resize fills a margin with doesn't count.
fn painted(base: &Draft, old: &Picture, mine: &Picture) -> Vec<(Cell, char)> {
    let mut resized = base.clone();
    let resized = resized.resize(mine.block).map(|()| Picture::of(&resized, mine.block.first));
    let unpainted = resized.as_ref().unwrap_or(old);
    let cells = mine.block.cells().zip(mine.rows.iter().flatten().copied());
    cells.filter(|&(cell, glyph)| unpainted.at(cell) != Some(glyph)).collect()
}
