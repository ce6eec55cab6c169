//! The campaign's eighteen levels and its story, with a stand-in for each level.

use std::fs;

use arctangutan::{
    level::{Catalogue, catalogue::Group},
    rules::{Physics, Ticks},
    shell::{LevelsFolder, Screen},
    store::{Edition, Folders, Progress, Record, Stars},
    view::{Music, sheets, sounds},
};
use bevy::prelude::{
    KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape},
    MouseButton,
};

use crate::test_app::TestApp;

/// Holding Right wins it, with its three stars.
const STAND_IN: &str = "Level(name: \"NAME\", map: r\"\n.@.***.G\n########\n\")";

/// The id of the level with this number: the shipped one's, so that its stand-in replaces it.
fn id(number: &str) -> String {
    let shipped = Catalogue::new(None, None);
    let mut ids = shipped.entries().iter().map(|it| &it.id);
    ids.find(|it| it.starts_with(number)).cloned().unwrap_or(format!("{number}-stand-in"))
}

fn numbers() -> impl Iterator<Item = String> {
    (1..=3).flat_map(|world| (1..=6).map(move |number| format!("{world}-{number}")))
}

impl TestApp {
    fn with_stand_ins(mut self) -> Self {
        let folder = self.get::<Folders>().data.join("checkout/levels");
        fs::create_dir_all(&folder).unwrap();
        for id in numbers().map(|it| id(&it)).chain(["boss-rush".into()]) {
            fs::write(folder.join(format!("{id}.ron")), STAND_IN.replace("NAME", "Stand-in"))
                .unwrap();
        }
        self.app.insert_resource(LevelsFolder(Some(folder)));
        self
    }

    /// With a save as version 0.1.0 wrote it, in which these levels are cleared with two stars each.
    fn upgraded(ids: impl IntoIterator<Item = String>) -> Self {
        let record = "(stars: 5, normal: (cleared: true, most_tangerines: 4, best_time: Some(3120), \
                      edition: Some((level: 7, rules: 1))))";
        let levels: String = ids.into_iter().map(|id| format!("{id:?}: {record},")).collect();
        let desk = Self::new_game();
        let folder = &desk.get::<Folders>().data;
        fs::create_dir_all(folder).unwrap();
        let text = format!("(version: 1, contents: (levels: {{{levels}}}))");
        fs::write(folder.join("progress.ron"), text).unwrap();
        desk.restarted().with_stand_ins()
    }

    fn earn(&mut self, number: &str, stars: u32) -> &mut Self {
        let edition = Edition::of(&Catalogue::new(None, None).entries()[0].load().level.unwrap());
        let stars: Stars = (0..stars).collect();
        let mut progress = self.app.world_mut().resource_mut::<Progress>();
        progress.level_mut(&id(number)).win(edition, Physics::Normal, stars, Record::default());
        self
    }

    /// From the title, chooses a level on the map and comes back. Says whether it started.
    fn can_play(&mut self, number: &str) -> bool {
        self.keys(&[Enter])
            .click(["Jungle", "Glacier", "Works"][usize::from(number.as_bytes()[0] - b'1')]);
        let along = "123645".find(&number[2..]).unwrap();
        let started = self.keys(&vec![ArrowRight; along]).keys(&[Enter]).screen() == Screen::Play;
        if started {
            assert_eq!(self.playing(), id(number));
            self.keys(&[Escape, ArrowUp, Enter]);
        }
        assert_eq!(self.keys(&[Escape]).screen(), Screen::Title);
        started
    }
}

#[test]
fn the_road_passes_each_escape_and_no_branch_and_ends_with_the_catch() {
    let mut desk = TestApp::at_title().with_stand_ins();
    desk.keys(&[Enter, Enter]);
    for number in numbers().filter(|it| !it.ends_with('6')) {
        assert_eq!(desk.playing(), id(&number));
        desk.walk_to_results().keys(&[Enter]);
    }
    assert_eq!(desk.screen(), Screen::Ending);
    assert!(desk.wait(440).picture().find_sprite(sheets::GOLDEN_TANGERINE).is_some());
    assert!(desk.shows("is going home"));
    assert!(desk.wait(200).shows("Stars: 45 of 54"));
    assert_eq!(desk.keys(&[Escape, Escape]).click("Ending").screen(), Screen::Ending);
}

