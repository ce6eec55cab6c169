//! A crate is a block of rock until a roll, a cannon flight or a pip breaks it.

use bevy::ecs::system::SystemParam;

use crate::{
    level::{
        Cell, Placed, Thing, Tile,
        thing::{Contents, TANGERINES_IN_A_CRATE},
    },
    rules::{Area, Speed},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, smash.in_set(TickSystems::Smashing));
}

pub const BROKE: GameEvent = GameEvent::Cue("broke");

/// Everything that breaking a crate changes.
#[derive(SystemParam)]
pub(in crate::sim) struct Breaker<'w> {
    pub terrain: ResMut<'w, Terrain>,
    pub events: ResMut<'w, GameEvents>,
    tally: ResMut<'w, Tally>,
}

impl Breaker<'_> {
    /// Breaks the crate in `cell`, if there is one, and gives the hero what it holds.
    pub fn open(&mut self, cell: Cell, hero: &mut Hero) {
        if self.terrain.level.grid.tile(cell) != Tile::Crate {
            return;
        }
        let Some((id, &Placed { thing: Thing::Crate(spec), .. })) =
            self.terrain.level.things.at(cell)
        else {
            return;
        };
        if !self.terrain.gone.insert(id) {
            return;
        }
        self.events.send_from(id, BROKE, cell.centre());
        match spec.holds {
            Contents::Tangerines if self.tally.taken.insert(id) => {
                for _ in 0..TANGERINES_IN_A_CRATE {
                    self.tally.add_tangerine(hero, cell.centre(), &mut self.events);
                }
            }
            Contents::Heart if hero.is_in_play() => _ = hero.heal(cell.centre(), &mut self.events),
            _ => {}
        }
    }
}

/// Breaks the crates that a ball or a cart is about to run into, so that it never slows.
pub(super) fn smash(hero: Single<(&mut Hero, &Body)>, mut breaker: Breaker) {
    let (mut hero, body) = hero.into_inner();
    if !hero.is_ball() && hero.ride.is_none() {
        return;
    }
    let mut ahead = *body;
    ahead.at = body.at + body.velocity;
    if body.is_grounded() {
        ahead.at.y = body.at.y;
    }
    // The extra pixel covers the fraction that a box of whole pixels leaves out.
    let mut swept: Area = body.area().union(ahead.area());
    swept.max.x += i32::from(body.velocity.x > Speed::ZERO);
    for cell in Cell::all_in(swept) {
        if breaker.terrain.level.grid.tile(cell) == Tile::Crate
            && breaker.terrain.tile(cell) == Tile::Rock
        {
            hero.catch();
        }
        breaker.open(cell, &mut hero);
    }
}
