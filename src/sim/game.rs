//! One run of one level.

use std::sync::Arc;

use bevy::ecs::{
    query::{QueryFilter, ROQueryItem, ReadOnlyQueryData, ReleaseStateQueryData},
    schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
};

use super::{
    Occurrence, ReplayEvent, Setup, Snapshot, hero,
    kind::{KindSystems, Roster},
    prelude::*,
    respawn,
    snapshot::Savers,
};
use crate::{
    level::Level,
    rules::{Buttons, Point, Ticks},
};

/// The world of a level and the schedule that ticks it.
#[derive(Resource)]
pub struct Game {
    world: World,
    schedule: Schedule,
    pub(super) savers: Savers,
    hero: QueryState<(&'static Hero, &'static Body)>,
    setup: Setup,
    /// Counts round. A world keeps a note of every despawn until it is told to forget them.
    untidy_ticks: u8,
}

impl Game {
    pub fn new(level: Arc<Level>, setup: Setup) -> Self {
        Self::with(level, setup, |_| {})
    }

    /// A game whose app is adjusted once its plugins are in.
    pub(super) fn with(level: Arc<Level>, setup: Setup, adjust: fn(&mut App)) -> Self {
        let mut tally = Tally::new(&level, setup.start);
        setup.pose.into_iter().for_each(|pose| pose.unlocked.credit(&mut tally, &level));
        let terrain = Terrain::after(level, &tally);
        let (hero, body, camera) = match setup.pose {
            Some(pose) => pose.strike(&terrain),
            None => {
                let (hero, body) = hero::appear(Point::at(setup.start.feet()), &terrain);
                (hero, body, None)
            }
        };
        let mut app = App::empty();
        app.insert_resource(Rules { physics: setup.physics, assists: setup.assists })
            .insert_resource(tally)
            .insert_resource(Roster::new(&terrain.level))
            .insert_resource(terrain)
            .init_non_send::<KindSystems>()
            .add_plugins(super::plugin);
        adjust(&mut app);

        let mut world = std::mem::take(app.world_mut());
        let mut schedule = world.resource_mut::<Schedules>().remove(Tick).expect("it has systems");
        for systems in world.remove_non_send::<KindSystems>().unwrap_or_default().0 {
            schedule.add_systems(systems);
        }
        schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(
            ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                auto_insert_apply_deferred: false,
                ..Default::default()
            },
        );
        let savers = world.remove_resource().expect("the plugins have registered some");
        respawn::reset(&mut world, hero, body, camera);
        Self { hero: world.query(), world, schedule, savers, setup, untidy_ticks: 0 }
    }

    /// A run with everything in the level awake at its post, to draw or chart the whole map from.
    pub fn posed(level: Arc<Level>, setup: Setup) -> Self {
        let mut game = Self::new(level.clone(), setup);
        game.despawn::<With<SpawnId>>();
        game.world.resource_scope(|world, roster: Mut<Roster>| {
            for (id, placed) in level.things.iter() {
                roster.spawn(&mut world.commands(), id, placed, Clock::default());
            }
        });
        game.world.flush();
        game
    }

    /// Runs one tick with these buttons held.
    pub fn tick(&mut self, held: Buttons) {
        self.world.resource_mut::<Pad>().feed(held);
        self.schedule.run(&mut self.world);
        self.untidy_ticks = self.untidy_ticks.wrapping_add(1);
        if self.untidy_ticks == 0 {
            self.world.clear_trackers();
        }
    }

    pub fn apply(&mut self, event: ReplayEvent) {
        match event {
            ReplayEvent::Retry if self.is_won() => {}
            ReplayEvent::Retry => {
                self.world.resource_mut::<GameEvents>().0.clear();
                respawn::come_back(&mut self.world);
            }
            ReplayEvent::Physics(physics) => self.world.resource_mut::<Rules>().physics = physics,
            ReplayEvent::Assists(assists) => self.world.resource_mut::<Rules>().assists = assists,
        }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.savers.save(&self.world)
    }

    /// Goes to the moment of a snapshot, which may come from any game of the same level.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.world.resource_mut::<GameEvents>().0.clear();
        self.savers.restore(&mut self.world, snapshot);
    }

    /// How the run began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.get::<Terrain>().level
    }

    pub fn hero(&self) -> (&Hero, &Body) {
        self.hero.iter_manual(&self.world).next().expect("there is always a hero")
    }

    /// How many ticks have run.
    pub fn time(&self) -> Ticks {
        self.get::<Clock>().run
    }

    pub fn is_won(&self) -> bool {
        self.get::<Tally>().time.is_some()
    }

    /// What happened on the last tick, and where.
    pub fn events(&self) -> &[Occurrence] {
        &self.get::<GameEvents>().0
    }

    /// Whether this happened on the last tick.
    pub fn just(&self, event: GameEvent) -> bool {
        self.events().iter().any(|it| it.event == event)
    }

    /// The world, for a reader that keeps its own queries.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world, to ask "what if" of a spare game. A run that is changed so can't be replayed.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Launches no bullet from this time on. It is for a spare game, as someone imagines it who
    /// can't tell when a gun will next fire.
    pub fn cease_fire_at(&mut self, time: Ticks) {
        self.world.resource_mut::<super::shots::ShotQueue>().ceasefire = Some(time);
    }

    /// Takes away each entity that passes a filter. It too is for a spare game.
    pub fn despawn<F: QueryFilter>(&mut self) {
        respawn::despawn_all::<F>(&mut self.world);
    }

    /// One of the world's resources, such as [`Tally`] or [`Clock`].
    pub fn get<R: Resource>(&self) -> &R {
        self.world.resource()
    }

    /// These components of every entity that has them, in no set order.
    ///
    /// It builds a query each time: quick enough for a picture, but a search should keep its own.
    pub fn all<D>(&self) -> Vec<ROQueryItem<'_, 'static, D>>
    where
        D: ReadOnlyQueryData + ReleaseStateQueryData,
    {
        let Some(mut query) = self.world.try_query::<D>() else { return Vec::new() };
        query.iter(&self.world).map(D::release_state).collect()
    }
}
