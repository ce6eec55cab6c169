//! The screens, worked by key and pad events through the real schedule.

use arctangutan::{
    editor,
    level::{Catalogue, catalogue::Group},
    rules::{Physics, Ticks},
    shell::{
        Notices, Screen,
        play::{Purpose, Session},
        trials::{Medal, Medals},
    },
    sim::{Game, Tally},
    store::{Action, Binding, Bindings, Device, Edition, Progress, Record, Rival, Settings, Stars},
    view::{Music, sounds},
};
use bevy::prelude::{
    GamepadButton::{self, DPadDown, DPadLeft, DPadRight, DPadUp, East, North, South, Start},
    KeyCode::{
        self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyR, KeyV, ShiftLeft,
    },
};

use crate::test_app::TestApp;

/// Holding Right wins it.
const PORCH: &str = "Level(name: \"Porch\", map: r\"\n.@..o..G\n########\n\")";

/// Something that a player does.
type Way = fn(&mut TestApp) -> &mut TestApp;

impl TestApp {
    pub fn playing(&self) -> &str {
        assert_eq!(self.screen(), Screen::Play);
        &self.get::<Session>().launch.entry.as_ref().unwrap().id
    }

    fn clear(&mut self, id: &str) {
        let mut progress = self.app.world_mut().resource_mut::<Progress>();
        progress.level_mut(id).win(
            Edition::default(),
            Physics::Normal,
            Stars::default(),
            Record::default(),
        );
    }

    /// From the title to the first of the player's own levels.
    fn go_to_own_levels(&mut self) -> &mut Self {
        let catalogue = Catalogue::find(None);
        let shipped = catalogue.entries().iter().filter(|it| it.group >= Group::Playground).count();
        self.keys(&[Enter, ArrowUp]).keys(&vec![ArrowDown; shipped])
    }

    /// Starts the porch as if it were the level `id`, the way that the command line would.
    fn begin_as(&mut self, id: &str) -> &mut Self {
        let folder = self.write_level(&format!("{id}.ron"), PORCH).with_file_name("");
        self.begin(Catalogue::new(Some(&folder), None).get(id).unwrap())
    }

    pub fn walk_to_results(&mut self) -> &mut Self {
        self.button(DPadRight, 1.0);
        assert!((0..600).any(|_| self.wait(1).screen() == Screen::Results));
        self.button(DPadRight, 0.0).wait(1)
    }
}

fn campaign() -> Vec<String> {
    let catalogue = Catalogue::find(None);
    let levels = catalogue.entries().iter().filter(|it| matches!(it.group, Group::Campaign { .. }));
    levels.map(|entry| entry.id.clone()).collect()
}

#[test]
fn enter_twice_starts_the_first_level_however_fast_it_is_pressed() {
    assert_eq!(TestApp::at_title().keys(&[Enter, Enter]).playing(), campaign()[0]);
    assert_eq!(TestApp::at_title().tap(Enter).tap(Enter).wait(2).playing(), campaign()[0]);
}

#[test]
fn every_screen_is_reached_with_the_pad_alone() {
    let mut desk = TestApp::at_title();
    let route: [(&[GamepadButton], _); 9] = [
        (&[DPadDown, South], Screen::Settings),
        (&[East], Screen::Title),
        (&[DPadUp, South], Screen::Select),
        (&[South], Screen::Play),
        (&[Start], Screen::Pause),
        (&[DPadUp, DPadUp, South], Screen::Settings),
        (&[East], Screen::Pause),
        (&[DPadDown, South], Screen::Select),
        (&[DPadLeft, DPadRight, East], Screen::Title),
    ];
    for (buttons, screen) in route {
        assert_eq!(desk.buttons(buttons).screen(), screen, "after {buttons:?}");
    }
    assert_eq!(
        desk.begin_as("3-5-clocking-out").walk_to_results().buttons(&[South]).screen(),
        Screen::Ending
    );
    assert_eq!(*desk.wait(1).get::<Music>(), Music(Some(sounds::MUSIC_ENDING)));
    assert!((0..20).any(|_| desk.buttons(&[South]).shows("Donkey Kong Country")));
    assert_eq!(desk.buttons(&[South, South]).screen(), Screen::Select);
    let to_edit = [South, Start, DPadUp, DPadUp, DPadUp, South];
    assert_eq!(desk.buttons(&[East, South]).buttons(&to_edit).screen(), Screen::Editor);
}

