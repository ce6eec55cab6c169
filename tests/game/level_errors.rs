//! What is said about a bad level, and where it points.

use std::fs::{self, File};

use arctangutan::level::{self, Diagnostic, Diagnostics, Place, Severity};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::level_files::CLEAN;

fn problems(text: &str) -> Diagnostics {
    level::parse("test.ron", text).diagnostics
}

fn words(diagnostic: &Diagnostic) -> String {
    format!("{}; {}", diagnostic.message, diagnostic.help.as_deref().unwrap_or_default())
}

/// Checks that the first problem is where `‸` is in `text`, and says `expected`.
#[track_caller]
pub fn assert_first(read: fn(&str) -> Diagnostics, severity: Severity, text: &str, expected: &str) {
    let place = Place::of(text, text.find('‸').expect("the place is marked"));
    let all = read(&text.replace('‸', ""));
    let first = all.first().unwrap_or_else(|| panic!("nothing is wrong with {text}"));
    assert_eq!((first.severity, first.place()), (severity, Some(place)), "{all}");
    assert!(words(first).contains(expected), "expected {expected:?} in\n{all}");
}

/// Each row is an edit of the clean level, and what its error says.
#[track_caller]
fn assert_errors(rows: &[(&str, &str, &str)]) {
    for (from, to, expected) in rows {
        assert_first(problems, Severity::Error, &CLEAN.replacen(from, to, 1), expected);
    }
}

fn with_map(rows: &[&str]) -> String {
    format!("Level(map: r\"\n{}\n\")", rows.join("\n"))
}

#[test]
fn a_misspelt_word_gets_its_likely_spelling() {
    assert_errors(&[
        ("physics", "‸physcs", "did you mean `physics`?"),
        ("map", "‸mpa", "did you mean `map`?"),
        ("Turret", "‸Turet", "did you mean `Turret`?"),
        ("Konami", "‸Konam", "did you mean `Konami`?"),
        ("every", "‸evry", "did you mean `every`?"),
        ("Ice,", "‸Slippery,", "write `Normal` or `Ice`"),
        ("Level", "‸Levle", "expected `Level(…)`"),
        ("G.", "‸g.", "did you mean `G` (Goal)?"),
    ]);
}

#[test]
fn bad_syntax_is_shown_at_the_spot_with_the_right_form() {
    assert_errors(&[
        ("Ice,", "Ice‸", "a `,` is missing here"),
        ("Konami,", "Konami‸", "a `,` is missing here"),
        ("200),\n", "200)‸\n'j': Frog", "a `,` is missing here"),
        ("200),\n    }", "200,\n    ‸}", "expected `)`, found `}`"),
        ("    },\n)", "‸)", "expected `}`, found `)`"),
        ("},\n)", "},‸", "a `)` is missing"),
        ("\n)", "\n)‸)", "expected the end of the file"),
        ("physics: ", "physics ‸= ", "expected `:`"),
        ("name: ", "name ‸", "expected `:`"),
        ("\"Café\"", "‸\"Café", "never closed"),
        ("\"Café\"", "‸“Café”", "straight quotes"),
        ("\"Café\"", "‸Cafe", "double quotes"),
        ("// or Normal", "‸# or Normal", "a comment starts with `//`"),
        ("// or Normal", "‸/* or Normal", "end it with `*/`"),
        ("0x0200", "0x‸ZZ", "`0x0200`"),
        ("aim: Konami, every: 90, speed: 0x0200, range: 200", "‸Konami", "(aim: …, every: …"),
        ("'k'", "‸\"kk\": Frog, 'k'", "one character"),
    ]);
    assert_first(problems, Severity::Error, "‸", "empty");
    assert_first(problems, Severity::Error, "‸Level(name: \"a\")", "no `map`");
    assert_first(problems, Severity::Error, "..‸@..\n#####", "`Level(map: r\"…\")`");
}

#[test]
fn a_ramp_in_plain_quotes_is_never_misread() {
    for row in ["@.‸\\.", "@.‸\\\\.", "@.‸\\", "@.‸\\\\"] {
        let text = format!("Level(map: \"\n{row}\n####\n\")");
        assert_first(problems, Severity::Error, &text, "`map: r\"`");
    }
}

