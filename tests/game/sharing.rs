//! Links in the shell: racing one's ghost, editing its level, and the Share buttons.

use std::{fs, sync::Arc};

use arctangutan::{
    editor::{self, document::LevelFile},
    level::Catalogue,
    link::Link,
    replay::Replay,
    rules::Physics,
    shell::{
        Notices, Screen,
        play::Session,
        share::{self, LinkMade},
        trials::{Outcome, Split},
    },
    store::{Folders, Progress, Rival, Settings},
};
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::{
        Entity,
        KeyCode::{self, ArrowDown, ArrowRight, ArrowUp, Enter, Escape, F2, KeyL, KeyP, KeyX},
        Messages,
    },
    window::WindowEvent,
};

use crate::{links::link, test_app::TestApp};

const HALL: &str = "// A hall.\nLevel(map: r\"\n.\n.\n@.....G\n#######\n\")";

fn with_run(fields: &str) -> Link {
    let run = Replay::parse("", &format!("Replay({fields})")).unwrap();
    Link { run: Some(run), ..link("hall.ron", HALL) }
}

impl TestApp {
    fn open_link(&mut self, link: &Link) -> &mut Self {
        share::open(self.app.world_mut(), link).unwrap();
        self.wait(1)
    }

    fn walk_the_hall(&mut self) -> &mut Self {
        self.hold(200, &[ArrowRight]).wait(130);
        assert_eq!(self.screen(), Screen::Results);
        self
    }

    fn link_made(&mut self) -> Link {
        let mut made = self.app.world_mut().resource_mut::<Messages<LinkMade>>();
        Link::parse(&made.drain().last().expect("a link").0).unwrap()
    }

    fn has_notice(&self, words: &str) -> bool {
        self.get::<Notices>().0.iter().any(|notice| notice.contains(words))
    }

    /// The editor reads the window's own events.
    fn press_letter(&mut self, key_code: KeyCode, letter: &str) -> &mut Self {
        let (logical_key, window) = (Key::Character(letter.into()), Entity::PLACEHOLDER);
        let (state, text, repeat) = (ButtonState::Pressed, None, false);
        let press = KeyboardInput { key_code, logical_key, state, text, repeat, window };
        self.send(WindowEvent::KeyboardInput(press)).wait(1)
    }
}

#[test]
fn a_links_ghost_is_raced_under_its_physics_whatever_the_rival_setting() {
    let mut desk = TestApp::at_title();
    desk.app.world_mut().resource_mut::<Settings>().rival = Rival::Nobody;
    desk.open_link(&with_run("physics: Ice, inputs: [(40, []), (300, [Right])]"));
    assert_eq!((desk.screen(), desk.physics()), (Screen::Play, Physics::Ice));
    desk.walk_the_hall();
    let (split, to_beat) = (*desk.get::<Split>(), desk.get::<Outcome>().to_beat);
    assert_eq!(Some(split.ghost), to_beat);
    assert!(desk.shows(&format!("You beat the ghost by {}!", split.ghost - split.player)));

    assert!(desk.keys(&[Enter]).shows(&format!("Beat {}", split.ghost)));
    assert!(desk.walk_the_hall().shows("The ghost won by"));
    assert_eq!(desk.keys(&[ArrowDown, Enter]).wait(1).screen(), Screen::Select);
}

#[test]
fn a_run_that_does_not_fit_leaves_the_level_to_play_and_says_so() {
    for (fields, notice, is_raced) in [
        ("rules: 1, inputs: [(9, [])]", "version 1 of the rules", false),
        ("rules: 1, inputs: [(300, [Right])]", "version 1 of the rules", true),
        ("fingerprint: \"00\", inputs: [(300, [Right])]", "another level", false),
        ("start: (5, 2), inputs: [(300, [Right])]", "begin at the start", false),
        ("events: [(1, Physics(Ice))], inputs: [(300, [Right])]", "changes its physics", false),
    ] {
        let mut desk = TestApp::at_title();
        assert!(desk.open_link(&with_run(fields)).has_notice(notice), "{fields}");
        assert_eq!(desk.screen(), Screen::Play);
        assert_eq!(desk.get::<Session>().launch.challenge.is_some(), is_raced, "{fields}");
    }
}

