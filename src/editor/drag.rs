//! What each gesture does as the mouse moves.

use std::mem::replace;

use bevy::prelude::*;

use super::{
    EditorSystems,
    brush::Brush,
    camera::EditorCamera,
    document::{Block, Document, LevelFile, Refusal, stroke},
    gesture::{ActiveGesture, Gesture},
    input::Held,
    selection::Selection,
    status::report,
    target::stretched,
    ui,
};
use crate::{
    level::Cell,
    shell::Step,
    view::{Sound, sounds},
};

pub(super) fn plugin(app: &mut App) {
    let follow_camera = |mut commands: Commands| commands.trigger(Drag);
    let click = |mut sounds: MessageWriter<Sound>| _ = sounds.write(sounds::PAINT);
    app.add_message::<Painted>().add_observer(drag.pipe(report)).add_systems(
        Step,
        (follow_camera, click.run_if(on_message::<Painted>)).chain().in_set(EditorSystems::Drag),
    );
}

/// Brings the gesture up to where the mouse is now.
#[derive(Event)]
pub(super) struct Drag;

/// Cells have been painted. However many of these a step has, it makes one sound.
#[derive(Message)]
pub(super) struct Painted;

fn drag(
    _: On<Drag>,
    mut gesture: ResMut<ActiveGesture>,
    mut file: ResMut<LevelFile>,
    mut selection: ResMut<Selection>,
    mut camera: ResMut<EditorCamera>,
    held: Res<Held>,
    mut commands: Commands,
) -> Result<(), Refusal> {
    let (Some(pointer), Some(gesture)) = (held.pointer, &mut gesture.0) else { return Ok(()) };
    let document = &mut file.document;
    let (to, map) = (camera.cell_at(pointer), document.map());
    match gesture {
        Gesture::Stroke { at, .. }
        | Gesture::Carry { at, .. }
        | Gesture::Box { at, .. }
        | Gesture::Move { at, .. }
            if *at == to => {}
        Gesture::Stroke { brush, at } => {
            paint(document, brush, replace(at, to), to, &mut commands)?
        }
        Gesture::Carry { brush, at } => {
            *at = to;
            document.cancel();
            let place = document.resting_place(brush, to);
            paint(document, brush, place, place, &mut commands)?;
        }
        Gesture::Box { brush, from, at } => {
            *at = to;
            document.cancel();
            if let Some(block) = map.overlap(Block::between(*from, to)) {
                document.edit(|draft| brush.paint_block(draft, block))?;
            }
        }
        Gesture::Select { from } => {
            selection.0 = map.overlap(Block::between(*from, to)).filter(|_| *from != to);
        }
        Gesture::Move { block, clip, from, at } => {
            *at = to;
            // All of it stays on the map.
            let room =
                Block { last: map.last.offset(1 - block.width(), 1 - block.height()), ..map };
            let corner = room.nearest(block.first + (to - *from));
            document.cancel();
            selection.0 = Some(clip.at(corner));
            if corner != block.first {
                document.edit(|draft| {
                    Brush::AIR.paint(draft, block.cells()).and_then(|()| draft.paste(clip, corner))
                })?;
            }
        }
        Gesture::Paste { clip, at } => {
            let size = clip.at(to);
            let corner =
                camera.cursor(&held).map(|it| it.offset(-size.width() / 2, -size.height() / 2));
            if replace(at, corner) != corner {
                document.cancel();
                selection.0 = corner.and_then(|corner| map.overlap(clip.at(corner)));
                document.edit(|draft| corner.map_or(Ok(()), |corner| draft.paste(clip, corner)))?;
            }
        }
        Gesture::Resize { side, from, block } => *block = stretched(map, *side, to - *from),
        Gesture::Pan { from } => camera.pan(replace(from, pointer) - pointer),
        Gesture::Scroll => {
            let bar = ui::scroll_bar(camera.room);
            let along = i64::from(pointer.x - bar.min.x) * i64::from(map.area().max.x);
            camera.centre.x = (along / i64::from(bar.size().x)) as i32;
        }
    }
    Ok(())
}

pub(super) fn paint(
    document: &mut Document,
    brush: &Brush,
    from: Cell,
    to: Cell,
    commands: &mut Commands,
) -> Result<(), Refusal> {
    let before = document.revision();
    document.edit(|draft| brush.paint(draft, stroke(from, to)))?;
    if document.revision() != before {
        commands.write_message(Painted);
    }
    Ok(())
}
