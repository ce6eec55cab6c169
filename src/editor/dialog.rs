//! Forms and questions, which have the keys and the mouse to themselves while they are open.

use bevy::prelude::*;

use super::{
    camera::EditorCamera,
    command::{Answer, Command, Request},
    conflicts::KeepMap,
    document::{Copies, Keep, LevelFile, Refusal},
    form::Form,
    init_per_level,
    input::{Held, KeyPress},
    session::Leave,
    status::{Say, report},
    tools::{TakeBrush, Tools},
};

pub(super) fn plugin(app: &mut App) {
    init_per_level::<OpenDialog>(app)
        .add_observer(open)
        .add_observer(answer.pipe(report))
        .add_observer(type_key.pipe(report));
}

pub(super) enum Dialog {
    Help,
    Leaving,
    /// Asks which map to go on with.
    Merging(Copies),
    Form(Form),
}

#[derive(Resource, Default)]
pub(super) struct OpenDialog(pub Option<Dialog>);

/// A key that was pressed with a dialog open.
#[derive(Event)]
pub(super) struct DialogKey(pub KeyPress);

impl OpenDialog {
    pub fn form(&self) -> Option<&Form> {
        if let Some(Dialog::Form(form)) = &self.0 { Some(form) } else { None }
    }
}

fn open(
    command: On<Command>,
    mut dialog: ResMut<OpenDialog>,
    (file, tools): (Res<LevelFile>, Res<Tools>),
    (camera, held): (Res<EditorCamera>, Res<Held>),
    mut commands: Commands,
) {
    let document = &file.document;
    match *command {
        Command::Help => dialog.0 = Some(Dialog::Help),
        Command::Settings => dialog.0 = Some(Dialog::Form(Form::of_level(document))),
        Command::FieldsAt(cell) => dialog.0 = Form::of_cell(cell, document).map(Dialog::Form),
        Command::Fields => {
            let (form, brush) = match camera.cursor(&held).and_then(|it| document.thing_near(it)) {
                Some(cell) => (Form::of_cell(cell, document), document.brush_at(cell)),
                None => (Form::of_brush(&tools.brush, document), tools.brush.clone()),
            };
            if form.is_none() {
                let (name, _) = brush.describe(document.legend());
                commands.trigger(Say::info(format!("{name} has no fields to set.")));
            }
            dialog.0 = form.map(Dialog::Form);
        }
        _ => {}
    }
}

fn answer(
    command: On<Command>,
    mut dialog: ResMut<OpenDialog>,
    mut file: ResMut<LevelFile>,
    held: Res<Held>,
    mut commands: Commands,
) -> Result<(), Refusal> {
    let Command::Answer(answer) = *command else { return Ok(()) };
    match (dialog.0.take(), answer) {
        (Some(Dialog::Form(_)), Answer::Cancel) => file.document.cancel(),
        (Some(Dialog::Form(form)), Answer::Accept) if form.error().is_none() => {
            file.document.commit();
            if let Some(brush) = form.brush() {
                commands.trigger(TakeBrush(brush));
            }
        }
        (Some(Dialog::Form(mut form)), _) => {
            form.answer(answer, held.shift);
            let outcome = form.apply(&mut file.document);
            dialog.0 = Some(Dialog::Form(form));
            outcome?;
        }
        (Some(Dialog::Merging(kept)), Answer::Keep(keep)) => commands.trigger(KeepMap(keep, kept)),
        (merging @ Some(Dialog::Merging(_)), _) => dialog.0 = merging,
        (Some(Dialog::Leaving), Answer::Accept) => commands.trigger(Command::SaveAndLeave),
        (Some(Dialog::Leaving), Answer::KeepDraft) => {
            file.back_up();
            file.finish_back_up()?;
            commands.write_message(Leave { discards: false });
        }
        (Some(Dialog::Leaving), Answer::Discard) => {
            commands.write_message(Leave { discards: true });
        }
        _ => {}
    }
    Ok(())
}

fn type_key(
    key: On<DialogKey>,
    mut dialog: ResMut<OpenDialog>,
    mut file: ResMut<LevelFile>,
    mut commands: Commands,
) -> Result<(), Refusal> {
    let (Some(dialog), key) = (&mut dialog.0, &key.0) else { return Ok(()) };
    let answer = match (dialog, key.chord.key.as_str()) {
        (_, "Esc" | "Enter") if key.is_repeat => return Ok(()),
        (Dialog::Merging(_), "Esc") => Answer::Keep(Keep::Theirs),
        (Dialog::Merging(_), "M") => Answer::Keep(Keep::Ours),
        (Dialog::Merging(_), "B") => Answer::Keep(Keep::Both),
        (_, "Esc") => Answer::Cancel,
        (_, "Enter") => Answer::Accept,
        (Dialog::Form(form), _) if key.command() == Some(Command::Save) => {
            if form.error().is_none() {
                commands.trigger(Command::Answer(Answer::Accept));
                commands.trigger(Request(Command::Save));
            }
            return Ok(());
        }
        (Dialog::Form(form), _) => {
            form.key(&key.chord, &key.text);
            return form.apply(&mut file.document);
        }
        (Dialog::Help, _) if key.command().is_some() => Answer::Cancel,
        (Dialog::Leaving, "K") => Answer::KeepDraft,
        // A Mac's Delete key is Backspace.
        (Dialog::Leaving, _) if key.command() == Some(Command::Clear) => Answer::Discard,
        _ => return Ok(()),
    };
    commands.trigger(Command::Answer(answer));
    Ok(())
}
