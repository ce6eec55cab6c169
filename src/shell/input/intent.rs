//! What keys and pads mean in a menu.

use bevy::prelude::{GamepadButton, KeyCode};

use crate::{
    rules::Ticks,
    store::{Action, Binding},
};

const FIRST_REPEAT: Ticks = Ticks(20);
const REPEAT_EVERY: Ticks = Ticks(5);

/// A request to a menu. The four directions repeat while they are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Retry,
    /// Flips what is selected between Normal and Ice.
    Switch,
}

impl Intent {
    /// These work whatever has been rebound, so that nobody is ever locked out of the menus.
    pub(in crate::shell) fn fixed(binding: Binding) -> Option<Self> {
        use {Binding::*, GamepadButton::*, KeyCode::*};
        match binding {
            Key(ArrowUp) | Pad(DPadUp) => Some(Self::Up),
            Key(ArrowDown) | Pad(DPadDown) => Some(Self::Down),
            Key(ArrowLeft) | Pad(DPadLeft) => Some(Self::Left),
            Key(ArrowRight) | Pad(DPadRight) => Some(Self::Right),
            Key(Enter | NumpadEnter) | Pad(South) => Some(Self::Confirm),
            Key(Escape | Backspace) | Pad(East) => Some(Self::Back),
            _ => None,
        }
    }

    /// The keys that play the game work the menus too.
    pub(in crate::shell) fn of_action(action: Action) -> Option<Self> {
        match action {
            Action::Up => Some(Self::Up),
            Action::Down => Some(Self::Down),
            Action::Left => Some(Self::Left),
            Action::Right => Some(Self::Right),
            Action::Jump => Some(Self::Confirm),
            Action::Shoot => Some(Self::Back),
            Action::Pause => Some(Self::Pause),
            Action::Retry => Some(Self::Retry),
            Action::Run => Some(Self::Switch),
            Action::Roll | Action::Aim => None,
        }
    }

    pub(super) fn direction(self) -> Option<Self> {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right).then_some(self)
    }
}

/// Counts how long a direction has been held.
#[derive(Default)]
pub(super) struct Repeat(Ticks);

impl Repeat {
    pub fn restart(&mut self) {
        self.0 = Ticks::ZERO;
    }

    /// Gives `held` back on the steps when it repeats.
    pub fn step(&mut self, held: Option<Intent>) -> Option<Intent> {
        let overdue = self.0.0.checked_sub(FIRST_REPEAT.0);
        self.0.count_up();
        held.filter(|_| overdue.is_some_and(|ticks| ticks.is_multiple_of(REPEAT_EVERY.0)))
    }
}
