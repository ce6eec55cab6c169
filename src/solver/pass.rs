//! The passes of a search, from coarse and quick to fine and stubborn.

use super::{Pace, guide::Cost, pace::SHORTEST_HOLD};
use crate::rules::Ticks;

#[derive(Clone, Copy)]
pub struct Pass {
    /// How long new buttons are held.
    pub hold: Ticks,
    /// The least that buttons are held on for.
    pub nudge: Ticks,
    /// Moments that are within this many pixels, and otherwise alike, count as one.
    pub grain: i32,
    /// What each visit to a neighbourhood adds to the cost of the next.
    pub boredom: Cost,
    /// Whether walking, and shooting at what isn't in the way, are tried too.
    pub thorough: bool,
    /// How many moments it goes on from without getting nearer, before it gives up.
    pub patience: u32,
}

const fn pass(
    hold: u32,
    nudge: u32,
    grain: i32,
    boredom: Cost,
    thorough: bool,
    patience: u32,
) -> Pass {
    Pass { hold: Ticks(hold), nudge: Ticks(nudge), grain, boredom, thorough, patience }
}

const PASSES: [Pass; 5] = [
    pass(8, 8, 8, 30, false, 2_500),
    pass(6, 3, 6, 60, true, 8_000),
    pass(4, 2, 4, 4, false, 30_000),
    pass(4, 2, 4, 96, true, 60_000),
    pass(2, 1, 2, 16, true, 120_000),
];

pub fn passes(pace: Pace) -> [Pass; 5] {
    PASSES.map(|pass| match pace {
        Pace::Any => pass,
        Pace::Human => Pass { hold: pass.hold.max(SHORTEST_HOLD), ..pass },
    })
}
