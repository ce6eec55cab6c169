//! Reads and edits all of a draft that is not the picture.
//!
//! This works on a skeleton of the file with next to no map, which is quick at any size.

use super::{AIR, Draft, Refusal, draft::Part};
use crate::level::{self, Layout, LegendEntry, Level, Loaded};

/// A level that has been read, errors or not.
pub(super) struct Reading {
    pub level: Level,
    pub layout: Layout,
}

impl Reading {
    pub fn of(name: &str, text: &str) -> Result<Self, level::Diagnostics> {
        let Loaded { level, draft, layout, diagnostics } = level::parse(name, text);
        level.or(draft).zip(layout).map(|(level, layout)| Self { level, layout }).ok_or(diagnostics)
    }

    pub fn entry(&self, glyph: char) -> Option<&LegendEntry> {
        self.layout.legend.iter().find(|entry| entry.glyph == glyph)
    }
}

impl Draft {
    /// The file with only these rows for a map, between two rows of one cell of air.
    pub(super) fn skeleton(&self, rows: &[usize]) -> String {
        let gap = format!("\n{}", self.indent);
        let mut text = format!("{}{}{AIR}{gap}", self.head, self.rows[0].gap);
        for &y in rows {
            text += &self.rows[y].cells;
            text += &gap;
        }
        format!("{text}{AIR}{}", self.tail)
    }

    pub(super) fn outline(&self) -> Result<Reading, Refusal> {
        Ok(Reading::of("", &self.skeleton(&[]))?)
    }

    /// Lets `edit` change the skeleton's text, and keeps what it did outside the map.
    pub(super) fn rewrite(
        &mut self,
        edit: impl FnOnce(&mut String, &Reading),
    ) -> Result<(), Refusal> {
        let mut text = self.skeleton(&[]);
        edit(&mut text, &self.outline()?);
        let edited = Self::cut(&text, &Reading::of("", &text)?.layout.map);
        self.set(Part::Head, &edited.head);
        self.set(Part::Tail, &edited.tail);
        Ok(())
    }
}
