//! The format of a link, and the commands that make and read one.

use std::fs;

use arctangutan::{
    level::{self, Source},
    link::{LARGEST_CONTENTS, LONGEST_LINK, LONGEST_RUN, Link, LinkError},
    replay::Replay,
    rules::{Buttons, Physics, Ticks},
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use crate::cli::run;

const SITE: &str = "https://example.org/game/";
const FIXTURE: &str = include_str!("../fixtures/link-1.txt");
const LEVEL: &str = include_str!("../fixtures/replay-1-level.ron");

pub fn link(file_name: &str, text: &str) -> Link {
    Link { level: Source { file_name: file_name.into(), text: text.into() }, run: None }
}

/// Packs anything, by the recipe in the manual.
fn forged(contents: &[u8]) -> String {
    let payload = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(contents, 1));
    format!("{SITE}#level=1.{payload}.{:08x}", crc32fast::hash(payload.as_bytes()))
}

fn refusal(pasted: &str) -> LinkError {
    Link::parse(pasted).unwrap_err()
}

#[test]
fn a_link_of_version_1_opens_whole() {
    let link = Link::parse(FIXTURE).unwrap();
    assert_eq!((&*link.level.file_name, &*link.level.text), ("fixture.ron", LEVEL));
    assert_eq!(link.run, Replay::parse("", include_str!("../fixtures/replay-1.ron")).ok());
}

#[test]
fn the_starter_travels_whole_in_a_short_link_without_its_folder() {
    let text = level::starter("my-cave.ron".as_ref());
    let url = link("/home/me/my-cave.ron", &text).to_url(&format!("{SITE}#old")).unwrap();
    assert!(url.starts_with(&format!("{SITE}#level=1.")) && url.len() < 1300, "{url}");
    assert!(url.ends_with(|last: char| last.is_ascii_alphanumeric()));
    let read = Link::parse(&url).unwrap();
    assert_eq!(
        (&*read.level.file_name, &*read.level.text, read.run),
        ("my-cave.ron", &*text, None)
    );
}

#[test]
fn a_link_reads_the_same_however_it_is_pasted() {
    let url = FIXTURE.trim();
    let (page, fragment) = url.split_once('#').unwrap();
    let lines: Vec<_> = url.as_bytes().chunks(30).map(|it| str::from_utf8(it).unwrap()).collect();
    for pasted in [
        format!("  <{url}>\n"),
        format!("\"{url}\"."),
        format!("Try it ({url}) and beat me"),
        format!("{url} beef"),
        lines.join("\r\n"),
        lines.join("\n> "),
        lines.join("\u{200B}"),
        url.replace('#', "\\#").replace('_', "\\_"),
        url.bytes().map(|byte| format!("%{byte:02X}")).collect(),
        format!("{page}?level=2&from=chat#{fragment}"),
        format!("{url}?utm_source=chat.app"),
        format!("#{fragment}"),
        format!("'{fragment}'"),
    ] {
        assert!(Link::is_meant_by(&pasted), "{pasted}");
        assert_eq!(Link::parse(&pasted).map(|it| it.level.text), Ok(LEVEL.into()), "{pasted}");
    }
    assert!(!["1-1", "levels/level.ron", "my#level.ron", ""].into_iter().any(Link::is_meant_by));
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let url = FIXTURE.trim();
    let value = url.find('=').unwrap() + 1;
    for end in 0..url.len() {
        let expected = if end < value { LinkError::NoLevel } else { LinkError::CutOff };
        assert_eq!(refusal(&url[..end]), expected, "{end}");
    }
    for at in value..url.len() {
        let other = if &url[at..=at] == "0" { "3" } else { "0" };
        assert!(Link::parse(&[&url[..at], other, &url[at + 1..]].concat()).is_err(), "{at}");
    }
    assert_eq!(refusal(&url.replace("=1.", "=2.")), LinkError::Newer);
}

