//! The roll: a burst of speed that bowls foes over, returns bullets and hangs off ledges.
//!
//! It must be earned. One that catches something can be followed by another at once, and one that
//! catches nothing leaves the hero open for a while.

use super::{CURLED, Hero, State};
use crate::{
    rules::{Area, Button, Physics, Pixel, RUN, Side, Speed, Ticks, WALK, approach, fall},
    sim::{Body, GameEvent, GameEvents, Pad, mover::Bumps, terrain::Space},
};

const SPEED: Speed = Speed(0x0300);
const RUNNING_SPEED: Speed = Speed(0x0400);
/// What each foe that is bowled over adds.
const BOOST: Speed = Speed(0x0100);
const TOP_SPEED: Speed = Speed(0x0800);
/// On ice a roll sets no speed. It adds this much, up to `FASTEST_SHOVE`.
const SHOVE: Speed = Speed(0x00C0);
const FASTEST_SHOVE: Speed = Speed(0x0320);
const LENGTH: Ticks = Ticks(32);
/// For this much of its end, the ground slows it by `FRICTION` a tick.
const FADE: Ticks = Ticks(12);
const FRICTION: Speed = Speed(0x0020);
/// How long a roll keeps its height after the ground has gone.
const HANG: Ticks = Ticks(9);
/// How long a new roll sends bullets back for.
const PARRY: Ticks = Ticks(14);
/// It reaches as high as a standing hero's head, where the bullets were aimed.
const PARRY_SIZE: Pixel = Pixel::new(40, 38);
/// From the end of a roll that has caught nothing to the next roll.
pub const RECOVERY: Ticks = Ticks(36);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    pub speed: Speed,
    /// Until it ends, given room to stand.
    pub left: Ticks,
    /// Until gravity takes hold.
    pub hang: Ticks,
    /// Until it stops sending bullets back.
    pub parry: Ticks,
    /// It has bowled a foe, broken a crate or returned a bullet.
    pub has_caught: bool,
}

impl Roll {
    /// A roll that lasts only while there is no room to stand.
    pub(super) const fn squeeze() -> Self {
        Self {
            speed: SPEED,
            left: Ticks::ZERO,
            hang: Ticks::ZERO,
            parry: Ticks::ZERO,
            has_caught: false,
        }
    }

    pub(super) fn drive(self, facing: Side, grip: Physics, body: &mut Body, pad: &Pad) {
        body.velocity.x = match grip {
            Physics::Normal => self.speed * facing,
            // What the foes have added is all that takes it past a run.
            Physics::Ice => {
                let target = RUN.max(self.speed - BOOST) * facing;
                approach(body.velocity.x, target + body.drag(grip), grip)
            }
        };
        body.velocity.y = match self.hang {
            Ticks::ZERO => fall(body.velocity.y, pad.held.has(Button::Jump)),
            _ => Speed::ZERO,
        };
    }
}

impl Hero {
    /// Where a bullet is sent back from, during the first ticks of a roll.
    pub fn parry_area(&self, body: &Body) -> Option<Area> {
        matches!(self.state, State::Rolling(roll) if !roll.parry.is_zero())
            .then(|| Area::standing(body.feet(), PARRY_SIZE))
    }

    /// How long it is until the hero can roll again.
    pub fn roll_cooldown(&self) -> Ticks {
        self.timers.roll_cooldown
    }

    /// Notes that a roll has caught something.
    pub(in crate::sim) fn catch(&mut self) {
        if let State::Rolling(roll) = &mut self.state {
            roll.has_caught = true;
        }
    }

    /// A roll that has bowled a foe over goes on, and faster.
    pub(in crate::sim) fn bowl(&mut self, body: &mut Body) {
        if let State::Rolling(roll) = &mut self.state {
            *roll = Roll {
                speed: (roll.speed + BOOST).min(TOP_SPEED),
                left: LENGTH,
                has_caught: true,
                ..*roll
            };
            shove(body, self.facing, roll.speed);
        }
    }

    /// Whether a press of Roll would start one, given the ground.
    pub(super) fn can_roll(&self) -> bool {
        match self.state {
            State::Rolling(roll) => roll.has_caught,
            state => state == State::Free && self.timers.roll_cooldown.is_zero(),
        }
    }
}

fn shove(body: &mut Body, facing: Side, most: Speed) {
    let forward = body.velocity.x * facing;
    body.velocity.x = (forward + SHOVE).min(most.max(forward)) * facing;
}

pub(super) fn begin(hero: &mut Hero, body: &mut Body, pad: &Pad, events: &mut GameEvents) {
    let own = if pad.held.has(Button::Run) { RUNNING_SPEED } else { SPEED };
    let facing = pad.held.side().unwrap_or(hero.facing);
    let speed = match hero.state {
        State::Rolling(last) if facing == hero.facing => own.max(last.speed),
        _ => own,
    };
    hero.state =
        State::Rolling(Roll { speed, left: LENGTH, hang: HANG, parry: PARRY, has_caught: false });
    (hero.facing, hero.timers.roll, body.size) = (facing, Ticks::ZERO, CURLED);
    shove(body, facing, FASTEST_SHOVE);
    events.send(GameEvent::Rolled, body.feet());
}

/// Stands the hero up out of a roll, if there is room, and says whether there was.
pub(super) fn end(hero: &mut Hero, body: &mut Body, space: &Space) -> bool {
    let has_missed = matches!(hero.state, State::Rolling(roll) if !roll.has_caught);
    let stands = hero.uncurl(State::Free, body, space);
    if stands && has_missed {
        hero.timers.roll_cooldown = RECOVERY;
    }
    stands
}

pub(super) fn carry_on(
    hero: &mut Hero,
    body: &mut Body,
    bumps: Bumps,
    pad: &Pad,
    space: &Space,
    events: &mut GameEvents,
) {
    let State::Rolling(roll) = &mut hero.state else { return };
    [&mut roll.left, &mut roll.hang, &mut roll.parry].into_iter().for_each(Ticks::count_down);
    if body.is_grounded() {
        roll.hang = HANG;
        if !roll.left.is_zero() && roll.left <= FADE {
            roll.speed = (roll.speed - FRICTION).max(WALK);
        }
    }
    // Against a wall it still parries, so that a cornered hero isn't left without the move.
    let stopped = bumps.wall && roll.parry.is_zero();
    let spent = roll.left.is_zero() && (body.is_grounded() || roll.hang.is_zero());
    if !stopped && !spent {
        return;
    }
    if end(hero, body, space) {
        if !hero.roll_cooldown().is_zero() {
            events.send(GameEvent::Missed, body.feet());
        }
    } else if let Some(side) = pad.held.side() {
        hero.facing = side;
    } else if stopped {
        hero.facing = hero.facing.opposite();
        events.send(GameEvent::Rebounded, body.centre());
    }
}
