//! Playing, from the title or from the command line.

use std::fs;

use arctangutan::{
    level::{Catalogue, catalogue::Group},
    rules::{Physics, Ticks},
    store::{self, Progress},
    view::{Sheet, sheets},
};

use super::desktop::Desktop;
use crate::cli;

const STANDING: Sheet = sheets::HERO_IDLE;

/// A level as large as the canvas, so that the camera keeps still, with `row` and a goal on its floor.
fn room(row: &str) -> String {
    let (sky, rock) = (".\n".repeat(10), format!("{}\n", "#".repeat(24)).repeat(3));
    format!("Level(name: \"Porch\", map: r\"\n{sky}{row:.<22}G\n{rock}\")")
}

fn hero_x(desktop: &Desktop) -> i32 {
    desktop.see("the hero standing", |picture| picture.find_sprite(STANDING)).x
}

fn best_time(desktop: &Desktop, id: &str) -> Ticks {
    desktop.wait_for("a record on disk", || {
        let (progress, _) = store::load::<Progress>(&desktop.folders());
        progress.level(id).editions().next()?.record(Physics::Normal)?.time
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn the_picture_is_there_and_a_key_moves_the_hero() {
    let mut desktop = Desktop::new();
    desktop.write("porch.ron", &room("..@"));
    desktop.launch(&["play", "porch.ron"]);
    let start = hero_x(&desktop);
    assert!(desktop.picture().colours() > 60, "there is scenery as well as a hero");

    desktop.xdotool(&["keydown", "Right"]);
    desktop.see("a walk", |picture| {
        picture.find_sprite(STANDING).is_none_or(|at| at.x > start).then_some(())
    });
    desktop.xdotool(&["keyup", "Right"]);
    assert!(hero_x(&desktop) > start);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_folder_is_played_as_a_pack() {
    let mut desktop = Desktop::new();
    desktop.write("caves/pack.ron", "Pack(author: \"Ann Other\", order: [\"b\"])");
    let [_, first] = ["caves/a.ron", "caves/b.ron"].map(|file| desktop.write(file, &room("..@")));
    desktop.launch(&["play", "caves"]);
    desktop.read("by Ann Other");
    desktop.tap(&["Return"]);
    desktop.xdotool(&["keydown", "Right"]);
    best_time(&desktop, &Catalogue::new(None, None).at_path(&first).id);
    desktop.read("Next level");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_run_recorded_in_the_window_ends_the_same_in_trace() {
    let mut desktop = Desktop::new();
    desktop.write("porch.ron", &room("..@"));
    desktop.launch(&["play", "porch.ron", "--record", "run.ron"]);
    hero_x(&desktop);
    desktop.tap(&["z", "x", "c"]);
    desktop.xdotool(&["keydown", "Right"]);
    let time = best_time(
        &desktop,
        &Catalogue::new(None, None).at_path(&desktop.home().join("porch.ron")).id,
    );

    let recording = fs::read_to_string(desktop.home().join("run.ron")).unwrap();
    assert!(
        ["Jump", "Shoot", "Roll", "Right"].iter().all(|it| recording.contains(it)),
        "{recording}"
    );
    let trace = cli::run(desktop.home(), &["trace", "porch.ron", "--inputs", "run.ron"]).out;
    let end: Vec<_> = trace.lines().last().unwrap().split(',').collect();
    assert_eq!((end[0], end[7]), (time.0.to_string().as_str(), "won"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_won_from_the_title_is_still_won_after_a_restart() {
    let mut desktop = Desktop::new();
    desktop.write(desktop.folders().levels().join("porch.ron"), &room("..@...o"));
    // Up from the first world is the last page, where the playgrounds come before the porch.
    let playgrounds =
        Catalogue::find(None).entries().iter().filter(|it| it.group >= Group::Playground).count();
    let find_the_porch = |desktop: &mut Desktop, to_the_map: &[&str]| {
        desktop.launch(&[]);
        desktop.see("the logo", |picture| picture.find_sprite(sheets::LOGO));
        desktop.tap(&[to_the_map, &["Up"], &vec!["Down"; playgrounds]].concat());
        desktop.read("Porch");
    };

    find_the_porch(&mut desktop, &["Return", "Escape"]);
    desktop.tap(&["Return"]);
    desktop.xdotool(&["keydown", "Right"]);
    desktop.read("Your first record!");
    desktop.xdotool(&["keyup", "Right"]);
    let time = best_time(&desktop, "own.porch");

    find_the_porch(&mut desktop, &["Return"]);
    desktop.read(&time.to_string());
    desktop.tap(&["Escape", "Up", "Return"]);
    assert!(desktop.exits_cleanly());
}

#[test]
#[ignore = "needs Xvfb"]
fn saving_the_level_changes_the_picture_and_a_broken_save_shows_its_error() {
    let mut desktop = Desktop::new();
    let file = desktop.write("porch.ron", &room("..@"));
    desktop.launch(&["play", "porch.ron"]);
    hero_x(&desktop);
    let (spring, flag) = (sheets::SPRING, sheets::CHECKPOINT_OFF);
    let shows = |sheet| desktop.picture().find_sprite(sheet).is_some();
    assert!(!shows(spring) && !shows(flag));

    desktop.write("porch.ron", &room("..@.........S"));
    desktop.see("a save in place", |picture| picture.find_sprite(spring));

    fs::rename(desktop.write("porch.new", &room("..@.............C")), &file).unwrap();
    desktop.see("a save by rename", |picture| picture.find_sprite(flag));
    assert!(!shows(spring));

    desktop.write("porch.ron", &room("..@......§"));
    desktop.read("porch.ron, line 12, column 10");
    assert!(shows(flag), "the last good level plays on");

    desktop.write("porch.ron", &room("..@.........S"));
    desktop.see("the mended level", |picture| picture.find_sprite(spring));
    assert_eq!(desktop.picture().find_text("porch.ron, line"), None);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_damaged_save_is_told_of_on_the_screen_and_plainly_in_the_terminal() {
    let mut desktop = Desktop::new();
    desktop.write(desktop.folders().data.join("progress.ron"), "(version: 1, contents: (lev");
    desktop.launch(&[]);
    desktop.read("Your progress file is damaged");
    let printed = desktop.printed();
    assert!(printed.lines().any(|line| line.starts_with("Your progress file")), "{printed}");
    assert!(!printed.contains("ALSA") && !printed.contains('\u{1b}'), "{printed}");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_sound_card_the_game_says_so_once_and_plays_on() {
    let mut desktop = Desktop::new();
    desktop.launch(&["play", "1-1"]);
    desktop.tap(&["z", "Escape"]);
    desktop.read("Settings");
    assert_eq!(desktop.printed().matches("There is no sound").count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_there_is_one_sentence_and_a_failure() {
    let home = tempfile::tempdir().unwrap();
    let mut game = cli::command(home.path(), &[]);
    let output = game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
    assert!(said.contains("no window can be opened"), "{said}");
}
