//! The walrus fires from behind a shield. Get behind it, land on it, or send its shot back.

use super::{Contact, Foe, Shield, gun::Gunner, patrol::patrol};
use crate::{
    level::Thing,
    rules::{Pixel, Side, Speed, Ticks},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, stand_guard.in_set(TickSystems::Foes));
}

pub const TURNED: GameEvent = GameEvent::Cue("turned");

const SIZE: Pixel = Pixel::new(24, 26);
const HEALTH: u16 = 4;
const MUZZLE: Pixel = Pixel::new(8, 2);
/// How long the hero can stand behind it before it turns.
const SLOWNESS: Ticks = Ticks(54);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walrus {
    pub facing: Side,
    /// How long the hero has been behind it.
    flanked: Ticks,
}

fn spawn(at: SpawnPoint) -> Option<(Walrus, Body, Foe, Gunner)> {
    let &Thing::Walrus(gun) = at.thing else { return None };
    let walrus = Walrus { facing: Side::Left, flanked: Ticks::ZERO };
    let foe = Foe { shield: Shield::On(walrus.facing), ..Foe::new(HEALTH, Contact::PLAIN) };
    Some((walrus, Body::standing(at.cell.feet(), SIZE), foe, Gunner::new(gun)))
}

fn stand_guard(
    mut walruses: Populated<(&SpawnId, &mut Walrus, &mut Body, &mut Foe, &mut Gunner)>,
    hero: Single<&Body, (With<Hero>, Without<Walrus>)>,
    (rules, terrain, mut events): (Res<Rules>, Res<Terrain>, ResMut<GameEvents>),
) {
    for (id, mut walrus, mut body, mut foe, mut gunner) in &mut walruses {
        let is_flanked = (hero.at.x - body.at.x).side() == Some(walrus.facing.opposite());
        walrus.flanked = if is_flanked { walrus.flanked + Ticks(1) } else { Ticks::ZERO };
        if walrus.flanked > SLOWNESS {
            walrus.facing = walrus.facing.opposite();
            events.send_from(id.0, TURNED, body.feet());
        }
        (foe.shield, gunner.holstered) = (Shield::On(walrus.facing), is_flanked);
        gunner.mount_toward(MUZZLE, walrus.facing);
        patrol(&mut body, &mut walrus.facing, Speed::ZERO, rules.physics, &terrain);
    }
}
