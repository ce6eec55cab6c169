//! Cells that have been copied, with what their glyphs meant.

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

    /// Left for right, with each ramp turned to match.
    pub fn mirror(&mut self) {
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
            {
                swaps.push((glyph, self.glyph_for(&thing)?));
            }
        }
        for glyph in glyphs {
            *glyph = swaps.iter().find(|(old, _)| old == glyph).map_or(*glyph, |&(_, new)| new);
        }
        Ok(())
    }
}
