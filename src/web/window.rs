//! The game's element on the page. It has only as many pixels as the canvas, and the page enlarges it.

use bevy::{
    input::InputSystems,
    prelude::*,
    window::{WindowEvent, WindowResized, WindowResolution},
    winit::WinitSettings,
};
use wasm_bindgen::prelude::*;

use super::page::{Host, later};
use crate::{
    rules::{Pixel, SCREEN},
    store::Settings,
    view::Canvas,
};

/// What the page has for the element, in the display's own pixels.
#[derive(Resource)]
struct Room {
    size: Pixel,
    /// How wide it has made the element.
    shown_width: f32,
}

pub(super) fn plugin(app: &mut App) {
    // A page can't open in full screen.
    app.world_mut().resource_mut::<Settings>().full_screen = false;
    app.insert_resource(WinitSettings::continuous())
        .insert_resource(Room { size: SCREEN, shown_width: SCREEN.x as f32 })
        .add_systems(PreUpdate, (follow_settings, fit, shrink_positions).before(InputSystems));
}

pub(super) fn primary() -> Window {
    Window {
        title: "Arctangutan".into(),
        canvas: Some("#game".into()),
        resolution: WindowResolution::new(SCREEN.x as u32, SCREEN.y as u32)
            .with_scale_factor_override(1.0),
        // The page picks which keys stay the browser's.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// Tells the game its room, and how wide it is shown, in the display's own pixels.
#[wasm_bindgen(js_name = setRoom)]
pub fn set_room(width: i32, height: i32, shown_width: f32) {
    let room = Room { size: Pixel::new(width, height), shown_width };
    later(|world| world.insert_resource(room));
}

/// Tells the game that the page has gone into full screen, or left it.
#[wasm_bindgen(js_name = setFullScreen)]
pub fn set_full_screen(is_on: bool) {
    later(move |world| world.resource_mut::<Settings>().full_screen = is_on);
}

fn follow_settings(settings: Res<Settings>, page: Res<Host>, mut last: Local<bool>) {
    if std::mem::replace(&mut *last, settings.full_screen) != settings.full_screen {
        page.set_full_screen(settings.full_screen);
    }
}

/// Whenever the page enlarges the element, `winit` enlarges the window too. This undoes that.
fn fit(
    (room, page): (Res<Room>, Res<Host>),
    mut canvas: ResMut<Canvas>,
    window: Single<(Entity, &mut Window)>,
    mut resized: MessageWriter<WindowResized>,
) {
    let size = Canvas { window: room.size, ..*canvas }.size();
    if canvas.set_if_neq(Canvas { window: size, ..*canvas }) {
        page.resize(size.x, size.y);
    }
    let ((entity, mut window), size) = (window.into_inner(), IVec2::new(size.x, size.y).as_uvec2());
    if window.physical_size() != size {
        window.resolution.set_physical_resolution(size.x, size.y);
        resized.write(WindowResized {
            window: entity,
            width: window.width(),
            height: window.height(),
        });
    }
}

/// Pointers come in the pixels of the enlarged element.
fn shrink_positions(room: Res<Room>, canvas: Res<Canvas>, mut events: MessageMutator<WindowEvent>) {
    for event in events.read() {
        if let WindowEvent::CursorMoved(CursorMoved { position, .. })
        | WindowEvent::TouchInput(TouchInput { position, .. }) = event
        {
            *position *= canvas.window.x as f32 / room.shown_width;
        }
    }
}
