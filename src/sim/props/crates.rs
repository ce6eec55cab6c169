//! A crate is a block of rock until a roll, a cannon flight or a pip breaks it.

use bevy::ecs::{prelude::*, system::SystemParam};

use crate::{
    level::{Cell, Placed, Thing, Tile, thing::Contents},
    rules::{Area, Speed},
    sim::{Body, Happening, Happenings, Tally, Terrain, hero::Hero},
};

/// How many tangerines a crate of them holds.
pub const TANGERINES: u32 = 5;

/// Everything that breaking a crate changes.
#[derive(SystemParam)]
pub(in crate::sim) struct Breaker<'w> {
    pub terrain: ResMut<'w, Terrain>,
    pub log: ResMut<'w, Happenings>,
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
        self.log.tell(Happening::CrateBroke, cell.centre());
        match spec.holds {
            Contents::Tangerines if self.tally.taken.insert(id) => {
                for _ in 0..TANGERINES {
                    self.tally.add_tangerine(hero, cell.centre(), &mut self.log);
                }
            }
            Contents::Heart if hero.is_in_play() => _ = hero.heal(cell.centre(), &mut self.log),
            _ => {}
        }
    }
}

/// Breaks the crates that a ball is about to run into, so that it never slows.
pub(in crate::sim) fn smash(hero: Single<(&mut Hero, &Body)>, mut breaker: Breaker) {
    let (mut hero, body) = hero.into_inner();
    if !hero.is_ball() {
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
        breaker.open(cell, &mut hero);
    }
}
