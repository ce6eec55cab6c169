//! The system's input method, with which kana, kanji, Hangul and a Mac's accents are typed.

use bevy::{prelude::*, window::WindowEvent};

use super::{Dialog, Editor, form::Kind};
use crate::{shell::Screen, view::Canvas};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (switch, show_composition.run_if(resource_exists::<Editor>)));
}

/// It is on only in a text box. Anywhere else it would swallow the keys that play and paint.
fn switch(
    (editor, screen): (Option<Res<Editor>>, Res<State<Screen>>),
    canvas: Res<Canvas>,
    mut window: Single<&mut Window>,
) {
    let is_typing = *screen == Screen::Editor && editor.is_some_and(|editor| editor.is_typing());
    if window.ime_enabled != is_typing {
        // Its list of candidates opens near the form, which is in the middle.
        let middle = canvas.in_window().centre();
        window.ime_position = Vec2::new(middle.x as f32, middle.y as f32) / window.scale_factor();
        window.ime_enabled = is_typing;
    }
}

/// What is half typed shows as a message until it is committed to the box.
fn show_composition(mut events: MessageReader<WindowEvent>, mut editor: ResMut<Editor>) {
    for event in events.read() {
        match event {
            WindowEvent::Ime(Ime::Preedit { value, .. }) if value.is_empty() => {
                editor.message = None;
            }
            WindowEvent::Ime(Ime::Preedit { value, .. }) => editor.say(value),
            _ => {}
        }
    }
}

impl Editor {
    fn is_typing(&self) -> bool {
        let Some(Dialog::Form(form)) = &self.dialog else { return false };
        matches!(form.rows[form.focus].kind, Kind::Text)
    }
}