#[test]
fn the_key_that_starts_a_level_does_not_jump() {
    let mut desk = TestApp::at_title();
    desk.keys(&[Enter]).down(KeyCode::KeyZ).step();
    assert_eq!(desk.watch(3, |controls| controls.buttons() != Default::default()), "...");
}

#[test]
fn own_levels_are_open_and_are_found_while_the_map_is_up() {
    let mut desk = TestApp::at_title();
    assert!(!desk.go_to_own_levels().shows("Porch"));
    desk.write_level("porch.ron", PORCH);
    assert!(desk.shows("Porch"));
    assert_eq!(desk.keys(&[ArrowUp, Enter]).playing(), "own.porch");
}

#[test]
fn a_broken_level_shows_its_error_until_it_is_mended_and_the_others_play() {
    let mut desk = TestApp::at_title();
    desk.write_level("a.ron", &PORCH.replace('o', "§"));
    desk.write_level("b.ron", PORCH);
    assert!(desk.go_to_own_levels().shows("a.ron, line 2, column 5"));
    assert_eq!(desk.keys(&[ArrowDown, Enter]).playing(), "own.b");

    desk.keys(&[Escape, ArrowUp, Enter, ArrowUp]).write_level("a.ron", PORCH);
    assert_eq!(desk.keys(&[Enter]).playing(), "own.a");
}

#[test]
fn the_map_switches_the_physics_and_the_ghost() {
    let mut desk = TestApp::at_title();
    desk.write_level("ice.ron", &PORCH.replace("map:", "physics: Ice, map:"));
    assert_eq!(desk.go_to_own_levels().keys(&[Enter]).physics(), Physics::Ice);
    // All in one update, as they would come after a stall.
    desk.keys(&[Escape]).tap(ArrowUp).tap(Enter).tap(ShiftLeft).tap(KeyR).tap(Enter).wait(5);
    assert_eq!((desk.physics(), desk.get::<Settings>().rival), (Physics::Normal, Rival::Solver));
}

#[test]
fn pause_stops_the_clock_flips_the_physics_and_restarts() {
    let mut desk = TestApp::at_title();
    let time = desk.begin_as("porch").wait(30).keys(&[Escape]).get::<Game>().time();
    desk.wait(30).keys(&[ArrowDown, ArrowDown, ArrowDown, ArrowRight]);
    assert_eq!((desk.get::<Game>().time(), desk.physics()), (time, Physics::Ice));
    assert!(desk.keys(&[Escape]).walk_to_results().shows("No record: the physics changed."));

    desk.keys(&[KeyR]).wait(30).keys(&[Escape, ArrowDown, ArrowDown, Enter]);
    assert_eq!((desk.screen(), desk.get::<Game>().time()), (Screen::Play, Ticks::ZERO));
}

#[test]
fn losing_the_focus_pauses_until_any_key_but_those_that_switch_windows() {
    let mut desk = TestApp::at_title();
    desk.begin_as("porch").focus(true).wait(1).focus(false).wait(1);
    assert_eq!(desk.focus(true).keys(&[KeyCode::AltLeft, KeyCode::Tab]).screen(), Screen::Away);
    assert_eq!(desk.keys(&[Escape]).wait(2).screen(), Screen::Play);
}

#[test]
fn a_level_that_loses_the_focus_as_it_opens_is_not_left_behind_the_iris() {
    let mut desk = TestApp::at_title();
    desk.begin_as("porch").focus(true).wait(1).focus(false).wait(2);
    assert_eq!(desk.screen(), Screen::Away);
    assert_ne!(desk.picture().0[(300, 60)].0, arctangutan::view::Colour::INK.0);
}

#[test]
fn unplugging_the_pad_pauses_and_it_resumes_when_it_is_back() {
    let mut desk = TestApp::at_title();
    assert_eq!(desk.begin_as("porch").plug(false).wait(1).screen(), Screen::Pause);
    assert_eq!(desk.plug(true).wait(1).buttons(&[Start]).screen(), Screen::Play);
}

