//! The ways into the editor and out of it.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{
    Closed, EditorSystems,
    autosave::FileWatch,
    camera::EditorCamera,
    command::{Command, Request},
    conflicts::Synced,
    dialog::{Dialog, OpenDialog},
    document::LevelFile,
    play_test,
    problems::{Problems, show_first_error},
    selection::Selection,
    status::{Say, Status},
    target::GRIP,
    ui,
};
use crate::{
    level::{self, Catalogue, Diagnostics, catalogue::Entry},
    platform::files,
    shell::{
        Notices, Screen, Step, StepSystems, ToEdit,
        input::Controls,
        play::{self, Began, Launch, Purpose, Session, Watch},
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
    .add_message::<Leave>()
    .add_observer(back_out)
    .add_systems(Step, (leave_by_pad, leave).chain().in_set(EditorSystems::Exit))
    .add_systems(Began, set_aside)
    .add_systems(OnEnter(Screen::Editor), arrive)
    .add_systems(OnExit(Screen::Editor), depart);
}

/// Where leaving goes.
#[derive(Resource)]
enum Origin {
    CommandLine,
    Select,
    Play(Box<Launch>),
}

/// Closes the editor, with no more questions.
#[derive(Message)]
pub(super) struct Leave {
    /// Whether the recovery copy of unsaved work goes too.
    pub discards: bool,
}

/// Opens the editor on a level, as the whole of the program: leaving it exits.
///
/// A level that is only built in is edited as a copy, and a missing file as the starter level.
pub fn open(world: &mut World, entry: &Entry) -> Result<(), Diagnostics> {
    open_entry(world, entry, Origin::CommandLine)?;
    Screen::Editor.show(world);
    Ok(())
}

fn open_entry(world: &mut World, entry: &Entry, origin: Origin) -> Result<(), Diagnostics> {
    let folder = world.resource::<Folders>().levels();
    if let Some((text, stem)) = entry.shared_copy() {
        let copy = first_free(|it| match it {
            1 => folder.join(format!("{stem}.ron")),
            _ => folder.join(format!("{stem}-{it}.ron")),
        });
        return open_path(world, &copy, Some(text), origin);
    }
    let copy = folder.join(format!("{}.ron", entry.id));
    open_path(world, entry.path().unwrap_or(&copy), entry.built_in_text(), origin)
}

fn open_path(
    world: &mut World,
    path: &Path,
    built_in: Option<&str>,
    origin: Origin,
) -> Result<(), Diagnostics> {
    world.remove_resource::<LevelFile>();
    world.trigger(Closed);
    world.flush();
    let fresh = built_in.map_or_else(|| level::starter(path), str::to_owned);
    let (file, outcome) = LevelFile::open(path, &fresh, &world.resource::<Folders>().recovery())?;
    let start = file.document.level().start;
    world.insert_resource(file);
    world.insert_resource(origin);
    world.insert_resource(FileWatch(Watch::new(path)));
    world.trigger(Say::info(match (built_in, files::exists(path)) {
        (Some(_), _) => "This is your own copy of the level. F1 shows the keys.",
        (None, false) => {
            "A new level, to change as you like. Enter plays it, and F1 shows the keys."
        }
        (None, true) => "Enter plays from the cursor, and F1 shows the keys.",
    }));
    world.trigger(Synced(outcome));
    world.flush();
    world.resource_mut::<EditorCamera>().centre = start.centre();
    world.run_system_cached(show_first_error).expect("a level is open");
    Ok(())
}

/// Opens the level that was chosen or played. Failing that, it keeps the open one or starts anew.
fn open_wanted(world: &mut World) -> Result<(), Diagnostics> {
    let launch = world.get_resource::<Session>().map(|session| &session.launch);
    let played = launch.filter(|it| it.purpose == Purpose::Play);
    let played = played.and_then(|launch| Some((launch.entry.clone()?, Box::new(launch.clone()))));
    let chosen = world.remove_resource::<ToEdit>();
    // A link can be opened in the middle of an edit.
    let is_unsaved = world.get_resource::<LevelFile>().is_some_and(LevelFile::is_modified);
    if is_unsaved && (chosen.is_some() || played.is_some()) {
        play::end(world);
        world.insert_resource(Origin::Select);
        world.trigger(Say::info(
            "You left this unsaved. Save or discard it before you edit another.",
        ));
    } else if let Some(ToEdit(entry)) = chosen {
        open_entry(world, &entry, Origin::Select)?;
    } else if let Some((entry, launch)) = played {
        open_entry(world, &entry, Origin::Play(launch))?;
        let seen = world.resource::<Game>().get::<GameCamera>().view();
        world.resource_mut::<EditorCamera>().centre = seen.centre();
    } else if !world.contains_resource::<LevelFile>() {
        let folder = world.resource::<Folders>().levels();
        let path = first_free(|it| folder.join(format!("my-level-{it}.ron")));
        open_path(world, &path, None, Origin::Select)?;
    }
    Ok(())
}

fn arrive(world: &mut World) {
    match open_wanted(world) {
        Ok(()) => {
            play_test::end(world);
            let mut canvas = world.resource_mut::<Canvas>();
            canvas.fit = Fit::AtLeast(ui::SMALLEST);
            let room = ui::map_room(canvas.area());
            let map = world.resource::<LevelFile>().document.map().area();
            let mut camera = world.resource_mut::<EditorCamera>();
            if std::mem::replace(&mut camera.room, room) == default() {
                camera.stay_near(map, GRIP);
            }
        }
        Err(problems) => {
            let cause = problems.first().map(ToString::to_string).unwrap_or_default();
            world.resource_mut::<Notices>().tell(format!("The editor can't open {cause}"));
            if world.contains_resource::<Session>() { Screen::Play } else { Screen::Select }
                .show(world);
        }
    }
}

/// Autosave rests while a level is played. If that is no test, a link has been opened in the middle
/// of an edit, and the level stays open only if it has unsaved work.
fn set_aside(mut file: If<ResMut<LevelFile>>, session: Res<Session>, mut commands: Commands) {
    if session.launch.purpose == Purpose::Test || file.is_modified() {
        return file.back_up();
    }
    file.discard();
    commands.remove_resource::<LevelFile>();
    commands.trigger(Closed);
}

/// The editor needs a mouse, but someone who came in with a pad must be able to get out with it.
fn leave_by_pad(controls: Res<Controls>, mut commands: Commands) {
    if controls.pressed().contains(&Binding::Pad(GamepadButton::East)) {
        commands.trigger(Request(Command::Leave));
    }
}

fn depart(mut canvas: ResMut<Canvas>, mut scene: ResMut<Scene>, mut controls: ResMut<Controls>) {
    canvas.fit = Canvas::default().fit;
    *scene = Scene::default();
    controls.swallow_all();
}

/// Esc puts away whatever is out, and only then leaves.
fn back_out(
    command: On<Command>,
    (mut status, mut selection, mut problems): (
        ResMut<Status>,
        ResMut<Selection>,
        ResMut<Problems>,
    ),
    mut dialog: ResMut<OpenDialog>,
    file: Res<LevelFile>,
    mut leave: MessageWriter<Leave>,
) {
    let Command::Leave = *command else { return };
    let had_error = status.0.take().is_some_and(|message| message.is_error);
    if had_error | selection.0.take().is_some() | problems.shown.take().is_some() {
        return;
    }
    match file.is_modified() {
        true => dialog.0 = Some(Dialog::Leaving),
        false => _ = leave.write(Leave { discards: false }),
    }
}

pub(super) fn leave(world: &mut World) {
    let Some(leave) = world.resource_mut::<Messages<Leave>>().drain().last() else { return };
    let Some(mut file) = world.remove_resource::<LevelFile>() else { return };
    if leave.discards || !file.is_modified() {
        file.discard();
    }
    world.trigger(Closed);
    match world.remove_resource() {
        Some(Origin::Select) => Screen::Select.show(world),
        Some(Origin::Play(launch)) => play_saved(world, file.path(), *launch),
        Some(Origin::CommandLine) | None => _ = world.write_message(AppExit::Success),
    }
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
            if files::exists(path) {
                world
                    .resource_mut::<Notices>()
                    .tell("The saved level has errors, so this is how it was.");
            }
            Launch { replay: None, ..before }
        }
    };
    play::begin(world, launch);
}
