//! What each command that writes a file does with what is already there.

use std::fs;

use tempfile::TempDir;

use crate::cli::{Ran, run};

const LEVEL: &str = "Level(map: r\"\n@.G\n###\n\")";
/// Each command line, up to the file that it writes. The last needs a window to get any farther.
const WRITERS: [&[&str]; 4] = [
    &["solve", "my level.ron", "-o"],
    &["map", "my level.ron", "-o"],
    &["aim", "--method", "sharp", "--png"],
    &["play", "my level.ron", "--record"],
];

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("my level.ron"), LEVEL).unwrap();
    folder
}

fn write(folder: &TempDir, writer: &[&str], file: &str) -> Ran {
    run(folder.path(), &[writer, &[file]].concat())
}

#[test]
fn a_file_of_another_kind_is_never_written_over() {
    let folder = folder();
    fs::write(folder.path().join("notes.png"), LEVEL).unwrap();
    for writer in WRITERS {
        for file in ["my level.ron", "notes.png"] {
            let ran = write(&folder, writer, file);
            assert!(ran.status == 1 && ran.err.contains("it holds something"), "{}", ran.err);
            assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), LEVEL);
        }
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_any_work() {
    let folder = folder();
    for writer in WRITERS {
        for (file, why) in [("no/such/file", "there is no folder no/such"), (".", "it is a folder")]
        {
            let ran = write(&folder, writer, file);
            assert_eq!((ran.status, &*ran.out), (1, ""));
            assert!(ran.err.contains(why), "{}", ran.err);
        }
    }
}

#[test]
fn a_command_replaces_its_own_kind_of_file_unless_that_is_read_only() {
    for writer in &WRITERS[..3] {
        let folder = folder();
        assert_eq!([0, 1].map(|_| write(&folder, writer, "out").status), [0, 0]);
        let file = folder.path().join("out");
        let mut permissions = file.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(file, permissions).unwrap();
        assert!(write(&folder, writer, "out").err.contains("read-only"));
    }
}

#[test]
fn a_name_that_says_another_format_is_refused() {
    let folder = folder();
    for writer in WRITERS.into_iter().chain([&["new"][..]]) {
        let is_picture = ["map", "aim"].contains(&writer[0]);
        let (own, other) = if is_picture { ("png", "ron") } else { ("ron", "png") };
        for extension in ["gif", "JPG", "svg", "json", other] {
            let file = format!("run.{extension}");
            let ran = write(&folder, writer, &file);
            assert!(ran.status == 1 && ran.err.contains(&format!("it run.{own}")), "{}", ran.err);
            assert!(!folder.path().join(file).exists());
        }
    }
    for (writer, file) in [(0, "a.replay"), (0, "a.txt"), (1, "a.PNG"), (1, "cave.v2")] {
        assert_eq!(write(&folder, WRITERS[writer], file).status, 0, "{file}");
    }
}

#[test]
fn no_route_is_written_over_in_silence() {
    let folder = folder();
    let path = |file: &str| folder.path().join(file);
    for (name, text) in [("a", LEVEL), ("b", &LEVEL.replace("@.", "@o"))] {
        fs::create_dir(path(name)).unwrap();
        fs::write(path(name).join("cave.ron"), text).unwrap();
    }
    let solve = |levels: &[&str]| {
        run(folder.path(), &[&["solve", "--routes", "out", "--players", "1"], levels].concat())
    };
    let both = solve(&["a", "b"]);
    assert!(both.status == 1 && both.err.matches("cave.ron").count() == 2, "{}", both.err);
    assert!(!path("out").exists());

    let twice = solve(&["a", "./a/cave.ron"]);
    assert_eq!((twice.status, twice.out.lines().count(), &*twice.err), (0, 2, ""));
    assert_eq!(solve(&["a"]).err, "");
    assert_eq!(solve(&["b"]).err.matches("replaced the route in").count(), 2);

    fs::write(path("out/cave.ice.ron"), LEVEL).unwrap();
    assert!(solve(&["a"]).err.contains("it holds something that isn't a replay"));
    assert_eq!(fs::read_to_string(path("out/cave.ice.ron")).unwrap(), LEVEL);
}

#[test]
fn a_replay_is_not_recorded_over_while_it_plays() {
    let folder = folder();
    write(&folder, WRITERS[0], "run.ron");
    let ran =
        write(&folder, &["play", "my level.ron", "--replay", "run.ron", "--record"], "./run.ron");
    assert!(ran.status == 1 && ran.err.contains("to be played"), "{}", ran.err);
}

#[test]
#[cfg(unix)]
fn a_pipe_or_a_link_is_written_through_and_stays_what_it_was() {
    use std::os::unix::fs::{FileTypeExt, symlink};

    let folder = folder();
    let [pipe, link, file] = ["pipe", "link", "file"].map(|name| folder.path().join(name));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let read_from = pipe.clone();
    let reader = std::thread::spawn(|| fs::read_to_string(read_from).unwrap());
    assert_eq!(write(&folder, WRITERS[0], "pipe").status, 0);
    assert!(pipe.metadata().unwrap().file_type().is_fifo());

    fs::write(&file, "").unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(write(&folder, WRITERS[0], "link").status, 0);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(file).unwrap(), reader.join().unwrap());
}
