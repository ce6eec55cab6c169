//! The app on a desktop: a window of its own, a monitor and a terminal.

mod clipboard;
mod display;
mod terminal;
mod timer;
mod window;

use std::{
    env,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::schedule::SingleThreadedExecutor,
    platform::time::Instant,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{start, stats};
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
    start::assemble(&mut app, folders);
    app.add_plugins((
        terminal::plugin,
        clipboard::plugin,
        display::plugin,
        timer::plugin,
        window::plugin,
    ));
    if env::var_os("ARCTANGUTAN_STATS").is_some_and(|value| value == "1") {
        // Nobody is left to tell if standard error has been closed.
        app.add_plugins(stats::plugin(launched, |line| _ = writeln!(io::stderr(), "{line}")));
    }
    use_one_thread(&mut app);
    Ok(app)
}

/// Bevy panics if there is no display or no GPU, and offers no way to ask first.
fn add_engine(app: &mut App) -> Result<(), StartError> {
    let engine = start::engine(window::primary())
        // It would show every frame one update later.
        .disable::<PipelinedRenderingPlugin>()
        // Ctrl+C ends the game as it does any program.
        .disable::<TerminalCtrlCHandlerPlugin>();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine)));
    panic::set_hook(hook);
    outcome.map_err(|_| match app.is_plugin_added::<RenderPlugin>() {
        true => StartError::NoGpu,
        false => StartError::NoDisplay,
    })
}

/// Every system here is over sooner than another thread could be woken for it.
fn use_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
