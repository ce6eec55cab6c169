//! A ledge that gives way soon after it is stood on, and grows back.

use crate::{
    level::{TILE, Thing},
    rules::{Pixel, Ticks},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, give_way.in_set(TickSystems::Ground));
}

pub const CRACKED: GameEvent = GameEvent::Cue("cracked");
pub const FELL: GameEvent = GameEvent::Cue("fell");

/// How long it bears the hero.
pub const HOLDS: Ticks = Ticks(32);
/// How long it is away.
pub const AWAY: Ticks = Ticks(150);

/// The two timed states hold the time since they began.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Crumble {
    Whole,
    Cracking(Ticks),
    Fallen(Ticks),
}

fn spawn(at: SpawnPoint) -> Option<(Crumble, Body)> {
    let Thing::Crumble = at.thing else { return None };
    Some((Crumble::Whole, Body::standing(at.cell.feet(), Pixel::new(TILE, TILE))))
}

fn give_way(
    mut ledges: Populated<(&SpawnId, &mut Crumble, &Body)>,
    hero: Single<&Body, With<Hero>>,
    (mut terrain, mut events): (ResMut<Terrain>, ResMut<GameEvents>),
) {
    for (id, mut ledge, body) in &mut ledges {
        let area = body.area();
        let trodden = || {
            hero.is_grounded() && hero.feet().y == area.min.y && hero.area().overlaps(area.grown(1))
        };
        *ledge = match *ledge {
            Crumble::Whole if trodden() => {
                events.send_from(id.0, CRACKED, body.centre());
                Crumble::Cracking(Ticks::ZERO)
            }
            Crumble::Cracking(HOLDS) => {
                terrain.gone.insert(id.0);
                events.send_from(id.0, FELL, body.centre());
                Crumble::Fallen(Ticks::ZERO)
            }
            Crumble::Fallen(AWAY) => {
                terrain.gone.remove(id.0);
                Crumble::Whole
            }
            Crumble::Whole => Crumble::Whole,
            Crumble::Cracking(since) => Crumble::Cracking(since + Ticks(1)),
            Crumble::Fallen(since) => Crumble::Fallen(since + Ticks(1)),
        };
    }
}
