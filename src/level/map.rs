//! Reads the picture: a tile for each character, the start, and the things.

use rustc_hash::FxHashSet;

use super::{
    Cell, Grid, MapLayout, Placed, Ramp, Severity, Span, Tile,
    legend::{Glyphs, START, terrain},
    reading::{Problem, Report},
};
use crate::rules::Side;

/// The most columns that a map may have.
pub const WIDEST: usize = 8192;
/// The most rows that a map may have.
pub const TALLEST: usize = 512;
/// The most things that a map may hold.
pub const MOST_THINGS: usize = 20_000;

pub(super) struct Map {
    pub grid: Grid,
    pub start: Option<Cell>,
    pub placed: Vec<Placed>,
    /// The glyphs of things that appear.
    pub used: FxHashSet<char>,
}

/// One glyph repeated along a row. Maps are mostly long runs, and a ramp's slope is its length.
struct Run {
    glyph: char,
    first: Cell,
    length: i32,
    span: Span,
}

impl Run {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(|x| self.first.offset(x, 0))
    }

    fn error(&self, message: impl Into<String>) -> Problem {
        Problem::error(self.span.clone(), message).in_cell(self.first)
    }

    fn error_in(&self, cell: Cell, message: impl Into<String>) -> Problem {
        let start = self.span.start + (cell.x - self.first.x) as usize * self.glyph.len_utf8();
        Problem::error(start..start + self.glyph.len_utf8(), message).in_cell(cell)
    }
}

fn runs(text: &str, row: Span, y: i32) -> impl Iterator<Item = Run> {
    let mut glyphs = text[row.clone()].chars().peekable();
    let (mut x, mut at) = (0, row.start);
    std::iter::from_fn(move || {
        let glyph = glyphs.next()?;
        let mut length = 1;
        while glyphs.next_if_eq(&glyph).is_some() {
            length += 1;
        }
        let span = at..at + length as usize * glyph.len_utf8();
        let run = Run { glyph, first: Cell::new(x, y), length, span };
        (x, at) = (x + length, run.span.end);
        Some(run)
    })
}

impl Map {
    /// Reports each bad character and reads it as air. Fails only on a map that is past a limit.
    pub fn read(
        text: &str,
        layout: &MapLayout,
        glyphs: &Glyphs,
        report: &mut Report,
    ) -> Result<Self, Problem> {
        let grid = empty_grid(text, layout)?;
        let mut map = Self { grid, start: None, placed: Vec::new(), used: FxHashSet::default() };
        for (y, row) in (0..).zip(&layout.rows) {
            for run in runs(text, row.clone(), y) {
                match terrain(run.glyph) {
                    Some(Tile::Air) => {}
                    Some(Tile::Ramp(ramp)) => map.lay_ramp(&run, ramp.uphill, report),
                    Some(tile) => run.cells().for_each(|cell| map.grid.set(cell, tile)),
                    None if run.glyph == START => map.mark_start(&run, layout, report),
                    None => map.place(&run, glyphs, report)?,
                }
            }
        }
        Ok(map)
    }

    fn lay_ramp(&mut self, run: &Run, uphill: Side, report: &mut Report) {
        let longest = i32::from(Ramp::LONGEST);
        if run.length > longest {
            report.add_with(Severity::Error, || {
                run.error(format!("this ramp is {} tiles long; the limit is {longest}", run.length))
                    .help("a run of n rises one tile in n; carry on from the next row")
            });
        }
        let length = run.length.min(longest);
        for (x, cell) in (0..).zip(run.cells()) {
            let step = if uphill == Side::Right { x } else { run.length - 1 - x } % length;
            self.grid.set(cell, Tile::Ramp(Ramp { uphill, run: length as u8, step: step as u8 }));
        }
    }

    fn mark_start(&mut self, run: &Run, layout: &MapLayout, report: &mut Report) {
        for cell in run.cells() {
            let first = *self.start.get_or_insert(cell);
            if first != cell {
                report.add_with(Severity::Error, || {
                    let place = layout.origin.place_of(first);
                    run.error_in(cell, "the map has more than one start").help(format!(
                        "keep one `{START}`; the first is at line {}, column {}",
                        place.line, place.column
                    ))
                });
            }
        }
    }

    fn place(&mut self, run: &Run, glyphs: &Glyphs, report: &mut Report) -> Result<(), Problem> {
        let Some(entry) = glyphs.get(&run.glyph) else {
            report.add_with(Severity::Error, || unknown(run, glyphs));
            return Ok(());
        };
        self.used.insert(run.glyph);
        let Some(thing) = entry else { return Ok(()) };
        let tile = thing.kind().tile;
        for cell in run.cells() {
            if self.placed.len() == MOST_THINGS {
                let message = format!("the map holds more than the limit of {MOST_THINGS} things");
                return Err(run.error_in(cell, message));
            }
            self.grid.set(cell, tile);
            self.placed.push(Placed { cell, thing: thing.clone() });
        }
        Ok(())
    }
}

fn empty_grid(text: &str, layout: &MapLayout) -> Result<Grid, Problem> {
    if let Some(row) = layout.rows.get(TALLEST) {
        let message = format!("the map is taller than the limit of {TALLEST} rows");
        return Err(Problem::error(row.clone(), message));
    }
    let mut width = 1;
    for (y, row) in (0..).zip(&layout.rows) {
        width = width.max(text[row.clone()].chars().count());
        if width > WIDEST {
            let span = layout.span_of(text, Cell::new(WIDEST as i32, y)).unwrap_or(row.clone());
            let message = format!("the map is wider than the limit of {WIDEST} columns");
            return Err(Problem::error(span, message));
        }
    }
    Ok(Grid::new(width as i32, layout.rows.len().max(1) as i32))
}

fn unknown(run: &Run, glyphs: &Glyphs) -> Problem {
    let glyph = run.glyph;
    if glyph == '\t' {
        return run
            .error("there is a tab inside the map")
            .help("write `.` for air, and start every row with the same indent");
    }
    if !super::is_claimable(glyph) {
        return run.error(format!("unknown glyph {glyph:?}")).help("write `.` for air");
    }
    let alike = [glyph.to_ascii_uppercase(), glyph.to_ascii_lowercase()]
        .into_iter()
        .find_map(|other| Some((other, glyphs.get(&other)?.as_ref()?.kind().name)));
    let add = format!("add it to the legend, as in `legend: {{ {glyph:?}: Turret }}`");
    run.error(format!("unknown glyph `{}`", glyph.escape_debug())).help(match alike {
        Some((other, name)) => format!("did you mean `{other}` ({name})? If not, {add}"),
        None => add,
    })
}
