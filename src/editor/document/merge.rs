//! Joins our unsaved work with a change that was made to the file meanwhile.
//!
//! The editor changes only cells, settings, entries and edges, so those are done again on the new
//! text. That keeps all of its comments and layout, and lets both sides work in the same row.

use rustc_hash::FxHashMap;

use super::{Block, Draft, Legend, Refusal, Setting, align::Alignment};
use crate::level::{Cell, START};

/// Something that both sides changed, in different ways. The merge has the file's version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Cell(Cell),
    Setting(Setting),
    Entry(char),
    /// One side cut away a part of the map that the other changed.
    Size,
}

/// Does to `theirs` what turned `base` into `ours`, which moved the cells by `drift`.
pub(super) fn merge(
    base: &Draft,
    ours: &Draft,
    drift: Cell,
    theirs: &mut Draft,
) -> Result<Vec<Conflict>, Refusal> {
    let mut conflicts = settings(base, ours, theirs)?;
    let legend = entries(base, ours, theirs, &mut conflicts)?;
    cells(base, (ours, &legend), drift, theirs, &mut conflicts)?;
    // Only now is it known which of the entries that we removed are still in use.
    let (old, kept, now) = (base.legend()?, ours.legend()?, theirs.legend()?);
    for glyph in old.glyphs().filter(|&glyph| !kept.claims(glyph)) {
        if now.thing(glyph) == old.thing(glyph) && theirs.find(glyph).next().is_none() {
            theirs.undefine(glyph)?;
        }
    }
    Ok(conflicts)
}

fn settings(base: &Draft, ours: &Draft, theirs: &mut Draft) -> Result<Vec<Conflict>, Refusal> {
    let (outlines, mut conflicts) = ([base.outline()?, ours.outline()?, theirs.outline()?], vec![]);
    for setting in Setting::ALL {
        let [old, mine, other] = outlines
            .each_ref()
            .map(|read| read.layout.field(setting.name()).map(|_| setting.of(&read.level)));
        match mine.filter(|mine| old.as_ref() != Some(mine) && other.as_ref() != Some(mine)) {
            Some(mine) if other == old => theirs.choose(setting, &mine)?,
            Some(_) => conflicts.push(Conflict::Setting(setting)),
            None => {}
        }
    }
    Ok(conflicts)
}

/// Gives back the legend that our painted cells are to be read under.
fn entries(
    base: &Draft,
    ours: &Draft,
    theirs: &mut Draft,
    conflicts: &mut Vec<Conflict>,
) -> Result<Legend, Refusal> {
    let (old, mine, other) = (base.legend()?, ours.legend()?, theirs.legend()?);
    let mut rivals = Vec::new();
    for (glyph, thing) in mine.0.iter().filter_map(|(glyph, it)| Some((*glyph, it.as_ref()?))) {
        let (was, is) = (old.thing(glyph), other.thing(glyph));
        if was.as_ref() == Some(thing) || is.as_ref() == Some(thing) {
            continue;
        } else if is == was {
            theirs.define(glyph, thing)?;
        } else if was.is_none() {
            // Both sides took the same free glyph, so ours will get another.
            rivals.push((glyph, Some(thing.clone())));
        } else {
            conflicts.push(Conflict::Entry(glyph));
        }
    }
    rivals.extend(theirs.legend()?.0);
    Ok(Legend(rivals))
}

fn cells(
    base: &Draft,
    (ours, legend): (&Draft, &Legend),
    drift: Cell,
    theirs: &mut Draft,
    conflicts: &mut Vec<Conflict>,
) -> Result<(), Refusal> {
    let [old, mine, other] = [base, ours, &*theirs].map(|draft| draft.glyphs(draft.block()));
    let at = |rows: &[Vec<char>], cell: Cell| {
        rows.get(usize::try_from(cell.y).ok()?)?.get(usize::try_from(cell.x).ok()?).copied()
    };
    let alignment = Alignment::between(&old, &other);
    let (old_map, their_map) = (base.block(), theirs.block());
    let our_map = Block::sized(Cell::new(-drift.x, -drift.y), ours.width(), ours.height());

    // Their map gets our margins, unless that would cut away something of theirs.
    let more = (our_map.last.x - old_map.last.x, our_map.last.y - old_map.last.y);
    let mut map = Block { first: our_map.first, last: their_map.last.offset(more.0, more.1) };
    let cut = old_map.cells().filter(|&cell| !our_map.contains(cell));
    let cut: FxHashMap<_, _> =
        cut.filter_map(|it| Some((alignment.follow(it)?, at(&old, it)))).collect();
    let is_lost = |cell| {
        !map.area().contains(Cell::centre(cell)) && cut.get(&cell) != Some(&at(&other, cell))
    };
    if their_map.cells().any(is_lost) || map.width().min(map.height()) < 1 {
        conflicts.push(Conflict::Size);
        let (first, last) =
            (Block::between(map.first, their_map.first), Block::between(map.last, their_map.last));
        map = Block { first: first.first, last: last.last };
    }
    theirs.resize(map)?;

    let they_moved_start = base
        .find(START)
        .next()
        .and_then(|it| alignment.follow(it))
        .is_some_and(|it| at(&other, it) != Some(START));
    let (mut places, mut glyphs) = (Vec::new(), Vec::new());
    for (cell, glyph) in our_map.cells().zip(mine.into_iter().flatten()) {
        let was = at(&old, cell);
        if was == Some(glyph) {
            continue;
        }
        let Some(there) = alignment.follow(cell).filter(|&it| map.contains(it)) else {
            conflicts.extend(Some(Conflict::Size).filter(|it| !conflicts.contains(it)));
            continue;
        };
        let (is, place) = (at(&other, there), there.offset(-map.first.x, -map.first.y));
        if is == was && !(glyph == START && they_moved_start) {
            places.push(place);
            glyphs.push(glyph);
        } else if is != Some(glyph) {
            conflicts.push(Conflict::Cell(place));
        }
    }
    theirs.translate(&mut glyphs, legend)?;
    theirs.write(places.into_iter().zip(glyphs));
    Ok(())
}
