//! Building a level with the real mouse and keys.

use std::fs;

use arctangutan::level::{self, Cell, Thing, Tile};

use super::desktop::Desktop;
use crate::cli;

/// The middle of the starter level's top left cell when the editor opens, and a cell's size, in
/// the window's pixels.
const CORNER: (i32, i32) = (294, 82);
const CELL: i32 = 32;

fn drag(desktop: &Desktop, from: (i32, i32), to: (i32, i32)) {
    let place = |(x, y)| format!("mousemove {} {}", CORNER.0 + x * CELL, CORNER.1 + y * CELL);
    let line = format!("{} mousedown 1 {} mouseup 1", place(from), place(to));
    desktop.xdotool(&line.split(' ').collect::<Vec<_>>());
}

fn open(desktop: &mut Desktop) {
    desktop.launch(&["edit", "hop.ron"]);
    desktop.see("the editor", |picture| (picture.colours() > 100).then_some(()));
}

#[test]
#[ignore = "needs a display"]
fn a_level_built_by_hand_outlives_a_kill_and_is_saved_and_won() {
    let mut desktop = Desktop::new();
    open(&mut desktop);
    desktop.tap(&["ctrl+a", "Delete", "r"]);
    drag(&desktop, (0, 13), (8, 15));
    drag(&desktop, (13, 11), (22, 15));
    desktop.tap(&["b", "0"]);
    drag(&desktop, (9, 9), (12, 9));
    desktop.tap(&["8"]);
    drag(&desktop, (20, 9), (20, 9));

    let recovery = desktop.folders().recovery();
    desktop.wait_for("a recovery copy with the goal in it", || {
        let files = fs::read_dir(&recovery).ok()?.flatten();
        let mut copies = files.filter(|file| level::catalogue::is_ron(&file.path()));
        copies.find_map(|copy| {
            let level = level::load(&copy.path()).level?;
            level.things.at(Cell::new(20, 10)).map(|_| ())
        })
    });
    open(&mut desktop);
    desktop.tap(&["ctrl+s", "Escape"]);
    assert!(desktop.exits_cleanly());

    let level = level::load(&desktop.home().join("hop.ron")).into_result().unwrap();
    let floor = [8, 9, 12, 13].map(|x| level.grid.tile(Cell::new(x, 13)));
    assert_eq!(floor, [Tile::Rock, Tile::Air, Tile::Air, Tile::Rock]);
    assert_eq!(level.things.all(Thing::Tangerine).count(), 4);
    assert_eq!(cli::run(desktop.home(), &["solve", "hop.ron"]).status, 0);
}

#[test]
#[ignore = "needs a display"]
fn a_window_too_small_for_the_editor_grows() {
    let mut desktop = Desktop::new();
    let settings = desktop.folders().config.join("settings.ron");
    desktop.write(settings, "(version: 1, contents: (scale: 1))");
    desktop.launch(&["edit", "hop.ron"]);
    desktop.wait_for("a larger window", || desktop.window_size().filter(|size| size == "576x324"));
}