#[test]
fn the_results_show_the_time_and_the_record_is_on_the_map() {
    let mut desk = TestApp::at_title();
    desk.write_level("porch.ron", PORCH);
    assert!(desk.go_to_own_levels().keys(&[Enter]).walk_to_results().shows("Your first record!"));
    let time = desk.get::<Game>().get::<Tally>().time.unwrap();
    assert!(
        desk.keys(&[Enter]).wait(90).walk_to_results().shows(&format!("Your record is {time}."))
    );
    assert!(desk.restarted().go_to_own_levels().shows(&time.to_string()));
}

/// From the title to Jump's row, on the keyboard's page or on the pad's.
fn listen_for_jump(desk: &mut TestApp, device: Device) -> &mut TestApp {
    let up = if device == Device::Pad { 1 } else { 2 };
    desk.keys(&[ArrowDown, Enter]).keys(&vec![ArrowUp; up]).keys(&[Enter]);
    desk.keys(&[ArrowDown; 4]).keys(&[Enter])
}

#[test]
fn a_rebound_key_lasts_and_shows_in_the_hints_until_it_is_reset() {
    let mut desk = TestApp::at_title();
    listen_for_jump(&mut desk, Device::Keyboard).keys(&[KeyCode::F1, KeyCode::Home]);
    let mut desk = desk.restarted();
    assert!(desk.shows("Home"));
    listen_for_jump(&mut desk, Device::Pad).buttons(&[North]).keys(&[ArrowDown; 7]);
    assert_eq!(desk.get::<Settings>().bindings.action(Binding::Pad(North)), Some(Action::Jump));

    let bindings = &desk.keys(&[Enter]).get::<Settings>().bindings;
    assert_eq!(bindings.action(Binding::Pad(North)), None);
    assert_eq!(bindings.action(Binding::Key(KeyCode::Home)), Some(Action::Jump));
}

#[test]
fn there_is_always_a_way_out_of_a_rebind() {
    let ways: [(_, Way); 4] = [
        (Device::Keyboard, |desk| desk.keys(&[Escape])),
        (Device::Keyboard, |desk| desk.buttons(&[East])),
        (Device::Pad, |desk| desk.keys(&[KeyV])),
        (Device::Pad, |desk| desk.wait(300)),
    ];
    for (device, way_out) in ways {
        let mut desk = TestApp::at_title();
        assert!(listen_for_jump(&mut desk, device).shows("To leave it as it is"));
        assert_eq!(way_out(&mut desk).keys(&[Escape, Escape]).screen(), Screen::Title);
        assert_eq!(desk.get::<Settings>().bindings, Bindings::default());
    }
}

#[test]
fn every_setting_changes_and_lasts() {
    let mut desk = TestApp::at_title();
    desk.keys(&[ArrowDown, Enter]).keys(&[ArrowLeft, ArrowDown].repeat(7));
    desk.keys(&[Enter]).keys(&[ArrowLeft, ArrowDown].repeat(4));
    let (desk, old) = (desk.restarted(), Settings::default());
    let new = desk.get::<Settings>();
    assert!(new.music < old.music && new.effects < old.effects && new.scale < old.scale);
    assert!(new.full_screen && new.pictures != old.pictures && !new.shake && !new.flashes);
    assert!(new.speed < old.speed && new.assists.no_damage && new.assists.always_run);
    assert!(!new.assists.forgiveness);
}

#[test]
fn a_menu_that_is_left_alone_comes_to_rest() {
    let mut desk = TestApp::at_title();
    let moves = |desk: &mut TestApp| desk.wait(30).picture() != desk.wait(13).picture();
    let ways: [Way; 4] = [
        |desk| desk.keys(&[Enter]),
        |desk| desk.keys(&[Enter, Escape]),
        |desk| desk.keys(&[ArrowUp, ArrowUp, Enter]),
        |desk| desk.begin_as("porch").walk_to_results(),
    ];
    for way in ways {
        assert!(moves(way(&mut desk)), "{:?} moves at first", desk.screen());
        assert!(!moves(desk.wait(300)), "{:?} rests", desk.screen());
    }
}

#[test]
fn notices_are_shown_in_turn_and_then_go() {
    let mut desk = TestApp::at_title();
    let mut notices = desk.app.world_mut().resource_mut::<Notices>();
    notices.0.extend(["The first notice".into(), "The second notice".into()]);
    assert!(desk.shows("The first notice"));
    assert!(desk.wait(120).shows("The second notice"));
    assert!(!desk.wait(120).shows("notice"));
}

