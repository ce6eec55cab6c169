//! What the search reads from a game. It asks about components, and never about kinds of thing.

use bevy::ecs::prelude::*;

use crate::{
    level::{Cell, ThingId},
    rules::{Buttons, Physics, Pixel, Ticks},
    sim::{
        Arena, Body, Clock, Game, Pad, Rules, SpawnId, Tally, Terrain, ThingSet,
        foes::{
            Foe,
            ambush::{Ambush, Stage},
            switch::Switch,
        },
        hero::{
            Hero,
            shooter::{MOUTH, Shooter},
        },
        props::{cannon::Cannon, lift::Lift, spring::Spring},
        shots::pip::Pip,
    },
};

/// In pixels: a little more than a pip flies.
const SWITCH_RANGE: i32 = 176;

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
    /// Those in range that haven't been tripped.
    pub switches: Vec<Target>,
    /// Those in flight, if there is a fight or a switch.
    pub pips: Vec<Pip>,
}

impl Situation {
    /// The cell that the hero's legs are in.
    pub fn cell(&self) -> Cell {
        Cell::of(self.body.feet() - Pixel::new(0, 1))
    }

    /// Whether the way on may have to be shot open.
    pub fn must_shoot(&self) -> bool {
        self.fight.is_some() || !self.switches.is_empty()
    }

    /// The longest round trip of the lifts that are awake.
    pub fn slowest_lift(&self) -> Ticks {
        self.lifts.iter().map(|(_, lift, _)| lift.spec.period).max().unwrap_or_default()
    }
}

/// Something to shoot.
pub struct Target {
    pub id: ThingId,
    pub body: Body,
    pub foe: Foe,
    /// No rock lies between it and the hero.
    pub is_in_line: bool,
}

pub struct Fight {
    /// The boss or the ambush that keeps an arena shut.
    pub keeper: ThingId,
    /// The boss, or what is left of this wave.
    pub foes: Vec<Target>,
    /// The first of an ambush's waves that is still to come.
    pub next_wave: Option<usize>,
}

impl Fight {
    /// Whether it moves on as time passes, whatever the hero does: a boss always, and an ambush
    /// until a wave can be hit.
    pub fn is_scripted(&self) -> bool {
        self.next_wave.is_none() || !self.foes.iter().any(|it| it.foe.is_open())
    }

    /// Changes whenever the hero gets on with it.
    pub fn progress(&self) -> (Option<usize>, u32) {
        (self.next_wave, self.foes.iter().map(|it| u32::from(it.foe.health)).sum())
    }
}

type Traits = (
    (Option<&'static Foe>, Option<&'static Ambush>, Has<Switch>),
    (Option<&'static Lift>, Option<&'static Cannon>, Has<Spring>),
);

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
            switches: Vec::new(),
            pips: Vec::new(),
        };
        let (terrain, mouth) = (game.get::<Terrain>(), body.feet() + MOUTH);
        let (mut inside, mut waves) = (Vec::new(), None);
        for (&SpawnId(id), &body, (fighting, moving)) in self.things.iter(world) {
            let ((foe, ambush, is_switch), (lift, cannon, is_spring)) = (fighting, moving);
            let is_still = is_spring || is_switch || ambush.is_some();
            now.has_foes |= foe.is_some();
            now.is_lively |= !is_still && cannon.is_none_or(|cannon| cannon.spec.sweep > 0);
            now.lifts.extend(lift.map(|&lift| (id, lift, body)));
            waves = waves.or(ambush.filter(|it| it.stage != Stage::Waiting).map(|it| (id, it)));
            let target = foe.iter().map(|&&foe| Target {
                id,
                body,
                foe,
                is_in_line: terrain.is_clear(mouth, body.centre()),
            });
            if is_switch && (body.centre() - mouth).is_within(SWITCH_RANGE) {
                now.switches.extend(target);
            } else if arena.is_some_and(|arena| arena.overlaps(body.area())) {
                inside.extend(target);
            }
        }
        now.lifts.sort_unstable_by_key(|&(id, ..)| id);
        now.fight = match waves {
            Some((keeper, ambush)) => {
                let wave = terrain.level.things.wiring.waves(keeper).get(ambush.beaten);
                inside.retain(|it| wave.is_some_and(|wave| wave.contains(&it.id)));
                let sent = ambush.beaten + usize::from(ambush.stage == Stage::Fighting);
                Some(Fight { keeper, foes: inside, next_wave: Some(sent) })
            }
            None => (inside.into_iter().filter(|it| it.foe.contact.heavy).min_by_key(|it| it.id))
                .map(|boss| Fight { keeper: boss.id, foes: vec![boss], next_wave: None }),
        };
        now.is_lively |= now.fight.is_some();
        if now.must_shoot() {
            now.pips.extend(self.pips.iter(world));
        }
        now
    }
}
