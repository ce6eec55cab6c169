//! What all foes share: health, and what happens when the hero meets one.

pub mod beetle;
pub mod boss;
pub mod frog;
pub mod guard;
pub mod gun;
mod patrol;
pub mod turret;
pub mod wasp;

use super::{
    hero::harm::{Blow, hurtbox},
    prelude::*,
};
use crate::rules::{FALL_CAP, Side, Speed, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        beetle::plugin,
        boss::plugin,
        frog::plugin,
        guard::plugin,
        turret::plugin,
        wasp::plugin,
    ))
    .add_systems(Tick, gun::fire.in_set(TickSystems::Guns))
    .add_systems(Tick, (resolve_contact, despawn_defeated).chain().in_set(TickSystems::Contact));
}

/// The speed of the bounce off a foe.
const BOUNCE: Speed = Speed(-0x0720);
const FLASH: Ticks = Ticks(5);
/// What anything but a pip is worth, in pips.
const HEAVY_DAMAGE: u16 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    /// How many more pips it can take.
    pub health: u16,
    pub contact: Contact,
    /// Counts down from a hit.
    pub flash: Ticks,
    /// Nothing harms it for now, and it harms nothing.
    pub intangible: bool,
}

/// What touching a foe is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// Walking into it hurts.
    pub bites: bool,
    /// Landing on it hurts too.
    pub spiky: bool,
    /// A roll bounces off it.
    pub heavy: bool,
}

impl Contact {
    const PLAIN: Self = Self { bites: true, spiky: false, heavy: false };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hit {
    Pip,
    /// A bullet that a roll sent back.
    Return,
    /// A stomp or a roll.
    Body,
}

impl Foe {
    const fn new(health: u16, contact: Contact) -> Self {
        Self { health, contact, flash: Ticks::ZERO, intangible: false }
    }

    /// Whether it can be hit.
    pub fn is_open(&self) -> bool {
        !self.intangible
    }

    /// Takes a hit, and says whether it told. Anything but a pip fells any foe but a boss.
    pub(super) fn take(&mut self, hit: Hit) -> bool {
        if self.is_open() {
            let damage = if hit == Hit::Pip { 1 } else { HEAVY_DAMAGE };
            self.health = self.health.saturating_sub(damage);
            self.flash = FLASH;
        }
        self.is_open()
    }
}

/// Settles each touch between the hero and a foe.
fn resolve_contact(
    mut foes: Populated<(&SpawnId, &Body, &mut Foe), Without<Hero>>,
    hero: Single<(&mut Hero, &mut Body)>,
    terrain: Res<Terrain>,
    mut events: ResMut<GameEvents>,
) {
    let (mut hero, mut body) = hero.into_inner();
    if !hero.is_exposed() {
        return;
    }
    // The bounce waits until every foe is settled, so that two can be stomped at once.
    let mut stomped = false;
    for (id, foe_body, mut foe) in &mut foes {
        let area = foe_body.area();
        if !area.overlaps(body.area()) || foe.intangible || foe.health == 0 {
            continue;
        }
        let away = Side::of(body.feet().x - area.centre().x).unwrap_or(Side::Left);
        let from_above = !body.is_grounded()
            && hero.state != State::Climbing
            && body.was.pixel().y <= area.centre().y
            && !foe.contact.spiky;
        if hero.is_ball() && !foe.contact.heavy {
            foe.take(Hit::Body);
            if let State::Rolling(roll) = &mut hero.state {
                roll.boost();
            }
            events.send_from(id.0, GameEvent::Bowled, area.centre());
        } else if from_above {
            if body.velocity.y > Speed::ZERO {
                foe.take(Hit::Body);
                stomped = true;
                events.send_from(id.0, GameEvent::Stomped, body.feet());
            }
        } else if hero.is_ball() {
            if hero.facing != away {
                hero.facing = away;
                events.send_from(id.0, GameEvent::Rebounded, body.centre());
            }
        } else if foe.contact.bites && area.grown(-1).overlaps(hurtbox(&body)) {
            hero.strike(Blow::toward(away), Some(id.0));
        }
    }
    if stomped {
        // A cannon's flight would override the bounce, and stomp again on every tick.
        if matches!(hero.state, State::Flung(..)) {
            hero.uncurl(State::Coasting, &mut body, &terrain.space());
        }
        hero.bounce(&mut body, BOUNCE);
    }
}

/// Takes away the foes that are beaten, or have fallen off the map. A boss makes its own exit.
fn despawn_defeated(
    mut commands: Commands,
    mut foes: Populated<(Entity, &SpawnId, &Body, &mut Foe)>,
    (mut terrain, mut events): (ResMut<Terrain>, ResMut<GameEvents>),
) {
    let bottom = terrain.level.grid.area().max.y;
    for (entity, id, body, mut foe) in &mut foes {
        foe.flash.count_down();
        let beaten = foe.health == 0 && !foe.contact.heavy;
        if beaten {
            events.send_from(id.0, GameEvent::FoeDefeated, body.centre());
        }
        if beaten || (body.area().min.y > bottom && body.velocity.y == FALL_CAP) {
            terrain.gone.insert(id.0);
            commands.entity(entity).despawn();
        }
    }
}
