//! `map`, through the real binary.

use std::{fs, path::Path};

use image::RgbaImage;
use tempfile::TempDir;

use crate::cli::run;

const WALLED: &str = r#"Level(map: r"
    ..............
    #########.....
    ........#.....
    .@......#...G.
    ##############
")"#;

fn folder_with(level: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), level).unwrap();
    folder
}

/// The picture, and what was said about it.
fn map(folder: &Path, options: &[&str]) -> (RgbaImage, String) {
    let ran = run(folder, &[&["map", "a.ron", "-o", "a.png"], options].concat());
    assert_eq!((ran.status, &*ran.out), (0, ""), "{}", ran.err);
    (image::open(folder.join("a.png")).unwrap().into_rgba8(), ran.err)
}

/// The first and last columns of tiles in which two pictures differ.
fn changed_columns(a: &RgbaImage, b: &RgbaImage) -> (u32, u32) {
    let columns =
        a.enumerate_pixels().filter(|&(x, y, pixel)| b[(x, y)] != *pixel).map(|(x, ..)| x / 16);
    (columns.clone().min().unwrap(), columns.max().unwrap())
}

#[test]
fn a_map_is_the_whole_level_under_some_sky_and_every_thing_in_its_place() {
    let (bare, _) = map(folder_with(WALLED).path(), &[]);
    assert_eq!(bare.dimensions(), (14 * 16, 216));
    assert!(bare.pixels().all(|pixel| pixel[3] == u8::MAX));
    let (with_crate, _) = map(folder_with(&WALLED.replace(".@......#", ".@..X...#")).path(), &[]);
    let middle = (4 * 16 + 8, 216 - 24);
    assert_ne!(bare[middle], with_crate[middle]);
}

#[test]
fn a_route_and_the_reached_ground_both_stop_at_a_wall() {
    let folder = folder_with(WALLED);
    fs::write(folder.path().join("r.ron"), "Replay(inputs: [(200, [Right])])").unwrap();
    let (bare, _) = map(folder.path(), &[]);
    assert_eq!(changed_columns(&bare, &map(folder.path(), &["--replay", "r.ron"]).0), (1, 7));

    let (shaded, said) = map(folder.path(), &["--reached"]);
    let (first, last) = changed_columns(&bare, &shaded);
    assert!(first <= 1 && (7..=8).contains(&last), "{first} to {last}");
    assert!(said.contains("no route found"), "{said}");
}

#[test]
fn a_huge_level_is_scaled_down_and_says_so() {
    let rows = format!("{}@.G\n{}", ".\n".repeat(158), "#".repeat(2048));
    let (picture, said) = map(folder_with(&format!("Level(map: r\"\n{rows}\")")).path(), &[]);
    assert_eq!(picture.dimensions(), (2048 * 4, 162 * 4));
    assert!(said.contains("1/4 of its size"), "{said}");
}

#[test]
fn a_picture_that_cannot_be_written_is_an_error_that_names_it() {
    let ran = run(folder_with(WALLED).path(), &["map", "a.ron", "-o", "nowhere/a.png"]);
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("can't write nowhere/a.png"), "{}", ran.err);
}
