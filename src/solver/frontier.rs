//! The moments that are waiting to be tried: cheapest first, but bored by places it knows well.
//!
//! Wherever the guide is wrong, a plain best-first search would try every moment there before any
//! other. Here each visit makes a neighbourhood dearer, so the search soon backs off, and tries a
//! run-up, a wait or another way.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::FxHashMap;

use super::guide::Cost;

type Queue<T> = BinaryHeap<Reverse<(Cost, T)>>;

#[derive(Default)]
struct Neighbourhood {
    surcharge: Cost,
    waiting: Queue<u32>,
}

impl Neighbourhood {
    fn price(&self) -> Option<Cost> {
        self.waiting.peek().map(|Reverse((cost, _))| cost + self.surcharge)
    }
}

pub struct Frontier {
    boredom: Cost,
    neighbourhoods: FxHashMap<u64, Neighbourhood>,
    /// An entry whose price is out of date is skipped.
    prices: Queue<u64>,
}

impl Frontier {
    pub fn new(boredom: Cost) -> Self {
        Self { boredom, neighbourhoods: FxHashMap::default(), prices: Queue::new() }
    }

    pub fn push(&mut self, place: u64, cost: Cost, moment: u32) {
        let neighbourhood = self.neighbourhoods.entry(place).or_default();
        let before = neighbourhood.price();
        neighbourhood.waiting.push(Reverse((cost, moment)));
        let changed = neighbourhood.price().filter(|&price| Some(price) != before);
        self.prices.extend(changed.map(|price| Reverse((price, place))));
    }

    /// Takes the cheapest moment that `is_new`.
    pub fn pop(&mut self, is_new: impl Fn(u32) -> bool) -> Option<u32> {
        loop {
            let Reverse((price, place)) = self.prices.pop()?;
            let neighbourhood = self.neighbourhoods.get_mut(&place)?;
            if neighbourhood.price() != Some(price) {
                continue;
            }
            let Reverse((_, moment)) = neighbourhood.waiting.pop()?;
            let is_new = is_new(moment);
            neighbourhood.surcharge += self.boredom * Cost::from(is_new);
            self.prices.extend(neighbourhood.price().map(|price| Reverse((price, place))));
            if is_new {
                return Some(moment);
            }
        }
    }
}
