//! The roll: a burst of speed that bowls foes over, returns bullets and hangs off ledges.

use super::{CURLED, Hero, State};
use crate::{
    rules::{Area, Button, Pixel, Side, Speed, Ticks, fall},
    sim::{Body, GameEvent, GameEvents, Pad, mover::Bumps, terrain::Space},
};

const SPEED: Speed = Speed(0x0300);
const RUNNING_SPEED: Speed = Speed(0x0400);
/// What each foe that is bowled over adds.
const BOOST: Speed = Speed(0x0100);
const TOP_SPEED: Speed = Speed(0x0800);
const LENGTH: Ticks = Ticks(32);
/// How long a roll keeps its height after the ground has gone.
const HANG: Ticks = Ticks(9);
/// How long a new roll sends bullets back for.
const PARRY: Ticks = Ticks(14);
/// It reaches as high as a standing hero's head, where the bullets were aimed.
const PARRY_SIZE: Pixel = Pixel::new(40, 38);
/// The pause between one roll and the next.
const COOLDOWN: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    pub speed: Speed,
    /// Until it ends, given room to stand.
    pub left: Ticks,
    /// Until gravity takes hold.
    pub hang: Ticks,
    /// Until it stops sending bullets back.
    pub parry: Ticks,
}

impl Roll {
    /// A roll that lasts only while there is no room to stand.
    pub(super) const fn squeeze() -> Self {
        Self { speed: SPEED, left: Ticks::ZERO, hang: Ticks::ZERO, parry: Ticks::ZERO }
    }

    pub(in crate::sim) fn boost(&mut self) {
        self.speed = (self.speed + BOOST).min(TOP_SPEED);
        self.left = LENGTH;
    }

    pub(super) fn drive(self, facing: Side, body: &mut Body, pad: &Pad) {
        body.velocity.x = self.speed * facing;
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
}

pub(super) fn begin(hero: &mut Hero, body: &mut Body, pad: &Pad, events: &mut GameEvents) {
    let speed = if pad.held.has(Button::Run) { RUNNING_SPEED } else { SPEED };
    hero.state = State::Rolling(Roll { speed, left: LENGTH, hang: HANG, parry: PARRY });
    hero.timers.roll = Ticks::ZERO;
    body.size = CURLED;
    events.send(GameEvent::Rolled, body.feet());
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
    }
    // Against a wall it still parries, so that a cornered hero isn't left without the move.
    let stopped = bumps.wall && roll.parry.is_zero();
    let spent = roll.left.is_zero() && (body.is_grounded() || roll.hang.is_zero());
    if !stopped && !spent {
        return;
    }
    if hero.uncurl(State::Free, body, space) {
        hero.timers.roll_cooldown = COOLDOWN;
    } else if let Some(side) = pad.held.side() {
        hero.facing = side;
    } else if stopped {
        hero.facing = hero.facing.opposite();
        events.send(GameEvent::Rebounded, body.centre());
    }
}
