//! The figures of a rating.

use std::collections::BTreeMap;

use super::{Attempt, Cause, Finding, Mishap, Skill};
use crate::{
    level::{Cell, Level},
    rules::Ticks,
};

/// Mishaps within this many tiles of each other are at one spot.
const SPOT_RADIUS: i32 = 3;

#[derive(Clone, Debug, Default)]
pub struct Rating {
    pub groups: Vec<Cohort>,
    /// From left to right.
    pub findings: Vec<Finding>,
}

/// The players of one skill.
#[derive(Clone, Debug)]
pub struct Cohort {
    pub skill: Skill,
    pub attempts: Vec<Attempt>,
}

/// A place where players come to harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotspot {
    pub cell: Cell,
    pub deaths: usize,
    /// Those that weren't fatal.
    pub hits: usize,
    /// What did most of it.
    pub cause: Cause,
}

impl Hotspot {
    pub fn describe(self, level: &Level) -> String {
        let Self { deaths, hits, cause, .. } = self;
        let count = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let (deaths, hits) = (count(deaths, "death"), count(hits, "hit"));
        format!("{deaths} and {hits}, mostly from {}", cause.describe(level))
    }
}

impl Cohort {
    /// How many cleared the level, the median time, and the mean deaths and hits, as they are shown.
    pub fn figures(&self) -> [String; 4] {
        [
            format!("{}/{}", self.times().len(), self.attempts.len()),
            self.median_time().map_or("-".into(), |time| time.to_string()),
            format!("{:.2}", self.mean_deaths()),
            format!("{:.2}", self.mean_hits()),
        ]
    }

    /// The times of those who won, from the quickest.
    pub fn times(&self) -> Vec<Ticks> {
        let mut times: Vec<_> = self.attempts.iter().filter_map(|it| it.time).collect();
        times.sort_unstable();
        times
    }

    pub fn median_time(&self) -> Option<Ticks> {
        let times = self.times();
        times.get(times.len() / 2).copied()
    }

    pub fn mean_deaths(&self) -> f64 {
        self.mean(Attempt::deaths)
    }

    /// Fatal ones count too.
    pub fn mean_hits(&self) -> f64 {
        self.mean(|it| it.mishaps.len())
    }

    fn mean(&self, count: fn(&Attempt) -> usize) -> f64 {
        self.attempts.iter().map(count).sum::<usize>() as f64 / self.attempts.len().max(1) as f64
    }
}

impl Rating {
    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.groups.iter().flat_map(|group| &group.attempts)
    }

    pub fn mishaps(&self) -> impl Iterator<Item = &Mishap> {
        self.attempts().flat_map(|attempt| &attempt.mishaps)
    }

    /// Worst first.
    pub fn hotspots(&self) -> Vec<Hotspot> {
        hotspots(self.mishaps().copied().collect())
    }

    /// Where players gave up with no way on, and how many did, most first.
    pub fn dead_stops(&self) -> Vec<(Cell, usize)> {
        let spots =
            clusters(self.attempts().filter_map(|it| it.stuck).collect(), |&cell| (cell, 1));
        spots.into_iter().map(|(cell, all)| (cell, all.len())).collect()
    }
}

pub(super) fn hotspots(mishaps: Vec<Mishap>) -> Vec<Hotspot> {
    let spots = clusters(mishaps, |it| (it.cell, if it.is_fatal { 4 } else { 1 }));
    let sum_up = |(cell, here): (Cell, Vec<Mishap>)| {
        let mut causes = BTreeMap::<_, usize>::new();
        here.iter().for_each(|it| *causes.entry(it.cause).or_default() += 1);
        let deaths = here.iter().filter(|it| it.is_fatal).count();
        let cause = causes.into_iter().max_by_key(|&(_, count)| count)?.0;
        Some(Hotspot { cell, deaths, hits: here.len() - deaths, cause })
    };
    spots.into_iter().filter_map(sum_up).collect()
}

/// Gathers items round the cells that have most weight near them, heaviest first.
fn clusters<T>(mut items: Vec<T>, place: impl Fn(&T) -> (Cell, usize)) -> Vec<(Cell, Vec<T>)> {
    let is_near = |a: Cell, b: Cell| (a.x - b.x).abs().max((a.y - b.y).abs()) <= SPOT_RADIUS;
    let mut weights = BTreeMap::<_, usize>::new();
    items.iter().map(&place).for_each(|(cell, weight)| *weights.entry(cell).or_default() += weight);
    let mut found = Vec::new();
    loop {
        let round = |&cell: &Cell| {
            let near = weights.range(
                cell.offset(-SPOT_RADIUS, -SPOT_RADIUS)..=cell.offset(SPOT_RADIUS, SPOT_RADIUS),
            );
            (near.filter(|it| is_near(*it.0, cell)).map(|it| it.1).sum::<usize>(), weights[&cell])
        };
        let Some(centre) = weights.keys().copied().max_by_key(round) else { return found };
        weights.retain(|&cell, _| !is_near(cell, centre));
        found.push((centre, items.extract_if(.., |it| is_near(place(it).0, centre)).collect()));
    }
}
