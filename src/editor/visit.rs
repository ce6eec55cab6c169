//! The ways into the editor and out of it, test plays included.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{Editor, command::Command, document::LevelFile, target::GRIP, ui};
use crate::{
    level::{self, Catalogue, Cell, Diagnostics, Level, Tile, catalogue::Entry},
    shell::{
        Notices, Screen, Step, StepSystems, ToEdit,
        input::Controls,
        play::{self, Launch, Purpose, Session},
    },
    sim::{Game, GameCamera},
    store::{Binding, Folders, first_free},
    view::{Canvas, Fit, Scene},
};

pub(super) fn plugin(app: &mut App) {
    let asked = |controls: Res<Controls>| controls.key_pressed(KeyCode::F2);
    let enter = |mut screen: ResMut<NextState<Screen>>| screen.set(Screen::Editor);
    app.add_systems(
        Step,
        enter.in_set(StepSystems::React).run_if(in_state(Screen::Play).and_then(asked)),
    )
    .add_systems(Step, leave_by_pad.in_set(StepSystems::React).run_if(in_state(Screen::Editor)))
    .add_systems(OnEnter(Screen::Editor), arrive)
    .add_systems(OnExit(Screen::Editor), depart)
    .add_systems(Last, keep_work.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

/// Where leaving goes.
pub(super) enum Origin {
    CommandLine,
    Select,
    Play(Box<Launch>),
}

/// Something that the editor wants done to the whole game.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    /// Play from this cell, or from the start.
    Test(Option<Cell>),
    Leave,
    /// Leave, and keep no recovery copy.
    Discard,
}

/// Opens the editor on a level, as the whole of the program: leaving it exits.
///
/// A level that is only built in is edited as a copy, and a missing file as the starter level.
pub fn open(world: &mut World, entry: &Entry) -> Result<(), Diagnostics> {
    let editor = Editor::of_entry(entry, world.resource(), Origin::CommandLine)?;
    world.insert_resource(editor);
    Screen::Editor.show(world);
    Ok(())
}

impl Editor {
    fn of_entry(entry: &Entry, folders: &Folders, origin: Origin) -> Result<Self, Diagnostics> {
        let path = entry
            .path()
            .map_or_else(|| folders.levels().join(format!("{}.ron", entry.id)), Into::into);
        Self::of_path(&path, entry.built_in_text(), folders, origin)
    }

    fn of_path(
        path: &Path,
        built_in: Option<&str>,
        folders: &Folders,
        origin: Origin,
    ) -> Result<Self, Diagnostics> {
        let fresh = built_in.map_or_else(|| level::starter(path), str::to_owned);
        let (file, news) = LevelFile::open(path, &fresh, &folders.recovery())?;
        let mut editor = Self::new(file, origin);
        editor.say(match (built_in, path.exists()) {
            (Some(_), _) => "This is your own copy of a built-in level. F1 shows the keys.",
            (None, false) => {
                "A new level, to change as you like. Enter plays it, and F1 shows the keys."
            }
            (None, true) => "Enter plays from the cursor, and F1 shows the keys.",
        });
        editor.report(news);
        editor.view.centre = editor.document().level().start.centre();
        editor.show_first_error();
        Ok(editor)
    }
}

/// The editor that was waiting, or else a new one for the level that was chosen or played.
fn editor_for_visit(world: &mut World) -> Result<Editor, Diagnostics> {
    let (waiting, chosen) = (world.remove_resource::<Editor>(), world.remove_resource::<ToEdit>());
    let (folders, session) = (world.resource::<Folders>(), world.get_resource::<Session>());
    let played = session.map(|session| &session.launch).filter(|it| it.purpose == Purpose::Play);
    let played = played.and_then(|launch| Some((launch, launch.entry.as_ref()?)));
    let mut editor = match (chosen, played, waiting) {
        (Some(ToEdit(entry)), ..) => Editor::of_entry(&entry, folders, Origin::Select)?,
        (_, Some((launch, entry)), _) => {
            let mut editor = Editor::of_entry(entry, folders, Origin::Play(launch.clone().into()))?;
            editor.view.centre = world.resource::<Game>().get::<GameCamera>().view().centre();
            editor
        }
        (.., Some(editor)) => editor,
        (.., None) => {
            let path = first_free(|it| folders.levels().join(format!("my-level-{it}.ron")));
            return Editor::of_path(&path, None, folders, Origin::Select);
        }
    };
    if let Some(session) = session {
        editor.survey.note_play(&session.launch.level, session.recording(world.resource()));
    }
    Ok(editor)
}

fn arrive(world: &mut World) {
    match editor_for_visit(world) {
        Ok(mut editor) => {
            play::end(world);
            let mut canvas = world.resource_mut::<Canvas>();
            canvas.fit = Fit::AtLeast(ui::SMALLEST);
            if std::mem::replace(&mut editor.view.room, ui::map_room(canvas.area())) == default() {
                let map = editor.map().area();
                editor.view.stay_near(map, GRIP);
            }
            world.insert_resource(editor);
        }
        Err(problems) => {
            let cause = problems.first().map(ToString::to_string).unwrap_or_default();
            world.resource_mut::<Notices>().tell(format!("The editor can't open {cause}"));
            if world.contains_resource::<Session>() { Screen::Play } else { Screen::Select }
                .show(world);
        }
    }
}

/// The editor needs a mouse, but someone who came in with a pad must be able to get out with it.
fn leave_by_pad(controls: Res<Controls>, mut editor: If<ResMut<Editor>>) {
    if controls.pressed().contains(&Binding::Pad(GamepadButton::East)) {
        editor.obey(Command::Leave);
    }
}

fn depart(mut canvas: ResMut<Canvas>, mut scene: ResMut<Scene>, mut controls: ResMut<Controls>) {
    canvas.fit = Canvas::default().fit;
    *scene = Scene::default();
    controls.swallow_all();
}

/// Closing the window asks no questions, since the work comes back at the next opening.
fn keep_work(world: &mut World) {
    let Some(mut editor) = world.remove_resource::<Editor>() else { return };
    editor.abandon();
    editor.file.back_up();
    if let Err(refusal) = editor.file.finish_back_up() {
        error!("{refusal}");
    }
}

pub(super) fn run_errand(world: &mut World) {
    let mut editor = world.resource_mut::<Editor>();
    match editor.errand.take() {
        None => {}
        Some(Errand::Test(cursor)) => {
            let Some(level) = editor.playable() else { return };
            editor.file.back_up();
            editor.message = None;
            let start = cursor.and_then(|cell| room_at(&level, cell));
            play::begin(
                world,
                Launch { purpose: Purpose::Test, start, ..Launch::new(Arc::new(level), None) },
            );
        }
        Some(errand) => {
            let Some(Editor { mut file, origin, .. }) = world.remove_resource() else { return };
            if matches!(errand, Errand::Discard) || !file.is_modified() {
                file.discard();
            }
            match origin {
                Origin::CommandLine => _ = world.write_message(AppExit::Success),
                Origin::Select => Screen::Select.show(world),
                Origin::Play(launch) => play_saved(world, file.path(), *launch),
            }
        }
    }
}

/// The nearest cell at or above `cell` that the hero fits in.
fn room_at(level: &Level, cell: Cell) -> Option<Cell> {
    let is_free = |cell| {
        !matches!(level.grid.tile(cell), Tile::Rock | Tile::Ramp(_) | Tile::Crate | Tile::Spikes)
    };
    let mut column = (0..=cell.y).rev().map(|y| Cell::new(cell.x, y));
    column.find(|&cell| is_free(cell) && is_free(cell.offset(0, -1)))
}

/// Plays the file; or the level that was being played, if the file is missing or has errors.
fn play_saved(world: &mut World, path: &Path, before: Launch) {
    let entry = Catalogue::find(Some(&world.resource::<Folders>().levels())).at_path(path);
    let launch = match entry.load().level {
        Some(level) => Launch {
            physics: before.physics.filter(|_| level.physics == before.level.physics),
            ..Launch::new(Arc::new(level), Some(entry))
        },
        None => {
            if path.exists() {
                world
                    .resource_mut::<Notices>()
                    .tell("The saved level has errors, so this is how it was.");
            }
            Launch { replay: None, ..before }
        }
    };
    play::begin(world, launch);
}
