//! Recording, playing back, and `trace`.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
    sync::Arc,
};

use arctangutan::{
    level::{self, Cell, Level},
    replay::{Mismatch, Playback, Replay},
    rules::{Button::*, Physics, Ticks},
    sim::{Assists, Clock, Game, RULES_VERSION, ReplayEvent, Rules, Setup, Snapshot},
};
use tempfile::TempDir;

use crate::{
    cli::{command, run},
    support::{held, level},
};

const MAP: &str = "
    ........T...
    ............
    @.C..o.....G
    ############";

/// Plays a run with every kind of event in it, and gives its recording and its state after each tick.
fn recorded(level: &Arc<Level>) -> (Replay, Vec<Snapshot>) {
    let mut game = Game::new(level.clone(), Setup::of(level));
    let (mut replay, mut states) = (Replay::begin(level, game.setup()), Vec::new());
    for (ticks, buttons, event) in [
        (30, &[Right][..], None),
        (20, &[Right, Jump], Some(ReplayEvent::Physics(Physics::Ice))),
        (20, &[Right, Jump], Some(ReplayEvent::Retry)),
        (
            40,
            &[Right],
            Some(ReplayEvent::Assists(Assists { always_run: true, ..Assists::default() })),
        ),
    ] {
        if let Some(event) = event {
            game.apply(event);
            replay.note(event);
        }
        for _ in 0..ticks {
            game.tick(held(buttons));
            replay.hold(Ticks(1), held(buttons));
            states.push(game.snapshot());
        }
    }
    (replay, states)
}

#[test]
fn a_recording_with_events_plays_back_the_same_from_its_file() {
    let (level, folder) = (level(MAP, ""), TempDir::new().unwrap());
    let (replay, states) = recorded(&level);
    assert_eq!((replay.inputs.len(), replay.length()), (3, Ticks(110)));
    fs::write(folder.path().join("run.ron"), replay.to_ron()).unwrap();
    let read = Replay::load(&folder.path().join("run.ron")).unwrap();
    assert_eq!(read, replay);
    assert_eq!(Some(&read.run(&level).snapshot()), states.last());
}

#[test]
fn a_cut_replay_ends_as_the_run_stood_on_that_tick_and_the_rest_resumes_from_there() {
    let level = level(MAP, "");
    let (replay, states) = recorded(&level);
    for (length, state) in (1..).map(Ticks).zip(&states) {
        let mut cut = replay.clone();
        cut.cut(length);
        let mut game = cut.run(&level);
        assert_eq!((cut.length(), &game.snapshot()), (length, state));

        let mut rest = Playback::resumed(replay.clone(), length);
        while rest.tick(&mut game) {}
        assert_eq!(Some(&game.snapshot()), states.last());
    }
}

#[test]
fn a_replay_says_why_it_may_not_play_back() {
    let own = level(MAP, "");
    let replay = Replay::begin(&own, Setup::of(&own));
    let changed = level(&MAP.replace('o', "."), "");
    let other = Level { name: "Other".into(), ..Level::clone(&changed) };
    let newer = Replay { rules: Some(RULES_VERSION + 1), ..replay.clone() };
    assert_eq!(replay.mismatch(&own), None);
    assert_eq!(replay.mismatch(&changed), Some(Mismatch::LevelChanged));
    assert_eq!(replay.mismatch(&other), Some(Mismatch::OtherLevel("test".into())));
    assert_eq!(newer.mismatch(&own), Some(Mismatch::Rules(RULES_VERSION + 1)));
    assert_eq!(Replay::default().mismatch(&other), None);
    for (x, y) in [(900, 0), (0, 3)] {
        let lost = Replay { start: Some((x, y)), ..Replay::default() };
        assert_eq!(lost.mismatch(&own), Some(Mismatch::NoRoom(Cell::new(x, y))));
        assert_eq!(lost.setup(&own).start, own.start);
    }
}

