//! Makes a link to the level as it stands.

use bevy::prelude::*;

use super::{command::Command, problems::playable, status::Say};
use crate::{link::Link, shell::share};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|command: On<Command>, mut commands: Commands| {
        if *command == Command::Share {
            commands.queue(offer);
        }
    });
}

fn offer(world: &mut World) {
    let Some(level) = playable(world) else { return };
    if let Err(error) = share::offer(world, &Link { level: level.source, run: None }) {
        world.trigger(Say::error(error));
    }
}