#[test]
fn a_number_out_of_range_is_told_the_range() {
    assert_errors(&[
        ("90", "‸0", "from 1 to 3600"),
        ("90", "‸1.5", "whole number"),
        ("0x0200", "‸-5", "from 0x0040 to 0x1000"),
        ("0x0200", "‸99999", "from 0x0040 to 0x1000"),
        ("0x0200", "‸99999999999999999999999", "from 0x0040 to 0x1000"),
    ]);
}

#[test]
fn nothing_is_given_twice_and_terrain_keeps_its_glyphs() {
    assert_errors(&[
        ("200),", "200), ‸'k': Frog,", "in the legend twice"),
        ("Ice,", "Ice, ‸Physics: Normal,", "given twice"),
        ("90,", "90, ‸every: 9,", "given twice"),
        ("'k'", "‸'#': Frog, 'k'", "can't claim"),
        ("'k'", "‸'@': Frog, 'k'", "can't claim"),
        ("'k'", "‸' ': Frog, 'k'", "can't claim"),
    ]);
}

#[test]
fn every_mistake_on_a_map_is_found_in_one_run_at_the_files_own_line_and_column() {
    let text = "Level(map: r\"\n    é.@.\t.@\n    .?? /////\n    ##G\n\", legend: { 'é': Frog })";
    let found: Vec<_> = problems(text).iter().map(Diagnostic::to_string).collect();
    let expected = [
        "test.ron:2:9: there is a tab inside the map",
        "test.ron:2:11: the map has more than one start",
        "test.ron:3:6: unknown glyph `?`",
        "test.ron:3:9: this ramp is 5 tiles long; the limit is 4",
    ];
    assert_eq!(found[..4], expected);
    assert_first(problems, Severity::Error, "Level(‸map: r\"..G\")", "no start");
}

#[test]
fn the_hero_may_not_appear_inside_rock() {
    assert_first(problems, Severity::Error, &with_map(&["#.", "‸@G", "##"]), "inside rock");
    assert_first(problems, Severity::Error, &with_map(&["..#", "@G‸C", "###"]), "inside rock");
}

#[test]
fn what_cannot_be_meant_is_a_warning() {
    let maps: [(&[&str], _); 15] = [
        (&["@G‸C", "##~", "..."], "checkpoint is on a crumbling ledge over a pit"),
        (&["‸@G", "~#", "~#", "^#"], "start is on a crumbling ledge over spikes"),
        (&["@G‸C", "##|"], "checkpoint is over a pit"),
        (&["@G..", "####", "#‸H.#", "####"], "heart is sealed off"),
        (&["@G..", "####", "#‸M.#", "####"], "boss is sealed off from the start, and the goal"),
        (&["@G ‸// BOSS", "##"], "looks like a comment"),
        (&["‸@G", ".#"], "start is over a pit"),
        (&["@G‸C", "##.", "##^"], "checkpoint is over spikes"),
        (&["@G.", "###", "#‸B#", "###"], "beetle is buried in rock"),
        (&["@G..", "####", "#‸o.#", "####"], "tangerine is sealed off"),
        (&["@G..", "####", "#‸*.#", "#..#"], "star is sealed off"),
        (&["###..", "..#..", "@.#‸G.", "#####"], "goal is sealed off"),
        (&["@G/\\", "##‸o.", "####"], "tangerine is sealed off"),
        (&["@G..‸M......................", "##"], "arena doesn't fit"),
        (&["@G.....................‸M...", "##"], "arena doesn't fit"),
    ];
    for (rows, expected) in maps {
        assert_first(problems, Severity::Warning, &with_map(rows), expected);
    }
    assert_first(problems, Severity::Warning, "Level(‸map: r\"@\n#\")", "no goal");
    let unused = CLEAN.replace("'k'", "‸'j': Frog, 'k'");
    assert_first(problems, Severity::Warning, &unused, "not on the map");
}

