//! Paused while the player is in another window, with the level left in plain sight.

use bevy::prelude::*;

use super::{
    add_screen, go, menu,
    mouse::{Click, Mouse},
    ui::{FAINT, GOLD, MIDDLE, SHADE, Ui, area, at, right},
};
use crate::{
    rules::Buttons,
    shell::{
        Screen,
        input::{Controls, Intent},
    },
    store::Binding,
    view,
};

/// These take the player from window to window, so they don't mean "go on".
const SWITCHING_KEYS: [KeyCode; 5] =
    [KeyCode::AltLeft, KeyCode::AltRight, KeyCode::SuperLeft, KeyCode::SuperRight, KeyCode::Tab];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Away), view::uncover);
    add_screen(app, Screen::Away, obey, paint);
}

fn obey(world: &mut World) {
    let controls = world.resource::<Controls>();
    let resumes = |it: &Binding| !matches!(it, Binding::Key(key) if SWITCHING_KEYS.contains(key));
    let pushes_stick = controls.buttons() != Buttons::NONE && menu::asked(world).is_some();
    let clicks = world.resource::<Mouse>().click == Some(Click::Intent(Intent::Confirm));
    if controls.pressed().iter().any(resumes) || pushes_stick || clicks {
        go(world, Screen::Play);
    }
}

fn paint(mut ui: Ui) {
    let label = area(MIDDLE - 60, 199, 120, 14);
    ui.pill(label, SHADE);
    ui.button(label, Click::Intent(Intent::Confirm));
    ui.text(at(MIDDLE - 54, 202), "Paused", GOLD);
    ui.text(at(MIDDLE + 54, 202), "press any key", right(FAINT));
}
