//! When two moments count as the same, and when as neighbours.

use std::{hash::BuildHasher, mem::discriminant};

use rustc_hash::FxBuildHasher;

use super::pass::Pass;
use crate::{
    level::TILE,
    rules::{Button, Physics},
    sim::hero::State,
    solver::situation::{Fight, Situation},
};

const NEIGHBOURHOOD: i32 = 2 * TILE;
/// Near lifts and in fights, a neighbourhood is also a stretch of at least this many ticks.
const ERA: u32 = 32;
/// Outside a fight, eras come round again with the slowest lift, so that waiting isn't new for ever.
const ERAS: u32 = 12;

/// A moment is tried only if none before it had the same key.
pub fn state_key(now: &Situation, objective: usize, pass: &Pass) -> u64 {
    let Situation { hero, body, .. } = now;
    let place = (body.feet().x / pass.grain, body.feet().y / pass.grain);
    let speed_grain = pass.grain * if body.grip(now.physics) == Physics::Ice { 8 } else { 24 };
    let speed = (body.velocity.x.0.div_euclid(speed_grain), body.velocity.y.0 / (pass.grain * 24));
    let held = [Button::Jump, Button::Roll, Button::Shoot].map(|button| now.held.has(button));
    let roll = if let State::Rolling(roll) = hero.state { roll.left.0 / pass.hold.0 } else { 0 };
    let time = now.is_lively.then_some(now.clock.life.0 / pass.nudge.0);
    let fight = now.fight.as_ref().map(Fight::progress);
    // Where nothing else moves, a pip on its way to a switch is all that tells moments apart.
    let pips = (!now.is_lively).then(|| now.pips.iter().map(|pip| pip.age.0 + 1).sum::<u32>());
    let state = (discriminant(&hero.state), roll, hero.hearts, body.is_grounded());
    FxBuildHasher.hash_one((place, speed, held, state, time, fight, pips, objective, &now.gone))
}

pub fn neighbourhood(now: &Situation, objective: usize) -> u64 {
    let Situation { hero, body, .. } = now;
    let place = (body.feet().x / NEIGHBOURHOOD, body.feet().y / NEIGHBOURHOOD);
    let era = now.clock.life.0 / ERA.max(now.slowest_lift().0 / ERAS);
    let time = match hero.state {
        _ if now.fight.as_ref().is_some_and(Fight::is_scripted) => era,
        State::Loaded(_) => era % ERAS,
        _ if body.is_grounded() && !now.lifts.is_empty() => era % ERAS,
        _ => 0,
    };
    let waves = now.fight.as_ref().filter(|it| !it.is_scripted()).map(Fight::progress);
    FxBuildHasher.hash_one((place, body.is_grounded(), time, waves, objective))
}
