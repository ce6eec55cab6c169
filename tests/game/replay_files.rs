//! A replay's file is read as forgivingly, and refused as clearly, as a level's.

use std::sync::Arc;

use arctangutan::{
    level::{self, Diagnostics, Severity},
    replay::Replay,
};
use proptest::prelude::*;

use crate::{
    level_errors::{assert_first, assert_inside, mutations, seeded},
    level_files::as_ron_writes,
};

const RECORDED: &str = r#"Replay(
    rules: 1,
    level: "Café",
    fingerprint: "00000000000000ff",
    physics: Ice,
    start: (3, 4),
    events: [(20, Retry)],
    inputs: [(30, [Right, Run]), (12, [Right, Run, Jump]), (40, [])],
)"#;

fn problems(text: &str) -> Diagnostics {
    Replay::parse("run.ron", text).err().unwrap_or_default()
}

#[test]
fn a_replay_plays_whatever_numbers_its_start_and_its_pose_hold() {
    let level = level::parse("a.ron", "Level(map: r\"\n.@..\n####\")").into_result().unwrap();
    let level = Arc::new(level);
    let extremes = [i32::MIN, -1, 0, 4096, i32::MAX];
    let pairs = || extremes.into_iter().flat_map(|x| extremes.map(|y| format!("({x}, {y})")));
    for (feet, camera) in pairs().flat_map(|feet| pairs().map(move |it| (feet.clone(), it))) {
        let pose =
            format!("(feet: {feet}, velocity: (32767, -32768), facing: Left, camera: {camera})");
        let text = format!("Replay(start: {camera}, pose: {pose}, inputs: [(3, [Right, Jump])])");
        assert_eq!(Replay::parse("run.ron", &text).unwrap().run(&level).time().0, 3, "{text}");
    }
}

#[test]
fn the_way_a_replay_was_typed_or_saved_makes_no_difference() {
    let clean = Replay::parse("run.ron", RECORDED).unwrap();
    assert_eq!((clean.inputs.len(), clean.events.len(), clean.start), (3, 1, Some((3, 4))));
    let edits = [
        ("Replay", "\u{FEFF}replay"),
        ("Replay", ""),
        ("\n", " // note\r\n"),
        ("Right, Run", "right, RUN"),
        ("Right, Run", "\"Run\", Right, Right"),
        ("Ice", "Some(ice)"),
        (" ", "\u{A0}"),
        ("Jump", "r#Jump"),
        ("(40, [])", "[0x28, []],"),
    ];
    for text in edits
        .map(|(from, to)| RECORDED.replace(from, to))
        .into_iter()
        .chain([clean.to_ron()])
        .chain(as_ron_writes(&clean))
    {
        assert_eq!(Replay::parse("run.ron", &text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_mistake_is_shown_at_the_spot_with_the_right_form() {
    for (from, to, expected) in [
        ("Jump", "‸Jmup", "did you mean `Jump`?"),
        ("inputs", "‸input", "did you mean `inputs`?"),
        ("30", "‸-30", "a whole number from 0 to"),
        ("30", "‸2s", "write 120"),
        ("30", "‸0.5", "seconds, write 30"),
        ("[Right, Run]", "‸Right", "`(30, [Right, Run])`"),
        ("(40, [])", "‸(40)", "`(30, [Right, Run])`"),
        ("Run]),", "Run])‸", "a `,` is missing"),
        ("Replay", "‸Level", "expected `Replay(…)`"),
    ] {
        assert_first(problems, Severity::Error, &RECORDED.replacen(from, to, 1), expected);
    }
    assert_first(problems, Severity::Error, "‸Replay()", "missing field `inputs`");
}

#[test]
fn every_bad_input_is_found_in_one_run() {
    assert_eq!(problems(&RECORDED.replace("Right", "Rigth")).errors(), 2);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_replay_loads_or_has_errors_inside_its_file(text in mutations(RECORDED)) {
        match Replay::parse("run.ron", &text) {
            Ok(replay) => assert_eq!(Replay::parse("run.ron", &replay.to_ron()), Ok(replay)),
            Err(diagnostics) => assert_inside(&text, &diagnostics),
        }
    }
}
