//! The window's keys and mouse, in the order that they came, kept until a step has had them.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
    },
    prelude::*,
    window::WindowEvent,
};

use super::command::{Chord, Command};
use crate::{rules::Pixel, shell::Screen, view::Canvas};

/// The keys that scroll while they are held, by their position.
const SCROLLING: [([KeyCode; 2], Pixel); 4] = [
    ([KeyCode::ArrowLeft, KeyCode::KeyA], Pixel::new(-1, 0)),
    ([KeyCode::ArrowRight, KeyCode::KeyD], Pixel::new(1, 0)),
    ([KeyCode::ArrowUp, KeyCode::KeyW], Pixel::new(0, -1)),
    ([KeyCode::ArrowDown, KeyCode::KeyS], Pixel::new(0, 1)),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().add_systems(PreUpdate, gather.after(InputSystems));
}

#[derive(Clone, Debug)]
pub(super) enum Input {
    Key {
        chord: Chord,
        text: String,
        is_repeat: bool,
    },
    Moved,
    Pressed(MouseButton),
    Released,
    /// Notches of a wheel, away from the user.
    Wheel(i32),
    /// A touch pad, or a wheel that tilts, in pixels of the canvas.
    Swiped(Pixel),
}

/// Where the mouse is, and what is held down.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hands {
    pub pointer: Option<Pixel>,
    /// Ctrl, or a Mac's Command.
    pub control: bool,
    pub shift: bool,
    pub space: bool,
    /// Which way the keys are scrolling.
    pub heading: Pixel,
}

#[derive(Resource, Default)]
pub(super) struct Inputs {
    waiting: Vec<(Input, Hands)>,
    /// In the window's pixels, since the canvas changes size when the editor opens.
    position: Option<Vec2>,
    canvas: Canvas,
    held: Vec<KeyCode>,
    /// The part of a notch that a smooth wheel has turned.
    turned: f32,
}

impl Inputs {
    pub fn take(&mut self) -> Vec<(Input, Hands)> {
        std::mem::take(&mut self.waiting)
    }

    pub fn hands(&self) -> Hands {
        use KeyCode::*;
        let any = |keys: &[KeyCode]| keys.iter().any(|key| self.held.contains(key));
        let ways = SCROLLING.iter().filter(|(keys, _)| any(keys));
        Hands {
            pointer: self.position.map(|position| self.canvas.locate(position)),
            control: any(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
            shift: any(&[ShiftLeft, ShiftRight]),
            space: any(&[Space]),
            heading: ways.fold(Pixel::default(), |sum, &(_, way)| sum + way),
        }
    }

    /// A held key repeats once a step at most, or slow edits would go on long after it is let go.
    fn queue(&mut self, input: Input) {
        let is_repeat = |input: &Input| matches!(input, Input::Key { is_repeat: true, .. });
        if !(is_repeat(&input) && self.waiting.iter().any(|(waiting, _)| is_repeat(waiting))) {
            self.waiting.push((input, self.hands()));
        }
    }

    fn note(&mut self, event: &WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::KeyboardInput(key) => self.note_key(key),
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                let chord = Chord { key: String::new(), control: false, shift: false };
                let text = value.replace(char::is_control, "");
                Some(Input::Key { chord, text, is_repeat: false })
            }
            WindowEvent::CursorMoved(moved) => {
                self.position = Some(moved.position);
                Some(Input::Moved)
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                Some(Input::Pressed(click.button))
            }
            WindowEvent::MouseButtonInput(_) => Some(Input::Released),
            WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Pixel => {
                let by =
                    (Vec2::new(wheel.x, wheel.y) / self.canvas.scale() as f32).round().as_ivec2();
                Some(Input::Swiped(Pixel::new(by.x, by.y)))
            }
            WindowEvent::MouseWheel(wheel) if wheel.x != 0.0 => {
                Some(Input::Swiped(Pixel::new((wheel.x * super::camera::NOTCH as f32) as i32, 0)))
            }
            WindowEvent::MouseWheel(wheel) => {
                let turned = self.turned + wheel.y;
                self.turned = turned.fract();
                Some(Input::Wheel(turned as i32))
            }
            // The window won't hear of anything being let go.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.held.clear();
                Some(Input::Released)
            }
            _ => None,
        }
    }

    fn note_key(&mut self, event: &KeyboardInput) -> Option<Input> {
        self.held.retain(|&key| key != event.key_code);
        let Hands { control, shift, .. } = self.hands();
        let chord = event.state.is_pressed().then(|| Chord { key: name(event), control, shift })?;
        // On some layouts a command's letter is where W, A, S or D would be.
        if Command::bound_to(&chord).is_none() {
            self.held.push(event.key_code);
        }
        let text = event.text.as_deref().unwrap_or_default().replace(char::is_control, "");
        Some(Input::Key { chord, text, is_repeat: event.repeat })
    }
}

/// What is on a key's cap. A letter of another alphabet goes by its place on a US keyboard.
fn name(event: &KeyboardInput) -> String {
    let place = format!("{:?}", event.key_code);
    match (&event.logical_key, place.strip_prefix("Digit"), place.strip_prefix("Key")) {
        (Key::Character(cap), ..) if matches!(cap.as_str(), "+" | "-") => cap.to_string(),
        (Key::Character(_), Some(digit), _) => digit.to_owned(),
        (Key::Character(cap), ..) if cap.is_ascii() => cap.to_uppercase(),
        (.., Some(letter)) => letter.to_owned(),
        (Key::Escape, ..) => "Esc".to_owned(),
        (Key::ArrowLeft, ..) => "←".to_owned(),
        (Key::ArrowRight, ..) => "→".to_owned(),
        (Key::ArrowUp, ..) => "↑".to_owned(),
        (Key::ArrowDown, ..) => "↓".to_owned(),
        (other, ..) => format!("{other:?}"),
    }
}

fn gather(
    mut events: MessageReader<WindowEvent>,
    (canvas, screen): (Res<Canvas>, Res<State<Screen>>),
    mut inputs: ResMut<Inputs>,
) {
    inputs.canvas = *canvas;
    for event in events.read() {
        if let Some(input) = inputs.note(event).filter(|_| *screen == Screen::Editor) {
            inputs.queue(input);
        }
    }
}
