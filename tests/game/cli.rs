//! The real binary: its commands, streams and exit statuses.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use arctangutan::rules::{Aim, Pixel};

use crate::level_files::CLEAN;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Where [`command`] has the game keep its saves, inside the working directory.
pub const SAVES: &str = ".saves";

/// The game, with `folder` as its working directory and its home for saves.
pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arctangutan"));
    command.args(arguments).current_dir(folder).env("NO_COLOR", "1");
    command.env("ARCTANGUTAN_HOME", folder.join(SAVES));
    command
}

pub fn run(folder: &Path, arguments: &[&str]) -> Ran {
    let output = command(folder, arguments).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

#[test]
fn check_passes_a_warning_and_fails_an_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), CLEAN.replace('G', ".")).unwrap();
    let ran = run(folder.path(), &["check", "a.ron"]);
    assert_eq!((ran.status, &*ran.out), (0, "checked 1 file: no errors, 1 warning\n"));
    assert!(ran.err.starts_with("warning: the map has no goal\n --> a.ron:5:5"), "{}", ran.err);

    fs::create_dir(folder.path().join("more")).unwrap();
    fs::write(folder.path().join("more/b.ron"), CLEAN.replace("Ice", "Icy")).unwrap();
    fs::write(folder.path().join("notes.txt"), "not a level").unwrap();
    let ran = run(folder.path(), &["check", ".", "missing.ron", "1-1"]);
    assert_eq!((ran.status, &*ran.out), (1, ""));
    assert!(ran.err.contains("b.ron:4:14") && ran.err.contains("missing.ron"), "{}", ran.err);
    assert!(ran.err.ends_with("checked 4 files: 2 errors, 1 warning\n"), "{}", ran.err);
}

#[test]
fn check_tells_replays_from_levels() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), "(inputs: [(3, [Jump])])").unwrap();
    assert_eq!(run(folder.path(), &["check", "."]).status, 0);
    fs::write(folder.path().join("b.ron"), "Replay(input: [])").unwrap();
    let ran = run(folder.path(), &["check", "."]);
    assert!(ran.status == 1 && ran.err.contains("did you mean `inputs`?"), "{}", ran.err);
}

#[test]
fn check_does_not_pass_a_folder_with_nothing_to_check() {
    let ran = run(tempfile::tempdir().unwrap().path(), &["check", "."]);
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("no .ron files"), "{}", ran.err);
}

#[test]
#[cfg(unix)]
fn check_does_not_wait_for_a_named_pipe() {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("a.ron")).status().unwrap().success());
    let ran = run(folder.path(), &["check", "."]);
    assert_eq!(ran.status, 1);
    assert!(ran.err.contains("a pipe or a device"), "{}", ran.err);
}

#[test]
fn a_bad_command_line_is_status_two() {
    let folder = tempfile::tempdir().unwrap();
    for line in [&["chekc"][..], &["check"], &["aim", "--csv"], &["aim", "--method", "best"]] {
        let ran = run(folder.path(), line);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{line:?}");
    }
}

#[test]
fn new_writes_a_clean_level_but_never_over_a_file() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(folder.path(), &["new", "mine/cave.ron"]).status, 0);
    assert_eq!(
        run(folder.path(), &["check", "mine"]).out,
        "checked 1 file: no errors, no warnings\n"
    );

    let path = folder.path().join("mine/cave.ron");
    fs::write(&path, "my work").unwrap();
    let ran = run(folder.path(), &["new", "mine/cave.ron"]);
    assert_eq!((ran.status, &*fs::read_to_string(path).unwrap()), (1, "my work"));
    assert!(ran.err.contains("already exists"), "{}", ran.err);
}

#[test]
fn aim_prints_each_methods_errors_and_draws_them() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(folder.path(), &["aim", "--png", "aim.png"]);
    let words = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    let rows =
        "Konami 2.118° 45.000° 17.3 px Cyclon 1.381° 6.684° 17.3 px Sharp 0.124° 0.413° 2.3 px";
    assert!(words.contains(rows), "{}", ran.out);
    let drawn = image::open(folder.path().join("aim.png")).unwrap();
    let in_the_manual =
        image::load_from_memory(include_bytes!("../../docs/images/aim.png")).unwrap();
    assert_eq!((drawn.width(), drawn.height()), (in_the_manual.width(), in_the_manual.height()));
    assert_eq!(run(folder.path(), &["aim", "--png", "no/such/aim.png"]).status, 1);
}

#[test]
fn aim_lists_every_offsets_angle() {
    let ran = run(tempfile::tempdir().unwrap().path(), &["aim", "--method", "Sharp", "--csv"]);
    let offsets = (-255..=255).flat_map(|y| (-255..=255).map(move |x| Pixel::new(x, y)));
    let rows = offsets.map(|at| format!("{},{},{}", at.x, at.y, Aim::Sharp.angle(at).0));
    assert!(ran.out.lines().eq(["dx,dy,angle".to_owned()].into_iter().chain(rows)));
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(folder.path(), &["aim", "--method", "konami", "--csv"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}

#[test]
fn arctangutan_home_takes_the_place_of_the_users_folders() {
    let folder = tempfile::tempdir().unwrap();
    assert_ne!(run(folder.path(), &["check", "own.cave"]).status, 0);
    let levels = folder.path().join(SAVES).join("data/levels");
    fs::create_dir_all(&levels).unwrap();
    fs::write(levels.join("cave.ron"), CLEAN).unwrap();
    assert_eq!(run(folder.path(), &["check", "own.cave"]).status, 0);
}

#[test]
fn solve_without_a_button_never_presses_it() {
    let folder = tempfile::tempdir().unwrap();
    // The way is long enough for the hero's first invulnerability to have run out.
    let (roof, way) = ("#".repeat(30), ".".repeat(18));
    for (needed, other, [head, feet]) in
        [("roll", "shoot", ['#', '.']), ("shoot", "roll", ['p'; 2])]
    {
        let legend = "'p': Icicle(range: 0)";
        let map = format!("\n{roof}\n.{way}{head}\n@{way}{feet}......G\n{roof}");
        let text = format!("Level(map: r\"{map}\", legend: {{{legend}}})");
        fs::write(folder.path().join("a.ron"), text).unwrap();
        let solve = |button| {
            let words = ["solve", "a.ron", "--human", "--without", button, "-o", "run.ron"];
            run(folder.path(), &words)
        };
        let ran = solve(other);
        assert_eq!(ran.status, 0, "{}", ran.err);
        let route = fs::read_to_string(folder.path().join("run.ron")).unwrap().to_lowercase();
        assert!(route.contains(needed) && !route.contains(other), "{route}");
        let ran = solve(needed);
        assert!(ran.status == 1 && ran.err.contains("no route found"), "{}", ran.err);
    }
}
