//! What the search reads from a game. It asks about components, and never about kinds of thing.

use bevy::ecs::prelude::*;

use crate::{
    level::{Cell, ThingId},
    rules::{Buttons, Physics, Pixel, Ticks},
    sim::{
        Arena, Body, Clock, Game, Pad, Rules, SpawnId, Tally, Terrain, ThingSet,
        foes::Foe,
        hero::{Hero, shooter::Shooter},
        props::{cannon::Cannon, lift::Lift, spring::Spring},
        shots::pip::Pip,
    },
};

/// One moment of a game.
pub struct Situation {
    pub hero: Hero,
    pub body: Body,
    /// The foe that a shot would bend to.
    pub lock: Option<ThingId>,
    pub held: Buttons,
    pub physics: Physics,
    pub clock: Clock,
    pub taken: ThingSet,
    pub gone: ThingSet,
    pub is_won: bool,
    pub lifts: Vec<(ThingId, Lift, Body)>,
    pub has_foes: bool,
    /// Whether anything is about that makes one time differ from another.
    pub is_lively: bool,
    pub fight: Option<Fight>,
}

impl Situation {
    /// The cell that the hero's legs are in.
    pub fn cell(&self) -> Cell {
        Cell::of(self.body.feet() - Pixel::new(0, 1))
    }

    /// The longest round trip of the lifts that are awake.
    pub fn slowest_lift(&self) -> Ticks {
        self.lifts.iter().map(|(_, lift, _)| lift.spec.period).max().unwrap_or_default()
    }
}

/// The foe that keeps an arena shut, and the pips in flight.
pub struct Fight {
    pub body: Body,
    pub foe: Foe,
    pub pips: Vec<Pip>,
}

type Traits = (Option<&'static Foe>, Option<&'static Lift>, Option<&'static Cannon>, Has<Spring>);

/// The queries that a [`Situation`] is read by, made once for one game.
pub struct Senses {
    things: QueryState<(&'static SpawnId, &'static Body, Traits)>,
    shooter: QueryState<&'static Shooter>,
    pips: QueryState<&'static Pip>,
}

impl Senses {
    pub fn of(game: &mut Game) -> Self {
        let world = game.world_mut();
        Self { things: world.query(), shooter: world.query(), pips: world.query() }
    }

    pub fn read(&mut self, game: &Game) -> Situation {
        let (world, (&hero, &body), arena) = (game.world(), game.hero(), game.get::<Arena>().0);
        let mut now = Situation {
            hero,
            body,
            lock: self.shooter.iter(world).find_map(|shooter| shooter.lock),
            held: game.get::<Pad>().held,
            physics: game.get::<Rules>().physics,
            clock: *game.get(),
            taken: game.get::<Tally>().taken.clone(),
            gone: game.get::<Terrain>().gone.clone(),
            is_won: game.is_won(),
            lifts: Vec::new(),
            has_foes: false,
            is_lively: false,
            fight: None,
        };
        let mut keeper = None;
        for (&SpawnId(id), &body, (foe, lift, cannon, is_spring)) in self.things.iter(world) {
            now.has_foes |= foe.is_some();
            now.is_lively |= !is_spring && cannon.is_none_or(|cannon| cannon.spec.sweep > 0);
            now.lifts.extend(lift.map(|&lift| (id, lift, body)));
            if let Some(&foe) = foe.filter(|foe| foe.contact.heavy)
                && arena.is_some_and(|arena| arena.overlaps(body.area()))
                && keeper.is_none_or(|(first, _, _)| id < first)
            {
                keeper = Some((id, body, foe));
            }
        }
        now.lifts.sort_unstable_by_key(|&(id, ..)| id);
        now.fight = keeper.map(|(_, body, foe)| Fight {
            body,
            foe,
            pips: self.pips.iter(world).copied().collect(),
        });
        now
    }
}
