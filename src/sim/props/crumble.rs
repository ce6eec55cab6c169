//! A ledge that gives way soon after it is stood on, and grows back.

use bevy::ecs::prelude::*;

use crate::{
    level::{Cell, TILE},
    rules::{Pixel, Ticks},
    sim::{Body, Happening, Happenings, Home, Terrain, hero::Hero},
};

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

pub(in crate::sim) fn bundle(cell: Cell) -> impl Bundle {
    (Crumble::Whole, Body::standing(cell.feet(), Pixel::new(TILE, TILE)))
}

pub(in crate::sim) fn give_way(
    mut ledges: Populated<(&Home, &mut Crumble, &Body)>,
    hero: Single<&Body, With<Hero>>,
    (mut terrain, mut log): (ResMut<Terrain>, ResMut<Happenings>),
) {
    for (home, mut ledge, body) in &mut ledges {
        let area = body.area();
        let trodden = || {
            hero.is_grounded() && hero.feet().y == area.min.y && hero.area().overlaps(area.grown(1))
        };
        *ledge = match *ledge {
            Crumble::Whole if trodden() => {
                log.tell(Happening::LedgeCracked, body.centre());
                Crumble::Cracking(Ticks::ZERO)
            }
            Crumble::Cracking(HOLDS) => {
                terrain.gone.insert(home.0);
                log.tell(Happening::LedgeFell, body.centre());
                Crumble::Fallen(Ticks::ZERO)
            }
            Crumble::Fallen(AWAY) => {
                terrain.gone.remove(home.0);
                Crumble::Whole
            }
            Crumble::Whole => Crumble::Whole,
            Crumble::Cracking(since) => Crumble::Cracking(since + Ticks(1)),
            Crumble::Fallen(since) => Crumble::Fallen(since + Ticks(1)),
        };
    }
}
