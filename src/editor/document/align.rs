//! Works out where a text editor added or removed rows and columns, from the two pictures alone.

use crate::level::Cell;

/// Along one axis, lines were added or removed at one place.
#[derive(Clone, Copy, Debug)]
struct Seam {
    at: i32,
    added: i32,
}

impl Seam {
    /// Where a line went, unless it was removed.
    fn follow(self, line: i32) -> Option<i32> {
        if line < self.at {
            Some(line)
        } else {
            Some(line + self.added).filter(|&it| it >= self.at)
        }
    }

    /// The seam under which `old` lines are most like `new` ones.
    fn best(old: usize, new: usize, likeness: impl Fn(usize, usize) -> usize) -> Self {
        let (kept, added) = (old.min(new), new as i32 - old as i32);
        let from_end = |line| likeness(line + old - kept, line + new - kept);
        let mut score: usize = (0..kept).map(from_end).sum();
        let mut best = (Self { at: 0, added }, score);
        for line in (0..kept).filter(|_| added != 0) {
            score = score + likeness(line, line) - from_end(line);
            if score >= best.1 {
                best = (Self { at: line as i32 + 1, added }, score);
            }
        }
        best.0
    }
}

/// Takes a cell of one picture to its place in a later one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alignment {
    columns: Seam,
    rows: Seam,
}

impl Alignment {
    pub fn between(old: &[Vec<char>], new: &[Vec<char>]) -> Self {
        let (old_width, new_width) = (old[0].len(), new[0].len());
        // Columns may have come or gone anywhere, so rows are compared from both their ends.
        let rows = Seam::best(old.len(), new.len(), |a, b| {
            let (a, b) = (old[a].iter(), new[b].iter());
            let from_left = a.clone().zip(b.clone()).filter(|(a, b)| a == b).count();
            from_left + a.rev().zip(b.rev()).filter(|(a, b)| a == b).count()
        });
        let pairs: Vec<_> = (0..)
            .zip(old)
            .filter_map(|(y, row)| Some((row, &new[rows.follow(y)? as usize])))
            .collect();
        let columns = Seam::best(old_width, new_width, |a, b| {
            pairs.iter().filter(|(old, new)| old[a] == new[b]).count()
        });
        Self { columns, rows }
    }

    /// Where `cell` went, unless it was removed. One outside the picture stays outside.
    pub fn follow(self, cell: Cell) -> Option<Cell> {
        Some(Cell::new(self.columns.follow(cell.x)?, self.rows.follow(cell.y)?))
    }
}