#[test]
fn what_can_be_meant_draws_no_warning() {
    let maps: [&[&str]; 6] = [
        &["..#..", "@.#G.", "#####"],
        &["@G..", "#X##", "#o*#", "####"],
        &["@GC....", "...L...", "##....."],
        &["@GC", "~.~", "##S"],
        &["@....", "#=###", "#.#G#", "#...#", "#####"],
        &["@G..........M...........", "##"],
    ];
    for rows in maps {
        let found = problems(&with_map(rows));
        assert!(found.is_empty(), "{found}");
    }
}

#[test]
fn each_limit_can_be_met_and_is_named_when_it_is_passed() {
    let wide = |n: usize| with_map(&[&format!("@{}", "#".repeat(n - 1))]);
    let tall = |n: usize| with_map(&[&format!("@{}", "\n#".repeat(n - 1))]);
    let full = |n: usize| {
        let row = format!("\n{}", "o".repeat(100));
        with_map(&[&format!("@{}{}", "o".repeat(n % 100), row.repeat(n / 100))])
    };
    for (text, limit) in [(wide as fn(_) -> _, 8192), (tall, 512), (full, 20_000)] {
        assert_eq!(problems(&text(limit)).errors(), 0);
        let past = problems(&text(limit + 1));
        assert!(past.first().unwrap().message.contains(&format!("limit of {limit}")), "{past}");
    }
}

#[test]
fn what_is_no_level_at_all_is_refused_in_a_sentence() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    let refusal = |path| level::load(path).into_result().unwrap_err().to_string();
    assert!(refusal(&path).contains("can't read"));
    assert!(refusal(folder.path()).contains("folder"));
    #[cfg(unix)]
    assert!(refusal("/dev/zero".as_ref()).contains("device"));
    let nested = format!("Level(map: {}", "([{".repeat(10_000));
    let list = format!("Level(map: [{}])", "1,".repeat(1_000_000));
    let contents: [(&[u8], _); 5] = [
        (list.as_bytes(), "limit of 500000 commas"),
        (b"", "empty"),
        (include_bytes!("../../assets/font/font.png"), "not a text file"),
        (b"Level(name: \"Caf\xE9\")", "a.ron:1:17"),
        (nested.as_bytes(), "nested too deeply"),
    ];
    for (bytes, expected) in contents {
        fs::write(&path, bytes).unwrap();
        assert!(refusal(&path).contains(expected), "{}", refusal(&path));
    }
    File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert!(refusal(&path).contains("16 MiB"));
}

#[test]
fn a_flood_is_counted_and_a_long_line_is_cut_to_a_window() {
    let row = format!("@{}{}", ".".repeat(4000), "?.".repeat(2000));
    let found = problems(&with_map(&[&row, "#G"]));
    assert_eq!((found.errors(), found.iter().len(), found.omitted()), (2000, 40, 1960));
    let shown = found.to_string();
    assert!(shown.contains("--> test.ron:2:4002\n") && shown.ends_with("1960 more in test.ron"));
    assert!(shown.lines().all(|line| line.chars().count() <= 100), "{shown}");
}

#[test]
fn an_error_looks_like_a_compilers() {
    let expected = "\
error: unknown field `physcs`
 --> test.ron:4:5
  |
4 |     physcs: Ice, // or Normal
  |     ^^^^^^
  |
  = help: did you mean `physics`?";
    assert_eq!(problems(&CLEAN.replace("physics", "physcs")).to_string(), expected);
}

