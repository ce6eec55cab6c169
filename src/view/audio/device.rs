//! Keeps the sound on whatever output device there is.
//!
//! `bevy_seedling` moves to the next device when one goes, but panics if there is none, and never
//! looks again. Here the game is silent instead, until one is plugged in.

use std::{num::NonZeroU32, time::Duration};

use bevy::{
    ecs::error::{ErrorContext, FallbackErrorHandler, match_severity},
    prelude::*,
    time::common_conditions::on_real_timer,
};
use bevy_seedling::{
    context::{AudioContextConfig, SampleRate},
    firewheel::cpal::cpal::{default_host, traits::*},
    platform::{
        RestartAudioStream,
        cpal::{CpalConfig, CpalOutputConfig, CpalPlatformPlugin, StartStreamError},
        initialize_stream,
    },
    prelude::*,
};

use super::speaker::SpeakerSystems;
use crate::platform::IS_BROWSER;

/// 10 ms at 48 kHz. Two are queued, and the limiter adds 3 ms. A browser mixes between frames, so it
/// needs blocks that outlast a slow one.
const BLOCK_FRAMES: u32 = if IS_BROWSER { 2048 } else { 480 };
/// The files' own sample rate.
pub const FILE_RATE: NonZeroU32 = NonZeroU32::new(48_000).unwrap();
const CHECK_EVERY: Duration = Duration::from_millis(if IS_BROWSER { 200 } else { 1000 });
/// Messages for the mixer pile up while it isn't running, and a restart panics if they overflow.
/// So there is room for many, and a device that is there but won't play is given up on.
const MESSAGE_CAPACITY: u32 = 2048;
const MOST_TRIES: u32 = 60;

pub fn plugin(app: &mut App) {
    let output = CpalOutputConfig {
        desired_block_frames: Some(BLOCK_FRAMES),
        desired_sample_rate: IS_BROWSER.then_some(FILE_RATE.get()),
        ..default()
    };
    let mixer = FirewheelConfig { channel_capacity: MESSAGE_CAPACITY, ..default() };
    app.insert_resource(AudioStreamConfig(CpalConfig { output, input: None }))
        .insert_resource(AudioContextConfig(mixer))
        .insert_resource(FallbackErrorHandler(survive_without_device))
        .init_resource::<Device>()
        .add_plugins(CpalPlatformPlugin)
        // Sounds that were started with no device would all come out at once on the next.
        .configure_sets(PostUpdate, SpeakerSystems.run_if(|device: Res<Device>| !device.is_silent))
        .add_systems(
            PostStartup,
            start_silent
                .after(SeedlingStartupSystems::StreamInitialization)
                .run_if(not(resource_exists::<SampleRate>)),
        )
        .add_systems(Update, check.run_if(on_real_timer(CHECK_EVERY)));
}

#[derive(Resource, Default)]
struct Device {
    /// How many samples had been mixed at the last check.
    heartbeat: i64,
    is_silent: bool,
    tries: u32,
}

fn survive_without_device(error: BevyError, context: ErrorContext) {
    match error.downcast_ref::<StartStreamError>() {
        Some(cause) => warn_once!("There is no sound until a device is plugged in. {cause}"),
        None => match_severity(error, context),
    }
}

/// Sets up all that a later restart expects of the first start.
fn start_silent(commands: Commands, mut device: ResMut<Device>) {
    device.is_silent = true;
    initialize_stream(SampleRate::new(FILE_RATE), commands);
}

fn check(mut commands: Commands, mut device: ResMut<Device>, mut context: ResMut<AudioContext>) {
    let heartbeat = context.with(|context| context.heartbeat());
    if heartbeat != device.heartbeat {
        *device = Device { heartbeat, ..default() };
        return;
    }
    device.is_silent = true;
    // A browser holds the stream until the page is touched, and follows the devices itself.
    if !IS_BROWSER && device.tries < MOST_TRIES && context.with(|_| is_plugged_in()) {
        device.tries += 1;
        commands.trigger(RestartAudioStream);
    }
}

fn is_plugged_in() -> bool {
    default_host().default_output_device().is_some_and(|it| it.default_output_config().is_ok())
}
