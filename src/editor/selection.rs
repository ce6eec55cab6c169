//! The selection and the clipboard.

use bevy::prelude::*;

use super::{
    EditorSystems,
    brush::Brush,
    camera::Shifted,
    command::{CONTROL, Command},
    document::{Block, Clip, LevelFile, Refusal},
    gesture::{ActiveGesture, Gesture},
    init_per_level,
    status::{Say, report},
};
use crate::shell::Step;

pub(super) fn plugin(app: &mut App) {
    init_per_level::<Clipboard>(app);
    init_per_level::<Selection>(app)
        .add_observer(obey.pipe(report))
        .add_observer(|_: On<Shifted>, mut selection: ResMut<Selection>| selection.0 = None)
        .add_systems(Step, keep_on_map.in_set(EditorSystems::Follow));
}

#[derive(Resource, Default)]
pub(super) struct Selection(pub Option<Block>);

#[derive(Resource, Default)]
pub(super) struct Clipboard(pub Option<Clip>);

fn obey(
    command: On<Command>,
    mut selection: ResMut<Selection>,
    mut clipboard: ResMut<Clipboard>,
    mut file: ResMut<LevelFile>,
    mut gesture: ResMut<ActiveGesture>,
    mut commands: Commands,
) -> Result<(), Refusal> {
    use Command::{Clear, Copy, Cut, Mirror, Paste, Redo, SelectAll, Undo};
    let (document, chosen) = (&mut file.document, selection.0);
    let selected = || chosen.ok_or(Refusal("Select something first: press V, and drag.".into()));
    if let Cut | Copy = *command {
        let block = selected()?;
        clipboard.0 = Some(document.copy(block).without_start());
        let (width, height) = (block.width(), block.height());
        commands.trigger(Say::info(format!("Copied {width} × {height}. {CONTROL}+V pastes it.")));
    }
    match *command {
        SelectAll => selection.0 = Some(document.map()),
        Undo | Redo => selection.0 = None,
        Cut | Clear => document.step(|draft| Brush::AIR.paint(draft, selected()?.cells()))?,
        Mirror => document.step(|draft| draft.mirror(selected()?))?,
        Paste => {
            let clip = clipboard.0.clone().ok_or(Refusal("Nothing has been copied yet.".into()))?;
            gesture.0 = Some(Gesture::Paste { clip, at: None });
        }
        _ => {}
    }
    Ok(())
}

fn keep_on_map(mut selection: ResMut<Selection>, file: Res<LevelFile>) {
    selection.0 = selection.0.and_then(|block| file.document.map().overlap(block));
}
