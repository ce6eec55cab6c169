//! Builds the app that has a window.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    asset::AssetMetaCheck,
    ecs::schedule::SingleThreadedExecutor,
    log::LogPlugin,
    platform::time::Instant,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{InstanceFlags, MemoryHints, WgpuSettings},
    },
};

use super::{display, pacing, stats, terminal, window};
use crate::{store::Folders, view};

/// Why the window could not be opened. Each is one sentence for the player.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "no window can be opened: run the game on a desktop that has X11 or XWayland and its \
         libraries (on Debian, install libxcursor1, libxi6 and libxkbcommon-x11-0)"
    )]
    NoDisplay,
    #[error(
        "no graphics driver was found: install one for Vulkan, Metal or DirectX 12 (on Debian, \
         install libvulkan1 and mesa-vulkan-drivers)"
    )]
    NoGpu,
    #[error("there is no home folder to keep saves in: set HOME")]
    NoHome,
}

/// An app with a window, sound, input, saves and the view, and nothing to show yet.
///
/// Add systems to [`Step`](super::Step) and [`Paint`](view::Paint), then run it.
pub fn app() -> Result<App, StartError> {
    let launched = Instant::now();
    let folders = Folders::of_user().ok_or(StartError::NoHome)?;
    let mut app = App::new();
    app.add_plugins(view::assets::plugin);
    add_engine(&mut app)?;
    super::add_game(&mut app, folders);
    app.add_plugins((
        terminal::plugin,
        display::plugin,
        window::plugin,
        view::render::plugin,
        view::audio::speaker::plugin,
        view::audio::device::plugin,
        pacing::plugin,
        super::trials::par_job::plugin,
        stats::plugin(launched),
    ));
    // Every system here is over sooner than another thread could be woken for it.
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    Ok(app)
}

/// Bevy panics if there is no display or no GPU, and offers no way to ask first.
fn add_engine(app: &mut App) -> Result<(), StartError> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine())));
    panic::set_hook(hook);
    outcome.map_err(|_| match app.is_plugin_added::<RenderPlugin>() {
        true => StartError::NoGpu,
        false => StartError::NoDisplay,
    })
}

fn engine() -> PluginGroupBuilder {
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
        .set(WindowPlugin { primary_window: Some(window::primary()), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(ImagePlugin::default_nearest())
        .set(RenderPlugin {
            render_creation: gpu.into(),
            // Or else a first frame would lack whatever its shaders were not ready for.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // It would show every frame one update later.
        .disable::<PipelinedRenderingPlugin>()
        // `terminal` sets up the log, and Ctrl+C ends the game as it does any program.
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}
