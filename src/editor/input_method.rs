//! The system's input method, with which kana, kanji, Hangul and a Mac's accents are typed.

use bevy::{prelude::*, window::WindowEvent};

use super::{
    dialog::OpenDialog,
    form::Control,
    is_editing,
    status::{Say, Status},
};
use crate::view::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (switch, show_composition.run_if(is_editing)));
}

/// It is on only in a text box. Anywhere else it would swallow the keys that play and paint.
fn switch(dialog: Res<OpenDialog>, canvas: Res<Canvas>, mut window: Single<&mut Window>) {
    let is_typing =
        dialog.form().is_some_and(|form| matches!(form.rows[form.focus].control, Control::Text));
    if window.ime_enabled != is_typing {
        // Its list of candidates opens near the form, which is in the middle.
        let middle = canvas.in_window().centre();
        window.ime_position = Vec2::new(middle.x as f32, middle.y as f32) / window.scale_factor();
        window.ime_enabled = is_typing;
    }
}

/// What is half typed shows as a message until it is committed to the box.
fn show_composition(mut events: MessageReader<WindowEvent>, mut status: ResMut<Status>) {
    for event in events.read() {
        if let WindowEvent::Ime(Ime::Preedit { value, .. }) = event {
            status.0 = (!value.is_empty()).then(|| Say::info(value));
        }
    }
}
