//! Moves the edges of a draft's map.

use super::{
    AIR, Block, Draft, Refusal,
    draft::{Change, Part, Row},
};
use crate::level::{TALLEST, WIDEST};

/// What a new column or bottom row takes from its neighbour, so that the ground carries on.
fn carried_on(glyph: Option<char>) -> char {
    glyph.filter(|&glyph| glyph == '#').unwrap_or(AIR)
}

impl Draft {
    /// Makes the map cover `block`, which must share a cell with it.
    pub fn resize(&mut self, block: Block) -> Result<(), Refusal> {
        let map = self.block();
        if block.width() > WIDEST as i32 || block.height() > TALLEST as i32 {
            return Err(Refusal(format!("A map can be at most {WIDEST} by {TALLEST} cells.")));
        }
        let shared = map.overlap(block).filter(|_| block.width().min(block.height()) > 0);
        let kept = shared.ok_or_else(|| Refusal("A map needs at least one cell.".into()))?;
        if block == map {
            return Ok(());
        }
        self.keep_rows(kept);
        self.set_columns(block, map.width());
        self.add_rows(kept.first.y - block.first.y, block.last.y - kept.last.y, block.width());
        self.pin_corners(block.width());
        self.apply(Change::Drift(self.drift.offset(-block.first.x, -block.first.y)));
        Ok(())
    }

    fn keep_rows(&mut self, kept: Block) {
        let (top, end) = (kept.first.y as usize, kept.last.y as usize + 1);
        let opening = self.rows[0].gap.clone();
        for (at, length) in [(end, self.rows.len() - end), (0, top)] {
            self.apply(Change::Rows { at, length, rows: Vec::new() });
        }
        self.set(Part::Gap(0), &opening);
    }

    fn set_columns(&mut self, block: Block, old_width: i32) {
        let added =
            |count: i32, glyph| std::iter::repeat_n(carried_on(glyph), count.max(0) as usize);
        // One end at a time, so that the history holds the two ends and not all between them.
        for y in 0..self.rows.len() {
            let Row { cells, width, .. } = &self.rows[y];
            // A short row stays short.
            let more = added(block.last.x + 1 - old_width, cells.chars().next_back());
            let longer = cells.chars().chain(more.filter(|_| *width == old_width));
            self.set_row(y, longer.take(block.last.x as usize + 1).collect::<String>().trim_end());

            let cells = &self.rows[y].cells;
            let more = added(-block.first.x, cells.chars().next()).filter(|_| !cells.is_empty());
            let rest = cells.chars().skip(block.first.x.max(0) as usize);
            self.set_row(y, &more.chain(rest).collect::<String>());
        }
    }

    fn add_rows(&mut self, above: i32, below: i32, width: i32) {
        let gap = format!("{}{}", self.line_break(), self.indent);
        let at = self.rows.len();
        let bottom = self.rows[at - 1].cells.chars().chain(std::iter::repeat(AIR));
        let ground: String = bottom.take(width as usize).map(|it| carried_on(Some(it))).collect();
        self.apply(Change::Rows {
            at,
            length: 0,
            rows: vec![Row::new(&gap, &ground); below as usize],
        });
        if above > 0 {
            let mut rows =
                vec![Row::new(&gap, &AIR.to_string().repeat(width as usize)); above as usize];
            rows[0].gap = self.rows[0].gap.clone();
            self.set(Part::Gap(0), &gap);
            self.apply(Change::Rows { at: 0, length: 0, rows });
        }
    }

    /// The reader drops blanks round a map, so air that marks its extent has to be a dot.
    fn pin_corners(&mut self, width: i32) {
        let bottom = self.rows.len() - 1;
        for y in [0, bottom] {
            let cells = &self.rows[y].cells;
            if cells.chars().next().is_none_or(char::is_whitespace) {
                self.set_row(y, &String::from_iter([AIR].into_iter().chain(cells.chars().skip(1))));
            }
        }
        if self.width() < width {
            let padded = self.rows[bottom].cells.chars().chain(std::iter::repeat(AIR));
            self.set_row(bottom, &padded.take(width as usize).collect::<String>());
        }
    }
}
