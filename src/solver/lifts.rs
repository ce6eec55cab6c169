//! The lifts that matter at a moment, and how long to wait for one.

use crate::{
    level::ThingId,
    rules::Ticks,
    sim::{Clock, Ground, props::lift::Lift},
    solver::situation::Situation,
};

/// Among more lifts than this, the farther ones aren't planned for.
const MOST: usize = 8;
/// How many times a round trip is looked at.
const SAMPLES: u32 = 32;

/// The lifts that are nearest to the hero.
pub fn nearest(now: &Situation) -> Vec<(ThingId, &Lift)> {
    let feet = now.body.feet();
    let mut lifts: Vec<_> = now.lifts.iter().collect();
    if lifts.len() > MOST {
        lifts.select_nth_unstable_by_key(MOST, |(id, _, deck)| {
            ((deck.feet() - feet).length_squared(), *id)
        });
    }
    lifts.into_iter().take(MOST).map(|(id, lift, _)| (*id, lift)).collect()
}

/// How long it is until each lift is at its nearest or, for the one being ridden, its farthest.
pub fn arrivals(now: &Situation) -> impl Iterator<Item = Ticks> {
    let hero = now.body;
    nearest(now).into_iter().filter_map(move |(id, lift)| {
        let waits = (0..SAMPLES).map(|sample| Ticks(lift.spec.period.0 * sample / SAMPLES));
        let distance = |&wait: &Ticks| {
            let deck = lift.area(Clock { life: now.clock.life + wait, ..now.clock });
            (deck.centre() - hero.feet()).length_squared()
        };
        match hero.ground == Some(Ground::Lift(id)) {
            true => waits.max_by_key(distance),
            false => waits.min_by_key(distance),
        }
    })
}
