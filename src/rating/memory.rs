//! What a player knows of a level: what it has seen, where it was killed, and where it has got nowhere.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    level::{Cell, TILE},
    rules::{Area, Pixel, Ticks},
    solver::{Cost, TICK},
};

/// How near to the place of a death a player is on its guard, in pixels.
const WARY_RANGE: i32 = 9 * TILE;
/// What each look from a place that leads nowhere adds to the cost of ending a plan there.
const BOREDOM: Cost = 5 * TICK;
/// A gain of less than this is no progress.
const HEADWAY: Cost = 4 * TICK;

#[derive(Default)]
pub struct Memory {
    seen: FxHashSet<Cell>,
    view: (Cell, Cell),
    deaths: Vec<Pixel>,
    boredom: FxHashMap<Cell, Cost>,
    /// The least that has been left to do in this life, and when.
    best: Option<(Cost, Ticks)>,
}

fn neighbourhood(feet: Pixel) -> Cell {
    Cell::of(Pixel::new(feet.x / 2, feet.y / 2))
}

impl Memory {
    pub fn see(&mut self, view: Area) {
        let (first, last) = std::mem::replace(&mut self.view, Cell::span(view));
        let is_new = |it: &Cell| it.x < first.x || it.x > last.x || it.y < first.y || it.y > last.y;
        self.seen.extend(Cell::all_in(view).filter(is_new));
    }

    pub fn knows(&self, at: Pixel) -> bool {
        self.seen.contains(&Cell::of(at))
    }

    pub fn die(&mut self, at: Pixel) {
        self.deaths.push(at);
        self.start_over();
    }

    pub fn start_over(&mut self) {
        self.best = None;
        self.boredom.clear();
    }

    /// Whether it has been killed near here, and so knows what is coming.
    pub fn is_wary(&self, at: Pixel) -> bool {
        self.deaths.iter().any(|&death| (death - at).is_within(WARY_RANGE))
    }

    pub fn note_progress(&mut self, remaining: Cost, now: Ticks) {
        if self.best.is_none_or(|(best, _)| remaining < best - HEADWAY) {
            self.best = Some((remaining, now));
        }
    }

    /// How long it has got nowhere for.
    pub fn stalled(&self, now: Ticks) -> Ticks {
        self.best.map_or(Ticks::ZERO, |(_, then)| now - then)
    }

    pub fn tire_of(&mut self, feet: Pixel) {
        *self.boredom.entry(neighbourhood(feet)).or_default() += BOREDOM;
    }

    pub fn boredom(&self, feet: Pixel) -> Cost {
        self.boredom.get(&neighbourhood(feet)).copied().unwrap_or(0)
    }
}
