//! The buttons that are worth trying at a moment.

use super::{lifts, pass::Pass};
use crate::{
    level::{Cell, Level, TILE, Tile},
    rules::{
        Button::{self, *},
        Buttons, Ticks,
    },
    sim::{Ground, Snapshot, hero::State},
};

/// How long the hero stands and waits for something that moves to come round.
pub const WAIT: Ticks = Ticks(24);
/// A lift that is longer than this in coming is waited for in one go.
const LONG_WAIT: Ticks = Ticks(240);
const SIDES: [&[Button]; 3] = [&[Right, Run], &[Left, Run], &[]];
const WALKS: [&[Button]; 2] = [&[Right], &[Left]];

/// Buttons, and how long they are held.
pub type Choice = (Ticks, Buttons);

/// Whether anything is about that makes one time differ from another.
pub fn is_lively(now: &Snapshot) -> bool {
    has_foes(now)
        || !now.lifts.is_empty()
        || !now.crumbles.is_empty()
        || now.cannons.iter().any(|(_, cannon, _)| cannon.spec.sweep > 0)
}

fn has_foes(now: &Snapshot) -> bool {
    let Snapshot { beetles, frogs, wasps, turrets, guards, bosses, .. } = now;
    beetles.len() + frogs.len() + wasps.len() + turrets.len() + guards.len() + bosses.len() > 0
}

pub fn choices(level: &Level, now: &Snapshot, pass: &Pass) -> Vec<Choice> {
    let (hero, body) = now.hero();
    let held = now.pad.held;
    let is_near = |tile, tiles: i32| {
        Cell::all_in(body.area().grown(tiles * TILE)).any(|cell| level.grid.tile(cell) == tile)
    };
    let mut all = Vec::new();
    let mut add = |sides: &[&[Button]], others: &[&[Button]]| {
        for (side, other) in sides.iter().flat_map(|side| others.iter().map(move |it| (side, it))) {
            all.push(side.iter().chain(*other).copied().collect::<Buttons>());
        }
    };

    match hero.state {
        State::Loaded(_) => {
            add(&[&[]], &[&[]]);
            add(&SIDES, &[&[Jump]]);
        }
        State::Climbing => {
            add(&[&[]], &[&[Up, Run], &[Down, Run], &[]]);
            add(&SIDES, &[&[Jump], &[Down, Jump]]);
            if pass.thorough {
                add(&WALKS, &[&[], &[Jump]]);
            }
        }
        _ => {
            add(&SIDES, &[&[], &[Jump]]);
            if pass.thorough {
                add(&WALKS, &[&[], &[Jump]]);
            }
            if body.is_grounded() {
                add(&SIDES[..2], &[&[Roll]]);
            }
            if body.is_grounded() && pass.thorough {
                add(&WALKS, &[&[Roll]]);
            }
            if matches!(body.ground, Some(Ground::Ledge | Ground::Lift(_))) {
                add(&[&[Down, Jump]], &[&[]]);
            }
            if is_near(Tile::Vine, 1) {
                add(&SIDES, &[if body.is_grounded() { &[Up, Run] } else { &[Down, Jump] }]);
            }
        }
    }
    if matches!(hero.state, State::Free | State::Climbing) {
        let (fighting, crates) = (now.arena.0.is_some(), is_near(Tile::Crate, 3));
        if fighting || crates || now.players[0].3.lock.is_some() {
            add(&SIDES, &[&[Shoot]]);
            if fighting || crates || !body.is_grounded() {
                add(&SIDES, &[&[Shoot, Jump]]);
            }
        }
        if fighting || crates || (pass.thorough && has_foes(now)) {
            add(&SIDES, &[&[Shoot, Up]]);
        }
        if crates {
            add(&[&[]], &[&[Shoot, Down]]);
        }
    }

    let mut choices: Vec<_> = all.into_iter().map(|buttons| (pass.hold, buttons)).collect();
    // Buttons that are held already can be kept for any time, which shifts all that follows.
    if pass.nudge < pass.hold && !now.clock.run.is_zero() {
        choices.push((pass.nudge, held));
    }
    if body.is_grounded() && is_lively(now) && now.arena.0.is_none() {
        let long = lifts::arrivals(now).filter(|&wait| wait > LONG_WAIT);
        choices.extend([WAIT].into_iter().chain(long).map(|wait| (wait, Buttons::NONE)));
    }
    choices
}
