//! Keeps a level in step with a draft, by reading only the rows that have changed.

use std::sync::Arc;

use super::{
    Draft, Legend, Refusal,
    draft::{Change, Part},
    outline::Reading,
};
use crate::level::{Cell, Level, MOST_THINGS, Placed, START, Secrets, Things};

/// With more changed rows than this, reading the whole file is hardly slower.
const FEW_ROWS: usize = 128;

/// What a draft's text reads as.
pub(super) struct Preview {
    pub level: Arc<Level>,
    pub legend: Legend,
}

impl From<Reading> for Preview {
    fn from(Reading { level, layout }: Reading) -> Self {
        Self { level: Arc::new(level), legend: Legend::of(&layout) }
    }
}

impl Preview {
    /// Catches up with the changes that `log` takes back, or stays as it is if it can't.
    pub fn follow(&mut self, name: &str, draft: &Draft, log: &[Change]) -> Result<(), Refusal> {
        let Some(rows) = self.stale_rows(draft, log)?.filter(|rows| rows.len() <= FEW_ROWS) else {
            *self = Reading::of(name, &draft.to_string())?.into();
            return Ok(());
        };
        let Reading { level: part, layout } = Reading::of(name, &draft.skeleton(&rows))?;
        let kept = self.level.things.iter().map(|(_, placed)| placed.clone());
        let kept = kept.filter(|placed| rows.binary_search(&(placed.cell.y as usize)).is_err());
        let fresh = part.things.iter().map(|(_, it)| Placed {
            cell: Cell::new(it.cell.x, rows[it.cell.y as usize - 1] as i32),
            ..it.clone()
        });
        let placed: Vec<_> = kept.chain(fresh).collect();
        if placed.len() > MOST_THINGS {
            return Err(Refusal(format!("A map can hold at most {MOST_THINGS} things.")));
        }

        let level = Arc::make_mut(&mut self.level);
        for (from, &y) in (1..).zip(&rows) {
            for x in 0..level.grid.width() {
                let cell = Cell::new(x, from);
                let tile = if part.grid.contains(cell) {
                    part.grid.tile(cell)
                } else {
                    Default::default()
                };
                level.grid.set(Cell::new(x, y as i32), tile);
                level.grid.set_patch(Cell::new(x, y as i32), part.grid.patch(cell));
            }
        }
        level.things = Things::new(placed);
        level.start = draft.find(START).next().unwrap_or_default();
        level.secrets = Secrets::of(&level.grid, level.start);
        (level.name, level.physics, level.origin) = (part.name, part.physics, part.origin);
        (level.author, level.theme, level.mood) = (part.author, part.theme, part.mood);
        self.legend = Legend::of(&layout);
        Ok(())
    }

    /// The rows that may read differently now, in order, unless the map has changed its shape.
    fn stale_rows(&self, draft: &Draft, log: &[Change]) -> Result<Option<Vec<usize>>, Refusal> {
        let mut rows = Vec::new();
        for change in log {
            match *change {
                Change::Text { part: Part::Cells(y), .. } => rows.push(y),
                Change::Text { .. } | Change::Drift(_) => {}
                Change::Rows { .. } => return Ok(None),
            }
        }
        let legend = draft.legend()?;
        for glyph in legend.glyphs().chain(self.legend.glyphs()) {
            if legend.thing(glyph) != self.legend.thing(glyph) {
                rows.extend(draft.find(glyph).map(|cell| cell.y as usize));
            }
        }
        rows.sort_unstable();
        rows.dedup();
        // A map of one row has no indent to go by, unlike the skeleton that stands in for it.
        Ok(Some(rows).filter(|_| draft.width() == self.level.grid.width() && draft.height() > 1))
    }
}