#[test]
fn a_boss_opens_its_escape_and_the_escape_the_next_world() {
    let mut desk = TestApp::at_title().with_stand_ins();
    assert!(desk.earn("1-4", 0).can_play("1-5") && !desk.can_play("2-1"));
    assert!(desk.keys(&[Enter]).shows("Too slow, ape!"));
    assert!(!desk.earn("1-5", 0).shows("Too slow, ape!"));
    assert!(desk.keys(&[Escape]).can_play("2-1"));
    assert!(!desk.earn("3-4", 0).keys(&[Enter, Escape]).shows("Ending"));
}

#[test]
fn a_branch_opens_at_eight_stars_of_its_own_world() {
    let mut desk = TestApp::at_title().with_stand_ins();
    desk.earn("1-1", 3).earn("1-2", 3).earn("1-3", 1).earn("2-1", 3);
    assert!(!desk.can_play("1-6") && desk.keys(&[Enter]).shows("★7/8"));
    assert!(desk.keys(&[ArrowLeft]).shows("Find 8 stars in the Jungle"));
    assert!(desk.keys(&[Escape]).earn("1-5", 1).can_play("1-6") && !desk.can_play("2-6"));
}

#[test]
fn every_star_opens_the_boss_rush() {
    let mut desk = TestApp::at_title().with_stand_ins();
    numbers().for_each(|it| _ = desk.earn(&it, if it == "2-6" { 2 } else { 3 }));
    assert!(desk.keys(&[Enter]).click("Bosses").shows("★53/54"));
    assert_eq!(desk.keys(&[Enter]).screen(), Screen::Select);
    assert_eq!(desk.earn("2-6", 3).keys(&[Enter]).playing(), "boss-rush");
}

#[test]
fn a_released_save_keeps_its_records_and_all_that_it_had_opened() {
    let mut desk = TestApp::upgraded(numbers().take(4).map(|it| id(&it)));
    assert!(desk.keys(&[Enter]).shows("8/54"));
    assert!(desk.keys(&[ArrowLeft]).shows(&format!("Earlier: {} ★2", Ticks(3120))));
    // Another win, and a save in today's format, take nothing away.
    desk.earn("1-4", 0).flush();
    let mut desk = desk.restarted().with_stand_ins();
    assert_eq!(["1-5", "1-6", "2-1", "2-2"].map(|it| desk.can_play(it)), [true, true, true, false]);
}

#[test]
fn a_released_save_that_had_won_still_has_the_ending() {
    let mut desk = TestApp::upgraded([id("3-4")]);
    assert!(desk.can_play("3-5"));
    assert_eq!(desk.click("Ending").screen(), Screen::Ending);
}

#[test]
fn a_players_level_with_a_number_that_the_campaign_has_taken_keeps_its_records() {
    let desk = TestApp::upgraded(["1-5-foo".into()]);
    let folder = desk.get::<LevelsFolder>().0.clone().unwrap();
    fs::write(folder.join("1-5-foo.ron"), STAND_IN).unwrap();
    let catalogue = Catalogue::new(Some(&folder), None);
    let entry = catalogue.at_path(&folder.join("1-5-foo.ron"));
    assert_eq!(desk.get::<Progress>().level(&entry.id).most_stars(), 2);
    assert_eq!(catalogue.get("boss-rush").unwrap().group, Group::BossRush);
}

#[test]
fn a_new_game_opens_with_the_theft_once_and_within_twenty_seconds() {
    let mut desk = TestApp::new_game();
    assert_eq!(desk.keys(&[Enter]).screen(), Screen::Opening);
    assert!(desk.wait(420).shows("power my Works!"));
    assert_eq!(*desk.get::<Music>(), Music(Some(sounds::MUSIC_OPENING)));
    assert_eq!(desk.wait(1200 - 480).playing(), id("1-1"));

    let mut desk = desk.restarted();
    assert_eq!(desk.keys(&[Enter]).screen(), Screen::Select);
    assert_eq!(desk.keys(&[Escape, ArrowDown, ArrowDown, Enter]).screen(), Screen::Opening);
    assert_eq!(desk.keys(&[Enter]).screen(), Screen::Title);
}

#[test]
fn confirm_back_and_a_click_each_skip_the_opening() {
    assert_eq!(TestApp::new_game().keys(&[Enter, Enter]).playing(), id("1-1"));
    assert_eq!(TestApp::new_game().keys(&[Enter, Escape]).screen(), Screen::Select);
    assert_eq!(TestApp::new_game().keys(&[Enter]).click("One tree").playing(), id("1-1"));
    let mut desk = TestApp::new_game();
    assert_eq!(desk.keys(&[Enter]).press(MouseButton::Right).screen(), Screen::Select);
}
