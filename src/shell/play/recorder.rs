//! Writes the run to the file that `--record` names.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Finished, Purpose, Session, Ticked};
use crate::{
    rules::Ticks,
    shell::{Notices, Screen},
    sim::Game,
    store::write_atomically,
};

pub(super) fn plugin(app: &mut App) {
    // Each second too, so that a game that is killed has still left a recording.
    let each_second = |game: Res<Game>| game.time().0.is_multiple_of(Ticks::SECOND.0);
    app.add_systems(Ticked, save.run_if(each_second))
        .add_systems(OnExit(Screen::Play), save)
        .add_systems(Last, save.run_if(on_message::<AppExit>))
        .add_systems(Finished, (save, stop).chain());
}

/// The file holds the latest try, until one wins: that one is never written over.
#[derive(Resource)]
pub struct RecordTo(pub PathBuf);

pub(super) fn save(world: &mut World) {
    let (Some(RecordTo(path)), Some(session)) =
        (world.get_resource(), world.get_resource::<Session>())
    else {
        return;
    };
    if session.launch.purpose == Purpose::Play
        && let Err(error) =
            write_atomically(path, session.recording(world.resource()).to_ron().as_bytes())
    {
        let notice = format!("The recording stopped: can't write {}: {error}.", path.display());
        world.resource_mut::<Notices>().tell(notice);
        stop(world);
    }
}

pub(super) fn stop(world: &mut World) {
    world.remove_resource::<RecordTo>();
}
