//! Sends each input to the dialog, the button or the map that it is meant for.

use bevy::prelude::*;

use super::{
    EditorSystems,
    camera::EditorCamera,
    command::{Answer, Command, Request},
    dialog::{DialogKey, OpenDialog},
    drag::Drag,
    gesture::{ActiveGesture, Gesture, Press, Release},
    input::{Held, Inputs, KeyPress},
    target::MapView,
    tools::{TakeBrush, Tool},
};
use crate::{
    rules::Pixel,
    shell::{
        Step,
        widgets::{NOTCH, PointerEvent, Widgets},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, trigger_inputs.in_set(EditorSystems::Input))
        .add_observer(route_key)
        .add_observer(route_button)
        .add_observer(route_scroll);
}

/// Each input has had all its effects before the next, however many come in one step.
fn trigger_inputs(mut inputs: ResMut<Inputs>, mut commands: Commands) {
    for (input, held) in inputs.take() {
        commands.insert_resource(held);
        input.trigger(&mut commands);
    }
    commands.insert_resource(inputs.held());
}

fn route_key(
    key: On<KeyPress>,
    dialog: Res<OpenDialog>,
    gesture: Res<ActiveGesture>,
    view: MapView,
    mut commands: Commands,
) {
    commands.trigger(Drag);
    match (key.command(), view.cursor_on_map()) {
        _ if dialog.0.is_some() => commands.trigger(DialogKey(key.clone())),
        // The key acts on what is under the cursor, which its button can't.
        (Some(Command::Use(Tool::Pick)), Some(cell)) if gesture.0.is_none() => {
            commands.trigger(TakeBrush(view.document().brush_at(cell)));
        }
        (Some(command), _) => commands.trigger(Request(command)),
        (None, _) => {}
    }
}

fn route_button(
    event: On<PointerEvent>,
    (widgets, held): (Res<Widgets<Command>>, Res<Held>),
    (dialog, gesture): (Res<OpenDialog>, Res<ActiveGesture>),
    mut commands: Commands,
) {
    // Only a stroke cares which way the mouse came. Redoing a large box for each move would lag.
    if *event != PointerEvent::Moved || matches!(gesture.0, Some(Gesture::Stroke { .. })) {
        commands.trigger(Drag);
    }
    let button = match *event {
        PointerEvent::Pressed(button) => button,
        PointerEvent::Released => return commands.trigger(Release),
        _ => return,
    };
    match (widgets.under(held.pointer).map(|widget| widget.action), button) {
        (Some(Some(answer @ Command::Answer(_))), MouseButton::Left) => commands.trigger(answer),
        _ if dialog.0.is_some() => {}
        (None, _) => commands.trigger(Press(button)),
        (Some(Some(command)), MouseButton::Left) => commands.trigger(Request(command)),
        (Some(Some(command @ Command::Brush(_))), MouseButton::Right) => {
            commands.trigger(Request(command));
            commands.trigger(Command::Fields);
        }
        _ => {}
    }
}

fn route_scroll(
    event: On<PointerEvent>,
    (widgets, held): (Res<Widgets<Command>>, Res<Held>),
    dialog: Res<OpenDialog>,
    mut camera: ResMut<EditorCamera>,
    mut commands: Commands,
) {
    let Some(pointer) = held.pointer else { return };
    match *event {
        PointerEvent::Scrolled { notches, .. } if dialog.0.is_some() => {
            if let Some(Command::Answer(Answer::Focus(row) | Answer::Adjust(row, _))) =
                widgets.action_at(held.pointer).filter(|_| notches != 0)
            {
                commands.trigger(Command::Answer(Answer::Adjust(row, notches)));
            }
        }
        PointerEvent::Scrolled { notches, .. } if pointer.x < camera.room.min.x => {
            commands.trigger(Command::ScrollPalette(-notches));
        }
        PointerEvent::Scrolled { swipe: Some(by), .. } if !held.control => {
            camera.pan(Pixel::default() - by);
        }
        PointerEvent::Scrolled { notches, .. } if held.shift => {
            camera.pan(Pixel::new(-notches * NOTCH, 0));
        }
        PointerEvent::Scrolled { notches: steps, .. } | PointerEvent::Pinched(steps)
            if dialog.0.is_none() =>
        {
            camera.zoom_by(steps.signum(), pointer);
        }
        _ => {}
    }
}
