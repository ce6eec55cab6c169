//! The plans that occur to a player: a lead-in, an action and some steering, each drawn by lot.

use fastrand::Rng;

use super::{
    Skill,
    plan::{EVER, Plan},
};
use crate::{
    level::{Cell, Level, TILE, Tile},
    rules::{
        Button::{self, *},
        Buttons, Side, Ticks,
    },
    sim::{Ground, hero::State},
    solver::Situation,
};

/// How far ahead a player looks when it carries on as it is.
const LOOK_AHEAD: u32 = 40;
/// Long enough for a whole jump.
const FULL_JUMP: u32 = 56;
const TAP: u32 = 7;

pub struct Ideas<'a> {
    now: &'a Situation,
    skill: Skill,
    /// The way that has lately led on.
    ahead: Side,
    /// Held throughout: Run, and Shoot if there is anything to shoot.
    grip: Buttons,
    has_vine: bool,
    has_targets: bool,
}

impl<'a> Ideas<'a> {
    pub fn new(level: &Level, now: &'a Situation, skill: Skill, ahead: Side) -> Self {
        let is_near = |tile, tiles: i32| {
            let mut cells = Cell::all_in(now.body.area().grown(tiles * TILE));
            cells.any(|cell| level.grid.tile(cell) == tile)
        };
        let has_targets = now.has_foes || is_near(Tile::Crate, 5);
        let grip = [Some(Run), has_targets.then_some(Shoot)].into_iter().flatten().collect();
        Self { now, skill, ahead, grip, has_vine: is_near(Tile::Vine, 3), has_targets }
    }

    fn blank(&self, length: u32) -> Plan {
        let mut plan = Plan::new(self.now.clock.run, length);
        plan.hold(self.grip);
        plan
    }

    /// Going on in the same way, with no thought.
    pub fn carry_on(&self) -> Plan {
        let mut plan = self.blank(LOOK_AHEAD);
        match self.now.hero.state {
            State::Climbing => plan.press(if self.now.held.has(Down) { Down } else { Up }, 0, EVER),
            _ => plan.press(Button::toward(self.ahead), 0, EVER),
        }
        self.keep_jump(&mut plan, EVER);
        plan
    }

    pub fn wait(&self) -> Plan {
        let mut plan = self.blank(LOOK_AHEAD * 2 / 3);
        self.keep_jump(&mut plan, EVER);
        plan
    }

    fn keep_jump(&self, plan: &mut Plan, until: u32) {
        if self.now.held.has(Jump) && !self.now.body.is_grounded() {
            plan.press(Jump, 0, until);
        }
    }

    pub fn any(&self, rng: &mut Rng) -> Plan {
        let is_lost = self.now.fight.is_some() || self.now.hero.state != State::Free;
        let goes_ahead = rng.u8(..100) < if is_lost { 55 } else { 72 };
        let side = if goes_ahead { self.ahead } else { self.ahead.opposite() };
        let mut plan = self.blank(LOOK_AHEAD * 2 / 3);
        match self.now.hero.state {
            State::Loaded(_) => {
                let longest = if rng.bool() { 20 } else { 100 };
                let from = rng.u32(3..longest);
                plan.press(Jump, from, from + rng.u32(TAP..2 * FULL_JUMP));
                steer(&mut plan, side, from, from + 12, rng);
            }
            State::Climbing => {
                let until = if rng.bool() { 3 } else { rng.u32(3..50) };
                plan.press(if rng.u8(..3) == 0 { Down } else { Up }, 0, until);
                plan.last_until(until);
                if rng.u8(..4) > 0 {
                    jump(&mut plan, until, rng);
                }
                if rng.u8(..6) > 0 {
                    steer(&mut plan, side, until, until, rng);
                }
            }
            _ if self.now.hero.ride.is_some() && self.now.body.is_grounded() => {
                jump(&mut plan, rng.u32(4 * u32::from(self.now.held.has(Jump))..LOOK_AHEAD), rng);
            }
            _ if !self.now.body.is_grounded() => self.in_the_air(&mut plan, side, rng),
            _ if self.wants_a_shot() && rng.u8(..4) == 0 => self.take_aim(&mut plan, side, rng),
            _ if self.has_targets && rng.u8(..5) == 0 => self.take_aim(&mut plan, side, rng),
            _ => return self.on_the_ground(plan, side, rng),
        }
        plan
    }

