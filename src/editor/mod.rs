//! The level editor.
//!
//! Each job is a module with its own resource and `plugin`. `dispatch` turns the window's `input`
//! into events, one at a time: a key or a button gives a `command`, which the jobs that it concerns
//! observe, and the mouse on the map makes a `gesture`. Both change the [`document`], which
//! `autosave` keeps safe, `problems` checks, `solver_job` solves and `rating_job` rates. `ui` draws
//! it all.

mod autosave;
mod brush;
mod camera;
mod command;
mod conflicts;
mod dialog;
mod dispatch;
pub mod document;
mod drag;
mod edits;
mod form;
mod gesture;
mod input;
mod input_method;
mod play_test;
mod problems;
pub(crate) mod rating_job;
mod selection;
mod session;
mod share;
pub(crate) mod solver_job;
mod status;
mod target;
mod tools;
mod ui;

use bevy::prelude::*;

use self::document::LevelFile;
pub use self::{problems::Problems, session::open, status::Status};
use crate::shell::{Screen, Step, StepSystems};

/// Makes [`Screen::Editor`] work.
pub fn plugin(app: &mut App) {
    use EditorSystems::*;
    let sets = (Input, Scroll, Drag, Sync, Follow, Jobs, Exit).chain();
    app.configure_sets(Step, sets.in_set(StepSystems::Logic).run_if(is_editing))
        .add_plugins((input::plugin, input_method::plugin, dispatch::plugin, camera::plugin))
        .add_plugins((tools::plugin, gesture::plugin, drag::plugin, selection::plugin))
        .add_plugins((edits::plugin, dialog::plugin, status::plugin, ui::plugin))
        .add_plugins((autosave::plugin, conflicts::plugin, problems::plugin, solver_job::plugin))
        .add_plugins((session::plugin, play_test::plugin, rating_job::plugin, share::plugin));
}

/// The parts of the editor's [`Step`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum EditorSystems {
    Input,
    Scroll,
    Drag,
    /// Keeps the document and the disk in step.
    Sync,
    /// Lets go of whatever the document no longer has.
    Follow,
    /// Starts and collects background work.
    Jobs,
    Exit,
}

/// The level has been put away. A test play doesn't close it.
#[derive(Event)]
struct Closed;

fn is_editing(screen: Res<State<Screen>>, file: Option<Res<LevelFile>>) -> bool {
    *screen == Screen::Editor && file.is_some()
}

/// Adds a resource that starts afresh with each level.
fn init_per_level<R: Resource + Default>(app: &mut App) -> &mut App {
    app.init_resource::<R>().add_observer(|_: On<Closed>, mut commands: Commands| {
        commands.insert_resource(R::default())
    })
}
