//! The window: its title, icon, size and pointer.

use std::num::NonZero;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{CursorOptions, PresentMode, WindowCreated, WindowMode, WindowResolution},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use super::display::Display;
use crate::{
    rules::{Pixel, SCREEN},
    shell::Screen,
    store::{Folders, Settings, Stored},
    view::{Canvas, Fit, sheets},
};

/// How much of the monitor's width and height a window may take until the player chooses, in percent.
const DEFAULT_SHARE: u32 = 75;
/// How long a pointer that has stopped stays on a full screen, in seconds.
const POINTER_LINGERS: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, fit_monitor)
        .add_systems(PreUpdate, (follow_settings, make_room, measure, hide_pointer).chain())
        .add_systems(PreUpdate, set_icon.run_if(on_message::<WindowCreated>));
}

/// The window, hidden until the monitor is known and it has been given its size.
pub(super) fn primary() -> Window {
    Window {
        title: "Arctangutan".into(),
        name: Some("arctangutan".into()),
        visible: false,
        // The desktop's scaling is ignored, so that whole canvas pixels fill the window exactly.
        resolution: WindowResolution::from(size_at(1)).with_scale_factor_override(1.0),
        present_mode: PresentMode::Fifo,
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    }
}

fn size_at(scale: u8) -> UVec2 {
    IVec2::new(SCREEN.x, SCREEN.y).as_uvec2() * u32::from(scale)
}

/// Until there are settings to go by, the monitor decides the scale. That is no change to save.
fn fit_monitor(display: If<Res<Display>>, folders: Res<Folders>, mut settings: ResMut<Settings>) {
    if !Settings::path(&folders).exists() {
        settings.bypass_change_detection().scale =
            i64::from(display.scale_within(DEFAULT_SHARE)).into();
    }
}

/// Acts only on a change, so that a window that the player has resized stays that way.
fn follow_settings(
    (mut settings, display): (ResMut<Settings>, Option<Res<Display>>),
    mut window: Single<&mut Window>,
    mut last: Local<Option<(bool, u8)>>,
) {
    let largest = display.map_or(u8::MAX, |display| display.scale_within(100));
    // A choice that was made on a larger monitor is kept, but a new one must fit this one.
    if last.is_some_and(|(_, scale)| scale != settings.scale.get()) {
        settings.scale = i64::from(settings.scale.get().min(largest)).into();
    }
    let wanted @ (full_screen, scale) = (settings.full_screen, settings.scale.get());
    if last.replace(wanted) == Some(wanted) {
        return;
    }
    window.visible = true;
    if full_screen {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    } else {
        let size = size_at(scale.min(largest));
        window.mode = WindowMode::Windowed;
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

/// In full screen the pointer shows only in the editor, or while the mouse is in use.
fn hide_pointer(
    (settings, screen, time): (Res<Settings>, Res<State<Screen>>, Res<Time<Real>>),
    mut moves: MessageReader<CursorMoved>,
    cursor: Single<&mut CursorOptions>,
    mut shown_until: Local<f32>,
) {
    if moves.read().any(|moved| moved.delta.is_some()) {
        *shown_until = time.elapsed_secs() + POINTER_LINGERS;
    }
    let in_use = *screen.get() == Screen::Editor || time.elapsed_secs() < *shown_until;
    let mut visible = cursor.into_inner().map_unchanged(|cursor| &mut cursor.visible);
    visible.set_if_neq(!settings.full_screen || in_use);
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_full_screen_hides_the_pointer_unless_it_has_just_moved() {
        let mut app = App::new();
        app.insert_resource(Settings { full_screen: true, ..default() })
            .insert_resource(State::new(Screen::Play))
            .init_resource::<Time<Real>>()
            .add_message::<CursorMoved>()
            .add_systems(Update, hide_pointer);
        let window = app.world_mut().spawn(CursorOptions::default()).id();
        let shows_after = |app: &mut App, seconds| {
            app.world_mut().resource_mut::<Time<Real>>().advance_by(Duration::from_secs(seconds));
            app.update();
            app.world().get::<CursorOptions>(window).unwrap().visible
        };
        assert!(!shows_after(&mut app, 1));
        app.world_mut().write_message(CursorMoved {
            window,
            position: Vec2::ONE,
            delta: Some(Vec2::X),
        });
        assert_eq!([0, 1, 2].map(|seconds| shows_after(&mut app, seconds)), [true, true, false]);
    }
}
