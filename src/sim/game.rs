//! One run of one level.

use std::sync::Arc;

use bevy::ecs::{
    prelude::*,
    query::{ROQueryItem, ReadOnlyQueryData, ReleaseStateQueryData},
};

use super::{
    Body, Clock, Event, Happening, Happenings, Pad, Rules, Setup, Snapshot, Tally, Terrain,
    hero::{self, Hero},
    shots::Armoury,
    snapshot::Keeper,
    spawn, waking,
};
use crate::{
    level::Level,
    rules::{Buttons, Pixel, Point, Ticks},
};

/// The world of a level and the schedule that ticks it. From outside it can only be read.
#[derive(Resource)]
pub struct Game {
    world: World,
    schedule: Schedule,
    keeper: Keeper,
    setup: Setup,
}

impl Game {
    pub fn new(level: Arc<Level>, setup: Setup) -> Self {
        let mut world = World::new();
        let terrain = Terrain::new(level);
        let (hero, body, camera) = match setup.pose {
            Some(pose) => pose.strike(&terrain),
            None => {
                let (hero, body) = hero::appear(Point::at(setup.start.feet()), &terrain);
                (hero, body, None)
            }
        };
        world.insert_resource(Rules { physics: setup.physics, assists: setup.assists });
        world.insert_resource(Tally::new(&terrain.level, setup.start));
        world.insert_resource(terrain);
        world.init_resource::<Pad>();
        world.init_resource::<Clock>();
        world.init_resource::<Armoury>();
        world.init_resource::<Happenings>();
        spawn::reset(&mut world, hero, body, camera);
        Self { keeper: Keeper::new(&mut world), world, schedule: super::tick(), setup }
    }

    /// A run with everything in the level awake at its post, to draw the whole map from.
    pub fn posed(level: Arc<Level>, setup: Setup) -> Self {
        let mut game = Self::new(level.clone(), setup);
        let awake = game.all::<(Entity, &waking::Home)>().into_iter().map(|(entity, _)| entity);
        for entity in awake.collect::<Vec<_>>() {
            game.world.despawn(entity);
        }
        for (id, placed) in level.things.iter() {
            waking::spawn(&mut game.world.commands(), id, placed, Clock::default());
        }
        game.world.flush();
        game
    }

    /// Runs one tick with these buttons held.
    pub fn tick(&mut self, held: Buttons) {
        self.world.resource_mut::<Pad>().feed(held);
        self.schedule.run(&mut self.world);
        self.keeper.tidy(&mut self.world);
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Retry if self.is_won() => {}
            Event::Retry => {
                self.world.resource_mut::<Happenings>().0.clear();
                spawn::come_back(&mut self.world);
            }
            Event::Physics(physics) => self.world.resource_mut::<Rules>().physics = physics,
            Event::Assists(assists) => self.world.resource_mut::<Rules>().assists = assists,
        }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.keeper.take(&self.world)
    }

    /// Goes to the moment of a snapshot, which may come from any game of the same level.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.keeper.restore(&mut self.world, snapshot);
    }

    /// How the run began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.get::<Terrain>().level
    }

    pub fn hero(&self) -> (&Hero, &Body) {
        self.keeper.hero(&self.world)
    }

    /// How many ticks have run.
    pub fn time(&self) -> Ticks {
        self.get::<Clock>().run
    }

    pub fn is_won(&self) -> bool {
        self.get::<Tally>().time.is_some()
    }

    /// What happened on the last tick, and where.
    pub fn happenings(&self) -> &[(Happening, Pixel)] {
        &self.get::<Happenings>().0
    }

    /// One of the world's resources, such as [`Tally`] or [`Clock`].
    pub fn get<R: Resource>(&self) -> &R {
        self.world.resource()
    }

    /// These components of every entity that has them, in no set order.
    ///
    /// It builds a query each time: quick enough for a picture, but a search should read its
    /// [`Snapshot`]s instead.
    pub fn all<D>(&self) -> Vec<ROQueryItem<'_, 'static, D>>
    where
        D: ReadOnlyQueryData + ReleaseStateQueryData,
    {
        let Some(mut query) = self.world.try_query::<D>() else { return Vec::new() };
        query.iter(&self.world).map(D::release_state).collect()
    }
}
