//! The turret is a gun that stays where it is put.

use super::{Contact, Foe, gun::Gunner};
use crate::{level::Thing, rules::Pixel, sim::prelude::*};

pub(super) fn plugin(app: &mut App) {
    // Its `Gunner` does all that there is to do.
    app.add_kind(spawn, || {});
}

const SIZE: Pixel = Pixel::new(16, 16);
const HEALTH: u16 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turret;

fn spawn(at: SpawnPoint) -> Option<(Turret, Body, Foe, Gunner)> {
    let &Thing::Turret(gun) = at.thing else { return None };
    let foe = Foe::new(HEALTH, Contact { bites: false, ..Contact::PLAIN });
    Some((Turret, Body::around(at.cell.centre(), SIZE), foe, Gunner::new(gun)))
}
