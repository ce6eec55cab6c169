//! Cells that have been copied, with what their glyphs meant.

use std::collections::BTreeSet;

use super::{AIR, Block, Document, Draft, Legend, Refusal};
use crate::level::{Cell, START};

#[derive(Clone, Debug)]
pub struct Clip {
    rows: Vec<Vec<char>>,
    legend: Legend,
}

impl Document {
    /// Copies a block of the map.
    pub fn copy(&self, block: Block) -> Clip {
        Clip { rows: self.draft().glyphs(block), legend: self.legend().clone() }
    }
}

impl Clip {
    /// Where it lies with its top left at `corner`.
    pub fn at(&self, corner: Cell) -> Block {
        Block::sized(corner, self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// Without the start, which a paste would move.
    pub fn without_start(mut self) -> Self {
        self.rows.iter_mut().flatten().filter(|it| **it == START).for_each(|it| *it = AIR);
        self
    }

    /// Left for right, with each ramp and each thing turned to match.
    pub fn mirror(&mut self) {
        let used: BTreeSet<_> = self.rows.iter().flatten().copied().collect();
        let turned = |glyph| Some((glyph, Some(self.legend.thing(glyph)?.mirrored())));
        self.legend = Legend(used.into_iter().filter_map(turned).collect());
        self.rows.iter_mut().for_each(|row| row.reverse());
        for glyph in self.rows.iter_mut().flatten() {
            *glyph = match *glyph {
                '/' => '\\',
                '\\' => '/',
                other => other,
            };
        }
    }
}

impl Draft {
    /// Paints a clip, air and all. Its things stay the same things, whatever the legend is now.
    pub fn paste(&mut self, clip: &Clip, corner: Cell) -> Result<(), Refusal> {
        let mut glyphs = clip.rows.concat();
        self.translate(&mut glyphs, &clip.legend)?;
        self.paint(clip.at(corner).cells().zip(glyphs));
        Ok(())
    }

    /// Mirrors a block in place. An entry that is used only there is turned with it, or removed if
    /// another glyph already means the turned thing.
    pub fn mirror(&mut self, block: Block) -> Result<(), Refusal> {
        let old = self.legend()?;
        let mut clip = Clip { rows: self.glyphs(block), legend: old.clone() };
        clip.mirror();
        let mut turned = clip.legend.0.clone();
        turned.retain(|(glyph, thing)| {
            let is_only_here = || self.find(*glyph).all(|cell| block.contains(cell));
            old.claims(*glyph) && old.thing(*glyph) != *thing && is_only_here()
        });
        for (glyph, thing) in turned.iter().filter_map(|(glyph, it)| Some((*glyph, it.as_ref()?))) {
            if self.legend()?.glyph(thing).is_none() {
                self.define(glyph, thing)?;
            }
        }
        self.paste(&clip, block.first)?;
        turned.retain(|&(glyph, _)| self.find(glyph).next().is_none());
        turned.into_iter().try_for_each(|(glyph, _)| self.undefine(glyph))
    }

    /// Changes glyphs that were written under `theirs` to those that mean the same here.
    pub(super) fn translate(
        &mut self,
        glyphs: &mut [char],
        theirs: &Legend,
    ) -> Result<(), Refusal> {
        let (ours, mut swaps) = (self.legend()?, Vec::new());
        for glyph in theirs.glyphs().chain(ours.glyphs()) {
            if let Some(thing) = theirs.thing(glyph)
                && ours.thing(glyph).as_ref() != Some(&thing)
                && glyphs.contains(&glyph)
                && swaps.iter().all(|&(old, _)| old != glyph)
            {
                // Openers and ambushes name glyphs, so one is kept if it can be. Two doors stay two.
                let new = match self.legend()?.glyph(&thing) {
                    Some(same) if !thing.kind().is_named_by_glyph => same,
                    _ => self.new_glyph(&thing, Some(glyph))?,
                };
                swaps.push((glyph, new));
            }
        }
        for glyph in glyphs {
            *glyph = swaps.iter().find(|(old, _)| old == glyph).map_or(*glyph, |&(_, new)| new);
        }
        Ok(())
    }
}
