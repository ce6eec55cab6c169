//! The shell with no window, and a keyboard and a pad to work it with.

use std::{fs, path::PathBuf};

use arctangutan::{
    level::catalogue::Entry,
    rules::{Physics, SCREEN},
    shell::{
        self, Screen, Writes,
        input::{Controls, Interrupted},
        play::{self, Launch},
    },
    sim::{Game, Rules},
    store::{Binding, Folders, Progress, Settings},
    view::{self},
};
use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
    },
    prelude::{App, Entity, GamepadAxis, GamepadButton, KeyCode, Messages, Resource},
    window::WindowFocused,
};
use tempfile::TempDir;

use crate::window::picture::Picture;

/// A shell with a keyboard and a pad.
pub struct TestApp {
    pub app: App,
    pad: Entity,
    saves: TempDir,
}

impl TestApp {
    /// With no screen at work, so that nothing uses up a press.
    pub fn new() -> Self {
        Self::open(TempDir::new().unwrap(), Screen::Play)
    }

    /// At the title, with nothing saved.
    pub fn new_game() -> Self {
        Self::open(TempDir::new().unwrap(), Screen::Title)
    }

    /// At the title, where Play leads to the map.
    pub fn at_title() -> Self {
        let mut desk = Self::new_game();
        desk.app.world_mut().resource_mut::<Progress>().has_seen_opening = true;
        desk
    }

    /// At the title, with the editor that the command line would add.
    pub fn with_editor() -> Self {
        let mut desk = Self::at_title();
        desk.app.add_plugins(arctangutan::editor::plugin);
        desk
    }

    /// Quits, and starts again with the same saves.
    pub fn restarted(mut self) -> Self {
        self.step();
        drop(self.app);
        Self::open(self.saves, Screen::Title)
    }

    /// Waits for the files that are being written, and for any news of them.
    pub fn flush(&mut self) -> &mut Self {
        self.app.update();
        self.app.world_mut().resource_mut::<Writes>().flush();
        self.app.update();
        self
    }

    fn open(saves: TempDir, screen: Screen) -> Self {
        let mut app = shell::headless(Folders::under(saves.path()));
        if screen != Screen::default() {
            screen.show(app.world_mut());
        }
        let pad = app.world_mut().spawn_empty().id();
        let mut desk = Self { app, pad, saves };
        desk.plug(true).step();
        desk
    }

    pub fn send(&mut self, message: impl bevy::prelude::Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) -> &mut Self {
        let window = Entity::PLACEHOLDER;
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
    }

    pub fn down(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, Key::Dead(None), ButtonState::Pressed)
    }

    pub fn up(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, Key::Dead(None), ButtonState::Released)
    }

    pub fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.down(key).up(key)
    }

    pub fn typed(&mut self, key: KeyCode, text: &str) -> String {
        self.key(key, Key::Character(text.into()), ButtonState::Pressed).up(key).step();
        self.app.world().resource::<Settings>().key_caps.name(Binding::Key(key))
    }

    pub fn focus(&mut self, focused: bool) -> &mut Self {
        self.send(WindowFocused { window: Entity::PLACEHOLDER, focused })
    }

    pub fn plug(&mut self, plugged: bool) -> &mut Self {
        let connection = if plugged {
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None }
        } else {
            GamepadConnection::Disconnected
        };
        let event = GamepadConnectionEvent::new(self.pad, connection);
        self.send(event.clone()).send(RawGamepadEvent::Connection(event))
    }

    pub fn button(&mut self, button: GamepadButton, value: f32) -> &mut Self {
        let event = RawGamepadButtonChangedEvent::new(self.pad, button, value);
        self.send(RawGamepadEvent::Button(event))
    }

    pub fn stick(&mut self, axis: GamepadAxis, value: f32) -> &mut Self {
        self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(self.pad, axis, value)))
    }

    /// One update with one step in it.
    pub fn step(&mut self) -> &Controls {
        self.app.update();
        shell::step(self.app.world_mut());
        self.app.world().resource()
    }

    /// A `#` for each of the next steps on which `test` holds.
    pub fn watch(&mut self, steps: usize, test: impl Fn(&Controls) -> bool) -> String {
        (0..steps).map(|_| if test(self.step()) { '#' } else { '.' }).collect()
    }

    pub fn interruptions(&mut self) -> Vec<Interrupted> {
        self.app.world_mut().resource_mut::<Messages<Interrupted>>().drain().collect()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.get()
    }

    pub fn hold(&mut self, steps: usize, keys: &[KeyCode]) -> &mut Self {
        keys.iter().for_each(|&key| _ = self.down(key));
        self.wait(steps);
        keys.iter().for_each(|&key| _ = self.up(key));
        self
    }

    pub fn physics(&self) -> Physics {
        self.get::<Game>().get::<Rules>().physics
    }

    /// Starts a level's file, the way that the command line would.
    pub fn begin(&mut self, entry: &Entry) -> &mut Self {
        let level = entry.load().level.unwrap().into();
        play::begin(self.app.world_mut(), Launch::new(level, Some(entry.clone())));
        self.wait(1)
    }

    pub fn screen(&self) -> Screen {
        Screen::of(self.app.world())
    }

    pub fn wait(&mut self, steps: usize) -> &mut Self {
        (0..steps).for_each(|_| _ = self.step());
        self
    }

    /// Taps each key on a step of its own.
    pub fn keys(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().for_each(|&key| _ = self.tap(key).step());
        self
    }

    pub fn buttons(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        buttons.iter().for_each(|&it| _ = self.button(it, 1.0).button(it, 0.0).step());
        self
    }

    pub fn picture(&mut self) -> Picture {
        view::paint(self.app.world_mut());
        Picture::painted(self.get(), self.get(), SCREEN)
    }

    /// Whether these words are on the screen, once any transition is over.
    pub fn shows(&mut self, words: &str) -> bool {
        self.wait(60).picture().find_text(words).is_some()
    }

    pub fn write_level(&self, name: &str, text: &str) -> PathBuf {
        let folder = self.get::<Folders>().levels();
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(name), text).unwrap();
        folder.join(name)
    }
}
