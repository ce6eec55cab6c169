//! What all foes share: health, and what happens when the hero meets one.

pub mod ambush;
pub mod beetle;
pub mod boss;
pub mod drone;
pub mod frog;
pub mod guard;
pub mod gun;
pub mod icicle;
mod patrol;
pub mod penguin;
pub mod porcupine;
pub mod saw;
pub mod spitter;
pub mod switch;
pub mod turret;
pub mod walrus;
pub mod wasp;

use super::{
    hero::{
        CURLED,
        harm::{Blow, hurtbox},
    },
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
    .add_plugins((
        porcupine::plugin,
        spitter::plugin,
        penguin::plugin,
        walrus::plugin,
        icicle::plugin,
        drone::plugin,
        saw::plugin,
    ))
    .add_plugins((ambush::plugin, switch::plugin))
    .add_systems(Tick, gun::fire.in_set(TickSystems::Guns))
    .add_systems(Tick, (resolve_contact, despawn_defeated).chain().in_set(TickSystems::Contact));
}

/// The speed of the bounce off a foe.
const BOUNCE: Speed = Speed(-0x0720);
const FLASH: Ticks = Ticks(5);
/// What a stomp or a roll is worth, in pips: the end of any foe that it can touch.
const BODY_DAMAGE: u16 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foe {
    /// How many more pips it can take.
    pub health: u16,
    pub contact: Contact,
    pub shield: Shield,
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
    /// And so does rolling into it.
    pub barbed: bool,
    /// A roll bounces off it.
    pub heavy: bool,
}

impl Contact {
    const PLAIN: Self = Self { bites: true, spiky: false, barbed: false, heavy: false };
    /// Only a shot will do.
    const PRICKLY: Self = Self { spiky: true, barbed: true, ..Self::PLAIN };
}

/// What stops pips. One on a side turns a roll back too, if its bearer is taller than a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shield {
    None,
    On(Side),
    AllRound,
}

impl Shield {
    /// Whether it stops what is heading to this side, or with `None` what comes from above or below.
    pub fn stops(self, heading: Option<Side>) -> bool {
        match self {
            Self::None => false,
            Self::On(side) => heading == Some(side.opposite()),
            Self::AllRound => true,
        }
    }
}

impl Foe {
    const fn new(health: u16, contact: Contact) -> Self {
        Self { health, contact, shield: Shield::None, flash: Ticks::ZERO, intangible: false }
    }

    /// Whether it can be hit.
    pub fn is_open(&self) -> bool {
        !self.intangible
    }

    /// Whether it was hit on the last tick.
    fn is_flinching(&self) -> bool {
        self.flash + Ticks(1) == FLASH
    }

    pub(super) fn take(&mut self, damage: u16) {
        (self.health, self.flash) = (self.health.saturating_sub(damage), FLASH);
    }
}

/// Only a shot does anything to a switch.
type Touchable = (Without<Hero>, Without<switch::Switch>);

/// Settles each touch between the hero and a foe.
fn resolve_contact(
    mut foes: Populated<(&SpawnId, &Body, &mut Foe), Touchable>,
    hero: Single<(&mut Hero, &mut Body)>,
    mut events: ResMut<GameEvents>,
) {
    let (mut hero, mut body) = hero.into_inner();
    if !hero.is_exposed() {
        return;
    }
    // The bounce waits until every foe is settled, so that two can be stomped at once.
    let (mut stomped, mut bowled, mut rebound) = (false, 0, None);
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
        // A cannon's flight is too fast for barbs and shields.
        let is_rolling = matches!(hero.state, State::Rolling(_));
        let is_pricked = is_rolling && foe.contact.barbed;
        let is_parried = foe.contact.heavy
            || (is_rolling && foe.shield == Shield::On(away) && area.size().y > CURLED.y + 2);
        if hero.is_ball() && !is_pricked && !is_parried {
            foe.take(BODY_DAMAGE);
            bowled += 1;
            events.send_from(id.0, GameEvent::Bowled, area.centre());
        } else if from_above {
            if body.velocity.y > Speed::ZERO {
                foe.take(BODY_DAMAGE);
                stomped = true;
                events.send_from(id.0, GameEvent::Stomped, body.feet());
            }
        } else if hero.is_ball() && !is_pricked {
            if hero.facing != away {
                rebound = Some(away);
                events.send_from(id.0, GameEvent::Rebounded, body.centre());
            }
        } else if foe.contact.bites && area.grown(-1).overlaps(hurtbox(&body)) {
            hero.strike(Blow::toward(away), Some(id.0));
        }
    }
    (0..bowled).for_each(|_| hero.bowl(&mut body));
    if let Some(away) = rebound {
        (hero.facing, body.velocity.x) = (away, body.velocity.x.abs() * away);
    }
    if stomped {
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
