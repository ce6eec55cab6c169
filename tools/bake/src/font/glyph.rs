//! The picture of one character.

use std::{collections::BTreeSet, ops::RangeInclusive};

/// The row on which a capital starts. Row 0 is the top of a line of text.
pub const CAP_TOP: i32 = 1;
/// The row on which a capital ends.
pub const BASELINE: i32 = 7;
/// The rows and columns that a glyph may ink.
pub const ROWS: RangeInclusive<i32> = -3..=11;
pub const COLUMNS: RangeInclusive<i32> = 0..=10;

/// The column and row of each inked pixel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glyph(pub BTreeSet<(i32, i32)>);

impl FromIterator<(i32, i32)> for Glyph {
    fn from_iter<T: IntoIterator<Item = (i32, i32)>>(pixels: T) -> Self {
        Self(pixels.into_iter().collect())
    }
}

impl Glyph {
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32)> {
        self.0.iter().copied()
    }

    /// One past its last inked column.
    pub fn width(&self) -> i32 {
        self.0.last().map_or(0, |(x, _)| x + 1)
    }

    pub fn top(&self) -> i32 {
        self.pixels().map(|(_, y)| y).min().unwrap_or(0)
    }

    pub fn bottom(&self) -> i32 {
        self.pixels().map(|(_, y)| y).max().unwrap_or(0)
    }

    pub fn moved(&self, right: i32, down: i32) -> Self {
        self.pixels().map(|(x, y)| (x + right, y + down)).collect()
    }

    /// Moved so that its ink starts in column 0.
    pub fn flush_left(&self) -> Self {
        self.moved(self.0.first().map_or(0, |(x, _)| -x), 0)
    }

    /// With each pixel grown to three by three.
    pub fn outline(&self) -> Self {
        let around = |(x, y)| (0..9).map(move |step| (x + step % 3 - 1, y + step / 3 - 1));
        self.pixels().flat_map(around).collect()
    }

    pub fn fits(&self) -> bool {
        self.pixels().all(|(x, y)| COLUMNS.contains(&x) && ROWS.contains(&y))
    }
}
