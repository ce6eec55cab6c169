//! What the mouse does on the map: how each gesture begins and ends. `drag` has what lies between.
//!
//! A gesture edits the document's open step as it goes, so its preview is the real thing.

use bevy::prelude::*;

use super::{
    brush::Brush,
    camera::EditorCamera,
    command::{Command, Request},
    document::{Block, Clip, Document, LevelFile, Refusal},
    drag::{Painted, paint},
    init_per_level,
    input::Held,
    selection::Selection,
    status::{Status, report},
    tools::{TakeBrush, Tool, Tools},
};
use crate::{level::Cell, rules::Pixel};

pub(super) fn plugin(app: &mut App) {
    init_per_level::<ActiveGesture>(app)
        .add_observer(interrupt)
        .add_observer(press)
        .add_observer(use_tool.pipe(report))
        .add_observer(release.pipe(report));
}

/// A button has gone down on the map.
#[derive(Event)]
pub(super) struct Press(pub MouseButton);

#[derive(Event)]
pub(super) struct Release;

#[derive(Event, Clone, Copy)]
struct UseTool {
    at: Cell,
    erases: bool,
}

#[derive(Resource, Default)]
pub(super) struct ActiveGesture(pub Option<Gesture>);

/// Each holds in `at` the cell that it has got to.
#[derive(Clone, Debug)]
pub(super) enum Gesture {
    Stroke {
        brush: Brush,
        at: Cell,
    },
    /// One thing, which follows the mouse until it is let go.
    Carry {
        brush: Brush,
        at: Cell,
    },
    Box {
        brush: Brush,
        from: Cell,
        at: Cell,
    },
    Select {
        from: Cell,
    },
    Move {
        block: Block,
        clip: Clip,
        from: Cell,
        at: Cell,
    },
    /// A copy, which follows the mouse until it is clicked down.
    Paste {
        clip: Clip,
        at: Option<Cell>,
    },
    /// `side` is the way that the edge or corner lies from the map.
    Resize {
        side: Pixel,
        from: Cell,
        block: Block,
    },
    Pan {
        from: Pixel,
    },
    Scroll,
}

impl Gesture {
    /// Whether it scrolls the view when it gets to the edge.
    pub fn scrolls(&self) -> bool {
        !matches!(self, Self::Paste { .. } | Self::Pan { .. } | Self::Scroll)
    }
}

/// Ends the gesture, if the command can't go on beside it, and passes the command on.
fn interrupt(
    request: On<Request>,
    mut gesture: ResMut<ActiveGesture>,
    mut file: ResMut<LevelFile>,
    mut selection: ResMut<Selection>,
    mut commands: Commands,
) {
    use Command::*;
    match (request.0, &mut gesture.0) {
        (_, None) => gesture.0 = (request.0 == Scroll).then_some(Gesture::Scroll),
        (Mirror, Some(Gesture::Paste { clip, at })) => {
            clip.mirror();
            return *at = None;
        }
        (Zoom(_) | Grid | GoToStart | GoToGoal, _) => {}
        (Leave | Undo, Some(_)) | (_, Some(Gesture::Paste { .. })) => {
            file.document.cancel();
            (gesture.0, selection.0) = (None, None);
            if let Leave | Undo = request.0 {
                return;
            }
        }
        _ => {
            gesture.0 = None;
            file.document.commit();
        }
    }
    commands.trigger(request.0);
}

fn press(
    press: On<Press>,
    mut gesture: ResMut<ActiveGesture>,
    mut file: ResMut<LevelFile>,
    mut status: ResMut<Status>,
    (camera, held): (Res<EditorCamera>, Res<Held>),
    mut commands: Commands,
) {
    use MouseButton::*;
    let Some(pointer) = held.pointer else { return };
    let (at, map) = (camera.cell_at(pointer), file.document.map());
    status.0.take_if(|message| !message.is_error && gesture.0.is_none());
    match (&gesture.0, press.0, camera.grip(map, &held)) {
        (Some(Gesture::Paste { .. }), Right, _) => commands.trigger(Request(Command::Undo)),
        (Some(Gesture::Paste { .. }), Left, _) => {
            gesture.0 = None;
            file.document.commit();
            commands.write_message(Painted);
        }
        (Some(_), ..) => {}
        _ if press.0 == Middle || held.space => gesture.0 = Some(Gesture::Pan { from: pointer }),
        (_, Left, Some(side)) => gesture.0 = Some(Gesture::Resize { side, from: at, block: map }),
        (_, Left | Right, _) => commands.trigger(UseTool { at, erases: press.0 == Right }),
        _ => {}
    }
}

fn use_tool(
    event: On<UseTool>,
    mut gesture: ResMut<ActiveGesture>,
    mut file: ResMut<LevelFile>,
    mut selection: ResMut<Selection>,
    (tools, held): (Res<Tools>, Res<Held>),
    mut commands: Commands,
) -> Result<(), Refusal> {
    let (UseTool { mut at, erases }, document) = (*event, &mut file.document);
    let brush = if erases || tools.tool == Tool::Erase { &Brush::AIR } else { &tools.brush };
    match tools.tool {
        tool if !erases && (tool == Tool::Pick || held.control) => {
            commands.trigger(TakeBrush(document.brush_at(at)));
        }
        Tool::Select if !erases => gesture.0 = Some(take_hold(document, &mut selection, at)),
        Tool::Fill if document.map().contains(at) => {
            document.step(|draft| brush.settle(draft).map(|glyph| draft.flood(at, glyph)))?;
            commands.write_message(Painted);
        }
        tool => {
            gesture.0 = Some(if tool == Tool::Box || held.shift || brush.is_ramp() {
                Gesture::Box { brush: brush.clone(), from: at, at }
            } else if brush.paints_strokes(document.legend()) {
                Gesture::Stroke { brush: brush.clone(), at }
            } else {
                let cursor = at;
                at = document.resting_place(brush, at);
                Gesture::Carry { brush: brush.clone(), at: cursor }
            });
            selection.0 = None;
            paint(document, brush, at, at, &mut commands)?;
        }
    }
    Ok(())
}

/// Starts to move the selection or a thing, or else to select.
fn take_hold(document: &Document, selection: &mut Selection, at: Cell) -> Gesture {
    let thing = document.thing_near(at).map(|cell| Block::between(cell, cell));
    selection.0 = selection.0.filter(|block| block.contains(at)).or(thing);
    match selection.0 {
        Some(block) => Gesture::Move { block, clip: document.copy(block), from: at, at },
        None => Gesture::Select { from: at },
    }
}

fn release(
    _: On<Release>,
    mut gesture: ResMut<ActiveGesture>,
    mut file: ResMut<LevelFile>,
    mut commands: Commands,
) -> Result<(), Refusal> {
    let Some(gesture) = gesture.0.take_if(|it| !matches!(it, Gesture::Paste { .. })) else {
        return Ok(());
    };
    let document = &mut file.document;
    let changed = document.is_mid_step();
    document.commit();
    match gesture {
        Gesture::Resize { block, .. } => document.step(|draft| draft.resize(block))?,
        // A click on a thing asks about it, and so does a sign with nothing on it yet.
        Gesture::Move { block, from, at, .. } if from == at && block.first == block.last => {
            commands.trigger(Command::FieldsAt(block.first));
        }
        Gesture::Carry { brush, at } if !changed || brush.is_blank() => {
            commands.trigger(Command::FieldsAt(document.resting_place(&brush, at)));
        }
        _ => {}
    }
    Ok(())
}
