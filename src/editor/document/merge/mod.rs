//! Joins our unsaved work with a change that was made to the file meanwhile.
//!
//! The editor changes only cells, settings, entries and edges, so those are done again on the new
//! text. That keeps all of its comments and layout. A cell only ever goes where it was painted, and
//! only unasked if it is certain that neither side has shifted the map there.

mod picture;

use super::{Draft, Legend, Refusal, Setting};
use crate::level::Cell;

/// Something that the user must look at. Where both sides changed it, the merge has the file's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Cell(Cell),
    Setting(Setting),
    Entry(char),
    /// One side cut away a part of the map that the other changed.
    Size,
    /// The two sides together are no level.
    Everything,
    /// Both sides changed the map, and how they fit together isn't certain.
    Map,
}

/// The user's answer to a [`Conflict::Map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Theirs,
    Ours,
    /// Our cells on their map, in the rows and columns that they were painted in.
    Both,
}

/// Does to `theirs` what turned `base` into `ours`, which moved the cells by `drift`.
pub(super) fn merge(
    base: &Draft,
    ours: &Draft,
    drift: Cell,
    theirs: &mut Draft,
    keep: Option<Keep>,
) -> Result<Vec<Conflict>, Refusal> {
    let mut conflicts = settings(base, ours, theirs)?;
    let legend = entries(base, ours, theirs, &mut conflicts)?;
    conflicts.extend(picture::merge(base, (ours, &legend, drift), theirs, keep)?);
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
    // Ours come last, for an entry that they removed and we still use.
    rivals.extend(theirs.legend()?.0.into_iter().chain(mine.0));
    Ok(Legend(rivals))
}