#[test]
fn a_replay_from_version_1_is_read_whole_and_plays_under_todays_rules() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let level = Arc::new(level::load(&fixtures.join("replay-1-level.ron")).into_result().unwrap());
    let replay = Replay::load(&fixtures.join("replay-1.ron")).unwrap();
    assert_eq!(replay.mismatch(&level), Some(Mismatch::Rules(1)));
    assert_eq!(Replay { rules: None, ..replay.clone() }.mismatch(&level), None);
    let mut game = replay.run(&level);
    assert_eq!(
        (game.get::<Rules>().physics, game.get::<Clock>().run),
        (Physics::Ice, replay.length())
    );
    // It ends with a roll on ice, which no longer gets as far.
    (0..30).for_each(|_| game.tick(held(&[Right, Run])));
    assert!(game.is_won());
}

/// A folder with `level.ron` and `run.ron` in it.
fn files(replay: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("level.ron"), format!("Level(map: r\"{MAP}\")")).unwrap();
    fs::write(folder.path().join("run.ron"), replay).unwrap();
    folder
}

const TRACE: &[&str] = &["trace", "level.ron", "--inputs", "run.ron"];

fn trace(inputs: &str, more: &[&str]) -> Vec<String> {
    let ran = run(files(&format!("Replay(inputs: [{inputs}])")).path(), &[TRACE, more].concat());
    assert_eq!((ran.status, &*ran.err), (0, ""));
    ran.out.lines().map(String::from).collect()
}

#[test]
fn trace_prints_the_start_and_the_state_after_each_tick() {
    let rows = [
        "tick,x,y,vx,vy,grounded,hearts,state",
        "0,2048,12288,0,768,1,3,free",
        "1,2112,12288,64,768,1,3,free",
        "2,2232,10568,120,-1720,0,3,free",
    ];
    assert_eq!(trace("(1, [Right]), (0, [Left]), (1, [Right, Jump])", &[]), rows);
    assert_eq!(trace("(1, [Right])", &["--physics", "ice"])[2], "1,2056,12288,8,768,1,3,free");
}

#[test]
fn trace_ends_on_the_row_that_wins() {
    let rows = trace("(1000, [Right, Run])", &[]);
    assert_eq!(rows.iter().position(|row| row.ends_with(",won")), Some(rows.len() - 1));
}

#[test]
fn trace_prints_each_bullet_from_its_muzzle() {
    // The offset is (−128, 26), which the table gives as 123 degrees.
    let rows = ["tick,id,x,y,vx,vy", "45,1,34816,2048,-508,62", "46,1,34308,2110,-508,62"];
    assert_eq!(trace("(46, [])", &["--bullets"]), rows);
}

#[test]
fn trace_warns_of_a_mismatch_in_plain_text_and_plays_on() {
    let folder = files(r#"Replay(level: "\u{1b}[2JOther", fingerprint: "0", inputs: [(1, [])])"#);
    let ran = run(folder.path(), TRACE);
    assert_eq!((ran.status, ran.out.lines().count()), (0, 3));
    assert!(ran.err.contains("another level") && !ran.err.contains('\u{1b}'), "{}", ran.err);
}

#[test]
fn trace_stops_quietly_when_its_reader_has_had_enough() {
    let folder = files("Replay(inputs: [(4000000000, [])])");
    let mut trace = command(folder.path(), TRACE);
    let mut child = trace.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn events_come_at_their_ticks_in_whatever_order_they_are_written() {
    let text = "Replay(events: [(9, Retry), (2, Physics(Ice))], inputs: [(3, [])])";
    let game = Replay::parse("run.ron", text).unwrap().run(&level(MAP, ""));
    assert_eq!(game.get::<Rules>().physics, Physics::Ice);
}

#[test]
#[cfg(unix)]
fn trace_takes_its_inputs_from_a_pipe() {
    use std::io::Write;

    let folder = files("");
    let mut trace = command(folder.path(), &["trace", "level.ron", "--inputs", "/dev/stdin"]);
    let mut child = trace.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"Replay(inputs: [(3, [Right])])").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout.lines().count(), 5);
}
