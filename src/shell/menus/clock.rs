//! The time that menus move by. It stops for an idle player, since a still picture costs nothing.

use bevy::prelude::*;

use super::mouse::Mouse;
use crate::{
    rules::Ticks,
    shell::{Screen, Step, StepSystems, input::Controls},
};

const RESTS_AFTER: Ticks = Ticks(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_systems(Step, advance.after(StepSystems::Input).before(StepSystems::Logic))
        .add_systems(Step, restart.after(StepSystems::React));
}

#[derive(Resource, Default)]
pub(super) struct Clock {
    /// How long this screen has been up.
    pub age: Ticks,
    /// What looping animations go by.
    pub lively: Ticks,
    idle: Ticks,
}

impl Clock {
    /// What is left of `distance` for something that takes `time` to arrive, slowing as it does.
    pub fn arriving(&self, distance: i32, time: Ticks) -> i32 {
        distance * (time - self.age).0.pow(2) as i32 / time.0.pow(2) as i32
    }
}

fn advance(
    mut clock: ResMut<Clock>,
    controls: Res<Controls>,
    mouse: Res<Mouse>,
    screen: Res<State<Screen>>,
) {
    let never_rests = matches!(screen.get(), Screen::Title | Screen::Opening | Screen::Ending);
    if never_rests
        || mouse.click.is_some()
        || !controls.pressed().is_empty()
        || controls.buttons() != default()
    {
        clock.idle = Ticks::ZERO;
    }
    clock.age.count_up();
    clock.idle.count_up();
    if clock.idle < RESTS_AFTER {
        clock.lively.count_up();
    }
}

/// Starts the next screen at the age of zero.
fn restart(mut clock: ResMut<Clock>, next: Res<NextState<Screen>>) {
    if !matches!(*next, NextState::Unchanged) {
        (clock.age, clock.idle) = default();
    }
}
