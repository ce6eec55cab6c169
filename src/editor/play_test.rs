//! Plays the level as it stands, and keeps the path that the hero took.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    EditorSystems, camera::Shifted, command::Command, init_per_level, problems::playable,
    status::Status, target::MapView,
};
use crate::{
    level::{Cell, Level, Tile},
    replay::{Playback, Replay},
    rules::{Pixel, Ticks},
    shell::{
        Step,
        play::{self, Launch, Purpose, Session},
    },
    sim::Game,
};

/// Only this much of the end of a play is kept.
const LONGEST_PATH: Ticks = Ticks(900);

pub(super) fn plugin(app: &mut App) {
    init_per_level::<PlayedPath>(app)
        .add_message::<PlayFrom>()
        .add_observer(obey)
        .add_observer(|_: On<Shifted>, mut path: ResMut<PlayedPath>| path.0.clear())
        .add_systems(Step, begin.in_set(EditorSystems::Exit).before(super::session::leave));
}

/// Where the hero was on each tick of the last play.
#[derive(Resource, Default)]
pub(super) struct PlayedPath(pub Vec<Pixel>);

/// Play from this cell, or from the start.
#[derive(Message)]
struct PlayFrom(Option<Cell>);

fn obey(
    command: On<Command>,
    view: MapView,
    mut path: ResMut<PlayedPath>,
    mut plays: MessageWriter<PlayFrom>,
) {
    match *command {
        Command::Play => _ = plays.write(PlayFrom(view.cursor_on_map())),
        Command::PlayFromStart => _ = plays.write(PlayFrom(None)),
        Command::Solve => path.0.clear(),
        _ => {}
    }
}

fn begin(world: &mut World) {
    let Some(PlayFrom(cursor)) = world.resource_mut::<Messages<PlayFrom>>().drain().last() else {
        return;
    };
    let Some(level) = playable(world) else { return };
    world.resource_mut::<Status>().0 = None;
    let start = cursor.and_then(|cell| room_at(&level, cell));
    play::begin(
        world,
        Launch { purpose: Purpose::Test, start, ..Launch::new(Arc::new(level), None) },
    );
}

/// Ends any play, and keeps its path.
pub(super) fn end(world: &mut World) {
    if let Some(session) = world.get_resource::<Session>() {
        let mut path = trace(&session.launch.level, session.recording(world.resource()));
        path.drain(..path.len().saturating_sub(LONGEST_PATH.0 as usize));
        world.insert_resource(PlayedPath(path));
    }
    play::end(world);
}

/// Where the hero is on each tick of a replay.
pub(super) fn trace(level: &Arc<Level>, replay: Replay) -> Vec<Pixel> {
    let mut game = Game::new(level.clone(), replay.setup(level));
    let mut playback = Playback::new(replay);
    std::iter::from_fn(|| playback.tick(&mut game).then(|| game.hero().1.centre())).collect()
}

/// The nearest cell at or above `cell` that the hero fits in.
fn room_at(level: &Level, cell: Cell) -> Option<Cell> {
    let is_free = |cell| {
        !matches!(
            level.grid.tile(cell),
            Tile::Rock | Tile::Ramp(_) | Tile::Crate | Tile::Door | Tile::Spikes
        )
    };
    let mut column = (0..=cell.y).rev().map(|y| Cell::new(cell.x, y));
    column.find(|&cell| is_free(cell) && is_free(cell.offset(0, -1)))
}
