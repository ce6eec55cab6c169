//! Where each part of a level is in its file, so that an edit can leave the rest untouched.

use super::{Cell, Place, Span, Thing, reading::Node};

/// Every span is into the text that was given to [`parse`](super::parse).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// All of `Level(…)`.
    pub level: Span,
    /// The fields that are written, in the file's order.
    pub fields: Vec<FieldSpans>,
    pub legend: Vec<LegendEntry>,
    pub map: MapLayout,
}

impl Layout {
    /// The field with this name, if it is written.
    pub fn field(&self, name: &str) -> Option<&FieldSpans> {
        self.fields.iter().find(|field| field.name == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldSpans {
    pub name: &'static str,
    pub key: Span,
    /// With its quotes or brackets.
    pub value: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    pub glyph: char,
    /// Absent if the entry names no known kind.
    pub thing: Option<Thing>,
    pub key: Span,
    pub value: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapLayout {
    /// Everything between the quotes.
    pub picture: Span,
    /// The blanks that start every row.
    pub indent: String,
    /// Each row without the indent and without trailing blanks. A blank row's span is empty, and
    /// is at the start of its line.
    pub rows: Vec<Span>,
    pub origin: MapOrigin,
}

impl MapLayout {
    /// Finds the rows of `picture`, which is part of `text`, but stops one past `most_rows`.
    pub(super) fn new(text: &str, picture: Node, most_rows: usize) -> Self {
        let lines = picture.text.trim_end().split('\n').map(str::trim_end).enumerate();
        let lines: Vec<_> =
            lines.skip_while(|(_, line)| line.is_empty()).take(most_rows + 1).collect();
        // A row that starts right at the opening quote says nothing about the others' indent.
        let indented = |number: usize, line: &str| {
            !line.is_empty() && (number > 0 || line.starts_with(char::is_whitespace))
        };
        let indents = lines.iter().filter(|(number, line)| indented(*number, line));
        let indents = indents.map(|(_, line)| &line[..line.len() - line.trim_start().len()]);
        let indent = indents.reduce(common_start).unwrap_or_default();
        let row = |line| picture.part(str::strip_prefix(line, indent).unwrap_or(line)).span();
        let rows: Vec<_> = lines.iter().map(|&(_, line)| row(line)).collect();
        let first = Place::of(text, rows.first().unwrap_or(&picture.span()).start);
        let origin = MapOrigin { first, left_column: indent.chars().count() + 1 };
        Self { picture: picture.span(), indent: indent.to_owned(), rows, origin }
    }

    /// The character of a cell. A cell past the end of a short row has none.
    pub fn span_of(&self, text: &str, cell: Cell) -> Option<Span> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        let (at, glyph) = text[row.clone()].char_indices().nth(usize::try_from(cell.x).ok()?)?;
        Some(row.start + at..row.start + at + glyph.len_utf8())
    }
}

fn common_start<'a>(a: &'a str, b: &'a str) -> &'a str {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..shared.map(|(a, _)| a.len_utf8()).sum()]
}

/// Turns cells into lines and columns of the file, and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapOrigin {
    /// The top left cell, which may share its line with `map: r"`.
    first: Place,
    /// Where every later row starts.
    left_column: usize,
}

impl MapOrigin {
    /// A cell above or to the left of the map counts as being on its edge.
    pub fn place_of(self, cell: Cell) -> Place {
        let (x, y) = (cell.x.max(0) as usize, cell.y.max(0) as usize);
        Place { line: self.first.line + y, column: self.start_of_row(y) + x }
    }

    /// The cell at a place that is neither above the map nor in its indent.
    pub fn cell_at(self, place: Place) -> Option<Cell> {
        let y = place.line.checked_sub(self.first.line)?;
        let x = place.column.checked_sub(self.start_of_row(y))?;
        Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?))
    }

    fn start_of_row(self, y: usize) -> usize {
        if y == 0 { self.first.column } else { self.left_column }
    }
}
