//! A level's text, cut into parts so that one cell can change without the rest being touched.

use std::{fmt, mem};

use super::AIR;
use crate::level::{Cell, MapLayout, reading::is_space};

/// Joined in order, the parts are the file byte for byte. Every change notes how to take it back.
#[derive(Clone, Debug)]
pub struct Draft {
    /// Up to and with the map's opening quote.
    pub(super) head: String,
    pub(super) rows: Vec<Row>,
    /// From the last row's last cell on.
    pub(super) tail: String,
    /// What starts a row.
    pub(super) indent: String,
    /// How far resizing has moved the cells, since the text was read.
    pub(super) drift: Cell,
    /// What takes back each change so far, oldest first.
    pub(super) log: Vec<Change>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    /// The blanks and the line break since the last row's cells.
    pub gap: String,
    pub cells: String,
    pub width: i32,
}

impl Row {
    pub fn new(gap: &str, cells: &str) -> Self {
        Self { gap: gap.to_owned(), cells: cells.to_owned(), width: cells.chars().count() as i32 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Head,
    Tail,
    Indent,
    Gap(usize),
    Cells(usize),
}

#[derive(Clone, Debug)]
pub(super) enum Change {
    /// Puts `text` in place of `length` bytes.
    Text {
        part: Part,
        at: usize,
        length: usize,
        text: String,
    },
    /// Puts `rows` in place of `length` rows.
    Rows {
        at: usize,
        length: usize,
        rows: Vec<Row>,
    },
    Drift(Cell),
}

impl Draft {
    pub(super) fn cut(text: &str, map: &MapLayout) -> Self {
        let (start, mut end) = (map.picture.start, map.picture.start);
        let mut rows: Vec<_> = (map.rows.iter())
            .map(|row| {
                Row::new(&text[mem::replace(&mut end, row.end)..row.start], &text[row.clone()])
            })
            .collect();
        let (mut head, mut tail) = (text[..start].to_owned(), text[end..].to_owned());
        let mut indent = map.indent.clone();
        if map.is_escaped {
            // Cells can't be painted among escapes, so such a map is written out as a picture.
            let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
            let row =
                |cells: &str| Row::new(line_break, &cells.replace(is_space, &AIR.to_string()));
            rows = map.glyphs(text).map(|cells| row(&cells)).collect();
            head.insert(start - 1, 'r');
            tail = format!("{line_break}{}", &text[map.picture.end..]);
            indent.clear();
        }
        rows.resize(rows.len().max(1), Row::default());
        Self { head, rows, tail, indent, drift: Cell::default(), log: Vec::new() }
    }

    pub fn width(&self) -> i32 {
        self.rows.iter().map(|row| row.width).fold(1, i32::max)
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn drift(&self) -> Cell {
        self.drift
    }

    /// The line break that the file uses.
    pub(super) fn line_break(&self) -> &'static str {
        let parts = [&self.head, &self.rows[self.rows.len() - 1].gap, &self.tail];
        if parts.iter().any(|part| part.contains("\r\n")) { "\r\n" } else { "\n" }
    }

    /// Changes a part to `new`, and remembers only the stretch that differs.
    pub(super) fn set(&mut self, part: Part, new: &str) {
        let old = self.part(part).as_str();
        if old != new {
            let at = shared(old.chars(), new.chars()).map(char::len_utf8).sum();
            let (old, new) = (&old[at..], &new[at..]);
            let end: usize = shared(old.chars().rev(), new.chars().rev()).map(char::len_utf8).sum();
            let (length, text) = (old.len() - end, new[..new.len() - end].to_owned());
            self.apply(Change::Text { part, at, length, text });
        }
    }

    /// Takes on the text of `other`.
    pub(super) fn turn_into(&mut self, other: &Self) {
        let (have, want) = (self.rows.len(), other.rows.len());
        if have != want {
            let at = shared(self.rows.iter(), other.rows.iter()).count();
            let rows = other.rows[at..at + want.saturating_sub(have)].to_vec();
            self.apply(Change::Rows { at, length: have.saturating_sub(want), rows });
        }
        for (y, row) in other.rows.iter().enumerate() {
            self.set(Part::Gap(y), &row.gap);
            self.set(Part::Cells(y), &row.cells);
        }
        self.set(Part::Head, &other.head);
        self.set(Part::Tail, &other.tail);
        self.set(Part::Indent, &other.indent);
    }

    pub(super) fn apply(&mut self, change: Change) {
        let back = match change {
            Change::Text { part, at, length, text } => {
                let old = self.part(part)[at..at + length].to_owned();
                self.part(part).replace_range(at..at + length, &text);
                if let Part::Cells(y) = part {
                    self.rows[y].width = self.rows[y].cells.chars().count() as i32;
                }
                Change::Text { part, at, length: text.len(), text: old }
            }
            Change::Rows { at, length, rows } => Change::Rows {
                at,
                length: rows.len(),
                rows: self.rows.splice(at..at + length, rows).collect(),
            },
            Change::Drift(drift) => Change::Drift(mem::replace(&mut self.drift, drift)),
        };
        self.log.push(back);
    }

    /// Plays a log backward. What would play it forward again goes into the draft's own log.
    pub(super) fn take_back(&mut self, log: Vec<Change>) {
        log.into_iter().rev().for_each(|change| self.apply(change));
    }

    fn part(&mut self, part: Part) -> &mut String {
        match part {
            Part::Head => &mut self.head,
            Part::Tail => &mut self.tail,
            Part::Indent => &mut self.indent,
            Part::Gap(y) => &mut self.rows[y].gap,
            Part::Cells(y) => &mut self.rows[y].cells,
        }
    }
}

/// The items that two sequences start with.
fn shared<T: PartialEq>(
    a: impl Iterator<Item = T>,
    b: impl Iterator<Item = T>,
) -> impl Iterator<Item = T> {
    a.zip(b).map_while(|(a, b)| (a == b).then_some(a))
}

/// The whole file.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.head)?;
        self.rows.iter().try_for_each(|row| write!(f, "{}{}", row.gap, row.cells))?;
        f.write_str(&self.tail)
    }
}
