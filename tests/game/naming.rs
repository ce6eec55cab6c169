//! A name means one level: on the command line, in the list and in the saves.

use std::{
    fs,
    path::{Path, PathBuf},
};

use arctangutan::{level::Catalogue, shell::Screen};
use bevy::prelude::KeyCode;
use tempfile::TempDir;

use crate::{cli::run, test_app::TestApp};

fn titled(name: &str) -> String {
    format!("Level(name: {name:?}, map: r\"\n@.G\n###\n\")")
}

/// A folder with `levels/` and `own/` in it, and any others that the files need.
struct Shelf(TempDir);

impl Shelf {
    /// Each file's path, and its level's name.
    fn with(files: &[(&str, &str)]) -> Self {
        let shelf = Self(TempDir::new().unwrap());
        for (file, name) in files {
            fs::create_dir_all(shelf.path(file).parent().unwrap()).unwrap();
            fs::write(shelf.path(file), titled(name)).unwrap();
        }
        shelf
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn catalogue(&self) -> Catalogue {
        Catalogue::new(Some(&self.path("levels")), Some(&self.path("own")))
    }

    /// The id of the level that `word` means, or the error.
    fn find(&self, word: &str) -> String {
        self.catalogue().resolve(Path::new(word)).map_or_else(|why| why.to_string(), |it| it.id)
    }
}

#[test]
fn each_loose_file_has_an_id_of_its_own_however_its_path_is_written() {
    let long = format!("a/{}.ron", "long. ".repeat(30));
    let shelf = Shelf::with(&[("a/cave.ron", ""), ("b/cave.ron", ""), (&long, "")]);
    let [a, b, again, long] = ["a/cave.ron", "b/cave.ron", "b/../a/./cave.ron", &long]
        .map(|file| shelf.catalogue().at_path(&shelf.path(file)));
    assert!(a.id.starts_with("file.cave.") && a.id != b.id && a.id == again.id);
    assert!([a, b].iter().all(|it| it.former_id().as_deref() == Some("file.cave")));
    assert!(long.id.len() < 64 && !long.id.contains(' '), "{}", long.id);
}

#[test]
#[cfg(unix)]
fn a_loose_files_id_is_the_same_in_every_release() {
    let entry = Catalogue::new(None, None).at_path(Path::new("/no/such/a:b?.ron"));
    assert_eq!(entry.id, "file.a_b_.6be8185464b40bd6");
}

#[test]
#[cfg(target_os = "linux")]
fn listed_files_keep_their_ids_and_never_share_one() {
    let files = ["levels/x.ron", "own/x.ron", "levels/x.RON", "own/x.RON", "levels/own.x.ron"];
    let shelf = Shelf::with(&files.map(|file| (file, "")));
    let catalogue = shelf.catalogue();
    let entries = files.map(|file| catalogue.at_path(&shelf.path(file)));
    assert_eq!([&entries[0].id, &entries[1].id], ["x", "own.x"]);
    let former = entries.each_ref().map(|it| it.former_id().unwrap_or_default());
    assert_eq!(former, ["", "", "x", "own.x", "own.x"]);
    let listed = entries.iter().map(|it| catalogue.get(&it.id).unwrap().path().unwrap());
    assert_eq!(listed.collect::<std::collections::HashSet<_>>().len(), files.len());
    assert!(shelf.find("x").contains("4 levels have this name"));
}

#[test]
fn a_name_is_not_taken_for_one_that_only_has_the_same_letters() {
    let shelf = Shelf::with(&[("levels/cave-1-2.ron", "…"), ("own/c.ron", "!")]);
    for word in ["cave-12", "12", "?", "-", "c++"] {
        assert!(shelf.find(word).contains("no file or level"), "{word}");
    }
    assert!(shelf.find("cave-12").contains("did you mean `cave-1-2`?"));
    assert_eq!(shelf.find("Cave 1_2"), "cave-1-2");
}

#[test]
fn an_exact_name_wins() {
    let shelf = Shelf::with(&[
        ("levels/cave-1-2.ron", "cave-12"),
        ("own/cave-12.ron", ""),
        ("own/cave_12.ron", ""),
        ("own/12.ron", ""),
        ("own/pit.ron", "Hole"),
        ("levels/a.ron", "Pit"),
        ("levels/2-1-pit.ron", ""),
    ]);
    let found = ["cave-12", "cave_12", "12", "1-2", "pit", "Pit"].map(|word| shelf.find(word));
    assert_eq!(found, ["own.cave-12", "own.cave_12", "own.12", "1-2-vine-street", "own.pit", "a"]);
}

#[test]
fn a_name_that_fits_several_levels_is_an_error_that_lists_them() {
    let shelf = Shelf::with(&[
        ("levels/pit.ron", "Deep Down"),
        ("own/pit.ron", "Deep Down"),
        ("levels/1-1-mine.ron", ""),
    ]);
    for word in ["pit", "PIT", "Deep Down", "deep-down"] {
        let error = shelf.find(word);
        let lists = |folder| error.contains(shelf.path(folder).join("pit.ron").to_str().unwrap());
        assert!(lists("levels") && lists("own"), "{error}");
    }
    assert!(shelf.find("1-1").contains("one of `1-1-first-swing`, `"));
    assert_eq!(shelf.find("own.pit"), "own.pit");
}

#[test]
fn a_copy_of_a_shipped_level_leaves_it_its_names() {
    let shelf = Shelf::with(&[("own/1-1-first-swing.ron", "First Swing")]);
    for word in ["1-1-first-swing", "1-1", "First Swing", "first swing"] {
        assert_eq!(shelf.find(word), "1-1-first-swing");
    }
    assert_eq!(shelf.find("own.1-1-first-swing"), "own.1-1-first-swing");
}

#[test]
fn every_command_refuses_a_name_that_fits_two_levels() {
    let shelf = Shelf::with(&[("levels/a.ron", "Pit"), ("levels/b.ron", "Pit"), ("near.ron", "")]);
    let lines: [&[&str]; 6] = [
        &["edit"],
        &["play"],
        &["check"],
        &["solve"],
        &["map", "-o", "pit.png"],
        &["trace", "--inputs", "run.ron"],
    ];
    for line in lines {
        let ran = run(shelf.0.path(), &[line, &["pit"]].concat());
        assert!(ran.status == 1 && ran.err.contains("2 levels have this name"), "{}", ran.err);
    }
    assert!(run(shelf.0.path(), &["edit", "near"]).err.contains("did you mean `near.ron`?"));
}

#[test]
fn among_many_levels_a_wrong_name_keeps_none_and_lists_few() {
    let files: Vec<_> = (0..300).map(|number| format!("own/level-{number}.ron")).collect();
    let shelf = Shelf::with(&Vec::from_iter(files.iter().map(|file| (&**file, "Same"))));
    let catalogue = shelf.catalogue();
    for word in ["zzz", "Same"] {
        let error = catalogue.resolve(Path::new(word)).unwrap_err().to_string();
        assert!(error.matches('`').count() == 10 && error.contains(" more"), "{error}");
    }
    assert!(!catalogue.entries().iter().any(|entry| entry.is_loaded()));
}

#[test]
fn the_list_tells_namesakes_apart_and_follows_its_folder() {
    let mut desk = TestApp::at_title();
    let [first, _] = ["a.ron", "b.ron"].map(|file| desk.write_level(file, &titled("Twin")));
    Screen::Select.show(desk.app.world_mut());
    desk.wait(30).keys(&[KeyCode::ArrowUp]);
    assert!(desk.shows("a.ron") && desk.shows("b.ron"));
    desk.write_level("b.ron", &titled("Changed"));
    desk.write_level("c.ron", &titled("Added"));
    fs::remove_file(first).unwrap();
    assert!(desk.shows("Changed") && desk.shows("Added") && !desk.shows("Twin"));
}

#[test]
#[cfg(unix)]
fn a_folder_that_has_settled_is_not_listed_again_until_it_changes() {
    let shelf = Shelf::with(&[("own/a.ron", "")]);
    fs::File::open(shelf.path("own")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let catalogue = shelf.catalogue();
    assert!(!catalogue.listing().is_stale());
    fs::write(shelf.path("own/b.ron"), "").unwrap();
    assert!(catalogue.listing().is_stale());
}
