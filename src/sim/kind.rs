//! How a kind of thing joins the game: one call gives it a spawner, its systems and a place in
//! every snapshot.

use bevy::ecs::{schedule::ScheduleConfigs, system::ScheduleSystem};

use super::{prelude::*, snapshot::Parts};
use crate::{
    level::{Cell, Level, Placed, Thing, ThingId},
    rules::Area,
};

/// Which of the level's things an entity is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpawnId(pub ThingId);

/// Where and when a thing is spawned.
#[derive(Clone, Copy)]
pub(super) struct SpawnPoint<'a> {
    pub thing: &'a Thing,
    pub cell: Cell,
    pub clock: Clock,
}

impl<'a> SpawnPoint<'a> {
    fn new(placed: &'a Placed, clock: Clock) -> Self {
        Self { thing: &placed.thing, cell: placed.cell, clock }
    }
}

/// Gives the components of a thing, if it is of the spawner's kind.
type Spawner<B> = fn(SpawnPoint) -> Option<B>;

pub(super) trait KindApp {
    /// Adds a kind of thing. A level that has none leaves it out, systems and all, so a tick costs
    /// no more for there being many kinds.
    fn add_kind<B: Parts, M>(
        &mut self,
        spawn: Spawner<B>,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_roaming_kind(spawn, |_, cell| cell.area(), systems)
    }

    /// The same for a kind that must wake when any part of its `reach` comes near the view.
    fn add_roaming_kind<B: Parts, M>(
        &mut self,
        spawn: Spawner<B>,
        reach: fn(&B, Cell) -> Area,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl KindApp for App {
    fn add_roaming_kind<B: Parts, M>(
        &mut self,
        spawn: Spawner<B>,
        reach: fn(&B, Cell) -> Area,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let level = self.world().resource::<Terrain>().level.clone();
        let roster = self.world_mut().resource_mut::<Roster>().into_inner();
        let (spawner, mut is_used) = (roster.spawners.len(), false);
        for ((_, placed), post) in level.things.iter().zip(&mut roster.posts) {
            if let Some(parts) = spawn(SpawnPoint::new(placed, Clock::default())) {
                (*post, is_used) =
                    (Some(Post { spawner, reach: reach(&parts, placed.cell) }), true);
            }
        }
        if is_used {
            roster.spawners.push(Box::new(move |commands, id, at| {
                _ = spawn(at).map(|parts| commands.spawn((id, parts)).id());
            }));
            self.world_mut().non_send_mut::<KindSystems>().0.push(systems.into_configs());
            self.snapshot_entities::<SpawnId, B>();
        }
        self
    }
}

/// The kinds' systems, until they join the tick. A test reverses them, to show that their order is free.
#[derive(Default)]
pub(super) struct KindSystems(pub Vec<ScheduleConfigs<ScheduleSystem>>);

#[derive(Clone, Copy)]
struct Post {
    spawner: usize,
    reach: Area,
}

/// How each of the level's things is spawned. One that never moves has no entity, and is read
/// straight from the level.
#[derive(Resource)]
pub(super) struct Roster {
    posts: Vec<Option<Post>>,
    spawners: Vec<AnySpawner>,
}

type AnySpawner = Box<dyn Fn(&mut Commands, SpawnId, SpawnPoint) + Send + Sync>;

impl Roster {
    pub fn new(level: &Level) -> Self {
        let posts = vec![None; level.things.iter().len()];
        Self { posts, spawners: Vec::new() }
    }

    /// Everywhere that a thing goes while it keeps to its post.
    pub fn reach(&self, id: ThingId) -> Option<Area> {
        Some(self.posts[usize::from(id.0)]?.reach)
    }

    pub fn spawn(&self, commands: &mut Commands, id: ThingId, placed: &Placed, clock: Clock) {
        if let Some(post) = self.posts[usize::from(id.0)] {
            self.spawners[post.spawner](commands, SpawnId(id), SpawnPoint::new(placed, clock));
        }
    }
}
