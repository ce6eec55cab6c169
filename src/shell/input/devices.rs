//! Reads Bevy's keyboard and pad events, in the order that they came.

use bevy::{
    input::{
        gamepad::{ButtonSettings, GamepadEvent, GamepadSettings},
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::WindowFocused,
};

use super::{Controls, Interrupted, Source};
use crate::store::{Action, Settings};

/// How far the stick goes to press a direction. The gap to letting go keeps it from chattering.
const STICK_PRESS: f32 = 0.45;
const STICK_RELEASE: f32 = 0.3;
/// The same for a trigger, which Bevy would have pulled three quarters of the way.
const TRIGGER_PRESS: f32 = 0.3;
const TRIGGER_RELEASE: f32 = 0.2;

/// With one of these down, a key does not type what is on its cap.
const MODIFIERS: [KeyCode; 4] =
    [KeyCode::ShiftLeft, KeyCode::ShiftRight, KeyCode::AltLeft, KeyCode::AltRight];

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus: MessageReader<WindowFocused>,
    mut controls: ResMut<Controls>,
    mut settings: ResMut<Settings>,
    mut had_focus: Local<bool>,
) {
    let mut typed = false;
    for event in keys.read().filter(|event| !event.repeat) {
        let (key, down) = (event.key_code, event.state.is_pressed());
        controls.set(Source::Key(key), down, &settings.bindings);
        typed |= down;
        if let Key::Character(text) = &event.logical_key
            && down
            && !MODIFIERS.into_iter().any(|key| controls.is_held(Source::Key(key)))
            && let Some(cap) = settings.key_caps.news(key, text)
        {
            settings.key_caps.learn(key, cap);
        }
    }
    // A new window may say that it has no focus before it has ever had it.
    for event in focus.read() {
        if std::mem::replace(&mut *had_focus, event.focused) && !event.focused {
            controls.interrupt(Interrupted::FocusLost, |source| matches!(source, Source::Key(_)));
        }
    }
    // Only now, since a new window says that it has no focus, and a first key may come with that.
    *had_focus |= typed;
}

pub(super) fn lighten_triggers(
    added: On<Add, GamepadSettings>,
    mut pads: Query<&mut GamepadSettings>,
) -> Result {
    pads.get_mut(added.entity)?.default_button_settings =
        ButtonSettings::new(TRIGGER_PRESS, TRIGGER_RELEASE)?;
    Ok(())
}

pub(super) fn read_pads(
    mut events: MessageReader<GamepadEvent>,
    mut controls: ResMut<Controls>,
    settings: Res<Settings>,
) {
    for event in events.read() {
        match event {
            GamepadEvent::Button(event) => {
                let source = Source::Button(event.entity, event.button);
                controls.set(source, event.state.is_pressed(), &settings.bindings);
            }
            GamepadEvent::Axis(event) => {
                let (less, more) = match event.axis {
                    GamepadAxis::LeftStickX => (Action::Left, Action::Right),
                    GamepadAxis::LeftStickY => (Action::Down, Action::Up),
                    _ => continue,
                };
                for (direction, push) in [(less, -event.value), (more, event.value)] {
                    let source = Source::Stick(event.entity, direction);
                    let enough = if controls.is_held(source) { STICK_RELEASE } else { STICK_PRESS };
                    controls.set(source, push >= enough, &settings.bindings);
                }
            }
            GamepadEvent::Connection(event) if event.disconnected() => {
                controls.interrupt(Interrupted::PadUnplugged, |source| {
                    matches!(source, Source::Button(pad, _) | Source::Stick(pad, _) if pad == event.gamepad)
                });
            }
            GamepadEvent::Connection(_) => {}
        }
    }
}
