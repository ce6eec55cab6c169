//! Builds the app that has a window, from only those parts of Bevy that the game uses.

use std::{panic, sync::Arc, time::Instant};

use bevy::{
    a11y::AccessibilityPlugin,
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    gilrs::GilrsPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    time::TimePlugin,
    winit::WinitPlugin,
};

use super::{pacing, stats, terminal, window};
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
    let mut app = super::headless(Folders::of_user().ok_or(StartError::NoHome)?);
    app.add_plugins((
        terminal::plugin,
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        TransformPlugin,
        AccessibilityPlugin,
        AssetPlugin::default(),
        window::plugin,
        GilrsPlugin,
    ));
    connect_to_display(&mut app)?;
    // Only now, because a driver that finds no display prints complaints of its own.
    let render_creation = block_on(connect_to_gpu()).ok_or(StartError::NoGpu)?;
    app.add_plugins((
        RenderPlugin { render_creation, ..default() },
        ImagePlugin::default_nearest(),
        MeshPlugin,
        CameraPlugin,
        view::gpu::plugin,
        view::audio::speaker::plugin,
        view::audio::device::plugin,
        pacing::plugin,
        stats::plugin(launched),
    ));
    Ok(app)
}

/// Bevy panics if there is no display, and winit allows only one try, so we cannot ask first.
fn connect_to_display(app: &mut App) -> Result<(), StartError> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    panic::set_hook(hook);
    outcome.or(Err(StartError::NoDisplay))
}

/// Opens the GPU with no optional features, which also keeps Bevy from preparing to use them.
async fn connect_to_gpu() -> Option<RenderCreation> {
    let wanted = wgpu::InstanceDescriptor {
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    };
    let instance = wgpu::Instance::new(wanted.with_env());
    let power_preference = wgpu::PowerPreference::from_env().unwrap_or_default();
    let wanted = wgpu::RequestAdapterOptions { power_preference, ..default() };
    let adapter = instance.request_adapter(&wanted).await.ok()?;
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) = adapter.request_device(&wanted).await.ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
