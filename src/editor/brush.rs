//! What can be painted: the palette's contents.

use super::document::{AIR, Block, Draft, Legend, Refusal};
use crate::level::{Cell, KINDS, Ramp, START, TERRAIN, Thing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Brush {
    /// Terrain, the start, or an entry of the legend.
    Glyph(char),
    /// It is given a glyph, and an entry if it needs one, when it is first painted.
    Thing(Thing),
}

impl Brush {
    pub const AIR: Self = Self::Glyph(AIR);
    pub const ROCK: Self = Self::Glyph('#');

    /// What every level has, and then the legend's own.
    pub fn palette(legend: &Legend) -> Vec<Self> {
        let fixed = TERRAIN.iter().map(|terrain| terrain.glyph).chain([START]).map(Self::Glyph);
        let things = KINDS.iter().map(|kind| Self::Thing(kind.thing()));
        fixed.chain(things).chain(legend.glyphs().map(Self::Glyph)).collect()
    }

    /// The brush that painted `glyph`.
    pub fn of(glyph: char, legend: &Legend) -> Self {
        legend
            .thing(glyph)
            .filter(|_| !legend.claims(glyph))
            .map_or(Self::Glyph(glyph), Self::Thing)
    }

    pub fn thing(&self, legend: &Legend) -> Option<Thing> {
        match self {
            Self::Glyph(glyph) => legend.thing(*glyph),
            Self::Thing(thing) => Some(thing.clone()),
        }
    }

    /// What it writes in the file, if that is settled yet.
    pub fn glyph(&self, legend: &Legend) -> Option<char> {
        match self {
            Self::Glyph(glyph) => Some(*glyph),
            Self::Thing(thing) => legend.glyph(thing),
        }
    }

    /// Where it is in [`palette`](Self::palette). A thing with no glyph yet goes by its kind.
    pub fn place(&self, legend: &Legend) -> Option<usize> {
        let palette = Self::palette(legend);
        let place = |brush: Self| palette.iter().position(|it| *it == brush);
        let by_glyph = self.glyph(legend).and_then(|glyph| place(Self::of(glyph, legend)));
        by_glyph.or_else(|| place(Self::Thing(self.thing(legend)?.kind().thing())))
    }

    /// Its name with any fields that it sets, and what it does.
    pub fn describe(&self, legend: &Legend) -> (String, &'static str) {
        if let Some(thing) = self.thing(legend) {
            return (thing.to_string(), thing.kind().help);
        }
        let glyph = self.glyph(legend).unwrap_or(AIR);
        let Some(terrain) = TERRAIN.iter().find(|terrain| terrain.glyph == glyph) else {
            return match glyph {
                START => ("Start".into(), "where the hero begins; painting it moves it"),
                _ => ("Unknown".into(), "the legend gives this glyph no meaning"),
            };
        };
        (terrain.name[..1].to_uppercase() + &terrain.name[1..], terrain.help)
    }

    /// Whether a drag paints a stroke of it. Otherwise the drag carries a single one.
    pub fn paints_strokes(&self, legend: &Legend) -> bool {
        self.thing(legend).map_or(*self != Self::Glyph(START), |it| it.kind().comes_in_rows)
    }

    /// Whether it belongs on the ground.
    pub fn stands(&self, legend: &Legend) -> bool {
        self.thing(legend).map_or(*self == Self::Glyph(START), |it| it.kind().stands)
    }

    /// Whether it is there for its words, and has none yet.
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Thing(it) if it.kind().speaks() && *it == it.kind().thing())
    }

    pub fn has_fields(&self, legend: &Legend) -> bool {
        self.thing(legend).is_some_and(|thing| !thing.kind().fields.is_empty())
    }

    pub fn is_ramp(&self) -> bool {
        matches!(self, Self::Glyph('/' | '\\'))
    }

    /// Its glyph, for which the legend may get an entry.
    pub fn settle(&self, draft: &mut Draft) -> Result<char, Refusal> {
        match self {
            Self::Glyph(glyph) => Ok(*glyph),
            Self::Thing(thing) => draft.glyph_for(thing),
        }
    }

    /// Paints those of `cells` that are on the map.
    pub fn paint(
        &self,
        draft: &mut Draft,
        cells: impl Iterator<Item = Cell>,
    ) -> Result<(), Refusal> {
        let map = draft.block();
        let mut cells = cells.filter(|&cell| map.contains(cell)).peekable();
        if cells.peek().is_some() {
            let glyph = self.settle(draft)?;
            draft.paint(cells.map(|cell| (cell, glyph)));
        }
        Ok(())
    }

    /// Paints a box. A box of ramps would be no use, so that is a slope with rock under it.
    pub fn paint_block(&self, draft: &mut Draft, block: Block) -> Result<(), Refusal> {
        let Self::Glyph(glyph @ ('/' | '\\')) = *self else {
            return self.paint(draft, block.cells());
        };
        let run = (block.width() / block.height()).clamp(1, Ramp::LONGEST.into());
        draft.paint(block.cells().filter_map(|cell| {
            let along = if glyph == '/' { cell.x - block.first.x } else { block.last.x - cell.x };
            let depth = along / run - (block.last.y - cell.y);
            (depth >= 0).then_some((cell, if depth == 0 { glyph } else { '#' }))
        }));
        Ok(())
    }
}
