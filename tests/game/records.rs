//! Times, stars, tangerines and runs, through edits, upgrades and failing files.

use std::{fs, path::Path, thread, time::Duration};

use arctangutan::{
    level::Catalogue,
    replay::Replay,
    rules::{Physics, Ticks},
    shell::{
        Notices, Screen,
        play::RecordTo,
        trials::{Outcome, Split},
    },
    sim::RULES_VERSION,
    store::{self, Edition, Folders, LevelProgress, Progress, Stored},
};
use bevy::prelude::KeyCode::{ArrowRight, KeyR, KeyX, SuperLeft};

use crate::test_app::TestApp;

/// A level that is `row` on a floor.
fn hall(row: &str) -> String {
    let (sky, floor) = (".\n".repeat(8), "#".repeat(row.len()));
    format!("Level(name: \"Hall\", map: r\"\n{sky}{row}\n{floor}\n\")")
}

impl TestApp {
    fn play_file(&mut self, file: &Path) -> &mut Self {
        let own = self.get::<Folders>().levels();
        self.begin(&Catalogue::new(None, Some(&own)).at_path(file))
    }

    fn play_hall(&mut self, row: &str) -> &mut Self {
        let file = self.write_level("hall.ron", &hall(row));
        self.play_file(&file)
    }

    fn hall(&self) -> &LevelProgress {
        self.get::<Progress>().level("own.hall")
    }

    fn edition(&self) -> Edition {
        Edition::of(self.game().level())
    }

    fn show(&mut self, screen: Screen) -> &mut Self {
        screen.show(self.app.world_mut());
        self.wait(1)
    }

    fn was_told(&self, words: &str) -> bool {
        self.get::<Notices>().0.iter().any(|notice| notice.contains(words))
    }

    /// Starts again with this in the progress file.
    fn restarted_with(mut self, progress: &str) -> Self {
        store::write_atomically(&Progress::path(self.flush().get()), progress.as_bytes()).unwrap();
        self.restarted()
    }

    fn walk(&mut self) -> Outcome {
        self.reach_the_goal(&[ArrowRight])
    }
}

#[test]
fn a_record_is_back_when_an_edit_is_undone() {
    let mut desk = TestApp::new();
    let first = desk.play_hall("@.*.G").walk().time;
    let second = desk.play_hall("@......G").walk();
    assert!(second.is_record() && second.time > first);
    desk.show(Screen::Select);
    assert!(desk.shows(&format!("Earlier: {first} ★1")) && desk.shows(&second.time.to_string()));

    let mut desk = desk.restarted();
    let edition = desk.play_hall("@.*.G").edition();
    assert_eq!(desk.hall().best_time(edition, Physics::Normal), Some(first));
    assert_eq!(desk.wait(30).walk().best, Some(first));
    assert_eq!(desk.get::<Split>().ghost, first);
}

#[test]
fn stars_and_tangerines_belong_to_their_edition_and_the_total_never_falls() {
    let mut desk = TestApp::new();
    desk.play_hall("@oooo***.G").walk();
    desk.play_hall("@.o.G...*").walk();
    let (hall, edition) = (desk.hall(), desk.edition());
    assert_eq!(hall.record(edition, Physics::Normal).unwrap().tangerines, 1);
    assert_eq!((hall.stars(edition).count(), hall.most_stars()), (0, 3));
    assert!(desk.show(Screen::Select).shows("1/1"));
}

#[test]
fn every_one_of_seventy_stars_counts() {
    let mut desk = TestApp::new();
    desk.play_hall(&format!("@{}.G", "*".repeat(70))).walk();
    assert!(desk.picture().find_text("70/70").is_some(), "in the gauges");
    assert!(desk.wait(200).shows("70/70") && desk.screen() == Screen::Results);
    let mut desk = desk.restarted();
    assert_eq!(desk.hall().most_stars(), 70);
    assert!(desk.play_hall(&format!("@{}.G", "*".repeat(70))).show(Screen::Select).shows("70/70"));
}

#[test]
fn a_save_and_a_run_from_the_first_rules_go_on_counting() {
    let mut desk = TestApp::new();
    let won = desk.play_hall("@*.*.G").walk();
    let (now, best) = (desk.flush().edition(), won.file.unwrap());
    let then = Edition { rules: 1, ..now };
    let run = Replay { rules: Some(1), ..Replay::load(&best).unwrap() };
    fs::remove_file(&best).unwrap();
    fs::write(best.with_file_name(format!("own.hall.normal.{then}.ron")), run.to_ron()).unwrap();
    let mut desk = desk.restarted_with(&format!(
        "(version: 1, contents: (levels: {{\"own.hall\": (stars: 3, normal: (cleared: true, \
         best_time: Some({}), edition: Some((level: {}, rules: 1))))}}))",
        won.time.0, now.level
    ));
    assert!(desk.hall().is_cleared() && desk.hall().most_stars() == 2);
    assert_eq!(desk.hall().best_time(then, Physics::Normal), Some(won.time));

    let slower = desk.play_hall("@*.*.G").wait(20).walk();
    assert_eq!(desk.get::<Split>().ghost, won.time);
    assert_eq!(slower.is_record(), RULES_VERSION != 1);
    assert_eq!(desk.hall().best_time(then, Physics::Normal), Some(won.time));
}

