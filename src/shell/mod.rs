//! The window, pacing, input and screens.

#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod input;
pub mod lab;
mod menus;
mod pacing;
pub mod play;
mod saving;
mod screen;
pub mod share;
pub(crate) mod start;
pub(crate) mod stats;
pub mod trials;
pub(crate) mod widgets;
mod writes;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*, window::ExitCondition};

#[cfg(not(target_family = "wasm"))]
pub use desktop::{StartError, app};
pub use menus::{LevelsFolder, open_pack};
pub use pacing::{ForcedRate, step};
pub use saving::Notices;
pub use screen::{Screen, ToEdit};
pub use writes::Writes;

use crate::{store::Folders, view};

/// Runs 60 times a second, whatever the display does. The game, the menus and the editor live here.
///
/// An update may hold no step or several, so read [`input::Controls`] or messages, and never
/// `ButtonInput::just_pressed`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of a [`Step`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum StepSystems {
    /// Fills in [`input::Controls`].
    Input,
    /// Ticks the game, or works a menu.
    Logic,
    /// Answers what happened with effects and sounds.
    React,
}

/// The part of [`app`] that needs no window, GPU or clock. Call [`step`] and [`view::paint`] on its
/// world to move it on.
pub fn headless(folders: Folders) -> App {
    let mut app = App::new();
    app.add_plugins((bevy::input::InputPlugin, bevy::state::app::StatesPlugin)).add_plugins(
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() },
    );
    add_game(&mut app, folders);
    app
}

fn add_game(app: &mut App, folders: Folders) {
    app.insert_resource(folders)
        .configure_sets(Step, (StepSystems::Input, StepSystems::Logic, StepSystems::React).chain())
        .add_plugins((
            saving::plugin,
            input::plugin,
            view::plugin,
            screen::plugin,
            play::plugin,
            trials::plugin,
            share::plugin,
            lab::plugin,
            menus::plugin,
        ));
}
