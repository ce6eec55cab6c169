//! The time, and the start of a tick.

use super::prelude::*;
use crate::rules::{Angle, Button, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<Pad>()
        .snapshot_resource::<Clock>()
        .snapshot_resource::<Pad>()
        .add_systems(Tick, begin_tick.in_set(TickSystems::Begin));
}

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

fn begin_tick(
    (mut clock, mut pad, mut events): (ResMut<Clock>, ResMut<Pad>, ResMut<GameEvents>),
    rules: Res<Rules>,
) {
    clock.run.count_up();
    clock.life.count_up();
    events.0.clear();
    if rules.assists.always_run {
        pad.held = pad.held.with(Button::Run);
    }
}
