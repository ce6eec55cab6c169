//! Tells the user what came of reading the file, and where a merge needs looking at.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    camera::follow_drift,
    command::CONTROL,
    dialog::{Dialog, OpenDialog},
    document::{Conflict, Copies, Keep, LevelFile, Refusal, SyncOutcome},
    problems::Problems,
    status::{Say, Status, report},
};
use crate::{
    level::{Diagnostic, Level, Severity},
    view::sounds,
};

/// How many conflicts are named in the message, and how many are marked.
const NAMED: usize = 3;
const MARKED: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(announce).add_observer(keep_map.pipe(report)).add_observer(mark_conflicts);
}

/// The file, or a recovery copy, has been read.
#[derive(Event)]
pub(super) struct Synced(pub Result<Option<SyncOutcome>, Refusal>);

/// The answer to the question of which map to go on with.
#[derive(Event)]
pub(super) struct KeepMap(pub Keep, pub Copies);

/// `kept` is where our side is, as it was before the merge.
#[derive(Event)]
struct Conflicted {
    conflicts: Vec<Conflict>,
    kept: PathBuf,
}

fn announce(
    synced: On<Synced>,
    mut dialog: ResMut<OpenDialog>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    // A shift of the map clears the marks, so it must come before the new ones.
    commands.run_system_cached(follow_drift);
    let mut say = |text: &str| commands.trigger(Say::info(text));
    match synced.0.clone() {
        Ok(None) => {}
        Ok(Some(SyncOutcome::Restored)) => {
            say(&format!("Your unsaved work is back. {CONTROL}+Z returns to the saved file."));
        }
        Ok(Some(SyncOutcome::Reloaded)) => say("The file changed, and has been read again."),
        Ok(Some(SyncOutcome::Merged)) => {
            say("The file changed. Its changes and yours are both here.")
        }
        Ok(Some(SyncOutcome::Conflicts { conflicts, kept })) => {
            commands.trigger(Conflicted { conflicts, kept });
        }
        Ok(Some(SyncOutcome::Question(kept))) => {
            commands.write_message(sounds::PROBLEM);
            (dialog.0, status.0) = (Some(Dialog::Merging(kept)), None);
        }
        Err(refusal) => commands.trigger(Say::error(refusal)),
    }
}

fn keep_map(
    answer: On<KeepMap>,
    mut file: ResMut<LevelFile>,
    mut commands: Commands,
) -> Result<(), Refusal> {
    let KeepMap(keep, kept) = &*answer;
    let conflicts = file.answer(*keep)?;
    commands.trigger(Synced(Ok(None)));
    let (said, other) = match keep {
        Keep::Theirs => ("This is the file's map. Your own", &kept.ours),
        Keep::Ours => ("This is your map, and a save replaces the file's. Its", &kept.theirs),
        Keep::Both => ("Your cells are on the file's map. Your own", &kept.ours),
    };
    commands.trigger(Say::info(format!("{said} version is kept in {}", other.display())));
    if !conflicts.is_empty() {
        commands.trigger(Conflicted { conflicts, kept: kept.ours.clone() });
    }
    Ok(())
}

fn mark_conflicts(
    event: On<Conflicted>,
    file: Res<LevelFile>,
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    let (document, conflicts, kept) = (&file.document, &event.conflicts, event.kept.display());
    let mark = |&conflict: &Conflict| {
        let message = format!("you and the file both changed {}", what(conflict, document.level()));
        let cell = if let Conflict::Cell(cell) = conflict { Some(cell) } else { None };
        let about = Diagnostic::about(document.name(), message);
        Diagnostic { severity: Severity::Warning, cell, ..about }
            .help(format!("this is the file's version; your own is in {kept}"))
    };
    problems.set_conflicts(conflicts.iter().take(MARKED).map(mark).collect());
    let named = conflicts.iter().take(NAMED).map(|&it| what(it, document.level()));
    let more = (conflicts.len() > NAMED).then(|| format!("{} more", conflicts.len() - NAMED));
    let list = named.chain(more).collect::<Vec<_>>().join(", ");
    commands.trigger(Say::error(format!(
        "You and the file both changed {list}; its version is shown. F8 goes to each. \
             Your own version is kept in {kept}"
    )));
}

fn what(conflict: Conflict, level: &Level) -> String {
    match conflict {
        Conflict::Cell(cell) => format!("the cell at {}", level.place_of(cell)),
        Conflict::Setting(setting) => format!("the {}", setting.name()),
        Conflict::Entry(glyph) => format!("the entry {glyph:?}"),
        Conflict::Size => "a part that one of you cut off".to_owned(),
        Conflict::Map => "the map".to_owned(),
        Conflict::Everything => "the whole level".to_owned(),
    }
}