#[test]
fn progress_that_is_damaged_during_play_is_reported_and_kept() {
    let mut desk = TestApp::new();
    let file = Progress::path(desk.play_hall("@.G").get());
    fs::write(&file, "garbage").unwrap();
    desk.walk();
    assert!(desk.flush().was_told("progress.kept-1.ron"));
    assert_eq!(fs::read_to_string(file.with_extension("kept-1.ron")).unwrap(), "garbage");
    assert!(desk.restarted().hall().is_cleared());
}

#[test]
fn a_win_whose_files_cannot_be_written_is_saved_when_they_can() {
    let mut desk = TestApp::new();
    let runs = desk.play_hall("@.G").get::<Folders>().runs();
    fs::write(&runs, "a file where the folder should be").unwrap();
    let won = desk.walk();
    assert!(desk.flush().was_told("This run is not saved"));
    fs::remove_file(runs).unwrap();
    let file = won.file.unwrap();
    let is_written = |_| {
        desk.app.update();
        thread::sleep(Duration::from_millis(1));
        file.exists()
    };
    assert!((0..60_000).any(is_written));
    assert_eq!(Replay::load(&file).unwrap().length(), won.time);
}

/// A link to itself stands in for a file that another program has locked.
#[cfg(unix)]
#[test]
fn progress_that_cannot_be_read_at_first_is_left_alone_and_read_later() {
    let mut desk = TestApp::new();
    desk.play_hall("@.G").walk();
    let file = Progress::path(desk.flush().get());
    let spare = file.with_extension("spare");
    fs::rename(&file, &spare).unwrap();
    std::os::unix::fs::symlink(&file, &file).unwrap();
    let mut desk = desk.restarted();
    assert!(desk.was_told("cannot be read") && !desk.hall().is_cleared() && file.is_symlink());
    fs::rename(spare, &file).unwrap();
    assert!(desk.wait(61).hall().is_cleared());
}

/// Bytes that aren't text stand in for a failed read. Mending them changes neither time nor size.
#[test]
fn a_saved_level_that_cannot_be_read_at_first_is_read_later() {
    let mut desk = TestApp::new();
    let file = desk.play_hall("@.G").wait(1).write_level("hall.ron", &hall("@....\0"));
    let saved = file.metadata().unwrap().modified().unwrap();
    assert_eq!(desk.wait(10).game().level().grid.width(), 3);
    fs::write(&file, hall("@....G")).unwrap();
    fs::File::options().write(true).open(&file).unwrap().set_modified(saved).unwrap();
    assert_eq!(desk.wait(31).game().level().grid.width(), 6);
}

/// A new game that records `row` to `file`.
fn recording(row: &str, file: &Path) -> TestApp {
    let mut desk = TestApp::new();
    desk.play_hall(row).app.insert_resource(RecordTo(file.into()));
    desk
}

#[test]
fn cmd_q_keeps_the_recording_up_to_its_last_tick() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("run.ron");
    let mut desk = recording("@.....G", &file);
    let played = desk.wait(90).game().time();
    desk.down(SuperLeft).app.update();
    // This is all that Bevy does when macOS ends the program.
    desk.app.world_mut().clear_all();
    assert_eq!(Replay::load(&file).unwrap().length(), played);
}

#[test]
fn a_recorded_win_gives_way_only_to_another_win() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("run.ron");
    let length = || Replay::load(&file).unwrap().length();
    recording("@.....G", &file).wait(70);
    assert_eq!(length(), Ticks::SECOND);
    let first = recording("@.....G", &file).walk().time;
    assert_eq!(length(), first);

    let mut again = recording("@.....G", &file);
    assert!(again.wait(130).keys(&[KeyR]).flush().was_told("holds a win"));
    assert_eq!(length(), first);
    let second = again.reach_the_goal(&[ArrowRight, KeyX]).time;
    again.flush();
    assert!(length() == second && second < first);

    assert!(recording("@...............G", &file).wait(70).was_told("run.kept-1.ron"));
    assert_eq!(Replay::load(&file.with_extension("kept-1.ron")).unwrap().length(), second);
}

#[test]
fn a_loose_file_inherits_the_released_record_of_its_name_only_for_the_same_map() {
    let folder = tempfile::tempdir().unwrap();
    let [same, other] = [("a", "@.G"), ("b", "@..G")].map(|(name, row)| {
        let file = folder.path().join(name).join("cave.ron");
        store::write_atomically(&file, hall(row).as_bytes()).unwrap();
        file
    });
    let level = Edition::of(&arctangutan::level::load(&same).level.unwrap()).level;
    let mut desk = TestApp::new().restarted_with(&format!(
        "(version: 1, contents: (levels: {{\"file.cave\": (normal: (cleared: true, \
         best_time: Some(77), edition: Some((level: {level}, rules: 1))))}}))"
    ));
    let mut time_in = |file: &Path| {
        let id = Catalogue::new(None, None).at_path(file).id;
        let done = desk.play_file(file).get::<Progress>().level(&id);
        done.best_time(Edition { level, rules: 1 }, Physics::Normal)
    };
    assert_eq!((time_in(&same), time_in(&other)), (Some(Ticks(77)), None));
}
