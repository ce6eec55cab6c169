//! When the next update comes.
//!
//! A timer sets the pace, unless the display refreshes in step with the game. Then each update waits
//! for the display, and the clock gives way to it, since two clocks would drift past each other.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use super::display::Display;
use crate::{
    shell::pacing::{Pacer, STEP, take_turn},
    view::render::Frame,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(every(STEP)).add_systems(Update, choose_pace.before(take_turn));
}

fn every(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    };
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn choose_pace(
    display: Option<Res<Display>>,
    (mut frame, mut pacer, mut winit): (ResMut<Frame>, ResMut<Pacer>, ResMut<WinitSettings>),
) {
    let moving = frame.count > 0 && !frame.is_still();
    pacer.refresh = display.and_then(|display| display.refresh_in_step()).filter(|_| moving);
    frame.always_present = pacer.refresh.is_some();
    // The timer runs a little ahead of the display, and matters only if that fails to make us wait.
    *winit = every(pacer.refresh.map_or(STEP, |refresh| refresh * 9 / 10));
}
