//! From Bevy's keyboard and pad events to what a step sees.

use arctangutan::{
    rules::{Button, Buttons},
    shell::input::{Controls, Intent, Interrupted},
    store::{Action, Binding, Device, Settings},
};
use bevy::prelude::{GamepadAxis, GamepadButton, KeyCode};

use crate::test_app::TestApp;

fn jumping(controls: &Controls) -> bool {
    controls.buttons().has(Button::Jump)
}

fn buttons<const N: usize>(list: [Button; N]) -> Buttons {
    list.into_iter().collect()
}

#[test]
fn a_tap_shorter_than_a_frame_is_seen_once() {
    assert_eq!(TestApp::new().tap(KeyCode::KeyZ).watch(3, jumping), "#..");
    let mut desk = TestApp::new();
    desk.button(GamepadButton::South, 1.0).button(GamepadButton::South, 0.0);
    assert_eq!(desk.watch(3, jumping), "#..");
}

#[test]
fn two_taps_in_two_frames_or_in_one_are_two_presses() {
    let mut desk = TestApp::new();
    assert_eq!(desk.tap(KeyCode::KeyZ).watch(1, jumping), "#");
    assert_eq!(desk.tap(KeyCode::KeyZ).watch(4, jumping), ".#..");
    assert_eq!(desk.tap(KeyCode::KeyZ).tap(KeyCode::KeyZ).watch(5, jumping), "#.#..");
}

#[test]
fn a_press_waits_through_updates_that_have_no_step() {
    let mut desk = TestApp::new();
    desk.tap(KeyCode::Space);
    (0..5).for_each(|_| desk.app.update());
    assert_eq!(desk.watch(2, |it| jumping(it) && it.key_pressed(KeyCode::Space)), "#.");
}

#[test]
fn a_button_stays_down_while_any_of_its_keys_is() {
    let mut desk = TestApp::new();
    assert_eq!(desk.down(KeyCode::KeyX).step().buttons(), buttons([Button::Shoot, Button::Run]));
    desk.down(KeyCode::ShiftLeft).up(KeyCode::KeyX);
    assert_eq!(desk.step().buttons(), buttons([Button::Run]));
}

#[test]
fn a_rebound_key_works_at_once_and_the_old_one_stops() {
    let mut desk = TestApp::new();
    let mut settings = desk.app.world_mut().resource_mut::<Settings>();
    settings.bindings.rebind(Action::Jump, Binding::Key(KeyCode::KeyV));
    assert_eq!(desk.tap(KeyCode::KeyZ).watch(1, jumping), ".");
    assert_eq!(desk.tap(KeyCode::KeyV).watch(1, jumping), "#");
}

#[test]
fn losing_the_focus_lets_go_of_every_key() {
    let mut desk = TestApp::new();
    desk.focus(false).step();
    assert_eq!(desk.interruptions(), [], "the window has never had the focus");
    assert_eq!(desk.focus(true).down(KeyCode::KeyZ).watch(2, jumping), "##");
    assert_eq!(desk.focus(false).watch(1, jumping), ".");
    assert_eq!(desk.interruptions(), [Interrupted::FocusLost]);
}

#[test]
fn an_unplugged_pad_lets_go_and_works_again_when_it_is_back() {
    let mut desk = TestApp::new();
    desk.button(GamepadButton::South, 1.0).stick(GamepadAxis::LeftStickX, -1.0);
    assert_eq!(desk.step().buttons(), buttons([Button::Jump, Button::Left]));
    assert_eq!(desk.plug(false).step().buttons(), Buttons::NONE);
    assert_eq!(desk.interruptions(), [Interrupted::PadUnplugged]);
    desk.plug(true).step();
    assert!(jumping(desk.button(GamepadButton::South, 1.0).step()));
}

#[test]
fn the_stick_does_not_chatter_at_the_edge_of_its_dead_zone() {
    let mut desk = TestApp::new();
    let up = [0.2, 0.4, 0.6, 0.4, 0.2]
        .map(|push| desk.stick(GamepadAxis::LeftStickY, push).step().buttons().has(Button::Up));
    assert_eq!(up, [false, false, true, true, false]);
}

