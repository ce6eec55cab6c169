//! The window's keys and mouse, in the order that they came, kept until a step has had them.

use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::WindowEvent,
};

use super::command::{Chord, Command};
use crate::{
    rules::Pixel,
    shell::{
        Screen,
        widgets::{Pointer, PointerEvent},
    },
    view::Canvas,
};

/// The keys that scroll while they are held, by their position.
const SCROLLING: [([KeyCode; 2], Pixel); 4] = [
    ([KeyCode::ArrowLeft, KeyCode::KeyA], Pixel::new(-1, 0)),
    ([KeyCode::ArrowRight, KeyCode::KeyD], Pixel::new(1, 0)),
    ([KeyCode::ArrowUp, KeyCode::KeyW], Pixel::new(0, -1)),
    ([KeyCode::ArrowDown, KeyCode::KeyS], Pixel::new(0, 1)),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>()
        .init_resource::<Held>()
        .add_systems(PreUpdate, gather.after(InputSystems));
}

pub(super) enum Input {
    Key(KeyPress),
    Pointer(PointerEvent),
}

impl Input {
    pub fn trigger(self, commands: &mut Commands) {
        match self {
            Self::Key(key) => commands.trigger(key),
            Self::Pointer(event) => commands.trigger(event),
        }
    }
}

#[derive(Event, Clone)]
pub(super) struct KeyPress {
    pub chord: Chord,
    pub text: String,
    pub is_repeat: bool,
}

impl KeyPress {
    pub fn command(&self) -> Option<Command> {
        Command::bound_to(&self.chord).filter(|command| !self.is_repeat || command.repeats())
    }
}

/// Where the mouse is, and what is held down.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(super) struct Held {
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
    waiting: Vec<(Input, Held)>,
    pointer: Pointer,
    keys: Vec<KeyCode>,
}

impl Inputs {
    pub fn take(&mut self) -> Vec<(Input, Held)> {
        std::mem::take(&mut self.waiting)
    }

    pub fn held(&self) -> Held {
        use KeyCode::*;
        let any = |keys: &[KeyCode]| keys.iter().any(|key| self.keys.contains(key));
        let ways = SCROLLING.iter().filter(|(keys, _)| any(keys));
        Held {
            pointer: self.pointer.position(),
            control: any(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
            shift: any(&[ShiftLeft, ShiftRight]),
            space: any(&[Space]),
            heading: ways.fold(Pixel::default(), |sum, &(_, way)| sum + way),
        }
    }

    /// A held key repeats once a step at most, or slow edits would go on long after it is let go.
    fn queue(&mut self, input: Input) {
        let is_repeat = |input: &Input| matches!(input, Input::Key(key) if key.is_repeat);
        if !(is_repeat(&input) && self.waiting.iter().any(|(waiting, _)| is_repeat(waiting))) {
            self.waiting.push((input, self.held()));
        }
    }

    fn note(&mut self, event: &WindowEvent) -> Option<Input> {
        match event {
            WindowEvent::KeyboardInput(key) => self.note_key(key),
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                let chord = Chord { key: String::new(), control: false, shift: false };
                let text = value.replace(char::is_control, "");
                Some(Input::Key(KeyPress { chord, text, is_repeat: false }))
            }
            // The window won't hear of anything being let go.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.keys.clear();
                Some(Input::Pointer(PointerEvent::Released))
            }
            _ => self.pointer.note(event).map(Input::Pointer),
        }
    }

    fn note_key(&mut self, event: &KeyboardInput) -> Option<Input> {
        self.keys.retain(|&key| key != event.key_code);
        let Held { control, shift, .. } = self.held();
        let chord = event.state.is_pressed().then(|| Chord { key: name(event), control, shift })?;
        // On some layouts a command's letter is where W, A, S or D would be.
        if Command::bound_to(&chord).is_none() {
            self.keys.push(event.key_code);
        }
        let text = event.text.as_deref().unwrap_or_default().replace(char::is_control, "");
        Some(Input::Key(KeyPress { chord, text, is_repeat: event.repeat }))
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
    window: Option<Single<&Window>>,
    mut inputs: ResMut<Inputs>,
) {
    inputs.pointer.fit(&canvas, window.as_deref().copied());
    for event in events.read() {
        if let Some(input) = inputs.note(event).filter(|_| *screen == Screen::Editor) {
            inputs.queue(input);
        }
    }
}