#[test]
fn a_link_opens_from_any_screen() {
    use Screen::*;
    let mut desk = TestApp::with_editor();
    for screen in [Title, Opening, Select, Settings, Play, Pause, Away, Ending, Editor] {
        screen.show(desk.app.world_mut());
        assert_eq!(desk.wait(2).screen(), screen);
        desk.open_link(&link("hall.ron", HALL)).wait(2);
        assert_eq!((desk.screen(), &*desk.game().level().name), (Play, "hall"), "{screen:?}");
        assert!(!desk.app.world().contains_resource::<LevelFile>());
    }
}

#[test]
fn a_broken_level_changes_nothing() {
    let mut desk = TestApp::at_title();
    assert!(share::open(desk.app.world_mut(), &link("a.ron", "Level(")).is_err());
    assert_eq!(desk.wait(1).screen(), Screen::Title);
}

#[test]
fn a_shared_level_leaves_its_namesakes_alone_and_is_edited_as_a_copy() {
    let mut desk = TestApp::with_editor();
    let own = desk.write_level("1-1-first-swing.ron", "mine");
    let shared = link("1-1-first-swing.ron", HALL);
    desk.open_link(&shared).walk_the_hall();
    let id = desk.get::<Session>().launch.entry.clone().unwrap().id;
    let is_cleared = |id: &str| desk.get::<Progress>().level(id).is_cleared();
    assert!(is_cleared(&id) && !is_cleared("1-1-first-swing"));
    assert!(!is_cleared("own.1-1-first-swing"));

    let copy = desk.open_link(&shared).keys(&[F2]).get::<LevelFile>().path().to_owned();
    assert_eq!(desk.get::<LevelFile>().document.text(), HALL);
    assert!(copy.parent() == own.parent() && !copy.exists());
    fs::write(&copy, HALL.replace("A hall", "Mine too")).unwrap();
    desk.open_link(&shared).keys(&[F2]);
    assert!(!desk.get::<LevelFile>().path().exists());
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
}

#[test]
fn unsaved_work_outlasts_a_link() {
    let mut desk = TestApp::with_editor();
    let file = desk.write_level("hall.ron", HALL);
    editor::open(desk.app.world_mut(), &Catalogue::new(None, None).at_path(&file)).unwrap();
    let edited = desk.wait(1).press_letter(KeyP, "p").get::<LevelFile>().document.text();
    assert_ne!(edited, HALL);
    assert_eq!(desk.open_link(&link("hall.ron", HALL)).screen(), Screen::Play);
    assert_eq!(desk.keys(&[F2]).get::<LevelFile>().document.text(), edited);

    desk.open_link(&link("hall.ron", HALL));
    let mut open = desk.app.world_mut().remove_resource::<LevelFile>().unwrap();
    open.finish_back_up().unwrap();
    drop(open);
    let (again, _) = LevelFile::open(&file, "", &desk.get::<Folders>().recovery()).unwrap();
    assert_eq!(again.document.text(), edited);
}

#[test]
fn the_editor_shares_the_level_as_it_stands() {
    let mut desk = TestApp::with_editor();
    desk.open_link(&link("hall.ron", HALL)).keys(&[F2]).press_letter(KeyP, "p");
    let made = desk.press_letter(KeyL, "l").link_made();
    assert_eq!(*made.level.text, desk.get::<LevelFile>().document.text());
    assert!(made.level.text.contains("Ice") && made.run.is_none());
}

#[test]
fn the_results_share_a_plain_run_and_no_other() {
    let mut desk = TestApp::at_title();
    desk.open_link(&link("hall.ron", HALL)).hold(5, &[KeyX]).walk_the_hall();
    let made = desk.keys(&[ArrowUp, Enter]).link_made();
    let level = Arc::new(made.level.parse().into_result().unwrap());
    let (run, time) = (made.run.unwrap(), desk.get::<Outcome>().time);
    assert!(run.run(&level).is_won() && run.length() == time);

    desk.app.world_mut().resource_mut::<Settings>().assists.no_damage = true;
    desk.open_link(&link("hall.ron", HALL)).walk_the_hall();
    assert_eq!(desk.keys(&[ArrowUp, Enter]).link_made().run, None);
    assert!(desk.has_notice("without your run: assists were on"));
    assert_eq!(desk.keys(&[Escape]).wait(1).screen(), Screen::Select);
}
