//! Riding a cart: it sets the speed along x, and the hero's own rules do the rest.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Area, Button, JUMP, Pixel, Side, Speed, Ticks, fall},
    sim::{Ground, prelude::*},
};

pub const CRASHED: GameEvent = GameEvent::Cue("crashed");

/// Any faster, and the camera couldn't get ahead.
pub const TOP_SPEED: Speed = Speed(0x0700);
/// A ramp that rises one tile in n adds this, over n + 1, on the way down.
const DOWNHILL: Speed = Speed(0x0600);
/// The same for what it takes off on the way up.
const UPHILL: Speed = Speed(0x0180);
/// A tick closes one part in this many of the gap to a higher speed, and to a lower one. So a
/// hill's speed lasts for the jump at its foot.
const PICK_UP: i32 = 12;
const RUN_DOWN: i32 = 48;
/// The cart's own box, which is wider than its rider's and lower.
const SIZE: Pixel = Pixel::new(30, 18);
const THROW: Speed = Speed(0x0280);
/// How long nothing hurts a hero who has been thrown out: about until they are down.
const THROW_INVULNERABILITY: Ticks = Ticks(50);
/// Long enough to rise clear of any spikes that the cart was on.
const THROW_SPIKE_IMMUNITY: Ticks = Ticks(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ride {
    pub side: Side,
    /// Its speed on the flat.
    pub pace: Speed,
}

impl Ride {
    pub fn area(body: &Body) -> Area {
        Area::standing(body.feet(), SIZE)
    }

    pub(super) fn drive(self, body: &mut Body, pad: &Pad) {
        let speed = body.velocity.x * self.side;
        let target = match body.ground {
            Some(Ground::Ramp(ramp)) => {
                let slope = if ramp.uphill == self.side { -UPHILL } else { DOWNHILL };
                self.pace + slope / (i32::from(ramp.run) + 1)
            }
            Some(_) => self.pace,
            None => self.pace.max(speed),
        };
        let step = (target - speed) / if target > speed { PICK_UP } else { RUN_DOWN };
        let speed = if step == Speed::ZERO { target } else { speed + step };
        body.velocity.x = speed.min(TOP_SPEED) * self.side;
        body.velocity.y = fall(body.velocity.y, pad.held.has(Button::Jump));
    }
}

/// Ends any ride, and throws the hero on as high as a full jump.
pub(super) fn crash(hero: &mut Hero, body: &mut Body, events: &mut GameEvents) {
    let Some(Ride { side, .. }) = hero.ride.take() else { return };
    (hero.state, hero.facing) = (State::Thrown(side), side);
    hero.invulnerability = hero.invulnerability.max(THROW_INVULNERABILITY);
    hero.spike_immunity = hero.spike_immunity.max(THROW_SPIKE_IMMUNITY);
    hero.bounce(body, JUMP);
    events.send(CRASHED, body.centre());
}

/// The wall stops a thrown hero on every tick, so the push is kept up until they are over it.
pub(super) fn fly(side: Side, body: &mut Body) {
    body.velocity.x = THROW * side;
    body.velocity.y = fall(body.velocity.y, true);
}
