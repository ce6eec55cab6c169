//! Settings and progress with typing mistakes in them.

use arctangutan::{
    rules::{Physics, Ticks},
    store::{self, Action, Device, Edition, Flaw, Progress, Settings, Stored},
};
use proptest::prelude::*;

const SETTINGS: &str = include_str!("../fixtures/settings-1.ron");
const PROGRESS_1: &str = include_str!("../fixtures/progress-1.ron");
const PROGRESS_2: &str = include_str!("../fixtures/progress-2.ron");

fn clean<T: Stored>(text: &str) -> T {
    let (contents, flaw) = store::parse(text);
    assert!(flaw.is_none(), "{flaw:?}");
    contents
}

/// What is read after `right` has been mistyped as `wrong`, and what the player is told.
#[track_caller]
fn mistyped<T: Stored>(text: &str, right: &str, wrong: &str) -> (T, String) {
    assert!(text.contains(right), "{right}");
    match store::parse(&text.replacen(right, wrong, 1)) {
        (contents, Some(flaw @ Flaw::Mended(_))) => (contents, flaw.to_string()),
        (_, flaw) => panic!("{wrong}: {flaw:?}"),
    }
}

#[test]
fn a_wrong_mark_or_a_misspelt_name_loses_nothing() {
    for (right, wrong) in [
        ("music: 3,", "music: 3"),
        ("music: 3,", "music 3,"),
        ("music: 3,", "music = 3,"),
        ("music: 3,", "music: 3;"),
        ("music: 3,", "music: 3),"),
        ("music: 3,", "music: 3,,"),
        ("music: 3,", "musik: 3,"),
        ("music: 3,", "music: 3, volume: [1, 2],"),
        ("music: 3,", "music: 3, music: 5,"),
        ("assists: (", "assists: "),
        ("false,\n        ),", "false,"),
        ("Pad(North)]", "Pad(North)"),
        ("bindings", "bindigns"),
        ("'W'", "'W"),
        ("contents", "Contents"),
        ("version: 1", "version: one"),
        ("    ),\n)", ""),
        ("    ),\n)", "    ),\n) and more"),
    ] {
        assert_eq!(mistyped::<Settings>(SETTINGS, right, wrong).0, clean(SETTINGS), "{wrong}");
    }
    for (right, wrong) in [
        ("records", "recrods"),
        ("swing\"", "swing"),
        ("\"own", "own"),
        ("cave\"", "cave"),
        ("\"*.*\"", "\"*.*"),
        ("Some(3120)))", "Some(3120))"),
        ("],", "]"),
        ("],", "x,"),
        ("records:", "recordsx"),
        ("records", "!ecords"),
        ("records: {", "records: x"),
        ("contents: (", "contents:0 ("),
        ("contents: (", "contents: (0"),
    ] {
        assert_eq!(mistyped::<Progress>(PROGRESS_2, right, wrong).0, clean(PROGRESS_2), "{wrong}");
    }
    assert_eq!(mistyped::<Progress>(PROGRESS_1, "levels", "levles").0, clean(PROGRESS_1));
}

#[test]
fn a_bad_value_loses_only_itself_and_is_named() {
    let (whole, usual) = (clean::<Settings>(SETTINGS), Settings::default());
    for wrong in ["music: loud", "music: 3.5", "music: \"3\"", "music: ", "music: 1 0"] {
        let (read, told) = mistyped::<Settings>(SETTINGS, "music: 3", wrong);
        assert_eq!(read, Settings { music: usual.music, ..whole.clone() }, "{wrong}");
        assert!(told.contains(&format!("line 4 (“{}” is left out)", wrong)), "{told}");
    }
    let (read, _) = mistyped::<Settings>(SETTINGS, "Sixty", "Sixy");
    assert_eq!(read, Settings { pictures: usual.pictures, ..whole });
    let (read, _) = mistyped::<Settings>(SETTINGS, "Key(KeyV)", "Key(Vee)");
    let jump = [Device::Keyboard, Device::Pad].map(|it| read.prompt(Action::Jump, it));
    assert_eq!(jump, ["Space", "(Y)"]);

    let (read, _) = mistyped::<Progress>(PROGRESS_2, "3120", "31x0");
    assert_eq!(read, clean(&PROGRESS_2.replace("Some(3120)", "None")));
}

#[test]
fn a_stray_bracket_in_a_word_loses_no_more_than_its_line() {
    let (read, _) = mistyped::<Progress>(PROGRESS_2, "normal: Some", "normal: So[me");
    let rest: Vec<_> = PROGRESS_2.lines().filter(|line| !line.contains("3120")).collect();
    assert_eq!(read, clean(&rest.join("\n")));
}

#[test]
fn several_mistakes_are_each_dealt_with() {
    let text = SETTINGS.replace("music: 3,", "music: 3").replace("scale: 4", "scale: big");
    let (read, told) = mistyped::<Settings>(&text, "Pad(East)]", "Pad(East)");
    assert_eq!(read, Settings { scale: Settings::default().scale, ..clean(SETTINGS) });
    assert!(["line 4 ", "line 7 ", "line 25 "].iter().all(|it| told.contains(it)), "{told}");
}

#[test]
fn a_file_that_is_cut_short_keeps_what_is_there() {
    let (read, _) = store::parse::<Progress>(&PROGRESS_2[..PROGRESS_2.find("cave").unwrap()]);
    let edition = Edition { level: 0x1234_5678, rules: 2 };
    let first = read.level("1-1-first-swing");
    assert_eq!(first.best_time(edition, Physics::Normal), Some(Ticks(4000)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_slip_of_one_key_costs_both_levels(
        at in PROGRESS_2.find("contents").unwrap()..PROGRESS_2.len(),
        replaced in 0..2usize,
        typed in prop::option::of(b' '..=b'~'),
    ) {
        let mut text = PROGRESS_2.to_owned();
        text.replace_range(at..at + replaced, &String::from_iter(typed.map(char::from)));
        let (read, whole) = (store::parse::<Progress>(&text).0, clean::<Progress>(PROGRESS_2));
        let is_whole = |id: &&str| read.level(id) == whole.level(id);
        prop_assert!(["1-1-first-swing", "own.my cave"].iter().any(is_whole), "{text}");
    }
}
