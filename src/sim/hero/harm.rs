//! Spikes, pits, knock-back and death.

use bevy::ecs::prelude::*;

use super::{Hero, State};
use crate::{
    level::{Cell, Grid, TILE, Tile},
    rules::{Area, Button, Buttons, Pixel, Side, Speed, Ticks, Velocity},
    sim::{Body, Happening, Happenings, Pad, Rules, Tally, Terrain},
};

pub use crate::sim::spawn::DEATH;

/// How much smaller the box that can be hurt is than the hero's own, at the sides and at the top.
const INSET: Pixel = Pixel::new(4, 4);
const KNOCK_BACK: Speed = Speed(0x0280);
const KNOCK_UP: Speed = Speed(-0x0380);
/// Spikes throw the hero high enough to get out of them.
const SPIKE_THROW: Speed = Speed(-0x0640);
const REELING: Ticks = Ticks(16);
const MERCY: Ticks = Ticks(110);
const SPIKES: Pixel = Pixel::new(12, 8);

/// When several strike on one tick, the last in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::sim) enum Blow {
    ToTheLeft,
    ToTheRight,
    SpikesAbove,
    SpikesBelow,
    /// A pit or a crush, which no mercy helps against.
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
pub fn tender_area(body: &Body) -> Area {
    Area::standing(body.feet(), body.size - INSET)
}

/// The part of a cell of spikes that hurts.
pub fn spike_area(grid: &Grid, cell: Cell) -> Area {
    let raised = if grid.spikes_hang(cell) { TILE - SPIKES.y } else { 0 };
    Area::standing(cell.feet() - Pixel::new(0, raised), SPIKES)
}

impl Hero {
    /// Whether foes and bullets can touch the hero at all.
    pub(in crate::sim) fn is_exposed(&self) -> bool {
        self.is_in_play() && !matches!(self.state, State::Loaded(_))
    }

    pub fn can_be_hurt(&self) -> bool {
        self.is_exposed() && self.mercy.is_zero()
    }

    pub(in crate::sim) fn strike(&mut self, blow: Blow) {
        if self.can_be_hurt() || blow == Blow::Fatal {
            self.blow = self.blow.max(Some(blow));
        }
    }
}

/// Deals out the worst blow of the tick.
pub(in crate::sim) fn suffer(
    mut hero: Single<(&mut Hero, &mut Body)>,
    (pad, rules, terrain): (Res<Pad>, Res<Rules>, Res<Terrain>),
    (mut tally, mut log): (ResMut<Tally>, ResMut<Happenings>),
) {
    let (hero, body) = &mut *hero;
    touch_hazards(hero, body, &terrain.level.grid);

    // Run alone is no sign of life: an assist holds it down.
    hero.waiting &= pad.held.without(Button::Run) == Buttons::NONE;
    if !hero.waiting {
        hero.mercy.count_down();
    }
    if let State::Dead(since) = &mut hero.state {
        since.count_up();
    }
    let Some(blow) = hero.blow.take().filter(|_| hero.is_in_play()) else { return };

    tally.hits += 1;
    hero.hearts = match blow {
        Blow::Fatal => 0,
        _ => hero.hearts - u8::from(!rules.assists.no_damage),
    };
    if hero.hearts == 0 {
        hero.state = State::Dead(Ticks::ZERO);
        body.velocity = Velocity::ZERO;
        tally.deaths += 1;
        return log.tell(Happening::Died, body.centre());
    }
    let (side, throw) = match blow {
        Blow::ToTheLeft => (Side::Left, KNOCK_UP),
        Blow::ToTheRight => (Side::Right, KNOCK_UP),
        Blow::SpikesBelow => (hero.facing.opposite(), SPIKE_THROW),
        Blow::SpikesAbove | Blow::Fatal => (hero.facing.opposite(), Speed::ZERO),
    };
    (hero.state, hero.mercy) = (State::Reeling(REELING), MERCY);
    hero.bounce(body, throw);
    body.velocity.x = KNOCK_BACK * side;
    log.tell(Happening::Hurt, body.centre());
}

fn touch_hazards(hero: &mut Hero, body: &Body, grid: &Grid) {
    if body.area().min.y > grid.area().max.y {
        hero.strike(Blow::Fatal);
    }
    let tender = tender_area(body);
    for cell in Cell::all_in(tender).filter(|&cell| grid.tile(cell) == Tile::Spikes) {
        if spike_area(grid, cell).overlaps(tender) {
            hero.strike(if grid.spikes_hang(cell) { Blow::SpikesAbove } else { Blow::SpikesBelow });
        }
    }
}
