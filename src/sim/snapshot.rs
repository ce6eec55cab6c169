//! A copy of everything that a tick can change, for searching, predicting and rewinding.

use bevy::ecs::prelude::*;

use super::{
    Body, Clock, GameCamera, Happenings, Home, Pad, Rules, Tally, Terrain, ThingSet,
    foes::{
        Foe,
        beetle::Beetle,
        boss::{Arena, Boss},
        frog::Frog,
        guard::Guard,
        gun::Gunner,
        turret::Turret,
        wasp::Wasp,
    },
    hero::{Hero, Player, shooter::Shooter},
    props::{cannon::Cannon, crumble::Crumble, lift::Lift, spring::Spring},
    shots::{Armoury, Serial, bullet::Bullet, pip::Pip},
    waking::Zone,
};

/// Defines [`Snapshot`] and its `Keeper` from a list of resources and of kinds of entity.
///
/// Each kind names all of its components, starting with one that puts its entities in order.
macro_rules! snapshot {
    (
        resources { $($visibility:vis $resource:ident: $Resource:ty,)* }
        entities { $($kind:ident: ($($Component:ty),*),)* }
    ) => {
        /// The whole state of a game at one moment.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Snapshot {
            pub gone: ThingSet,
            $($visibility $resource: $Resource,)*
            $(pub $kind: Vec<($($Component),*)>,)*
        }

        impl Snapshot {
            /// The bytes that it holds beyond its own size, for those who keep many.
            pub fn heap_size(&self) -> usize {
                0 $(+ size_of_val(&self.$kind[..]))*
            }
        }

        /// The queries that snapshots go through, made once.
        pub(super) struct Keeper {
            hero: QueryState<(&'static Hero, &'static Body)>,
            untidy_ticks: u8,
            $($kind: (
                QueryState<($(&'static $Component),*)>,
                QueryState<(Entity, ($(&'static mut $Component),*))>,
            ),)*
        }

        impl Keeper {
            pub fn new(world: &mut World) -> Self {
                Self { hero: world.query(), untidy_ticks: 0, $($kind: (world.query(), world.query()),)* }
            }

            pub fn take(&mut self, world: &World) -> Snapshot {
                Snapshot {
                    gone: world.resource::<Terrain>().gone.clone(),
                    $($resource: world.resource::<$Resource>().clone(),)*
                    $($kind: {
                        let mut all: Vec<($($Component),*)> = self.$kind.0.iter(world).map(Parts::copied).collect();
                        all.sort_unstable_by_key(|parts| parts.0);
                        all
                    },)*
                }
            }

            /// Overwrites entities in place, and spawns or despawns only the difference in number.
            pub fn restore(&mut self, world: &mut World, snapshot: &Snapshot) {
                world.resource_mut::<Terrain>().gone.clone_from(&snapshot.gone);
                world.resource_mut::<Happenings>().0.clear();
                $(*world.resource_mut::<$Resource>() = snapshot.$resource.clone();)*
                let mut spare = Vec::new();
                $(
                    let mut saved = snapshot.$kind.iter();
                    for (entity, parts) in self.$kind.1.iter_mut(world) {
                        match saved.next() {
                            Some(saved) => Parts::overwrite(parts, saved),
                            None => spare.push(entity),
                        }
                    }
                    for &parts in saved {
                        world.spawn(parts);
                    }
                )*
                for entity in spare {
                    world.despawn(entity);
                }
                self.tidy(world);
            }
        }
    };
}

snapshot! {
    resources {
        pub rules: Rules,
        pub pad: Pad,
        pub clock: Clock,
        pub tally: Tally,
        pub camera: GameCamera,
        pub arena: Arena,
        armoury: Armoury,
        zone: Zone,
    }
    entities {
        players: (Player, Hero, Body, Shooter),
        springs: (Home, Spring, Body),
        cannons: (Home, Cannon, Body),
        lifts: (Home, Lift, Body),
        crumbles: (Home, Crumble, Body),
        beetles: (Home, Beetle, Body, Foe),
        frogs: (Home, Frog, Body, Foe),
        wasps: (Home, Wasp, Body, Foe),
        turrets: (Home, Turret, Body, Foe, Gunner),
        guards: (Home, Guard, Body, Foe, Gunner),
        bosses: (Home, Boss, Body, Foe),
        bullets: (Serial, Bullet),
        pips: (Serial, Pip),
    }
}

impl Snapshot {
    pub fn hero(&self) -> (&Hero, &Body) {
        let (_, hero, body, _) = &self.players[0];
        (hero, body)
    }
}

impl Keeper {
    pub fn hero<'w>(&self, world: &'w World) -> (&'w Hero, &'w Body) {
        self.hero.iter_manual(world).next().expect("there is always a hero")
    }

    /// A world keeps a note of every despawn until it is told to forget them.
    pub fn tidy(&mut self, world: &mut World) {
        self.untidy_ticks = self.untidy_ticks.wrapping_add(1);
        if self.untidy_ticks == 0 {
            world.clear_trackers();
        }
    }
}

/// A tuple of components.
trait Parts: Sized {
    type Shared<'a>;
    type Unique<'a>;

    fn copied(parts: Self::Shared<'_>) -> Self;
    fn overwrite(parts: Self::Unique<'_>, saved: &Self);
}

macro_rules! parts {
    ($($T:ident $index:tt),*) => {
        impl<$($T: Copy + 'static),*> Parts for ($($T),*) {
            type Shared<'a> = ($(&'a $T),*);
            type Unique<'a> = ($(Mut<'a, $T>),*);

            fn copied(parts: Self::Shared<'_>) -> Self {
                ($(*parts.$index),*)
            }

            fn overwrite(mut parts: Self::Unique<'_>, saved: &Self) {
                $(*parts.$index = saved.$index;)*
            }
        }
    };
}

parts!(A 0, B 1);
parts!(A 0, B 1, C 2);
parts!(A 0, B 1, C 2, D 3);
parts!(A 0, B 1, C 2, D 3, E 4);
