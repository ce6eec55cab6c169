//! The guard patrols until it spots the hero, then stops and fires.

use super::{Contact, Foe, gun::Gunner, patrol::patrol};
use crate::{
    level::Thing,
    rules::{Pixel, Side, Speed, Ticks},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, march.in_set(TickSystems::Foes));
}

pub const ALERTED: GameEvent = GameEvent::Cue("alerted");

const SIZE: Pixel = Pixel::new(14, 28);
const HEALTH: u16 = 4;
const PACE: Speed = Speed(0x0090);
/// It notices a hero this near, in pixels, even with its back turned.
const EARSHOT: i32 = 56;
/// How long it stands ready after losing sight of the hero.
const WARY: Ticks = Ticks(70);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard {
    pub facing: Side,
    /// Until it goes back to its patrol.
    pub wary: Ticks,
}

fn spawn(at: SpawnPoint) -> Option<(Guard, Body, Foe, Gunner)> {
    let &Thing::Guard(gun) = at.thing else { return None };
    let guard = Guard { facing: Side::Left, wary: Ticks::ZERO };
    let gunner = Gunner { holstered: true, ..Gunner::new(gun) };
    Some((guard, Body::standing(at.cell.feet(), SIZE), Foe::new(HEALTH, Contact::PLAIN), gunner))
}

fn march(
    mut guards: Populated<(&SpawnId, &mut Guard, &mut Body, &mut Gunner, &Foe), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (rules, terrain): (Res<Rules>, Res<Terrain>),
    mut events: ResMut<GameEvents>,
) {
    for (id, mut guard, mut body, mut gunner, foe) in &mut guards {
        let offset = hero.centre() - body.centre();
        let side = Side::of(offset.x).unwrap_or(guard.facing);
        guard.wary.count_down();
        if gunner.has_sight
            && (!guard.wary.is_zero()
                || foe.is_flinching()
                || side == guard.facing
                || offset.is_within(EARSHOT))
        {
            if guard.wary.is_zero() {
                events.send_from(id.0, ALERTED, body.centre());
            }
            *guard = Guard { facing: side, wary: WARY };
        }
        // A hit spoils its aim, which is why running and gunning beats one guard.
        if foe.is_flinching() {
            gunner.flinch();
        }
        gunner.holstered = guard.wary.is_zero();
        let pace = if gunner.holstered { PACE } else { Speed::ZERO };
        patrol(&mut body, &mut guard.facing, pace, rules.physics, &terrain);
    }
}
