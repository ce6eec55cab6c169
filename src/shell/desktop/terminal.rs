//! What the game prints while its window is open: warnings only, a plain line for each.

use std::io;

use bevy::{
    log::{Level, LogPlugin, tracing_subscriber::fmt},
    prelude::*,
};

use crate::shell::Notices;

/// These warn of things that the player can do nothing about.
const HUSHED: &str = "wgpu_hal=off,gilrs=off,winit=error,bevy_winit::winit_windows=error,\
    bevy_seedling::platform=off,firewheel_cpal=off";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(LogPlugin {
        level: Level::WARN,
        filter: HUSHED.into(),
        fmt_layer: |_| {
            let plain = fmt::layer().without_time().with_level(false).with_target(false);
            // Reporting that the terminal has gone would panic.
            Some(Box::new(plain.log_internal_errors(false).with_writer(io::stderr)))
        },
        ..default()
    });
    // The saves were loaded before there was a log to tell.
    app.world().resource::<Notices>().0.iter().for_each(|notice| warn!("{notice}"));
    #[cfg(target_os = "linux")]
    app.add_systems(Startup, alsa::hush);
}

/// With no sound card, ALSA prints eight lines about its own insides each time that it is asked.
#[cfg(target_os = "linux")]
mod alsa {
    use std::ffi::{c_char, c_int, c_void};

    use bevy::prelude::ResMut;
    use bevy_seedling::context::AudioContext;

    type Text = *const c_char;
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);

    unsafe extern "C" {
        // SAFETY: it only keeps the pointer, for this thread. `cpal` links the library.
        safe fn snd_lib_error_set_local(handler: Handler) -> Option<Handler>;
    }

    /// Devices are opened on the thread that holds the audio context.
    pub fn hush(mut context: ResMut<AudioContext>) {
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
        context.with(|_| _ = snd_lib_error_set_local(ignore));
    }
}
