//! The buttons that are worth trying at a moment.

use super::{lifts, pass::Pass};
use crate::{
    level::{Cell, Level, TILE, Tile},
    rules::{
        Button::{self, *},
        Buttons, Ticks,
    },
    sim::{Ground, hero::State},
    solver::situation::Situation,
};

/// How long the hero stands and waits for something that moves to come round.
pub const WAIT: Ticks = Ticks(24);
/// A lift that is longer than this in coming is waited for in one go.
const LONG_WAIT: Ticks = Ticks(240);
const SIDES: [&[Button]; 3] = [&[Right, Run], &[Left, Run], &[]];
const WALKS: [&[Button]; 2] = [&[Right], &[Left]];

/// Buttons, and how long they are held.
pub type Choice = (Ticks, Buttons);

pub fn choices(level: &Level, now: &Situation, pass: &Pass) -> Vec<Choice> {
    let Situation { hero, body, .. } = now;
    let held = now.held;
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
        _ if hero.ride.is_some() => add(&[&[]], &[&[], &[Jump]]),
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
        let (fighting, crates) = (now.must_shoot(), is_near(Tile::Crate, 3));
        if fighting || crates || now.lock.is_some() {
            add(&SIDES, &[&[Shoot]]);
            if fighting || crates || !body.is_grounded() {
                add(&SIDES, &[&[Shoot, Jump]]);
            }
        }
        if fighting || crates || (pass.thorough && now.has_foes) {
            add(&SIDES, &[&[Shoot, Up]]);
            add(&WALKS, &[&[Shoot, Up, Aim]]);
        }
        if crates {
            add(&[&[]], &[&[Shoot, Down]]);
        }
        let mut targets = now.switches.iter().chain(now.fight.iter().flat_map(|it| &it.foes));
        if targets.any(|it| it.body.centre().y > body.feet().y + TILE) {
            add(&SIDES, &[&[Shoot, Down]]);
        }
    }

    let mut choices: Vec<_> = all.into_iter().map(|buttons| (pass.hold, buttons)).collect();
    // Buttons that are held already can be kept for any time, which shifts all that follows.
    if pass.nudge < pass.hold && !now.clock.run.is_zero() {
        choices.push((pass.nudge, held));
    }
    if body.is_grounded() && now.is_lively && now.fight.is_none() {
        let long = lifts::arrivals(now).filter(|&wait| wait > LONG_WAIT);
        choices.extend([WAIT].into_iter().chain(long).map(|wait| (wait, Buttons::NONE)));
    }
    choices
}
