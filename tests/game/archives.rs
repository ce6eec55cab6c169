//! Saves that are exported and imported, as a browser's are.

use std::fs;

use arctangutan::store::{self, Folders};
use tempfile::TempDir;

const SAVES_1: &str = include_str!("../fixtures/saves-1.ron");

fn home_with(files: &[(&str, &str)]) -> (TempDir, Folders) {
    let home = TempDir::new().unwrap();
    let folders = Folders::under(home.path());
    for (name, text) in files {
        store::write_atomically(&folders.data.join(name), text.as_bytes()).unwrap();
    }
    (home, folders)
}

fn text(folders: &Folders, name: &str) -> Option<String> {
    fs::read_to_string(folders.data.join(name)).ok()
}

#[test]
fn saves_of_version_one_are_read() {
    let (_home, folders) = home_with(&[]);
    let imported = store::import(&folders, SAVES_1).unwrap();
    assert_eq!(imported.settings.unwrap().music.get(), 2);
    assert!(!imported.progress.unwrap().is_new_game());
    assert_eq!(text(&folders, "levels/trip/one.ron").unwrap(), r#"Level(map: "@.G")"#);
}

#[test]
fn what_is_exported_comes_back_whole() {
    let files =
        [("levels/żółw.ron", "r#\"\\ \"## \r\n\t\u{1b}"), ("levels/pack/a.ron", ""), ("x", "\"")];
    let ((_from, from), (_to, to)) = (home_with(&files), home_with(&[]));
    store::import(&to, &store::export(&from).unwrap()).unwrap();
    assert_eq!(files.map(|(name, _)| text(&to, name).unwrap()), files.map(|(_, text)| text));
}

#[test]
fn a_level_goes_beside_another_of_its_name_and_only_once() {
    let (_home, folders) = home_with(&[("levels/cave.ron", "mine")]);
    for _ in 0..2 {
        store::import(&folders, SAVES_1).unwrap();
    }
    assert_eq!(text(&folders, "levels/cave.ron").unwrap(), "mine");
    assert!(text(&folders, "levels/cave-2.ron").unwrap().contains("Cave"));
    assert_eq!(text(&folders, "levels/cave-3.ron"), None);
}

#[test]
fn the_faster_of_two_runs_is_kept() {
    for (ours, kept) in [(19, "(19,"), (21, "(20,")] {
        let run = format!("Replay(inputs: [({ours}, [Right])])");
        let (_home, folders) = home_with(&[("runs/own.cave.last.ron", &run)]);
        store::import(&folders, SAVES_1).unwrap();
        assert!(text(&folders, "runs/own.cave.last.ron").unwrap().contains(kept));
    }
}

#[test]
fn saves_that_are_refused_change_nothing() {
    let cases = [
        (SAVES_1[..200].to_owned(), "not a file of saves"),
        (SAVES_1.replacen("version: 1", "version: 2", 1), "newer version"),
        (SAVES_1.replace("runs/own", "../own"), "outside the game's folders"),
        (SAVES_1.replace("(version: 2, contents", "(version: 9, contents"), "progress in these"),
    ];
    for (saves, why) in cases {
        let (home, folders) = home_with(&[]);
        let refusal = store::import(&folders, &saves).err().unwrap().to_string();
        assert!(refusal.contains(why), "{refusal}");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}
