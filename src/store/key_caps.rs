//! What the player's keys and buttons are called.

use std::collections::BTreeMap;

use bevy::input::{gamepad::GamepadButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};

use super::{Action, Binding, Device, Settings};

/// The keys that have been seen to differ from a US keyboard's.
///
/// No platform-neutral way exists to ask what is on a key, so each is learned as it is pressed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyCaps(BTreeMap<KeyCode, char>);

impl KeyCaps {
    /// The cap to [`learn`](Self::learn) from `key` having typed `text`, if that is news.
    pub fn news(&self, key: KeyCode, text: &str) -> Option<char> {
        let typed: char = text.parse().ok()?;
        let cap = typed.to_uppercase().to_string().parse().ok().filter(|&cap| is_legible(cap));
        let cap = cap.or(is_legible(typed).then_some(typed))?;
        let is_on_number_pad = format!("{key:?}").starts_with("Numpad");
        (!is_on_number_pad && self.name(Binding::Key(key)) != cap.to_string()).then_some(cap)
    }

    /// Remembers what is on a key.
    pub fn learn(&mut self, key: KeyCode, cap: char) {
        self.0.insert(key, cap);
    }

    /// A short name for a binding, in characters that the game's font has.
    pub fn name(&self, binding: Binding) -> String {
        match binding {
            Binding::Key(key) => {
                let cap = self.0.get(&key).filter(|&&cap| is_legible(cap));
                cap.map_or_else(|| key_name(key), char::to_string)
            }
            Binding::Pad(button) => button_name(button),
        }
    }
}

impl Settings {
    /// What to tell a player with this device to press for `action`.
    pub fn prompt(&self, action: Action, device: Device) -> String {
        let name = |binding| self.key_caps.name(binding);
        match (device, action) {
            (Device::Touch, Action::Left) => "←".into(),
            (Device::Touch, Action::Right) => "→".into(),
            (Device::Touch, Action::Up) => "↑".into(),
            (Device::Touch, Action::Down) => "↓".into(),
            (Device::Touch, _) => format!("{action:?}"),
            _ => self.bindings.of(action, device).next().map_or_else(|| "—".into(), name),
        }
    }
}

fn is_legible(cap: char) -> bool {
    matches!(cap, '!'..='~' | '¡'..='ÿ')
}

fn key_name(key: KeyCode) -> String {
    let name = match key {
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowDown => "↓",
        KeyCode::Escape => "Esc",
        KeyCode::ShiftLeft => "Shift",
        KeyCode::ShiftRight => "R Shift",
        KeyCode::ControlLeft => "Ctrl",
        KeyCode::ControlRight => "R Ctrl",
        KeyCode::AltLeft => "Alt",
        KeyCode::AltRight => "R Alt",
        KeyCode::Backquote => "`",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Backslash => "\\",
        KeyCode::Semicolon => ";",
        KeyCode::Quote => "'",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        KeyCode::Unidentified(_) => "?",
        _ => &format!("{key:?}").replace("Key", "").replace("Digit", "").replace("Numpad", "Num "),
    };
    name.into()
}

/// Pads disagree on their letters, so these go by the commonest layout.
fn button_name(button: GamepadButton) -> String {
    let name = match button {
        GamepadButton::South => "(A)",
        GamepadButton::East => "(B)",
        GamepadButton::West => "(X)",
        GamepadButton::North => "(Y)",
        GamepadButton::DPadLeft => "←",
        GamepadButton::DPadRight => "→",
        GamepadButton::DPadUp => "↑",
        GamepadButton::DPadDown => "↓",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "L3",
        GamepadButton::RightThumb => "R3",
        GamepadButton::Other(number) => &format!("Button {number}"),
        _ => &format!("{button:?}"),
    };
    name.into()
}
