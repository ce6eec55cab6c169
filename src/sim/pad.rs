//! The buttons, as one tick sees them.

use bevy::ecs::prelude::*;

use crate::rules::Buttons;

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
