//! The window: its title, icon and size.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{
        ExitSystems, PrimaryWindow, WindowCreated, WindowMode, WindowResolution, exit_on_all_closed,
    },
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use crate::{
    rules::Pixel,
    store::Settings,
    view::{Canvas, Fit, sheets},
};

pub(super) fn plugin(app: &mut App) {
    let shape = Shape::of(app.world().resource());
    let window = Window {
        title: "Arctangutan".into(),
        name: Some("arctangutan".into()),
        mode: shape.mode,
        // The desktop's scaling is ignored, so that whole canvas pixels fill the window exactly.
        resolution: WindowResolution::from(shape.size).with_scale_factor_override(1.0),
        ..default()
    };
    app.world_mut().spawn((window, PrimaryWindow));
    app.add_systems(PreUpdate, (follow_settings, make_room, measure).chain())
        .add_systems(PreUpdate, set_icon.run_if(on_message::<WindowCreated>))
        .add_systems(Last, exit_on_all_closed.in_set(ExitSystems));
}

/// What the settings ask of the window.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    mode: WindowMode,
    size: UVec2,
}

impl Shape {
    fn of(settings: &Settings) -> Self {
        let mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
        let canvas = IVec2::new(Canvas::GAME.x, Canvas::GAME.y).as_uvec2();
        Self { mode, size: canvas * u32::from(settings.scale.get()) }
    }
}

/// Acts only on a change, so that a window that the player has resized stays that way.
fn follow_settings(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut last: Local<Option<Shape>>,
) {
    let shape = Shape::of(&settings);
    if last.replace(shape) != Some(shape) {
        window.mode = shape.mode;
        if shape.mode == WindowMode::Windowed {
            window.resolution.set_physical_resolution(shape.size.x, shape.size.y);
        }
    }
}

/// Enlarges a window that is too small for a screen such as the editor, and keeps it that large.
fn make_room(canvas: Res<Canvas>, mut window: Single<&mut Window>, mut last: Local<Option<Fit>>) {
    if last.replace(canvas.fit) == Some(canvas.fit) {
        return;
    }
    window.resize_constraints = default();
    if let Fit::AtLeast(least) = canvas.fit {
        let least = IVec2::new(least.x, least.y).as_uvec2();
        let size = window.physical_size().max(least);
        window.resolution.set_physical_resolution(size.x, size.y);
        let logical = least.as_vec2() / window.resolution.base_scale_factor();
        let limits = &mut window.resize_constraints;
        (limits.min_width, limits.min_height) = logical.into();
    }
}

fn measure(window: Single<&Window>, mut canvas: ResMut<Canvas>) {
    let size = window.physical_size().as_ivec2();
    canvas.set_if_neq(Canvas { window: Pixel::new(size.x, size.y), ..*canvas });
}

fn set_icon(_main_thread: NonSendMarker) {
    let image = sheets::ICON.decode();
    let icon = Icon::from_rgba(image.to_vec(), image.width(), image.height()).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}