#[test]
fn the_device_is_the_one_last_pressed() {
    let mut desk = TestApp::new();
    assert_eq!(desk.stick(GamepadAxis::LeftStickX, 0.1).step().device(), Device::Keyboard);
    let controls = desk.button(GamepadButton::North, 1.0).step();
    assert_eq!(controls.device(), Device::Pad);
    assert_eq!(controls.pressed(), [Binding::Pad(GamepadButton::North)]);
    assert_eq!(desk.tap(KeyCode::F5).step().device(), Device::Keyboard);
}

#[test]
fn only_directions_repeat_in_a_menu() {
    let held = |key, intent| TestApp::new().down(key).watch(31, |controls| controls.wants(intent));
    assert_eq!(held(KeyCode::KeyS, Intent::Down), "#...................#....#....#");
    assert_eq!(held(KeyCode::Enter, Intent::Confirm), "#..............................");
}

#[test]
fn no_binding_makes_a_key_both_confirm_and_go_back() {
    let mut desk = TestApp::new();
    let mut settings = desk.app.world_mut().resource_mut::<Settings>();
    settings.bindings.rebind(Action::Jump, Binding::Pad(GamepadButton::East));
    let controls = desk.button(GamepadButton::East, 1.0).step();
    assert!(controls.wants(Intent::Back) && !controls.wants(Intent::Confirm));
    let controls = desk.tap(KeyCode::Escape).step();
    assert!(controls.wants(Intent::Back) && controls.wants(Intent::Pause));
}

#[test]
fn the_key_that_closes_a_menu_does_not_jump() {
    let mut desk = TestApp::new();
    desk.down(KeyCode::ArrowRight).step();
    assert!(desk.down(KeyCode::KeyZ).step().wants(Intent::Confirm));
    desk.app.world_mut().resource_mut::<Controls>().swallow();
    assert_eq!(desk.step().buttons(), buttons([Button::Right]));
    assert!(jumping(desk.up(KeyCode::KeyZ).down(KeyCode::KeyZ).step()));
}

#[test]
fn a_key_is_named_by_what_it_types_unshifted() {
    let mut desk = TestApp::new();
    assert_eq!(desk.typed(KeyCode::KeyZ, "w"), "W");
    assert_eq!(desk.typed(KeyCode::Semicolon, "ö"), "Ö");
    assert_eq!(desk.typed(KeyCode::KeyX, "ч"), "X", "the font has no Cyrillic");
    assert_eq!(desk.typed(KeyCode::Numpad4, "4"), "Num 4");
    assert_eq!(desk.down(KeyCode::ShiftLeft).typed(KeyCode::Digit1, "!"), "1");
}

#[test]
fn of_two_opposite_directions_the_later_wins_until_it_is_let_go() {
    use {Button::*, KeyCode::*};
    for (first, second, ways) in [
        (ArrowRight, ArrowLeft, [Right, Left]),
        (KeyA, ArrowRight, [Left, Right]),
        (ArrowUp, ArrowDown, [Up, Down]),
        (ArrowDown, KeyW, [Down, Up]),
    ] {
        let (mut desk, [earlier, later]) = (TestApp::new(), ways.map(|way| buttons([way])));
        assert_eq!(desk.down(first).step().buttons(), earlier);
        assert_eq!(desk.down(second).watch(3, |it| it.buttons() == later), "###");
        assert_eq!(desk.up(second).step().buttons(), earlier);
        assert_eq!(desk.tap(second).step().buttons(), later, "a tap within a step");
        assert_eq!(desk.up(first).step().buttons(), Buttons::NONE);
        assert_eq!(desk.down(first).down(second).step().buttons(), later, "both within a step");
    }
}

#[test]
fn the_later_direction_wins_between_the_stick_the_pad_and_the_keys() {
    let (mut desk, left, right) =
        (TestApp::new(), buttons([Button::Left]), buttons([Button::Right]));
    assert_eq!(desk.stick(GamepadAxis::LeftStickX, 1.0).step().buttons(), right);
    assert_eq!(desk.button(GamepadButton::DPadLeft, 1.0).step().buttons(), left);
    assert_eq!(desk.down(KeyCode::KeyD).step().buttons(), right);
    assert_eq!(desk.up(KeyCode::KeyD).step().buttons(), left);
}

#[test]
fn a_third_of_the_trigger_runs_and_a_tremble_does_not_let_go() {
    let mut desk = TestApp::new();
    let running = [0.25, 0.32, 0.25, 0.15].map(|pull| {
        desk.button(GamepadButton::RightTrigger2, pull).step().buttons().has(Button::Run)
    });
    assert_eq!(running, [false, true, true, false]);
}
