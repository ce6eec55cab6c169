//! Live reload: the level's file is looked at on every step.
//!
//! Asking for its time and size is simpler than a file watcher, has no delay, and doesn't mind an
//! editor that saves by renaming.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{Began, Launch, Purpose, Session, install};
use crate::{
    level::{self, Diagnostics, Level, reading::read_text},
    platform::{FileInfo, files},
    rules::Ticks,
    shell::{Step, StepSystems},
    sim::{Game, Rules},
    view::sounds,
};

/// A file that is saved in two steps is broken for a moment. An error must last this long to show.
const SETTLING: Ticks = Ticks(3);
/// How often a file that couldn't be read is tried again, once it has had time to settle.
const RETRY_EVERY: Ticks = Ticks(30);
/// How long a warning stays up. An error stays until it is mended.
const WARNING_SHOWN: Ticks = Ticks(360);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Began, watch_the_level).add_systems(
        Step,
        reload
            .before(StepSystems::Logic)
            .after(StepSystems::Input)
            .run_if(resource_exists::<Watched>.and_then(resource_exists::<Session>)),
    );
}

/// Notices when a file has changed.
pub struct Watch {
    path: PathBuf,
    seen: Option<FileInfo>,
}

impl Watch {
    /// Watches a file, taking it as seen.
    pub fn new(path: &Path) -> Self {
        let mut watch = Self { path: path.to_owned(), seen: None };
        watch.has_changed();
        watch
    }

    /// Whether the file has been written, replaced or removed since this was last asked.
    pub fn has_changed(&mut self) -> bool {
        let now = files::info(&self.path).ok();
        std::mem::replace(&mut self.seen, now) != now
    }
}

/// The file of the level being played, and what was wrong with its last save.
#[derive(Resource)]
pub(super) struct Watched {
    watch: Watch,
    problems: Diagnostics,
    /// `None` until the first look.
    since_save: Option<Ticks>,
    /// Whether the last save is still to be read, as when another program has the file locked.
    is_unread: bool,
}

impl Watched {
    pub fn shown(&self) -> Option<&Diagnostics> {
        let shown = match self.problems.errors() {
            0 => self.since_save? < WARNING_SHOWN,
            _ => self.since_save? >= SETTLING,
        };
        Some(&self.problems).filter(|_| shown)
    }
}

fn watch_the_level(mut commands: Commands, session: Res<Session>, watched: Option<Res<Watched>>) {
    let entry = session.launch.entry.as_ref().filter(|_| session.launch.purpose == Purpose::Play);
    match entry.and_then(|entry| entry.path()) {
        Some(path) if watched.is_some_and(|watched| watched.watch.path == path) => {}
        Some(path) => {
            // Not yet seen: it may have been saved since it was read.
            let watch = Watch { path: path.to_owned(), seen: None };
            commands.insert_resource(Watched {
                watch,
                problems: default(),
                since_save: None,
                is_unread: false,
            });
        }
        None => commands.remove_resource::<Watched>(),
    }
}

fn reload(world: &mut World) {
    let mut watched = world.resource_mut::<Watched>();
    let is_first_look = watched.since_save.is_none();
    watched.since_save.get_or_insert(WARNING_SHOWN).count_up();
    let is_saved = watched.watch.has_changed();
    let is_due = |since: Ticks| since < SETTLING || since.0.is_multiple_of(RETRY_EVERY.0);
    if is_saved || watched.is_unread && watched.since_save.is_some_and(is_due) {
        let path = &watched.watch.path;
        let read = read_text(path).map(|text| level::parse(&path.display().to_string(), &text));
        watched.is_unread = read.is_err();
        if watched.is_unread && !is_saved {
            return;
        }
        let loaded = read.unwrap_or_else(Into::into);
        if !is_first_look || loaded.level.is_none() {
            (watched.problems, watched.since_save) = (loaded.diagnostics, Some(Ticks::ZERO));
        }
        if let Some(level) = loaded.level {
            swap_in(world, level);
        }
    } else if watched.since_save == Some(SETTLING) {
        watched.problems.print();
        if watched.problems.errors() > 0 {
            world.write_message(sounds::PROBLEM);
        }
    }
}

fn swap_in(world: &mut World, level: Level) {
    let (session, game) = (world.resource::<Session>(), world.resource::<Game>());
    if level == *session.launch.level {
        return;
    }
    let level = Arc::new(level);
    // Flipping the physics in the file is a newer wish than a switch in a menu or on the command line.
    let flipped = level.physics != session.launch.level.physics;
    let launch = Launch {
        level: level.clone(),
        physics: session.launch.physics.filter(|_| !flipped),
        start: session.launch.start.filter(|&cell| level.can_start_in(cell)),
        ..session.launch.clone()
    };
    if game.is_won() {
        world.resource_mut::<Session>().launch = launch;
        return;
    }
    let physics = if flipped { level.physics } else { game.get::<Rules>().physics };
    let (game, pace) = (game.carried_into(level, physics), session.pace);
    install(world, launch, game, None);
    world.resource_mut::<Session>().pace = pace;
    world.write_message(sounds::RELOAD);
}
