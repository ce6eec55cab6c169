//! The time.

use bevy::ecs::prelude::*;

use crate::rules::{Angle, Ticks};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Since the run began.
    pub run: Ticks,
    /// Since the hero last appeared. Whatever moves in a cycle keeps this time, so that every try
    /// from a checkpoint meets it at the same moment.
    pub life: Ticks,
}

impl Clock {
    /// How far round a cycle is that takes `period` and began `phase` degrees in.
    pub fn cycle(self, period: Ticks, phase: u8) -> Angle {
        Angle::of_turn(self.life.0, period.0) + Angle::from_degrees(phase)
    }
}

pub(super) fn advance(mut clock: ResMut<Clock>) {
    clock.run.count_up();
    clock.life.count_up();
}
