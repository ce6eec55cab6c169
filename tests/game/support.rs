//! Plays a few lines of map on the real schedule.

use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

use arctangutan::{
    level::{self, Level},
    rules::{Button, Buttons, Physics, Pixel, Ticks},
    sim::{
        Assists, Body, Game, GameEvent, ReplayEvent, Setup, SpawnId, Tally,
        foes::{
            Foe, beetle::Beetle, boss::Boss, frog::Frog, guard::Guard, gun::Gunner, turret::Turret,
            wasp::Wasp,
        },
        hero::{Hero, Player, shooter::Shooter},
        props::{crumble::Crumble, lift::Lift, spring::Spring},
        shots::{Serial, bullet::Bullet, pip::Pip},
    },
};
use bevy::ecs::{component::Mutable, prelude::*};

/// No wait in a test is longer than this many ticks.
const PATIENCE: u32 = 6000;

/// The level with this picture, and these entries in its legend.
pub fn level(map: &str, legend: &str) -> Arc<Level> {
    let text = format!("Level(map: r\"{map}\", legend: {{{legend}}})");
    Arc::new(level::parse("test.ron", &text).into_result().unwrap_or_else(|why| panic!("{why}")))
}

pub fn held(buttons: &[Button]) -> Buttons {
    buttons.iter().copied().collect()
}

/// A game, and everything that has happened in it.
pub struct Play {
    game: Game,
    seen: Vec<GameEvent>,
}

pub fn play(map: &str) -> Play {
    play_with(map, "")
}

pub fn play_with(map: &str, legend: &str) -> Play {
    let level = level(map, legend);
    Play::from(Game::new(level.clone(), Setup::of(&level)))
}

/// A floor with room to reach any speed and lose it again, either way.
pub fn runway(physics: Physics) -> Play {
    let (air, rock) = (".".repeat(80), "#".repeat(161));
    play(&format!("\n{air}@{air}\n{rock}")).under(physics)
}

impl Play {
    pub fn under(mut self, physics: Physics) -> Self {
        self.apply(ReplayEvent::Physics(physics));
        self
    }

    pub fn unforgiving(mut self) -> Self {
        self.apply(ReplayEvent::Assists(Assists { forgiveness: false, ..Assists::default() }));
        self
    }

    pub fn without_damage(mut self) -> Self {
        self.apply(ReplayEvent::Assists(Assists { no_damage: true, ..Assists::default() }));
        self
    }

    /// Runs one tick, and gives the hero's body after it.
    pub fn step(&mut self, buttons: &[Button]) -> Body {
        self.game.tick(held(buttons));
        self.seen.extend(self.game.events().iter().map(|it| it.event));
        self.body()
    }

    /// Gives the hero's body after each tick.
    pub fn hold(&mut self, ticks: u32, buttons: &[Button]) -> Vec<Body> {
        (0..ticks).map(|_| self.step(buttons)).collect()
    }

    /// Runs at least one tick, and says how many it took for `done` to hold.
    #[track_caller]
    pub fn until(&mut self, buttons: &[Button], mut done: impl FnMut(&mut Self) -> bool) -> u32 {
        for ticks in 1..=PATIENCE {
            self.step(buttons);
            if done(self) {
                return ticks;
            }
        }
        panic!("it never came about: {:?}", self.game.hero());
    }

    #[track_caller]
    pub fn until_it(&mut self, buttons: &[Button], event: GameEvent) -> u32 {
        self.until(buttons, |play| play.just(event))
    }

    #[track_caller]
    pub fn until_grounded(&mut self, buttons: &[Button]) -> u32 {
        self.until(buttons, |play| play.body().is_grounded())
    }

    #[track_caller]
    pub fn until_airborne(&mut self, buttons: &[Button]) -> u32 {
        self.until(buttons, |play| !play.body().is_grounded())
    }

    /// Stands still until the hero can be hurt.
    pub fn outwait_invulnerability(&mut self) {
        self.until(&[], |play| play.hero().invulnerability == Ticks::ZERO);
    }

    /// Changes the hero's body behind the game's back, for a case that no buttons set up exactly.
    pub fn rig(&mut self, change: impl FnOnce(&mut Body)) {
        self.change::<Player, Body>(change);
    }

    /// Changes a component of the first entity that has the marker `M`.
    pub fn change<M: Component, C: Component<Mutability = Mutable>>(
        &mut self,
        change: impl FnOnce(&mut C),
    ) {
        let world = self.world_mut();
        change(&mut world.query_filtered::<&mut C, With<M>>().iter_mut(world).next().unwrap());
    }

    /// How often this has happened.
    pub fn count(&self, event: GameEvent) -> usize {
        self.seen.iter().filter(|&&it| it == event).count()
    }

    pub fn hero(&self) -> Hero {
        *self.game.hero().0
    }

    pub fn body(&self) -> Body {
        *self.game.hero().1
    }

    pub fn feet(&self) -> Pixel {
        self.body().feet()
    }

    pub fn tally(&self) -> &Tally {
        self.get()
    }
}

macro_rules! lists {
    ($($name:ident: $Key:ty, $($Part:ty => $index:tt),*;)*) => {
        /// The entities of each kind, in the order of their keys.
        impl Play {$(
            pub fn $name(&mut self) -> Vec<($Key, $($Part),*)> {
                let rows = self.snapshot().entities::<$Key, ($($Part,)*)>().to_vec();
                rows.into_iter().map(|(key, parts)| (key, $(parts.$index),*)).collect()
            }
        )*}
    };
}

lists! {
    players: Player, Hero => 0, Body => 1, Shooter => 2;
    springs: SpawnId, Spring => 0, Body => 1;
    lifts: SpawnId, Lift => 0, Body => 1;
    crumbles: SpawnId, Crumble => 0, Body => 1;
    beetles: SpawnId, Beetle => 0, Body => 1, Foe => 2;
    frogs: SpawnId, Frog => 0, Body => 1, Foe => 2;
    wasps: SpawnId, Wasp => 0, Body => 1, Foe => 2;
    turrets: SpawnId, Turret => 0, Body => 1, Foe => 2, Gunner => 3;
    guards: SpawnId, Guard => 0, Body => 1, Foe => 2, Gunner => 3;
    bosses: SpawnId, Boss => 0, Body => 1, Foe => 2, Gunner => 3;
    bullets: Serial, Bullet => 0;
    pips: Serial, Pip => 0;
}

impl From<Game> for Play {
    fn from(game: Game) -> Self {
        Self { game, seen: Vec::new() }
    }
}

impl Deref for Play {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}

impl DerefMut for Play {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}
