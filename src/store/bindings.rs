//! Which keys and pad buttons do what.

use std::collections::BTreeMap;

use bevy::input::{gamepad::GamepadButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};

use crate::rules::{Button, Buttons};

/// Something that the player can put on a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Shoot,
    Run,
    Roll,
    Aim,
    Pause,
    Retry,
}

impl Action {
    pub const ALL: [Self; 11] = {
        use Action::*;
        [Left, Right, Up, Down, Jump, Shoot, Run, Roll, Aim, Pause, Retry]
    };

    /// The game's buttons that the action holds down.
    pub fn buttons(self) -> Buttons {
        let buttons: &[Button] = match self {
            Self::Left => &[Button::Left],
            Self::Right => &[Button::Right],
            Self::Up => &[Button::Up],
            Self::Down => &[Button::Down],
            Self::Jump => &[Button::Jump],
            // With Run here too, three buttons play the whole game.
            Self::Shoot => &[Button::Shoot, Button::Run],
            Self::Run => &[Button::Run],
            Self::Roll => &[Button::Roll],
            Self::Aim => &[Button::Aim, Button::Shoot],
            Self::Pause | Self::Retry => &[],
        };
        buttons.iter().copied().collect()
    }

    fn default_bindings(self) -> Vec<Binding> {
        use {GamepadButton as Pad, KeyCode::*};
        let (keys, pad): (&[KeyCode], _) = match self {
            Self::Left => (&[ArrowLeft, KeyA], Pad::DPadLeft),
            Self::Right => (&[ArrowRight, KeyD], Pad::DPadRight),
            Self::Up => (&[ArrowUp, KeyW], Pad::DPadUp),
            Self::Down => (&[ArrowDown, KeyS], Pad::DPadDown),
            Self::Jump => (&[KeyZ, Space, KeyK], Pad::South),
            Self::Shoot => (&[KeyX, KeyJ], Pad::West),
            Self::Run => (&[ShiftLeft, ShiftRight], Pad::RightTrigger2),
            Self::Roll => (&[KeyC, KeyL], Pad::East),
            Self::Aim => (&[KeyV, KeyI], Pad::RightTrigger),
            Self::Pause => (&[Escape], Pad::Start),
            Self::Retry => (&[KeyR], Pad::Select),
        };
        keys.iter().copied().map(Binding::Key).chain([Binding::Pad(pad)]).collect()
    }
}

/// What the player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    /// The page's buttons, one for each action and named after it. They have no bindings.
    Touch,
}

/// A key, by its position, or a button of any pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Binding {
    Key(KeyCode),
    Pad(GamepadButton),
}

impl Binding {
    /// What the binding is on.
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }
}

type Table = BTreeMap<Action, Vec<Binding>>;

/// Each action's bindings. Of those on one device, the first is the one that menus and signs show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Table", into = "Table")]
pub struct Bindings([Vec<Binding>; Action::ALL.len()]);

impl Bindings {
    /// An action's bindings on one device.
    pub fn of(&self, action: Action, device: Device) -> impl Iterator<Item = Binding> {
        self.0[action as usize].iter().copied().filter(move |binding| binding.device() == device)
    }

    /// What a binding does.
    pub fn action(&self, binding: Binding) -> Option<Action> {
        Action::ALL.into_iter().find(|&action| self.0[action as usize].contains(&binding))
    }

    /// Puts `new` in the place of an action's first binding on that device.
    ///
    /// If `new` was in use, the two trade places, so that no action is ever left with nothing.
    pub fn rebind(&mut self, action: Action, new: Binding) {
        let old = self.of(action, new.device()).next();
        for bindings in &mut self.0 {
            let traded = |&binding: &Binding| match binding {
                _ if binding == new => old,
                _ if Some(binding) == old => Some(new),
                _ => Some(binding),
            };
            *bindings = bindings.iter().filter_map(traded).collect();
        }
        if old.is_none() {
            self.0[action as usize].push(new);
        }
    }

    /// Gives an action those of `wanted` that aren't in use.
    fn add_free(&mut self, action: Action, wanted: Vec<Binding>) {
        for binding in wanted {
            if self.action(binding).is_none() {
                self.0[action as usize].push(binding);
            }
        }
    }

    /// Puts one device's bindings back to the defaults.
    pub fn reset(&mut self, device: Device) {
        let defaults = Self::default();
        for (action, bindings) in Action::ALL.into_iter().zip(&mut self.0) {
            bindings.retain(|binding| binding.device() != device);
            bindings.extend(defaults.of(action, device));
            bindings.sort_by_key(|binding| binding.device() == Device::Pad);
        }
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Table::new().into()
    }
}

/// A binding given twice goes to its first action. An action left with none gets its free defaults.
impl From<Table> for Bindings {
    fn from(table: Table) -> Self {
        let mut bindings = Self(Default::default());
        for (action, list) in table {
            bindings.add_free(action, list);
        }
        for action in Action::ALL {
            if bindings.0[action as usize].is_empty() {
                bindings.add_free(action, action.default_bindings());
            }
        }
        bindings
    }
}

impl From<Bindings> for Table {
    fn from(bindings: Bindings) -> Self {
        Action::ALL.into_iter().zip(bindings.0).collect()
    }
}
