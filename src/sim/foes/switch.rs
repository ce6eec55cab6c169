//! A switch is a foe only in that shots bend to it and strike it. Then it opens its door.

use super::{Contact, Foe};
use crate::{
    level::Thing,
    rules::Pixel,
    sim::{locks::Opener, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, trip.in_set(TickSystems::Switches));
}

pub const TRIPPED: GameEvent = GameEvent::Cue("tripped");

const SIZE: Pixel = Pixel::new(16, 16);
/// No one tick's shots take all of it, so a switch is never beaten as a foe is.
const HEALTH: u16 = u16::MAX;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    opens: char,
}

fn spawn(at: SpawnPoint) -> Option<(Switch, Body, Foe)> {
    let Thing::Switch(spec) = at.thing else { return None };
    let foe = Foe::new(HEALTH, Contact { bites: false, ..Contact::PLAIN });
    Some((Switch { opens: spec.opens }, Body::around(at.cell.centre(), SIZE), foe))
}

fn trip(
    mut commands: Commands,
    switches: Populated<(Entity, &SpawnId, &Switch, &Body, &Foe)>,
    hero: Single<&Body, With<Hero>>,
    mut opener: Opener,
) {
    let mut struck: Vec<_> = switches.iter().filter(|(.., foe)| foe.health < HEALTH).collect();
    struck.sort_unstable_by_key(|(_, id, ..)| **id);
    for (entity, id, switch, body, _) in struck {
        opener.tally.taken.insert(id.0);
        opener.events.send_from(id.0, TRIPPED, body.centre());
        opener.open(switch.opens, hero.centre());
        commands.entity(entity).try_despawn();
    }
}
