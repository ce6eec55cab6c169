//! Works out where a text editor added or removed rows and columns, from the two pictures alone.

use super::diff::{Diff, Line};
use crate::level::Cell;

type Rows = [Vec<char>];
/// The old and the new numbers of the rows, or of the columns, that were kept.
type Pairs = [(usize, usize)];

/// Rows and columns are diffed in turn until they agree, or this many times.
const MOST_ROUNDS: usize = 3;

/// Takes a cell of one picture to its place in a later one.
pub(super) struct Alignment {
    columns: Diff,
    rows: Diff,
    /// How many more columns and rows the later picture has.
    growth: Cell,
}

impl Alignment {
    /// Rows can only be compared once the columns are known, and columns once the rows are. So
    /// this starts from a few guesses at the rows, and keeps the one that works out best.
    pub fn between(old: &Rows, new: &Rows) -> Self {
        if old == new {
            let (columns, rows) = (Diff::none(old[0].len()), Diff::none(old.len()));
            return Self { columns, rows, growth: Cell::default() };
        }
        let gists = |rows: &Rows| rows.iter().map(|row| Line::gist(row)).collect::<Vec<_>>();
        let (from, to) = (0..old.len(), 0..new.len());
        let mut guesses = vec![
            from.clone().zip(to.clone()).collect(),
            Diff::between(&gists(old), &gists(new)).pairs(),
            from.rev().zip(to.rev()).rev().collect(),
        ];
        guesses.sort();
        guesses.dedup();
        let outcomes = guesses.into_iter().map(|rows| Self::refined(old, new, rows));
        outcomes.min_by_key(|it| it.rows.cost + it.columns.cost).expect("there are guesses")
    }

    fn refined(old: &Rows, new: &Rows, mut guess: Vec<(usize, usize)>) -> Self {
        let growth = Cell::new(
            new[0].len() as i32 - old[0].len() as i32,
            new.len() as i32 - old.len() as i32,
        );
        let mut round = 1;
        loop {
            let columns = diff_columns(old, new, &guess);
            let rows = diff_rows(old, new, &columns.pairs());
            if rows.pairs() == guess || round == MOST_ROUNDS {
                return Self { columns, rows, growth };
            }
            (guess, round) = (rows.pairs(), round + 1);
        }
    }

    /// Where `cell` went, unless it was removed. One outside the picture stays outside.
    pub fn follow(&self, cell: Cell) -> Option<Cell> {
        let along = |diff: &Diff, line: i32, growth: i32| match usize::try_from(line) {
            Err(_) => Some(line),
            Ok(at) if at >= diff.places.len() => Some(line + growth),
            Ok(at) => diff.places[at].map(|place| place.line as i32),
        };
        let x = along(&self.columns, cell.x, self.growth.x)?;
        Some(Cell::new(x, along(&self.rows, cell.y, self.growth.y)?))
    }

    /// Whether `cell` could as well have gone somewhere else.
    pub fn is_unsure_of(&self, cell: Cell) -> bool {
        let along = |diff: &Diff, line: i32| {
            let place = usize::try_from(line).ok().and_then(|at| *diff.places.get(at)?);
            place.is_some_and(|place| !place.is_sure)
        };
        along(&self.columns, cell.x) || along(&self.rows, cell.y)
    }
}

fn diff_columns(old: &Rows, new: &Rows, rows: &Pairs) -> Diff {
    let lines = |picture: &Rows, rows: Vec<usize>| -> Vec<_> {
        (0..picture[0].len()).map(|x| Line::of(rows.iter().map(|&y| picture[y][x]))).collect()
    };
    let (from, to) = rows.iter().copied().unzip();
    Diff::between(&lines(old, from), &lines(new, to))
}

fn diff_rows(old: &Rows, new: &Rows, columns: &Pairs) -> Diff {
    let lines = |picture: &Rows, columns: Vec<usize>| -> Vec<_> {
        picture.iter().map(|row| Line::of(columns.iter().map(|&x| row[x]))).collect()
    };
    let (from, to) = columns.iter().copied().unzip();
    Diff::between(&lines(old, from), &lines(new, to))
}
