//! Keeps the work safe: saves it, backs it up, and watches its file.

use bevy::prelude::*;

use super::{
    EditorSystems,
    command::Command,
    conflicts::Synced,
    dialog::OpenDialog,
    document::{LevelFile, Refusal},
    gesture::ActiveGesture,
    init_per_level,
    problems::Problems,
    session::Leave,
    status::{Say, report},
};
use crate::{
    rules::Ticks,
    shell::{Step, play::Watch},
    view::sounds,
};

/// A file that is saved in two steps is incomplete for a moment, so it gets this long to settle.
const SETTLING: Ticks = Ticks(6);
/// The least time from one recovery copy to the next.
const BACK_UP_EVERY: Ticks = Ticks(30);

pub(super) fn plugin(app: &mut App) {
    let is_idle = |gesture: Res<ActiveGesture>, dialog: Res<OpenDialog>| {
        gesture.0.is_none() && dialog.0.is_none()
    };
    let between_steps = |file: If<Res<LevelFile>>| !file.document.is_mid_step();
    let systems =
        (watch_file.run_if(is_idle), (compare, back_up.pipe(report)).run_if(between_steps));
    init_per_level::<Autosave>(app)
        .add_observer(save)
        .add_observer(|_: On<Synced>, mut autosave: ResMut<Autosave>| autosave.compared = None)
        .add_systems(Step, systems.chain().in_set(EditorSystems::Sync))
        .add_systems(
            Last,
            keep_work.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems),
        );
}

#[derive(Resource, Default)]
pub(super) struct Autosave {
    pub is_modified: bool,
    /// The revisions of the document that were last compared with the file, and backed up.
    compared: Option<u64>,
    backed_up: u64,
    until_back_up: Ticks,
    until_sync: Option<Ticks>,
}

/// Notices changes to the open level's file.
#[derive(Resource)]
pub(super) struct FileWatch(pub Watch);

fn watch_file(
    mut autosave: ResMut<Autosave>,
    mut watch: ResMut<FileWatch>,
    mut file: ResMut<LevelFile>,
    mut commands: Commands,
) {
    if watch.0.has_changed() {
        autosave.until_sync = Some(SETTLING);
    }
    autosave.until_sync.iter_mut().for_each(Ticks::count_down);
    if autosave.until_sync.take_if(|left| left.is_zero()).is_some() {
        commands.trigger(Synced(file.sync()));
    }
}

fn compare(mut autosave: ResMut<Autosave>, file: Res<LevelFile>) {
    let revision = file.document.revision();
    if autosave.compared.replace(revision) != Some(revision) {
        autosave.is_modified = file.is_modified();
    }
}

fn back_up(mut autosave: ResMut<Autosave>, mut file: ResMut<LevelFile>) -> Result<(), Refusal> {
    autosave.until_back_up.count_down();
    if !file.is_backing_up() {
        file.finish_back_up()?;
        let revision = file.document.revision();
        if autosave.until_back_up.is_zero() && autosave.backed_up != revision {
            (autosave.backed_up, autosave.until_back_up) = (revision, BACK_UP_EVERY);
            file.back_up();
        }
    }
    Ok(())
}

fn save(
    command: On<Command>,
    mut autosave: ResMut<Autosave>,
    mut file: ResMut<LevelFile>,
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    let (Command::Save | Command::SaveAndLeave) = *command else { return };
    let joined = match file.save() {
        Ok(None) => "",
        Ok(Some(outcome)) if !outcome.needs_attention() => {
            ", with the change that was made to it meanwhile"
        }
        outcome => return commands.trigger(Synced(outcome)),
    };
    autosave.compared = None;
    problems.set_conflicts(Vec::new());
    commands.write_message(sounds::MENU_CONFIRM);
    commands.trigger(Say::info(format!("Saved {}{joined}.", file.path().display())));
    if *command == Command::SaveAndLeave {
        commands.write_message(Leave { discards: false });
    }
}

/// Closing the window asks no questions, since the work comes back at the next opening.
fn keep_work(world: &mut World) {
    let Some(mut file) = world.remove_resource::<LevelFile>() else { return };
    if world.resource::<ActiveGesture>().0.is_some() {
        file.document.cancel();
    }
    file.back_up();
    if let Err(refusal) = file.finish_back_up() {
        error!("{refusal}");
    }
}
