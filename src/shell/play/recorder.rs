//! Writes the run to the file that `--record` names.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{prelude::*, window::ExitSystems};

use super::{Finished, Purpose, Session, Ticked};
use crate::{
    level::Level,
    replay::Replay,
    rules::Ticks,
    shell::{Notices, Screen, Writes, writes::WriteSystems},
    sim::Game,
    store,
};

/// A longer replay isn't played through to see whether it wins.
const LONGEST_TRIED: Ticks = Ticks(30 * 60 * Ticks::SECOND.0);

pub(super) fn plugin(app: &mut App) {
    // Each second too, so that a game that is killed has still left a recording.
    let each_second = |game: Res<Game>| game.time().0.is_multiple_of(Ticks::SECOND.0);
    // Cmd+Q ends the game with no `AppExit` and no further update, so Cmd is the only warning.
    let cmd = |keys: Res<ButtonInput<KeyCode>>| {
        keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight])
    };
    let at_exit =
        save.run_if(on_message::<AppExit>.or_else(cmd)).after(ExitSystems).before(WriteSystems);
    app.add_systems(Ticked, save.run_if(each_second))
        .add_systems(OnExit(Screen::Play), save)
        .add_systems(Last, at_exit)
        .add_systems(Finished, (save, stop).chain());
}

/// The file holds the latest try, until one wins. No try that doesn't win ever replaces a win.
#[derive(Resource)]
pub struct RecordTo(pub PathBuf);

/// What the file held before this game first wrote to it.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
enum Earlier {
    NoWin,
    Win,
}

pub(super) fn save(world: &mut World) {
    let (Some(RecordTo(path)), Some(session)) =
        (world.get_resource(), world.get_resource::<Session>())
    else {
        return;
    };
    if session.launch.purpose != Purpose::Play {
        return;
    }
    let game = world.resource::<Game>();
    let (path, run, is_won) = (path.clone(), session.recording(game), game.is_won());
    if !world.contains_resource::<Earlier>() {
        let level = game.level().clone();
        match examine(&path, &level, &mut world.resource_mut()) {
            Ok(earlier) => world.insert_resource(earlier),
            Err(error) => return world.resource_mut::<Notices>().tell(failure(&path, error)),
        }
    }
    if is_won || *world.resource::<Earlier>() == Earlier::NoWin {
        world.resource_mut::<Writes>().ask(path.clone(), move |_| {
            store::write_atomically(&path, run.to_ron().as_bytes()).map_err(|it| failure(&path, it))
        });
    }
}

/// Looks for a win in the file. A run that may be one, but not of this level, is moved aside.
fn examine(path: &Path, level: &Arc<Level>, notices: &mut Notices) -> io::Result<Earlier> {
    let text = if path.is_file() { store::read(path)? } else { None };
    let Some(text) = text.filter(|text| !text.is_empty()) else { return Ok(Earlier::NoWin) };
    match Replay::parse("", &text).ok().filter(|run| run.length() <= LONGEST_TRIED) {
        Some(run) if run.run(level).is_won() => {
            notices.tell(format!("{path:?} holds a win, which only another win will replace."));
            return Ok(Earlier::Win);
        }
        Some(run) if run.mismatch(level).is_none() => {}
        _ => {
            let kept = store::keep_aside(path)?;
            notices.tell(format!("The earlier recording may be a win, so it is kept as {kept:?}."));
        }
    }
    Ok(Earlier::NoWin)
}

fn failure(path: &Path, error: io::Error) -> String {
    format!("The recording is not saved: can't write {path:?}: {error}.")
}

pub(super) fn stop(world: &mut World) {
    world.remove_resource::<RecordTo>();
    world.remove_resource::<Earlier>();
}
