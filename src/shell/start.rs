//! The parts of the running game that a desktop and a browser share.

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{InstanceFlags, MemoryHints, WgpuSettings},
    },
};

use super::{pacing, trials};
use crate::{store::Folders, view};

/// Bevy's own plugins, but for the log.
pub fn engine(window: Window) -> PluginGroupBuilder {
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.compute.max_threads = 1;
    // Or else decoding a tune would hold up art and saves.
    task_pool_options.io.min_threads = 2;
    let gpu = WgpuSettings {
        instance_flags: InstanceFlags::empty().with_env(),
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(ImagePlugin::default_nearest())
        .set(RenderPlugin {
            render_creation: gpu.into(),
            // Or else a first frame would lack whatever its shaders were not ready for.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<LogPlugin>()
}

/// Adds the game, with its picture, sound and pace, to an app that has the [`engine`].
pub fn assemble(app: &mut App, folders: Folders) {
    super::add_game(app, folders);
    app.add_plugins((
        view::render::plugin,
        view::audio::speaker::plugin,
        view::audio::device::plugin,
        pacing::plugin,
        trials::par_job::plugin,
    ));
}
