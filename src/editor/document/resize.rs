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

/// So many new cells, if any, beside `neighbour`.
fn margin(count: i32, neighbour: Option<char>) -> String {
    carried_on(neighbour).to_string().repeat(count.max(0) as usize)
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
        // One end at a time, so that the history holds the two ends and not all between them.
        self.move_right_edge(block.last.x + 1, map.width());
        self.move_left_edge(block.first.x);
        self.add_rows(kept.first.y - block.first.y, block.last.y - kept.last.y, block.width());
        self.pin_corners(block.width());
        self.apply(Change::Drift(self.drift - block.first));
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

    fn move_right_edge(&mut self, to: i32, from: i32) {
        for y in (0..self.rows.len()).filter(|_| to != from) {
            let Row { cells, width, .. } = &self.rows[y];
            // A short row stays short.
            let more = if *width == from { to - from } else { 0 };
            let end = cells.char_indices().rev().take((width - to).max(0) as usize).last();
            let kept = &cells[..end.map_or(cells.len(), |(at, _)| at)];
            let cells = kept.to_owned() + &margin(more, cells.chars().next_back());
            self.set_row(y, cells.trim_end());
        }
    }

    fn move_left_edge(&mut self, to: i32) {
        for y in (0..self.rows.len()).filter(|_| to != 0) {
            let mut rest = self.rows[y].cells.chars();
            let Some(first) = rest.clone().next() else { continue };
            rest.by_ref().take(to.max(0) as usize).for_each(drop);
            self.set_row(y, &(margin(-to, Some(first)) + rest.as_str()));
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