#[test]
fn the_limits_hold_for_reading_and_for_making() {
    let of_size = |size: usize| format!("a\0{}\0", " ".repeat(size - 3));
    assert!(Link::parse(&forged(of_size(LARGEST_CONTENTS).as_bytes())).is_ok());
    assert_eq!(refusal(&forged(of_size(LARGEST_CONTENTS + 1).as_bytes())), LinkError::TooLarge);
    assert_eq!(refusal(&format!("#level=1.{}", "A".repeat(LONGEST_LINK))), LinkError::TooLong);
    assert_eq!(refusal(&forged(b"a\0\xFF\0")), LinkError::NotText);
    assert_eq!(refusal(&forged(b"a\0b\0Replay(")), LinkError::Damaged);

    let made = |text: &str| link("a.ron", text).to_url(SITE).unwrap_err();
    let mut random = fastrand::Rng::with_seed(1);
    let noise = String::from_iter((0..LONGEST_LINK * 11 / 10).map(|_| random.alphanumeric()));
    assert_eq!(made(&noise), LinkError::TooLong);
    assert_eq!(made(&" ".repeat(LARGEST_CONTENTS)), LinkError::TooLarge);
    assert_eq!(made("a\0b"), LinkError::NotText);
    let lasting = |ticks| {
        let run = Replay { inputs: vec![(ticks, Buttons::NONE)], ..Replay::default() };
        Link { run: Some(run), ..link("a.ron", LEVEL) }.to_url(SITE).err()
    };
    assert_eq!(lasting(LONGEST_RUN), None);
    assert_eq!(lasting(LONGEST_RUN + Ticks(1)), Some(LinkError::RunTooLong));
}

#[test]
fn a_strangers_stem_names_a_plain_file() {
    for (stem, name) in [
        ("../../x", "______x"),
        ("C:\\x", "C__x"),
        ("\x1b[2Jx", "_[2Jx"),
        (" ", "level"),
        ("NUL", "NUL_"),
        ("com1", "com1_"),
        ("Zoë's cave", "Zoë's cave"),
        (&"é".repeat(300), &"é".repeat(40)),
    ] {
        let link = Link::parse(&forged(format!("{stem}\0{LEVEL}\0").as_bytes())).unwrap();
        assert_eq!(*link.level.file_name, format!("{name}.ron"));
    }
}

#[test]
fn share_prints_a_link_and_refuses_what_would_not_play() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let share = |more: &[&str]| run(folder.path(), &[&["share", "--site", SITE], more].concat());
    write("hall.ron", "Level(map: r\"\n@....G\n######\n\")");
    write("broken.ron", "Level(map: r\"\n....G\n#####\n\")");
    write("win.ron", "Replay(inputs: [(900, [Right])])");
    write("idle.ron", "Replay(inputs: [(9, [])])");
    write("helped.ron", "Replay(assists: (no_damage: true), inputs: [(900, [Right])])");
    write("other.ron", include_str!("../fixtures/replay-1.ron"));

    let ran = share(&["hall.ron", "--replay", "win.ron"]);
    assert_eq!((ran.status, ran.out.lines().count(), &*ran.err), (0, 1, ""));
    let ghost = Link::parse(&ran.out).unwrap().run.unwrap();
    assert!(ghost.length() < Ticks(900) && ghost.fingerprint.is_some());
    let icy = Link::parse(&share(&["1-1", "--physics", "ice"]).out).unwrap();
    assert_eq!(icy.run.unwrap().physics, Some(Physics::Ice));
    let idle = share(&["hall.ron", "--replay", "idle.ron"]);
    assert!(idle.status == 0 && idle.err.contains("doesn't win"), "{}", idle.err);

    for (arguments, cause) in [
        (&["broken.ron"][..], "the map has no start"),
        (&["hall.ron", "--replay", "other.ron"], "another level"),
        (&["hall.ron", "--replay", "helped.ron"], "assists"),
    ] {
        let ran = share(arguments);
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn play_refuses_a_bad_link_before_it_opens_a_window() {
    let folder = tempfile::tempdir().unwrap();
    for (pasted, cause) in [
        (&FIXTURE[..100], "cut off"),
        (SITE, "holds no level"),
        (&forged(b"\x1b[2J\0Level(\x1b[2J)\0"), "_[2J.ron"),
    ] {
        let ran = run(folder.path(), &["play", pasted]);
        assert!(ran.status == 1 && ran.err.contains(cause), "{}", ran.err);
        assert!(!ran.err.contains('\x1b'));
    }
}