    /// Whether a switch or a wave bars the way. Either may be on any side.
    fn wants_a_shot(&self) -> bool {
        let Situation { switches, fight, .. } = self.now;
        !switches.is_empty() || fight.as_ref().is_some_and(|fight| !fight.is_scripted())
    }

    fn in_the_air(&self, plan: &mut Plan, side: Side, rng: &mut Rng) {
        let is_rolling = matches!(self.now.hero.state, State::Rolling(_));
        let again = (rng.u8(..3) == 0).then(|| rng.u32(4..if is_rolling { 14 } else { 44 }));
        let release = if rng.u8(..4) == 0 { rng.u32(..16) } else { EVER };
        self.keep_jump(plan, again.map_or(release, |again| again - 4));
        again.into_iter().for_each(|from| jump(plan, from, rng));
        let from = if rng.u8(..4) == 0 { rng.u32(..24) } else { 0 };
        steer(plan, side, from, again.unwrap_or(0), rng);
    }

    /// Turns to a side, and shoots level, slanting or straight up, perhaps from a jump.
    fn take_aim(&self, plan: &mut Plan, side: Side, rng: &mut Rng) {
        let turn = if side == self.now.hero.facing { 0 } else { 5 };
        let stands = self.skill != Skill::Novice && rng.u8(..3) == 0;
        let until = match rng.bool() {
            _ if stands => EVER,
            true => turn,
            false => rng.u32(8..40),
        };
        if stands {
            plan.press(Aim, 0, EVER);
        }
        plan.press(Button::toward(side), 0, until);
        plan.last_until(LOOK_AHEAD);
        match rng.u8(..6) {
            0..3 => plan.press(Up, 0, EVER),
            3 => jump(plan, rng.u32(3..12), rng),
            _ => {}
        }
        if rng.u8(..8) == 0 {
            plan.press(Down, 0, EVER);
        }
    }

    fn on_the_ground(&self, mut plan: Plan, side: Side, rng: &mut Rng) -> Plan {
        let least = if self.now.held.has(Jump) { 4 } else { 0 };
        let soon = if rng.bool() { 14 } else { 42 };
        // When it sets off to that side, and when it acts.
        let (sets_off, acts) = match rng.u8(..20) {
            0..12 => (0, rng.u32(least..soon)),
            12..15 => {
                let wait = rng.u32(4..soon);
                (wait, wait + rng.u32(..16))
            }
            15..18 => {
                let acts = rng.u32(least..soon);
                (acts + rng.u32(4..36), acts)
            }
            _ => {
                let run_up = rng.u32(8..60);
                plan.press(Button::toward(side.opposite()), 0, run_up);
                (run_up, run_up + rng.u32(run_up / 2..=2 * run_up))
            }
        };
        let can_drop = matches!(self.now.body.ground, Some(Ground::Ledge | Ground::Lift(_)));
        match rng.u8(..20) {
            0..3 if can_drop => {
                plan = Plan::new(self.now.clock.run, LOOK_AHEAD / 2);
                plan.press(Down, acts, acts + 2 * TAP);
                plan.press(Jump, acts, acts + 2 * TAP);
                let falls = acts + rng.u32(TAP..30);
                plan.press(Button::toward(side), falls, falls + rng.u32(..40));
                return plan;
            }
            3..7 if self.has_vine => plan.press(Up, acts, acts + rng.u32(20..70)),
            0..12 => jump(&mut plan, acts, rng),
            12..15 => {
                plan.press(Roll, acts, acts + TAP);
                plan.last_until(acts + 34);
                if self.skill != Skill::Novice && rng.u8(..3) == 0 {
                    jump(&mut plan, acts + rng.u32(8..32), rng);
                }
            }
            _ => plan.last_until(acts + 16),
        }
        steer(&mut plan, side, sets_off, acts, rng);
        plan
    }
}

fn jump(plan: &mut Plan, from: u32, rng: &mut Rng) {
    plan.press(Jump, from, from + if rng.u8(..3) == 0 { rng.u32(TAP..20) } else { FULL_JUMP });
}

/// Holds `side` from one tick. Some while after another it may let go, or push back.
fn steer(plan: &mut Plan, side: Side, from: u32, after: u32, rng: &mut Rng) {
    let change = from.max(after) + rng.u32(3..46);
    let style = rng.u8(..10);
    plan.press(Button::toward(side), from, if style < 5 { EVER } else { change });
    if style >= 8 {
        plan.press(Button::toward(side.opposite()), change, change + rng.u32(6..50));
    }
}

/// How long a plan is looked at, at the most.
pub const FARTHEST: Ticks = Ticks(240);
