//! The commands that act on the whole document: undo, redo, resizing and its settings.

use bevy::prelude::*;

use super::{
    camera::EditorCamera,
    command::{CONTROL, Command},
    document::{LevelFile, Refusal},
    form,
    problems::Problems,
    status::{Say, Status, report},
    target::stretched,
};
use crate::level::{Cell, Value};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(undo_or_redo).add_observer(edit.pipe(report));
}

fn undo_or_redo(
    command: On<Command>,
    mut file: ResMut<LevelFile>,
    mut camera: ResMut<EditorCamera>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let changed = match *command {
        Command::Undo => file.document.undo(),
        Command::Redo => file.document.redo(),
        _ => return,
    };
    if let Some(cell) = changed {
        camera.reveal(cell);
    }
    let warning = format!(
        "That took back a change made outside the editor, so a save would remove it from the \
         file. {CONTROL}+Y brings it back."
    );
    // "Saved", or "It can be won", may no longer be true.
    status.0.take_if(|message| !message.is_error || message.text == warning);
    if file.document.has_undone_outside_change() {
        commands.trigger(Say::error(warning));
    }
}

fn edit(
    command: On<Command>,
    mut file: ResMut<LevelFile>,
    problems: Res<Problems>,
    mut commands: Commands,
) -> Result<(), Refusal> {
    let document = &mut file.document;
    match *command {
        Command::Tidy => {
            document.step(|draft| problems.unused.iter().try_for_each(|&it| draft.undefine(it)))
        }
        Command::Nudge(side, by) => {
            let block = stretched(document.map(), side, Cell::new(side.x * by, side.y * by));
            commands.trigger(Say::info(format!("{} × {}", block.width(), block.height())));
            document.step(|draft| draft.resize(block))
        }
        Command::Cycle(setting) => {
            let (words, now) = (form::words(setting), setting.of(document.level()).to_string());
            let next = words.iter().cycle().skip_while(|word| **word != now).nth(1).cloned();
            document.step(|draft| draft.choose(setting, &Value::Choice(next.unwrap_or(now))))
        }
        _ => Ok(()),
    }
}