/// `original` with a few stretches replaced by pieces of RON, of a map, or of anything.
pub fn mutations(original: &'static str) -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        "[(){}\\[\\],:\"'\\\\/*#@r0-9xk\n\r\t -]{0,3}",
        "(Some\\(|None|r#\"|b'|r#|/\\*|//|\u{FEFF}|\u{1B}|é|猿|-1e9|0x|\\\\u\\{|#!\\[)",
        any::<char>().prop_map(String::from),
    ];
    prop::collection::vec((any::<Index>(), 0..6_usize, piece), 1..4).prop_map(move |edits| {
        let mut text: Vec<char> = original.chars().collect();
        for (at, length, piece) in edits {
            let start = at.index(text.len() + 1);
            text.splice(start..(start + length).min(text.len()), piece.chars());
        }
        text.into_iter().collect()
    })
}

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1994);
    ProptestConfig { cases: 3000, rng_seed, failure_persistence: None, ..Default::default() }
}

#[track_caller]
pub fn assert_inside(text: &str, diagnostics: &Diagnostics) {
    for diagnostic in diagnostics.iter() {
        let excerpt = diagnostic.excerpt.as_ref().expect("every problem in a text has a place");
        let line = text.split('\n').nth(excerpt.place.line - 1).expect("its line exists");
        assert!(excerpt.place.column <= line.chars().count() + 1, "{diagnostic}");
        assert!(text.get(excerpt.span.clone()).is_some(), "{diagnostic}");
    }
    assert!(!diagnostics.to_string().contains(|c: char| c.is_control() && c != '\n'));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_level_loads_or_has_errors_inside_its_file(text in mutations(CLEAN)) {
        let loaded = level::parse("test.ron", &text);
        assert_eq!(loaded.level.is_some(), loaded.diagnostics.errors() == 0);
        assert_inside(&text, &loaded.diagnostics);
    }
}

#[test]
fn a_guard_with_no_headroom_is_an_error() {
    let low = with_map(&["...#..", "@..‸U.G", "######"]);
    assert_first(problems, Severity::Error, &low, "a guard is two tiles tall");
    assert!(problems(&with_map(&["...=..", "@..U.G", "######"])).is_empty());
}

#[test]
fn a_lift_that_starts_elsewhere_catches_nobody() {
    let text = "(map: \"@G‸C....\n##L....\", legend: { 'L': Lift(phase: 128) })";
    assert_first(problems, Severity::Warning, text, "over a pit");
}

fn with_entry(entry: &str) -> String {
    format!("Level(map: \"@Gk\n###\", legend: {{ 'k': {entry} }})")
}

#[test]
fn a_number_in_another_unit_is_told_what_to_write() {
    for (entry, expected) in [
        ("Turret(every: ‸2s)", "write 120;"),
        ("Turret(every: ‸1.5 seconds, lead: true)", "write 90;"),
        ("Turret(every:‸500ms)", "write 30;"),
        ("Turret(every: ‸2\u{A0}s)", "write 120;"),
        ("Turret(every: ‸\"2s\")", "write 120;"),
        ("Turret(every: ‸90 ticks)", "write 90;"),
        ("Turret(every: ‸90.0)", "; write 90;"),
        ("Turret(every: ‸.5)", "in seconds, write 30;"),
        ("Turret(every: ‸2x)", "not `2x`; `every` is the ticks"),
        ("Turret(speed: ‸1.5)", "in pixels a tick, write 384;"),
        ("Turret(speed: ‸2)", "write 512;"),
        ("Turret(speed: ‸120px/s)", "write 512;"),
        ("Turret(range: ‸8 tiles)", "write 128;"),
        ("Lift(period: ‸5)", "in seconds, write 300;"),
        ("Lift(period: ‸5000)", "in milliseconds, write 300;"),
        ("Lift(right: ‸64)", "in pixels, write 4;"),
        ("Lift(up: ‸–4)", "write -4;"),
        ("Lift(phase: ‸0.5)", "write 128;"),
        ("Wasp(phase: ‸25%)", "write 64;"),
        ("Cannon(angle: ‸270)", "in degrees, write 192;"),
        ("Cannon(angle: ‸-45°)", "write 224;"),
        ("Turret(speed: 1‸,5)", "can't have a `,`"),
        ("Turret‸{every: 90}", "write `Turret(every: 90)`"),
        ("Turret ‸[every: 90]", "write `Turret(every: 90)`"),
        ("Frog(‸colour: 3)", "`colour`; there is only `every`"),
        ("Boss(‸aym: Sharp)", "did you mean `aim`?"),
    ] {
        assert_first(problems, Severity::Error, &with_entry(entry), expected);
    }
}

#[test]
fn a_number_that_looks_like_another_unit_is_a_warning_unless_it_is_in_hexadecimal() {
    for (entry, unit, advice) in [
        (
            "Beetle(speed: ‸2)",
            "256ths of a pixel a tick",
            "write 512; to keep it as it is, write 0x02",
        ),
        ("Turret(range: ‸8)", "in pixels", "in tiles, write 128"),
        ("Guard(every: ‸2)", "in ticks", "in seconds, write 120"),
        ("Frog(every: ‸1)", "in ticks", "write 60"),
        ("Cannon(angle: ‸90)", "256ths of a turn", "in degrees, write 64"),
        ("Cannon(sweep: ‸45)", "256ths of a turn", "write 32"),
    ] {
        for expected in [unit, advice] {
            assert_first(problems, Severity::Warning, &with_entry(entry), expected);
        }
        assert!(problems(&with_entry(&entry.replace('‸', "0x"))).is_empty(), "{entry}");
    }
    for entry in ["Beetle(speed: 0)", "Beetle(speed: 32)", "Turret(range: 0, every: 10)"] {
        assert!(problems(&with_entry(entry)).is_empty(), "{entry}");
    }
}

#[test]
fn a_sign_is_warned_of_what_it_will_not_show() {
    let sign = |text: &str| with_entry(&format!("Sign(text: \"{text}\")"));
    for (text, expected) in [
        ("Press {jump}, not ‸{Jmp}.", "did you mean `{Jump}`?"),
        ("‸{ Roll }", "did you mean `{Roll}`?"),
        ("Press ‸{Run to run", "did you mean `{Run}`?"),
        ("‸{Fire}", "write `{Left}`, `{Right}`"),
    ] {
        assert_first(problems, Severity::Warning, &sign(text), expected);
    }
    for text in ["{JUMP}+{down} {} {1, 2} :-{ \\u{e9}", &"é".repeat(1000)] {
        assert!(problems(&sign(text)).is_empty(), "{text}");
    }
    let long = with_entry(&format!("Sign(text: ‸{:?})", "é".repeat(1001)));
    assert_first(problems, Severity::Warning, &long, "1001 characters; the limit is 1000");
    let name = CLEAN.replace("\"Café\"", &format!("‸{:?}", "é".repeat(201)));
    assert_first(problems, Severity::Warning, &name, "201 characters; the limit is 200");
}

#[test]
fn a_comment_on_the_map_is_one_error() {
    for comment in [" ‸// sky", "‸//sky", " ‸// a @ starts here...", " ‸/* sky */", "  ‸# the sky"]
    {
        let text = with_map(&[&format!("@G{comment}"), "##"]);
        assert_first(problems, Severity::Error, &text, "a comment can't go inside the map");
        assert_eq!(problems(&text.replace('‸', "")).iter().len(), 1, "{text}");
    }
}

#[test]
fn a_character_from_a_word_processor_is_named() {
    assert_errors(&[
        ("...G", "‸…G", "U+2026, which only looks like `...`"),
        ("G.", "G‸\u{200B}.", "invisible character here, U+200B"),
        ("ooo", "o‸оo", "(U+043E)"),
        (".@", "‸．@", "write `.`"),
        ("Ice,", "Ice‸，", "write `,`"),
        ("physics:", "physics‸：", "write `:`"),
        ("'k'", "‸‘k’", "straight quotes"),
        ("r\"", "r‸”", "straight quotes"),
    ]);
}

#[test]
fn a_mistake_in_a_map_on_one_line_is_shown_at_its_column() {
    assert_first(problems, Severity::Error, r#"(map:"@\\.G\n#\\‸?#")"#, "unknown glyph `?`");
    assert_first(problems, Severity::Error, r#"(map:"@.G\n#‸\".")"#, "unknown glyph");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn so_does_a_damaged_level_on_one_line(
        text in mutations("(map:\"\\t@/\\\\é\\r\\n\\t#\\u{a0}k // a\",\u{A0}legend:{'k':Frog(every:2 s)})"),
    ) {
        assert_inside(&text, &level::parse("test.ron", &text).diagnostics);
    }
}
