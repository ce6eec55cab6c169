//! A diff of two lists of lines of cells, which also says where it can't be sure.
//!
//! A text diff won't do: a map is full of equal lines, and a painted line is still the same line.
//! So every way to get from the old lines to the new has a cost, in strokes painted and in runs
//! of lines added or removed. A line's place is sure if all the cheapest ways agree on it.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use rustc_hash::FxHasher;

/// What it costs to paint a stroke, and to add or remove a run of lines of any length.
const STROKE: u32 = 8;
const RUN: u32 = 16;
/// A way that costs no more than this over the cheapest may be the true one. It is just too
/// little for a thing that was moved to pass for a run added and a run removed.
const DOUBT: u32 = 12;
/// About how many pairs of lines are compared, at most, beyond those that a new length calls for.
const MOST_PAIRS: usize = 1 << 20;
/// If some pairs weren't compared, a cost above this may mean that the true way was among them.
const SUSPECT: u32 = 64 * STROKE;
const NEVER: u32 = u32::MAX / 4;

/// A row or a column, as a hash of each of its parts. In a short line, a part is one cell.
#[derive(Clone, Copy)]
pub(super) struct Line([u32; Self::PARTS]);

impl Line {
    const PARTS: usize = 64;

    pub fn of(glyphs: impl ExactSizeIterator<Item = char>) -> Self {
        let (length, mut parts) = (glyphs.len().max(Self::PARTS), [0; Self::PARTS]);
        for (at, glyph) in glyphs.enumerate() {
            let part = &mut parts[at * Self::PARTS / length];
            *part = u32::wrapping_mul(*part, 0x0100_0193) ^ u32::from(glyph);
        }
        Self(parts)
    }

    /// Counts where one glyph gives way to another, which lines put in across it hardly change.
    pub fn gist(glyphs: &[char]) -> Self {
        let mut parts = [0; Self::PARTS];
        for pair in glyphs.windows(2).filter(|pair| pair[0] != pair[1]) {
            let mut hasher = FxHasher::default();
            pair.hash(&mut hasher);
            // Every other part, so that no two count as one stroke.
            parts[hasher.finish() as usize % (Self::PARTS / 2) * 2] += 1;
        }
        Self(parts)
    }

    /// A bit for each part that differs.
    fn unlike(&self, other: &Self) -> u64 {
        if self.0 == other.0 {
            return 0;
        }
        self.0.iter().zip(&other.0).fold(0, |bits, (a, b)| bits << 1 | u64::from(a != b))
    }
}

/// For each line, the parts in which it differs from the one before.
fn edges(lines: &[Line]) -> Vec<u64> {
    let rest = lines.windows(2).map(|pair| pair[0].unlike(&pair[1]));
    [u64::MAX].into_iter().chain(rest).collect()
}

fn strokes(parts: u64) -> u32 {
    STROKE * (parts & !(parts << 1)).count_ones()
}

/// Where an old line is among the new ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub is_sure: bool,
}

pub(super) struct Diff {
    /// One for each old line. A line that was removed has none.
    pub places: Vec<Option<Place>>,
    pub cost: u32,
}

impl Diff {
    /// Of so many lines that haven't changed.
    pub fn none(lines: usize) -> Self {
        let places = (0..lines).map(|line| Some(Place { line, is_sure: true }));
        Self { places: places.collect(), cost: 0 }
    }

    pub fn between(old: &[Line], new: &[Line]) -> Self {
        let (old_edges, new_edges) = (edges(old), edges(new));
        // A difference that only carries on from the lines before is part of the same stroke.
        let paired = |from: usize, to: usize| {
            let parts = old[from].unlike(&new[to]);
            strokes(parts & (old_edges[from] | new_edges[to])) + u32::from(parts != 0)
        };
        // An added line is most likely a copy of the line above it, or of the old one below.
        let added = |from: usize, to: usize| match (strokes(new_edges[to]), old.get(from)) {
            (cost @ 1.., Some(below)) => cost.min(strokes(below.unlike(&new[to]))),
            (cost, _) => cost,
        };
        let (n, m) = (old.len(), new.len());
        let band = Band { old: n, new: m, slack: MOST_PAIRS / n.max(m) / 2 };
        let before = band.costs(paired, added);
        let after = band.costs(
            |from, to| paired(n - 1 - from, m - 1 - to),
            |from, to| added(n - from, m - 1 - to),
        );
        let cost = before(n, m);
        let is_thorough = band.slack >= n.min(m) || cost <= SUSPECT;

        let mut claims = vec![0; m];
        let mut place = |from: usize| {
            let rest = |to: usize| before(from, to) + after(n - 1 - from, m - 1 - to);
            let near = band.reach(from).filter(|&to| to < m && rest(to) <= cost + DOUBT);
            let ways = near.map(|to| (rest(to) + paired(from, to), to));
            let ways: Vec<_> = ways.filter(|&(way, _)| way <= cost + DOUBT).collect();
            ways.iter().for_each(|&(_, to)| claims[to] += 1);
            let &(way, line) = ways.iter().min()?;
            (way == cost).then_some(Place { line, is_sure: is_thorough && ways.len() == 1 })
        };
        let mut places: Vec<_> = (0..n).map(&mut place).collect();
        places.iter_mut().flatten().for_each(|place| place.is_sure &= claims[place.line] == 1);
        Self { places, cost }
    }

    /// The old and the new number of each line that was kept.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let kept = (0..).zip(&self.places).filter_map(|(from, it)| Some((from, (*it)?.line)));
        let mut pairs: Vec<_> = kept.collect();
        pairs.dedup_by_key(|&mut (_, to)| to);
        pairs
    }
}

/// The pairs of lines that are compared: those that are within `slack` of staying put.
#[derive(Clone, Copy)]
struct Band {
    old: usize,
    new: usize,
    slack: usize,
}

impl Band {
    /// How many new lines the first `from` old ones may have become.
    fn reach(self, from: usize) -> Range<usize> {
        let fewest = from.saturating_sub(self.old.saturating_sub(self.new) + self.slack);
        fewest..(from + self.new.saturating_sub(self.old) + self.slack).min(self.new) + 1
    }

    /// The least that it costs to turn so many old lines into so many new, by Gotoh's method.
    fn costs(
        self,
        paired: impl Fn(usize, usize) -> u32,
        added: impl Fn(usize, usize) -> u32,
    ) -> impl Fn(usize, usize) -> u32 {
        let look_up = move |table: &[Vec<u32>], from: usize, to: usize| {
            let at = to.wrapping_sub(self.reach(from).start);
            table[from].get(at).copied().unwrap_or(NEVER)
        };
        let (mut table, mut removing) = (Vec::new(), vec![NEVER; self.new + 1]);
        for from in 0..=self.old {
            let (mut adding, mut cost) = (NEVER, NEVER);
            let row = self.reach(from).map(|to| {
                if to > 0 {
                    adding = adding.min(cost + RUN) + added(from, to - 1);
                }
                let pairing = match (from, to) {
                    (0, 0) => 0,
                    (0, _) | (_, 0) => NEVER,
                    _ => look_up(&table, from - 1, to - 1) + paired(from - 1, to - 1),
                };
                cost = pairing.min(adding).min(removing[to]);
                removing[to] = removing[to].min(cost + RUN);
                cost
            });
            let row = row.collect();
            table.push(row);
        }
        move |from, to| look_up(&table, from, to)
    }
}
