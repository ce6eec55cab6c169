//! Which keys and switches a route needs, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cost, FAR, TICK, chart::Atlas, nav_graph::Spot, objective::Objective};
use crate::level::ThingId;

/// A door that isn't needed is opened only if it saves more than this.
const BOTHER: Cost = 200 * TICK;
/// How many orders, or beginnings of them, are tried.
const MOST_TRIES: usize = 128;

/// Some openers, taken in order.
struct Order {
    openers: Vec<ThingId>,
    open: Vec<char>,
    /// Where the last leaves the hero, and at what cost.
    ends: Vec<(Spot, Cost)>,
    /// What must be reached, and hasn't been within reach so far.
    missed: Vec<ThingId>,
}

/// The openers on the cheapest way to a goal that brings each of `errands` within reach. If the
/// graph knows no such way, it is one for each shut door, from left to right.
pub fn needed(
    atlas: &mut Atlas,
    open: &[char],
    start: &[Spot],
    (goals, errands): (&[ThingId], &[ThingId]),
) -> Option<Vec<ThingId>> {
    let locks = &atlas.level.things.wiring.locks;
    let shut = |open: &[char]| Vec::from_iter(locks.iter().filter(|it| !open.contains(&it.glyph)));
    let mut best = Vec::from_iter(shut(open).iter().filter_map(|it| it.openers.first().copied()));
    if best.is_empty() {
        return Some(best);
    }
    best.sort_unstable();

    let ends = Vec::from_iter(start.iter().map(|&spot| (spot, 0)));
    let every_door = atlas.every_door();
    let anywhere = reach(atlas, &every_door, &ends)?;
    let mut missed = Vec::new();
    for &errand in errands {
        missed.extend((!anywhere(&[errand])?.is_empty()).then_some(errand));
    }
    let first = Order { openers: Vec::new(), open: open.to_vec(), ends, missed };
    let (mut queue, mut tried) = (BTreeMap::from([((0, Vec::new()), first)]), BTreeSet::new());
    let mut least = FAR;
    while let Some(((cost, _), order)) = queue.pop_first() {
        if cost >= least || tried.len() >= MOST_TRIES || atlas.is_full() {
            break;
        } else if !tried
            .insert((BTreeSet::from_iter(order.open.clone()), order.openers.last().copied()))
        {
            continue;
        }
        let (ends_of, mut missed) = (reach(atlas, &order.open, &order.ends)?, Vec::new());
        for &errand in &order.missed {
            missed.extend(ends_of(&[errand])?.is_empty().then_some(errand));
        }
        if let Some(cost) = cheapest(&ends_of(goals)?).filter(|&it| missed.is_empty() && it < least)
        {
            (least, best) = (cost, order.openers.clone());
        }
        for lock in shut(&order.open) {
            for &opener in &lock.openers {
                let mut ends = ends_of(&[opener])?;
                ends.iter_mut().for_each(|(_, cost)| *cost += BOTHER);
                let Some(cost) = cheapest(&ends) else { continue };
                let openers = [&order.openers[..], &[opener]].concat();
                let open = [&order.open[..], &[lock.glyph]].concat();
                queue.insert(
                    (cost, openers.clone()),
                    Order { openers, open, ends, missed: missed.clone() },
                );
            }
        }
    }
    Some(best)
}

fn cheapest(ends: &[(Spot, Cost)]) -> Option<Cost> {
    ends.iter().map(|&(_, cost)| cost).min()
}

type Ends = Option<Vec<(Spot, Cost)>>;

/// Gives the spots at which some things can be reached from `starts`, and the cost of each.
fn reach<'a, 'b>(
    atlas: &mut Atlas<'a, 'b>,
    open: &[char],
    starts: &[(Spot, Cost)],
) -> Option<impl Fn(&[ThingId]) -> Ends + use<'a, 'b>> {
    let (chart, deadline) = (atlas.chart(open)?, atlas.deadline);
    let costs = chart.costs_from(starts, deadline)?;
    Some(move |things: &[ThingId]| {
        let mut objective = Objective::new(&chart, things, 0);
        objective.find_ends(deadline)?;
        let cost =
            |(spot, last): (Spot, Cost)| Some((spot, costs[chart.graph.number(spot)?] + last));
        Some(objective.ends.into_iter().filter_map(cost).filter(|&(_, it)| it < FAR).collect())
    })
}
