//! Each setting is one row: its page, its words, how it shows and how it changes.

use super::items::Page::{self, Assists, Main};
use crate::{
    shell::menus::menu::Value,
    store::{Settings, Volume},
};

/// How many percent the game's speed changes by.
const SPEED_STEP: i32 = 10;

pub(super) struct Setting {
    pub page: Page,
    pub label: &'static str,
    pub help: &'static str,
    pub show: fn(&Settings) -> Value,
    /// Moves it by so many notches.
    pub adjust: fn(&mut Settings, i32),
}

#[rustfmt::skip]
pub(super) const SETTINGS: &[Setting] = &[
    Setting { page: Main, label: "Music", help: "How loud the tunes are.",
        show: |it| meter(it.music), adjust: |it, by| it.music = it.music.plus(by) },
    Setting { page: Main, label: "Effects", help: "How loud everything else is.",
        show: |it| meter(it.effects), adjust: |it, by| it.effects = it.effects.plus(by) },
    Setting { page: Main, label: "Full screen", help: "Fills the display, with pixels that stay square.",
        show: |it| switch(it.full_screen), adjust: |it, _| it.full_screen ^= true },
    #[cfg(not(target_family = "wasm"))]
    Setting { page: Main, label: "Window size", help: "Always a whole number of times the canvas.",
        show: |it| Value::Choice(format!("{}p", i32::from(it.scale.get()) * crate::rules::SCREEN.y)),
        adjust: |it, by| it.scale = it.scale.plus(by) },
    Setting { page: Main, label: "Frames a second", help: "60 is smoother. The game ticks 60 times either way.",
        show: |it| Value::Choice(it.pictures.figure().into()),
        adjust: |it, _| it.pictures = it.pictures.other() },
    Setting { page: Main, label: "Screen shake", help: "Hits and blasts jolt the picture.",
        show: |it| switch(it.shake), adjust: |it, _| it.shake ^= true },
    Setting { page: Main, label: "Flashes", help: "Turn this off if flashing light troubles you.",
        show: |it| switch(it.flashes), adjust: |it, _| it.flashes ^= true },
    Setting { page: Assists, label: "Game speed", help: "Slows everything down. Sets no records.",
        show: |it| Value::Choice(format!("{}%", it.speed.get())),
        adjust: |it, by| it.speed = it.speed.plus(by * SPEED_STEP) },
    Setting { page: Assists, label: "No damage", help: "Hits cost no hearts, but pits still do. Sets no records.",
        show: |it| switch(it.assists.no_damage), adjust: |it, _| it.assists.no_damage ^= true },
    Setting { page: Assists, label: "Always run", help: "Run without holding a button. Sets no records.",
        show: |it| switch(it.assists.always_run), adjust: |it, _| it.assists.always_run ^= true },
    Setting { page: Assists, label: "Forgiveness", help: "Jumps a little early or late still count. Off is for purists.",
        show: |it| switch(it.assists.forgiveness), adjust: |it, _| it.assists.forgiveness ^= true },
];

fn switch(is_on: bool) -> Value {
    Value::Choice(if is_on { "On" } else { "Off" }.into())
}

fn meter(volume: Volume) -> Value {
    Value::Meter { level: volume.get(), most: Volume::MOST.get() }
}
