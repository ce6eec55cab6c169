//! The spitter is shut against pips, and opens only to fire.

use super::{Contact, Foe, Shield, gun::Gunner};
use crate::{
    level::Thing,
    rules::{Pixel, Side, Ticks},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, gape.in_set(TickSystems::Foes));
}

pub const OPENED: GameEvent = GameEvent::Cue("opened");

const SIZE: Pixel = Pixel::new(16, 26);
const HEALTH: u16 = 4;
const MOUTH: Pixel = Pixel::new(4, -6);
/// How long it gapes after a shot.
const GAPE: Ticks = Ticks(44);
/// How long it takes to open or to shut.
pub const HINGE: Ticks = Ticks(16);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spitter {
    pub facing: Side,
    /// From nothing, when it is shut, to [`HINGE`].
    pub opening: Ticks,
}

fn spawn(at: SpawnPoint) -> Option<(Spitter, Body, Foe, Gunner)> {
    let &Thing::Spitter(gun) = at.thing else { return None };
    let spitter = Spitter { facing: Side::Left, opening: Ticks::ZERO };
    let foe = Foe { shield: Shield::AllRound, ..Foe::new(HEALTH, Contact::PRICKLY) };
    Some((spitter, Body::standing(at.cell.feet(), SIZE), foe, Gunner::new(gun)))
}

fn gape(
    mut spitters: Populated<(&SpawnId, &mut Spitter, &Body, &mut Foe, &mut Gunner)>,
    mut events: ResMut<GameEvents>,
) {
    for (id, mut spitter, body, mut foe, mut gunner) in &mut spitters {
        if gunner.warning().is_none() && gunner.since_shot > GAPE {
            spitter.opening.count_down();
        } else if spitter.opening < HINGE {
            if spitter.opening.is_zero() {
                events.send_from(id.0, OPENED, body.centre());
            }
            spitter.opening.count_up();
        }
        foe.shield = if spitter.opening == HINGE { Shield::None } else { Shield::AllRound };
        spitter.facing = gunner.angle.side().unwrap_or(spitter.facing);
        gunner.mount_toward(MOUTH, spitter.facing);
    }
}
