//! Every screen but play and the editor, a file for each.
//!
//! A screen has two halves: a system in [`Step`] that obeys the player, and one in [`Paint`] that
//! draws it through [`ui::Ui`]. Transitions are only drawn, so no press ever waits for one.

mod away;
mod backdrop;
mod clock;
mod cutscene;
mod ending;
mod finale;
mod fireworks;
mod menu;
mod mouse;
mod music;
mod opening;
mod pause;
mod results;
mod select;
mod settings;
mod title;
mod toasts;
mod transition;
mod ui;

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use self::mouse::Click;
use super::{
    Screen, Step, StepSystems,
    input::Controls,
    play::{self, Launch},
    widgets::Widgets,
};
use crate::{
    level::{Catalogue, catalogue::Entry},
    rules::Physics,
    store::Folders,
    view::{Hud, Layer, Paint, PaintSystems, Sound, sounds},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LevelsFolder(Catalogue::levels_folder()));
    app.add_plugins((
        clock::plugin,
        backdrop::plugin,
        transition::plugin,
        toasts::plugin,
        music::plugin,
    ))
    .add_plugins((title::plugin, select::plugin, settings::plugin, pause::plugin))
    .add_plugins((mouse::plugin, away::plugin, results::plugin, opening::plugin, ending::plugin))
    // The HUD's banners and signs would show through a heading.
    .add_systems(OnEnter(Screen::Pause), |mut hud: ResMut<Hud>| hud.shown = false)
    .add_systems(OnEnter(Screen::Results), |mut hud: ResMut<Hud>| hud.shown = false)
    .add_systems(OnEnter(Screen::Play), |mut hud: ResMut<Hud>| hud.shown = true);
}

/// The `levels/` whose files the menus list along with the built-in levels and the player's own.
#[derive(Resource)]
pub struct LevelsFolder(pub Option<PathBuf>);

/// The folder of a pack that was asked for, which is on the map wherever it is.
#[derive(Resource)]
struct OpenedPack(PathBuf);

/// Opens the map at the pack in `folder`.
pub fn open_pack(world: &mut World, folder: PathBuf) {
    world.insert_resource(OpenedPack(folder));
    select::forget(world);
    Screen::Select.show(world);
}

/// The screens' own painting, which the transition and the toasts go over.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct PaintScreen;

/// Registers the two halves of a screen.
fn add_screen<A, B>(
    app: &mut App,
    screen: Screen,
    obey: impl IntoScheduleConfigs<ScheduleSystem, A>,
    paint: impl IntoScheduleConfigs<ScheduleSystem, B>,
) {
    let staying = |next: Res<NextState<Screen>>| matches!(*next, NextState::Unchanged);
    let obey = obey.in_set(StepSystems::Logic).run_if(in_state(screen).and_then(staying));
    let paint = paint.in_set(PaintSystems::Draw).in_set(PaintScreen).run_if(in_state(screen));
    app.add_systems(Step, obey).add_systems(Paint, paint);
}

fn sound(world: &mut World, sound: Sound) {
    world.write_message(sound);
}

/// Changes the screen, and keeps the press that did it from doing anything there.
fn go(world: &mut World, screen: Screen) {
    world.resource_mut::<Controls>().swallow();
    world.resource_mut::<Widgets<Click>>().clear();
    screen.show(world);
}

fn catalogue(world: &World) -> Catalogue {
    let own = world.resource::<Folders>().levels();
    let opened = world.get_resource::<OpenedPack>().map(|it| it.0.as_path());
    Catalogue::with_pack(world.resource::<LevelsFolder>().0.as_deref(), Some(&own), opened)
}

/// What plays `entry`, unless it is broken.
fn launch_of(entry: &Entry) -> Option<Launch> {
    Some(Launch::new(Arc::new(entry.loaded().level.clone()?), Some(entry.clone())))
}

/// Leaves the menus for a level.
fn start(world: &mut World, launch: Launch) {
    go(world, Screen::Play);
    transition::open(world, Layer::Menu);
    play::begin(world, launch);
}

/// The sound of the ground changing to `physics`.
fn physics_sound(physics: Physics) -> Sound {
    match physics {
        Physics::Normal => sounds::THAW,
        Physics::Ice => sounds::FREEZE,
    }
}