#[test]
fn the_campaign_opens_in_order() {
    let (mut desk, campaign) = (TestApp::at_title(), campaign());
    assert_eq!(desk.keys(&[Enter, ArrowRight, Enter]).screen(), Screen::Select);
    assert!(desk.shows("to open the way"));

    desk.clear(&campaign[0]);
    assert_eq!(desk.keys(&[ArrowRight, Enter]).screen(), Screen::Select);
    assert_eq!(desk.restarted().keys(&[Enter, Enter]).playing(), campaign[1]);
}

#[test]
fn the_goal_leads_to_the_next_level() {
    let (mut desk, campaign) = (TestApp::at_title(), campaign());
    assert_eq!(desk.begin_as(&campaign[3]).walk_to_results().keys(&[Enter]).playing(), campaign[4]);
}

#[test]
fn the_title_plays_one_route_after_another_and_earns_nothing() {
    let mut desk = TestApp::new_game();
    let shown = |desk: &TestApp| desk.get::<Session>().launch.level.name.clone();
    let first = shown(&desk);
    assert_ne!(shown(desk.wait(1300)), first);
    assert_eq!(
        (desk.screen(), desk.get::<Session>().launch.purpose),
        (Screen::Title, Purpose::Attract)
    );
    assert_eq!(*desk.get::<Progress>(), Progress::default());
}

#[test]
fn the_keys_that_the_pause_menu_names_work_in_it() {
    let mut desk = TestApp::at_title();
    assert!(!desk.begin_as("porch").shows("arcs"));
    assert!(desk.keys(&[Escape, KeyCode::F1]).shows("arcs"));
    assert_eq!(desk.keys(&[Escape, KeyCode::F2]).screen(), Screen::Editor);
}

#[test]
fn the_map_shows_the_time_of_the_next_medal_for_each_physics() {
    let (mut desk, id) = (TestApp::at_title(), &campaign()[0]);
    let level = Catalogue::find(None).get(id).unwrap().load().level.unwrap();
    let [normal, ice] =
        Physics::ALL.map(|physics| Medals::of(id, &level, physics, desk.get()).unwrap());
    let mut progress = desk.app.world_mut().resource_mut::<Progress>();
    let record = Record { tangerines: 0, time: normal.time(Medal::Silver) };
    progress.level_mut(id).win(Edition::of(&level), Physics::Normal, Stars::default(), record);
    assert!(desk.keys(&[Enter, ArrowLeft]).shows(&normal.time(Medal::Gold).unwrap().to_string()));
    assert!(desk.shows(&ice.time(Medal::Bronze).unwrap().to_string()));
}

#[test]
fn a_pad_that_gets_into_the_editor_gets_out_again() {
    let mut desk = TestApp::with_editor();
    assert_eq!(desk.go_to_own_levels().buttons(&[South]).screen(), Screen::Editor);
    assert_eq!(desk.buttons(&[East]).wait(2).screen(), Screen::Select);
}

#[test]
fn a_time_set_on_an_easier_version_of_a_level_is_shown_only_as_an_earlier_one() {
    let mut desk = TestApp::at_title();
    desk.write_level("porch.ron", PORCH);
    let won = desk.go_to_own_levels().keys(&[Enter]).walk_to_results();
    let time = won.game().get::<Tally>().time.unwrap().to_string();
    assert!(desk.keys(&[Escape]).shows(&time));
    desk.write_level("porch.ron", &PORCH.replace("G\n", "..G\n##"));
    assert!(desk.shows(&format!("Earlier: {time}")) && desk.shows("cleared"));
}

#[test]
fn choosing_a_broken_level_opens_it_in_the_editor_at_its_error() {
    let (mut desk, broken) = (TestApp::with_editor(), PORCH.replace('o', "§"));
    desk.write_level("a.ron", &broken);
    assert_eq!(desk.go_to_own_levels().keys(&[Enter]).screen(), Screen::Editor);
    assert_eq!(desk.get::<editor::document::LevelFile>().document.text(), broken);
    assert!(desk.get::<editor::Problems>().all[0].message.contains('§'));
}
