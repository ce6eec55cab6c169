//! The buttons, as one tick sees them.

use bevy::ecs::prelude::*;

use super::Rules;
use crate::rules::{Button, Buttons};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    pub held: Buttons,
    /// Held on this tick, but not on the one before.
    pub pressed: Buttons,
}

impl Pad {
    pub(super) fn feed(&mut self, held: Buttons) {
        *self = Self { held, pressed: held - self.held };
    }
}

pub(super) fn assist(mut pad: ResMut<Pad>, rules: Res<Rules>) {
    if rules.assists.always_run {
        pad.held = pad.held.with(Button::Run);
    }
}
