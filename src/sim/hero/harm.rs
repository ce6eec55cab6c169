//! Spikes, pits, knock-back and death.

use super::shooter::Shooter;
use crate::{
    level::{Grid, ThingId},
    rules::{Area, Button, Buttons, Pixel, Side, Speed, Ticks, Velocity},
    sim::{Pointing, Spikes, prelude::*},
};

pub use crate::sim::respawn::DEATH;

/// How much smaller the box that can be hurt is than the hero's own, at the sides and at the top.
const INSET: Pixel = Pixel::new(4, 4);
const KNOCK_BACK: Speed = Speed(0x0280);
const KNOCK_UP: Speed = Speed(-0x0380);
/// Spikes throw the hero high enough to get out of them.
const SPIKE_THROW: Speed = Speed(-0x0640);
const REELING: Ticks = Ticks(16);
/// How long after a hit foes and bullets do nothing.
const INVULNERABILITY: Ticks = Ticks(110);
/// How long after a hit spikes do nothing: time to come down from their throw and jump clear.
const SPIKE_IMMUNITY: Ticks = Ticks(40);

/// When several strike on one tick, the last in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::sim) enum Blow {
    ToTheLeft,
    ToTheRight,
    SpikesAbove,
    SpikesBelow,
    /// A pit or a crush, which no invulnerability helps against.
    Fatal,
}

impl Blow {
    pub fn toward(side: Side) -> Self {
        match side {
            Side::Left => Self::ToTheLeft,
            Side::Right => Self::ToTheRight,
        }
    }
}

/// The part of the hero that can be hurt.
pub fn hurtbox(body: &Body) -> Area {
    Area::standing(body.feet(), body.size - INSET)
}

impl Hero {
    /// Whether foes and bullets can touch the hero at all.
    pub(in crate::sim) fn is_exposed(&self) -> bool {
        self.is_in_play() && !matches!(self.state, State::Loaded(_))
    }

    /// Whether foes and bullets would do harm.
    pub fn can_be_hurt(&self) -> bool {
        self.is_exposed() && self.invulnerability.is_zero()
    }

    pub(in crate::sim) fn strike(&mut self, blow: Blow, source: Option<ThingId>) {
        if self.can_be_hurt() || blow == Blow::Fatal {
            self.blow = self.blow.max(Some((blow, source)));
        }
    }
}

/// Deals out the worst blow of the tick.
pub(in crate::sim) fn apply_damage(
    mut hero: Single<(&mut Hero, &mut Body, &mut Shooter)>,
    (pad, rules, terrain, arena): (Res<Pad>, Res<Rules>, Res<Terrain>, Res<Arena>),
    (mut tally, mut events): (ResMut<Tally>, ResMut<GameEvents>),
) {
    let (hero, body, shooter) = &mut *hero;
    hero.spike_immunity.count_down();
    touch_hazards(hero, body, &terrain.level.grid, *arena);

    // Run alone is no sign of life: an assist holds it down.
    hero.waiting &= pad.held.without(Button::Run) == Buttons::NONE;
    if !hero.waiting {
        hero.invulnerability.count_down();
    }
    if let State::Dead(since) = &mut hero.state {
        since.count_up();
    }
    let Some((blow, source)) = hero.blow.take().filter(|_| hero.is_in_play()) else { return };

    tally.hits += 1;
    if shooter.weapon.take().is_some() {
        events.send(GameEvent::LostWeapon, body.centre());
    }
    hero.hearts = match blow {
        Blow::Fatal => 0,
        _ => hero.hearts - u8::from(!rules.assists.no_damage),
    };
    if hero.hearts == 0 {
        (hero.state, hero.ride) = (State::Dead(Ticks::ZERO), None);
        body.velocity = Velocity::ZERO;
        tally.deaths += 1;
        return events.send_from(source, GameEvent::Died, body.centre());
    }
    let (side, throw) = match blow {
        Blow::ToTheLeft => (Side::Left, KNOCK_UP),
        Blow::ToTheRight => (Side::Right, KNOCK_UP),
        Blow::SpikesBelow => (hero.facing.opposite(), SPIKE_THROW),
        Blow::SpikesAbove | Blow::Fatal => (hero.facing.opposite(), Speed::ZERO),
    };
    (hero.invulnerability, hero.spike_immunity) = (INVULNERABILITY, SPIKE_IMMUNITY);
    // To be knocked out of a cart would turn one hit into a death.
    if hero.ride.is_none() {
        hero.state = State::Reeling(REELING);
        hero.bounce(body, throw);
        body.velocity.x = KNOCK_BACK * side;
    }
    events.send_from(source, GameEvent::Hurt, body.centre());
}

fn touch_hazards(hero: &mut Hero, body: &Body, grid: &Grid, arena: Arena) {
    // The view doesn't follow a hero down out of a shut arena, so that is a pit too.
    if arena.0.into_iter().chain([grid.area()]).any(|area| body.area().min.y > area.max.y) {
        hero.strike(Blow::Fatal, None);
    }
    if hero.is_exposed() && hero.spike_immunity.is_zero() {
        let blows = Spikes::touching(grid, hurtbox(body)).map(|spikes| match spikes.pointing {
            Pointing::Up => Blow::SpikesBelow,
            Pointing::Down => Blow::SpikesAbove,
            Pointing::Left => Blow::ToTheLeft,
            Pointing::Right => Blow::ToTheRight,
        });
        let blows = blows.filter(|&blow| blow != Blow::SpikesBelow || hero.ride.is_none());
        hero.blow = hero.blow.max(blows.max().map(|blow| (blow, None)));
    }
}
