//! Where each part of a level is in its file, so that an edit can leave the rest untouched.

use std::{borrow::Cow, sync::Arc};

use super::{
    Cell, Place, Span, TALLEST, Thing, WIDEST,
    reading::{Node, is_space},
};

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
    /// Whether it is on one line, with `\n` between its rows and `\\` for a ramp, as `ron` writes it.
    pub is_escaped: bool,
}

impl MapLayout {
    /// Finds the rows of `picture`, which is part of `text`, but stops one past the limit.
    pub(super) fn new(text: &str, picture: Node, is_escaped: bool) -> Self {
        // Each stand-in is as long as its escape, so every row stays where it is.
        let stand_ins = [(r"\\", ".."), (r"\n", " \n"), (r"\r", "  "), (r"\t", "\t\t")];
        let plain = (stand_ins.iter().filter(|_| is_escaped))
            .fold(Cow::from(picture.text), |plain, (from, to)| plain.replace(from, to).into());
        let lines = plain.trim_end().split('\n').map(str::trim_end).enumerate();
        let lines: Vec<_> =
            lines.skip_while(|(_, line)| line.is_empty()).take(TALLEST + 1).collect();
        // A row that starts right at the opening quote says nothing about the others' indent.
        let indented = |number: usize, line: &str| {
            !line.is_empty() && (number > 0 || line.starts_with(char::is_whitespace))
        };
        let indents = lines.iter().filter(|(number, line)| indented(*number, line));
        let indents = indents.map(|(_, line)| &line[..line.len() - line.trim_start().len()]);
        let indent = indents.reduce(common_start).unwrap_or_default();
        let row = |line: &str| {
            let start = picture.span().start + (line.as_ptr().addr() - plain.as_ptr().addr());
            start + common_start(line, indent).len()..start + line.len()
        };
        let rows: Vec<_> = lines.iter().map(|&(_, line)| row(line)).collect();
        let first = Place::of(text, rows.first().unwrap_or(&picture.span()).start);
        let columns = is_escaped.then(|| escaped_columns(text, &rows, first));
        let origin = MapOrigin { first, left_column: indent.chars().count() + 1, columns };
        Self { picture: picture.span(), indent: indent.to_owned(), rows, origin, is_escaped }
    }

    /// The glyphs of each row, one character for each cell.
    pub fn glyphs<'a>(&self, text: &'a str) -> impl Iterator<Item = Cow<'a, str>> {
        self.rows.iter().map(move |row| match &text[row.clone()] {
            row if self.is_escaped => {
                ron::from_str::<String>(&format!("\"{row}\"")).map_or(row.into(), Cow::from)
            }
            row => row.into(),
        })
    }

    /// The character of a cell. A cell past the end of a short row has none.
    pub fn span_of(&self, text: &str, cell: Cell) -> Option<Span> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        cell_spans(text, row.clone(), self.is_escaped).nth(usize::try_from(cell.x).ok()?)
    }
}

/// The character or the escape of each cell in a row.
fn cell_spans(text: &str, mut row: Span, is_escaped: bool) -> impl Iterator<Item = Span> {
    std::iter::from_fn(move || {
        let rest = text.get(row.clone())?;
        let length = match rest.as_bytes() {
            [b'\\', b'u', ..] if is_escaped => rest.find('}')? + 1,
            [b'\\', b'x', ..] if is_escaped => 4,
            [b'\\', ..] if is_escaped => 2,
            _ => rest.chars().next()?.len_utf8(),
        };
        row.start += length;
        Some(row.start - length..row.start)
    })
}

/// The column of each cell of an escaped map, and of each row's end.
fn escaped_columns(text: &str, rows: &[Span], first: Place) -> Arc<[Vec<usize>]> {
    let (mut at, mut column) = (rows.first().map_or(0, |row| row.start), first.column);
    let mut column_of = |offset: usize| {
        column += text[std::mem::replace(&mut at, offset)..offset].chars().count();
        column
    };
    let columns = |row: &Span| {
        let starts = cell_spans(text, row.clone(), true).take(WIDEST).map(|span| span.start);
        starts.chain([row.end]).map(&mut column_of).collect()
    };
    rows.iter().map(columns).collect()
}

/// As much of `a` as `b` starts with. Pasted text mixes its kinds of space, so all are alike.
fn common_start<'a>(a: &'a str, b: &str) -> &'a str {
    let shared =
        a.chars().zip(b.chars()).take_while(|&(a, b)| a == b || is_space(a) && is_space(b));
    &a[..shared.map(|(a, _)| a.len_utf8()).sum()]
}

/// Turns cells into lines and columns of the file, and back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapOrigin {
    /// The top left cell, which may share its line with `map: r"`.
    first: Place,
    /// Where every later row starts.
    left_column: usize,
    /// Row by row, if the whole map is on one line.
    columns: Option<Arc<[Vec<usize>]>>,
}

impl MapOrigin {
    /// A cell above or to the left of the map counts as being on its edge.
    pub fn place_of(&self, cell: Cell) -> Place {
        let (x, y) = (cell.x.max(0) as usize, cell.y.max(0) as usize);
        let Some(rows) = &self.columns else {
            return Place { line: self.first.line + y, column: self.start_of_row(y) + x };
        };
        let column = rows.get(y).or(rows.last()).and_then(|row| row.get(x).or(row.last()));
        column.map_or(self.first, |&column| Place { column, ..self.first })
    }

    /// The cell at a place that is neither above the map nor in its indent.
    pub fn cell_at(&self, place: Place) -> Option<Cell> {
        let line = place.line.checked_sub(self.first.line)?;
        let (x, y) = match &self.columns {
            None => (place.column.checked_sub(self.start_of_row(line))?, line),
            Some(_) if line > 0 => return None,
            Some(rows) => {
                let y = rows.iter().rposition(|row| row[0] <= place.column)?;
                (rows[y].iter().rposition(|&column| column <= place.column)?, y)
            }
        };
        Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?))
    }

    fn start_of_row(&self, y: usize) -> usize {
        if y == 0 { self.first.column } else { self.left_column }
    }
}
