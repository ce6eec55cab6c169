//! The screens, worked with nothing but a mouse.

use arctangutan::{
    level::Catalogue,
    rules::{Physics, Pixel},
    shell::Screen,
    store::{Bindings, Settings},
};
use bevy::{
    input::{
        ButtonState,
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{CursorMoved, Entity, KeyCode, MouseButton, Vec2},
    window::WindowEvent,
};

use crate::test_app::TestApp;

const WINDOW: Entity = Entity::PLACEHOLDER;

impl TestApp {
    fn mouse(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.send(event.into()).wait(1)
    }

    fn find(&mut self, words: &str) -> Pixel {
        self.wait(60).picture().find_text(words).unwrap_or_else(|| panic!("no {words:?}"))
    }

    /// Points this far to the right of some words.
    fn hover_beside(&mut self, words: &str, x: i32) -> &mut Self {
        let at = self.find(words);
        let position = Vec2::new((at.x + x) as f32, at.y as f32 + 3.0);
        self.mouse(CursorMoved { window: WINDOW, position, delta: None })
    }

    fn hover(&mut self, words: &str) -> &mut Self {
        self.hover_beside(words, 2)
    }

    pub fn press(&mut self, button: MouseButton) -> &mut Self {
        self.picture();
        self.mouse(MouseButtonInput { button, state: ButtonState::Pressed, window: WINDOW })
    }

    pub fn click(&mut self, words: &str) -> &mut Self {
        self.hover(words).press(MouseButton::Left)
    }

    fn wheel(&mut self, y: f32) -> &mut Self {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.mouse(MouseWheel { unit, x: 0.0, y, window: WINDOW, phase })
    }
}

#[test]
fn the_mouse_goes_from_the_title_into_a_level_and_back() {
    let mut desk = TestApp::at_title();
    assert_eq!(desk.click("Play").screen(), Screen::Select);
    assert!(desk.hover("1-2").shows("to open the way"));
    assert_eq!(desk.press(MouseButton::Left).screen(), Screen::Select);
    assert_eq!(desk.hover("1-1").click("Normal / Ice").click("1-1").screen(), Screen::Play);
    assert_eq!(desk.physics(), Physics::Ice);
    assert_eq!(desk.keys(&[KeyCode::Escape]).click("Physics").physics(), Physics::Normal);
    assert_eq!(desk.click("Quit to the map").screen(), Screen::Select);
    assert_eq!(desk.press(MouseButton::Right).screen(), Screen::Title);
}

#[test]
fn the_mouse_changes_settings_and_backs_out_of_a_rebinding() {
    let mut desk = TestApp::at_title();
    assert!(desk.click("Settings").hover("Flashes").shows("flashing light"));
    assert!(!desk.press(MouseButton::Left).get::<Settings>().flashes);
    assert!(desk.wheel(1.0).shows("jolt the picture"));
    assert_eq!(
        desk.hover_beside("Music", 146).press(MouseButton::Left).get::<Settings>().music.get(),
        3
    );
    assert_eq!(desk.wheel(-2.0).get::<Settings>().music.get(), 1);
    assert!(desk.click("Keyboard").click("Jump").shows("Press a key"));
    desk.press(MouseButton::Left).keys(&[KeyCode::KeyQ]);
    assert_eq!(desk.get::<Settings>().bindings, Bindings::default());
    assert_eq!(desk.click("Back").click("Back").screen(), Screen::Title);
}

#[test]
fn the_list_scrolls_by_the_wheel_and_stays_still_under_the_pointer() {
    let mut desk = TestApp::at_title();
    for number in 10..30 {
        let text = format!("Level(name: \"Cave {number}\", map: r\"\n.@..G\n#####\n\")");
        desk.write_level(&format!("{number}.ron"), &text);
    }
    desk.click("Play").click("Extras").wheel(-12.0);
    let before = desk.find("Cave 22");
    assert_eq!(desk.hover("Cave 22").find("Cave 22"), before);
    assert_eq!(desk.press(MouseButton::Left).game().level().name, "Cave 22");
}

#[test]
fn the_mouse_works_the_results_and_the_ending() {
    let mut desk = TestApp::at_title();
    let path = desk.write_level("a.ron", "Level(map: r\"\n.@..G\n#####\n\")");
    desk.begin(&Catalogue::new(None, None).at_path(&path)).hold(400, &[KeyCode::ArrowRight]);
    assert_eq!(desk.screen(), Screen::Results);
    assert_eq!(desk.click("Retry").screen(), Screen::Play);
    Screen::Ending.show(desk.app.world_mut());
    assert!(desk.click("Skip").click("Tangerines").shows("Never did learn"));
    assert_eq!(desk.click("Map").screen(), Screen::Select);
}
