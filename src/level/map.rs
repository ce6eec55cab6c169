//! Reads the picture: a tile for each character, the start, and the things.

use rustc_hash::FxHashSet;

use super::{
    Cell, Grid, MapLayout, Placed, Ramp, Severity, Tile, comment,
    legend::{Glyphs, START, terrain},
    reading::{Problem, Report, impostor},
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
struct GlyphRun<'a> {
    glyph: char,
    first: Cell,
    length: i32,
    source: Source<'a>,
}

/// The file, and where the map is in it.
#[derive(Clone, Copy)]
struct Source<'a> {
    text: &'a str,
    layout: &'a MapLayout,
}

impl Source<'_> {
    /// A problem with `length` cells of a row.
    fn problem(self, severity: Severity, first: Cell, length: i32, message: String) -> Problem {
        let span =
            |cell| self.layout.span_of(self.text, cell).unwrap_or(self.layout.picture.clone());
        let span = span(first).start..span(first.offset(length - 1, 0)).end;
        Problem::new(severity, span, message).in_cell(first)
    }
}

impl GlyphRun<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(|x| self.first.offset(x, 0))
    }

    fn error(&self, message: impl Into<String>) -> Problem {
        self.source.problem(Severity::Error, self.first, self.length, message.into())
    }

    fn error_in(&self, cell: Cell, message: impl Into<String>) -> Problem {
        self.source.problem(Severity::Error, cell, 1, message.into())
    }
}

fn runs<'a>(source: Source<'a>, row: &str, y: i32) -> impl Iterator<Item = GlyphRun<'a>> {
    let mut glyphs = row.chars().peekable();
    let mut x = 0;
    std::iter::from_fn(move || {
        let glyph = glyphs.next()?;
        let mut length = 1;
        while glyphs.next_if_eq(&glyph).is_some() {
            length += 1;
        }
        x += length;
        Some(GlyphRun { glyph, first: Cell::new(x - length, y), length, source })
    })
}

/// Reports a comment on a row. One that can't be read as cells is an error, and is cut off.
fn without_comment<'a>(
    source: Source,
    (y, row): (i32, &'a str),
    glyphs: &Glyphs,
    report: &mut Report,
) -> &'a str {
    let Some((cells, comment)) = comment::start_in(row).map(|at| row.split_at(at)) else {
        return row;
    };
    let is_known =
        |glyph| terrain(glyph).is_some() || glyph == START || glyphs.contains_key(&glyph);
    let (severity, message, kept) = match comment.chars().all(is_known) {
        false => (Severity::Error, "a comment can't go inside the map", cells),
        true if comment.starts_with("// ") && comment.len() > 5 && cells.ends_with(' ') => {
            (Severity::Warning, "this looks like a comment, but is read as ramps and things", row)
        }
        true => return row,
    };
    report.add_with(severity, || {
        let [x, length] = [cells, comment].map(|part| part.chars().count() as i32);
        (source.problem(severity, Cell::new(x, y), length, message.into()))
            .help("every character between the map's quotes is a cell; move it above `map:`")
    });
    kept
}

impl Map {
    /// Reports each bad character and reads it as air. Fails only on a map that is past a limit,
    /// or can't be written as a picture.
    pub fn read(
        text: &str,
        layout: &MapLayout,
        glyphs: &Glyphs,
        report: &mut Report,
    ) -> Result<Self, Problem> {
        let (source, grid) = (Source { text, layout }, empty_grid(text, layout)?);
        let mut map = Self { grid, start: None, placed: Vec::new(), used: FxHashSet::default() };
        for (y, row) in (0..).zip(layout.glyphs(text)) {
            if layout.is_escaped
                && let Some(run) = runs(source, &row, y).find(|it| matches!(it.glyph, '"' | '\n'))
            {
                return Err(unknown(&run, glyphs));
            }
            for run in runs(source, without_comment(source, (y, &row), glyphs, report), y) {
                match terrain(run.glyph) {
                    Some(Tile::Air) => {}
                    Some(Tile::Ramp(ramp)) => map.lay_ramp(&run, ramp.uphill, report),
                    Some(tile) => run.cells().for_each(|cell| map.grid.set(cell, tile)),
                    None if run.glyph == START => map.mark_start(&run, report),
                    None => map.place(&run, glyphs, report)?,
                }
            }
        }
        Ok(map)
    }

    fn lay_ramp(&mut self, run: &GlyphRun, uphill: Side, report: &mut Report) {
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

    fn mark_start(&mut self, run: &GlyphRun, report: &mut Report) {
        for cell in run.cells() {
            let first = *self.start.get_or_insert(cell);
            if first != cell {
                report.add_with(Severity::Error, || {
                    let place = run.source.layout.origin.place_of(first);
                    run.error_in(cell, "the map has more than one start").help(format!(
                        "keep one `{START}`; the first is at line {}, column {}",
                        place.line, place.column
                    ))
                });
            }
        }
    }

    fn place(
        &mut self,
        run: &GlyphRun,
        glyphs: &Glyphs,
        report: &mut Report,
    ) -> Result<(), Problem> {
        let Some(entry) = glyphs.get(&run.glyph) else {
            report.add_with(Severity::Error, || unknown(run, glyphs));
            return Ok(());
        };
        self.used.insert(run.glyph);
        let Some((kind, thing)) = entry else { return Ok(()) };
        run.cells().for_each(|cell| self.grid.set(cell, kind.tile));
        run.cells().for_each(|cell| self.grid.set_patch(cell, kind.patch));
        for cell in run.cells().filter(|_| !kind.is_ground) {
            if self.placed.len() == MOST_THINGS {
                let message = format!("the map holds more than the limit of {MOST_THINGS} things");
                return Err(run.error_in(cell, message));
            }
            self.placed.push(Placed { cell, glyph: run.glyph, thing: thing.clone() });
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
    for (y, row) in (0..).zip(layout.glyphs(text)) {
        width = width.max(row.chars().count());
        if width > WIDEST {
            let span = layout.span_of(text, Cell::new(WIDEST as i32, y)).unwrap_or_default();
            let message = format!("the map is wider than the limit of {WIDEST} columns");
            return Err(Problem::error(span, message));
        }
    }
    Ok(Grid::new(width as i32, layout.rows.len().max(1) as i32))
}

fn unknown(run: &GlyphRun, glyphs: &Glyphs) -> Problem {
    let glyph = run.glyph;
    if glyph == '\t' {
        return run
            .error("there is a tab inside the map")
            .help("write `.` for air, and start every row with the same indent");
    }
    if let Some((message, help)) = impostor(glyph) {
        return run.error(message).help(help);
    }
    if !super::is_claimable(glyph) {
        return run.error(format!("unknown glyph {glyph:?}")).help("write `.` for air");
    }
    let alike = [glyph.to_ascii_uppercase(), glyph.to_ascii_lowercase()]
        .into_iter()
        .find_map(|other| Some((other, glyphs.get(&other)?.as_ref()?.0.name)));
    let add = format!("add it to the legend, as in `legend: {{ {glyph:?}: Turret }}`");
    // A Cyrillic `о` can't be told from a Latin one by eye.
    let code =
        if glyph.is_ascii() { String::new() } else { format!(" (U+{:04X})", u32::from(glyph)) };
    run.error(format!("unknown glyph `{}`{code}", glyph.escape_debug())).help(match alike {
        Some((other, name)) => format!("did you mean `{other}` ({name})? If not, {add}"),
        None => add,
    })
}
