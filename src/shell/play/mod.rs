//! Playing a level: a [`Session`] is all that goes on round one [`Game`].

mod drive;
mod pace;
mod problem;
mod recorder;
mod reload;
mod rewind;

use std::sync::Arc;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};
pub use drive::{apply, tick};
pub use pace::Pace;
pub use problem::paint_problem;
pub use recorder::RecordTo;
pub use reload::Watch;
pub use rewind::rewind;

use super::{Notices, Screen};
use crate::{
    level::{Cell, Level, catalogue::Entry},
    link::Challenge,
    replay::{Playback, Replay},
    rules::Physics,
    sim::{Game, Setup},
    store::Settings,
    view::{self, Hud, Mute, Paint, PaintSystems, Scene, Shake},
};

pub(super) fn plugin(app: &mut App) {
    app.init_schedule(Began)
        .init_schedule(Ticked)
        .init_schedule(Finished)
        .add_systems(Paint, frame.in_set(PaintSystems::Frame).run_if(resource_exists::<Session>))
        .add_plugins((drive::plugin, reload::plugin, problem::plugin, recorder::plugin));
}

/// Runs when a new [`Game`] has been put in place: at a launch, a restart or a reload.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Began;

/// Runs after each tick of the session's [`Game`], up to and with the one that wins.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ticked;

/// Runs once, on the tick that wins.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Finished;

/// Why a level is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    /// Behind the title, in silence.
    Attract,
    /// From the editor, which Pause and a win go straight back to.
    Test,
}

/// What to play.
#[derive(Clone)]
pub struct Launch {
    pub level: Arc<Level>,
    /// Where the level came from. Without this it isn't reloaded, and no progress is kept.
    pub entry: Option<Entry>,
    pub purpose: Purpose,
    /// In place of the level's own.
    pub physics: Option<Physics>,
    /// In place of the level's own.
    pub start: Option<Cell>,
    /// Plays the level until it runs out, and then the player takes over.
    pub replay: Option<Replay>,
    /// The ghost to race, in place of the one that the settings choose.
    pub challenge: Option<Arc<Challenge>>,
}

impl Launch {
    pub fn new(level: Arc<Level>, entry: Option<Entry>) -> Self {
        Self {
            level,
            entry,
            purpose: Purpose::Play,
            physics: None,
            start: None,
            replay: None,
            challenge: None,
        }
    }
}

#[derive(Resource)]
pub struct Session {
    /// What a restart plays.
    pub launch: Launch,
    /// How fast the lab lets time go.
    pub pace: Pace,
    /// The run so far, and under a playback the rest of it too.
    recording: Replay,
    playback: Option<Playback>,
    unranked: Option<UnrankedReason>,
    governor: pace::Governor,
    past: rewind::Past,
}

/// Why a run sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnrankedReason {
    #[error("it is a replay")]
    Replay,
    #[error("it didn't begin at the start")]
    Start,
    #[error("assists were on")]
    Assists,
    #[error("the physics changed")]
    Physics,
    #[error("time was bent in the lab")]
    Lab,
}

impl Session {
    pub fn unranked(&self) -> Option<UnrankedReason> {
        self.unranked
    }

    /// The launch's challenge, unless `game` began under the other physics.
    pub fn challenge(&self, game: &Game) -> Option<&Challenge> {
        self.launch.challenge.as_deref().filter(|it| it.physics == game.setup().physics)
    }

    pub fn is_playback(&self) -> bool {
        self.playback.is_some()
    }

    /// The run up to where `game` has got.
    pub fn recording(&self, game: &Game) -> Replay {
        let mut recording = self.recording.clone();
        recording.cut(game.time());
        recording
    }

    fn unrank(&mut self, unranked: UnrankedReason) {
        self.unranked.get_or_insert(unranked);
    }
}

/// Starts a run, in place of any other. It shows the game, unless it is to attract.
pub fn begin(world: &mut World, launch: Launch) {
    let level = &launch.level;
    let own = Setup {
        physics: launch.physics.unwrap_or(level.physics),
        assists: world.resource::<Settings>().assists,
        start: launch.start.unwrap_or(level.start),
        pose: None,
    };
    let replay = launch.replay.clone().map(|replay| Replay {
        physics: launch.physics.or(replay.physics),
        start: launch.start.map(|cell| (cell.x, cell.y)).or(replay.start),
        ..replay
    });
    if let Some(mismatch) = replay.as_ref().and_then(|replay| replay.mismatch(level)) {
        world.resource_mut::<Notices>().tell(format!("This replay may go astray: {mismatch}."));
    }
    let game = Game::new(level.clone(), replay.as_ref().map_or(own, |replay| replay.setup(level)));
    let attracts = launch.purpose == Purpose::Attract;
    if !attracts {
        Screen::Play.show(world);
    }
    world.resource_mut::<Hud>().shown = !attracts;
    world.insert_resource(Mute(attracts));
    install(world, launch, game, replay);
}

/// Plays the same level again from its start.
pub fn restart(world: &mut World) {
    begin(world, world.resource::<Session>().launch.clone());
}

/// Stops playing, if a level is being played.
pub fn end(world: &mut World) {
    if world.contains_resource::<Session>() {
        recorder::save(world);
        recorder::stop(world);
    }
    world.remove_resource::<Session>();
    world.remove_resource::<Game>();
    world.remove_resource::<reload::Watched>();
    view::forget(world);
}

fn install(world: &mut World, launch: Launch, mut game: Game, replay: Option<Replay>) {
    let (level, setup) = (game.level(), game.setup());
    let mut recording = Replay::begin(level, setup);
    if let Some(replay) = &replay {
        (recording.inputs, recording.events) = (replay.inputs.clone(), replay.events.clone());
    }
    let elsewhere = setup.start != level.start || setup.pose.is_some();
    let unranked = replay
        .as_ref()
        .map(|_| UnrankedReason::Replay)
        .or(elsewhere.then_some(UnrankedReason::Start));
    let playback = replay.map(Playback::new);
    world.insert_resource(Session {
        launch,
        pace: Pace::FULL,
        recording,
        playback,
        unranked,
        governor: default(),
        past: rewind::Past::new(&mut game),
    });
    world.insert_resource(game);
    view::forget(world);
    view::after_tick(world);
    world.run_schedule(Began);
}

fn frame(mut scene: ResMut<Scene>, game: Res<Game>, shake: Res<Shake>) {
    *scene = Scene::of(&game, &shake);
}
