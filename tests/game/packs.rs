//! Packs: their order, their records, their page of the map and their commands.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use arctangutan::{
    level::{
        self, Catalogue,
        catalogue::{Entry, Group, Pack},
    },
    rules::Physics,
    shell::{self, Screen, play::Session},
    store::{Edition, Folders, Progress, Record, Stars},
};
use bevy::prelude::KeyCode::{ArrowDown, ArrowRight, Enter, Escape};
use tempfile::TempDir;

use crate::{cli::run, test_app::TestApp};

/// Holding Right wins it, with its star.
fn porch(name: &str) -> String {
    format!("Level(name: {name:?}, map: r\"\n.........\n.@..*..G.\n#########\n\")")
}

/// Writes a level for each stem, named after it, and a `pack.ron` unless that is empty.
fn pack(folder: &Path, manifest: &str, stems: &[&str]) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    for stem in stems {
        fs::write(folder.join(format!("{stem}.ron")), porch(stem)).unwrap();
    }
    if !manifest.is_empty() {
        fs::write(folder.join("pack.ron"), manifest).unwrap();
    }
    folder.to_owned()
}

fn in_packs(own: &Path) -> Vec<Entry> {
    let catalogue = Catalogue::new(None, Some(own));
    catalogue.entries().iter().filter(|it| it.group.is_pack()).cloned().collect()
}

fn names(entries: &[Entry]) -> String {
    entries.iter().map(Entry::name).collect::<Vec<_>>().join(" ")
}

impl TestApp {
    fn drop_in(&self, folder: &str, manifest: &str, stems: &[&str]) -> PathBuf {
        pack(&self.get::<Folders>().levels().join(folder), manifest, stems)
    }

    fn level_name(&self) -> &str {
        assert_eq!(self.screen(), Screen::Play);
        &self.get::<Session>().launch.level.name
    }
}

#[test]
fn the_order_comes_first_and_the_rest_follow_as_people_count() {
    let own = TempDir::new().unwrap();
    let manifest = "\u{FEFF}// Ours\r\nPack(\r\n  name: \"Пещеры\",\r\n  author: \"アン\",\r\n  \
                    order: [\"z\", \"CAFÉ.ron\"],\r\n)\r\n";
    pack(&own.path().join("a"), manifest, &["10", "2", "B", "a-10", "a-9", "cafe\u{301}", "z"]);
    let entries = in_packs(own.path());
    assert_eq!(names(&entries), "z cafe\u{301} 2 10 a-9 a-10 B");
    let pack = entries[0].pack().unwrap();
    assert_eq!((&*pack.name, pack.author.as_deref()), ("Пещеры", Some("アン")));
    assert!(pack.diagnostics.is_empty(), "{}", pack.diagnostics);
}

#[test]
fn a_broken_manifest_loses_no_level_and_keeps_what_is_right() {
    for (manifest, name, order) in [
        ("Pack(name: \"N\", order: [\"b\", \"gone\", \"b\"])", "N", "b a"),
        ("(nmae: \"N\", order: [\"b\"])", "caves", "b a"),
        ("Pack(name: \"N\", order: \"b\")", "N", "a b"),
        ("Pack(name: \"The map: 2\", order: [\"b\"", "caves", "a b"),
        (" ", "caves", "a b"),
        ("\0", "caves", "a b"),
    ] {
        let own = TempDir::new().unwrap();
        pack(&own.path().join("caves"), manifest, &["a", "b"]);
        let entries = in_packs(own.path());
        let pack = entries[0].pack().unwrap();
        assert_eq!((&*pack.name, &*names(&entries)), (name, order), "{manifest}");
        let said = pack.diagnostics.to_string();
        assert!(pack.diagnostics.errors() == 1 && !said.contains("Level("), "{said}");
    }
}

#[test]
fn a_level_called_pack_stays_a_level_even_while_it_is_broken() {
    let whole = porch("Mine");
    let unnamed = whole.replace("Level", "");
    for text in [&whole, &unnamed, &whole[..20], &unnamed[..24]] {
        let home = TempDir::new().unwrap();
        let [levels, own] = ["levels", "own"].map(|it| pack(&home.path().join(it), text, &[]));
        let catalogue = Catalogue::new(Some(&levels), Some(&own));
        let is_whole = text.ends_with(')');
        for id in ["pack", "own.pack"] {
            assert_eq!(catalogue.get(id).unwrap().load().level.is_some(), is_whole, "{text}");
        }
        assert_eq!(run(&own, &["check", "pack.ron"]).status == 0, is_whole);
    }
}

#[test]
fn the_campaign_is_a_pack_whose_order_deals_out_its_places() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    for catalogue in [Catalogue::new(None, None), Catalogue::new(Some(&folder), None)] {
        let pack = catalogue.entries()[0].pack().unwrap();
        assert!(pack.name == "Arctangutan" && pack.diagnostics.is_empty(), "{}", pack.diagnostics);
        assert!(catalogue.get("pack").is_none());
    }
    let home = TempDir::new().unwrap();
    let manifest = "Pack(order: [\"1-3-powder-grotto\", \"1-1-first-swing\"])";
    let catalogue = Catalogue::new(Some(&pack(&home.path().join("levels"), manifest, &[])), None);
    let first = catalogue.entries()[..3].iter().map(|it| (&it.id[..3], it.group.number()));
    assert!(first.eq([("1-3", Some(1)), ("1-2", Some(2)), ("1-1", Some(3))]));
    assert_eq!(run(home.path(), &["check", "levels"]).status, 0);
}

#[test]
fn ids_are_never_shared_and_go_with_the_level_folder() {
    let long = "洞".repeat(80);
    let folders = ["a", "a.b", "a_b", &format!("{long}1"), &format!("{long}2")];
    let ids = || {
        let home = TempDir::new().unwrap();
        let [levels, own] = ["levels", "own"].map(|it| home.path().join(it));
        for folder in folders.iter().flat_map(|it| [levels.join(it), own.join(it)]) {
            pack(&folder, "Pack(name: \"Same\")", &["c", "b.c", &long]);
        }
        let catalogue = Catalogue::new(Some(&levels), Some(&own));
        assert_eq!(
            catalogue.at_path(&own.join("a/../a/c.ron")).id,
            "own.pack.a.c.00637c082ed99c70"
        );
        let entries = catalogue.entries().iter().filter(|it| it.group.is_pack());
        entries.map(|it| it.id.clone()).collect::<HashSet<_>>()
    };
    assert!(ids().len() == 30 && ids().iter().all(|id| id.len() < 200));
    assert_eq!(ids(), ids());
}

#[test]
fn records_from_before_a_folder_was_a_pack_are_kept() {
    for is_released in [true, false] {
        let mut desk = TestApp::at_title();
        let file = desk.drop_in("old", "", &["cave"]).join("cave.ron");
        let loose = Catalogue::new(None, None).at_path(&file);
        let id = if is_released { "file.cave" } else { &loose.id };
        let edition = Edition::of(&loose.load().level.unwrap());
        let mut progress = desk.app.world_mut().resource_mut::<Progress>();
        progress.level_mut(id).win(edition, Physics::Normal, Stars::default(), Record::default());
        assert!(desk.keys(&[Enter]).click("old").shows("1/1 cleared"));
    }
}

#[test]
#[cfg(unix)]
fn empty_hidden_and_looping_folders_are_no_packs() {
    use std::os::unix::fs::symlink;
    let home = TempDir::new().unwrap();
    let own = pack(&pack(home.path(), "", &["above"]).join("own"), "", &["loose"]);
    pack(&own.join("empty"), "", &[]);
    pack(&own.join("bare"), "Pack()", &[]);
    pack(&own.join(".git"), "", &["hidden"]);
    let real = pack(&own.join("real"), "", &["one"]);
    let id = in_packs(&own)[0].id.clone();
    for (link, target) in [("knot", "knot"), ("here", "."), ("up", ".."), ("twin", "real")] {
        symlink(target, own.join(link)).unwrap();
    }
    symlink("..", real.join("back")).unwrap();
    symlink("../loose.ron", real.join("shared.ron")).unwrap();
    symlink(pack(&home.path().join("far"), "", &["away"]), own.join("linked")).unwrap();
    let entries = in_packs(&own);
    assert_eq!((&*names(&entries), &entries[1].id), ("away one loose", &id));
    assert_eq!(Catalogue::new(None, Some(&own)).at_path(&own.join("loose.ron")).id, "own.loose");
}

#[test]
fn a_pack_takes_no_name_from_another_level() {
    let own = TempDir::new().unwrap();
    pack(own.path(), "", &["cave"]);
    pack(&own.path().join("a"), "", &["cave", "gym", "pit", "well"]);
    pack(&own.path().join("b"), "", &["pit"]);
    let catalogue = Catalogue::new(None, Some(own.path()));
    let find =
        |word| catalogue.resolve(Path::new(word)).map_or_else(|it| it.to_string(), |it| it.id);
    assert_eq!([find("cave"), find("gym")], ["own.cave", "gym"]);
    assert!(
        find("well").starts_with("own.pack.a.well.") && find("b/pit").starts_with("own.pack.b.")
    );
    assert!(find("pit").contains("2 levels have this name"));
}

#[test]
fn a_pack_that_is_dropped_in_is_a_page_with_its_own_progress() {
    let mut desk = TestApp::at_title();
    assert!(!desk.keys(&[Enter]).shows("Caves"));
    let manifest = "Pack(name: \"Caves\", author: \"Ann\", order: [\"b\", \"a\"])";
    let folder = desk.drop_in("one", manifest, &["a", "b"]);
    assert!(desk.wait(60).click("Caves").shows("by Ann") && desk.shows("0/2 cleared"));
    desk.drop_in("two", "", &["a", "b"]);
    assert!(desk.shows("Pack 1/2"));

    assert_eq!(desk.keys(&[Enter]).level_name(), "b");
    assert_eq!(desk.walk_to_results().keys(&[Enter]).level_name(), "a");
    assert!(!desk.walk_to_results().shows("Next level"));
    assert!(desk.keys(&[Escape]).shows("2/2 cleared"));
    assert!(desk.picture().find_text("2/2").unwrap().y < 18, "the stars are the pack's own");
    assert!(desk.keys(&[ArrowDown]).shows("0/2 cleared"));
    assert!(desk.keys(&[ArrowDown]).shows("0/54"));

    let mut desk = desk.restarted();
    assert!(desk.keys(&[Enter]).click("Packs").shows("2/2 cleared"));
    fs::write(folder.join("pack.ron"), "Pack(\nnmae: \"Caves\")").unwrap();
    assert!(desk.shows("pack.ron, line 2: unknown field") && desk.shows("2/2 cleared"));
    fs::remove_dir_all(folder).unwrap();
    assert!(desk.shows("0/2 cleared") && !desk.shows("Pack 1/2"));
}

#[test]
fn a_pack_from_anywhere_opens_at_its_first_level_that_is_not_cleared() {
    let far = TempDir::new().unwrap();
    let folder = pack(far.path(), "Pack(name: \"Far\")", &["1", "2", "10"]);
    let mut desk = TestApp::new_game();
    shell::open_pack(desk.app.world_mut(), folder.clone());
    assert_eq!(desk.wait(2).keys(&[Enter]).level_name(), "1");
    assert_eq!(desk.walk_to_results().keys(&[Enter]).level_name(), "2");
    let alone = Catalogue::new(None, None).at_path(&folder.join("2.ron"));
    assert_eq!(desk.playing(), alone.id);

    let mut desk = desk.restarted();
    shell::open_pack(desk.app.world_mut(), folder);
    assert!(desk.shows("1/3 cleared"));
    assert_eq!(desk.keys(&[Enter]).level_name(), "2");
}

#[test]
fn five_hundred_packs_are_listed_in_order_with_no_level_read() {
    let mut desk = TestApp::at_title();
    (1..=500).for_each(|number| _ = desk.drop_in(&format!("p{number}"), "", &["a"]));
    let entries = in_packs(&desk.get::<Folders>().levels());
    assert!(entries.iter().all(|entry| !entry.is_loaded()));
    assert_eq!((entries[9].group, &*entries[9].pack().unwrap().name), (Group::Pack(9), "p10"));
    assert!(desk.keys(&[Enter]).click("Packs").click("Pack 1/500").shows("Pack 2/500"));
    assert!(desk.click("Extras").shows("New level"));
}

#[test]
fn a_long_pack_scrolls_and_counts_every_star() {
    let mut desk = TestApp::at_title();
    let stems: Vec<_> = (1..=40).map(|number| format!("Room {number}")).collect();
    desk.drop_in("Tower", "", &Vec::from_iter(stems.iter().map(String::as_str)));
    assert!(
        desk.keys(&[Enter]).click("Tower").wait(60).picture().find_text("0/40").unwrap().y < 18
    );
    assert_eq!(desk.keys(&[ArrowRight; 11]).keys(&[Enter]).level_name(), "Room 12");
}

#[test]
fn check_reads_the_manifest_and_no_command_takes_it_for_a_level() {
    let home = TempDir::new().unwrap();
    let folder =
        pack(&home.path().join("caves"), "Pack(order: [\"second\"])", &["first", "second"]);
    let ran = run(home.path(), &["check", "caves"]);
    assert_eq!(
        (ran.status, &*ran.out),
        (0, "checked 3 files: no errors, no warnings\n"),
        "{}",
        ran.err
    );
    assert_eq!(run(&folder, &["check", "first.ron", "pack.ron", "second.ron"]).status, 0);
    assert_eq!(run(&folder, &["solve", "first.ron", "pack.ron"]).status, 0);
    let rated =
        run(home.path(), &["rate", "caves", "--csv", "--players", "1", "--skill", "expert"]);
    let levels = rated.out.lines().skip(1).map(|row| row.split(',').next().unwrap());
    assert!(levels.eq(["second", "first"]), "{}{}", rated.out, rated.err);
    let lines: [&[&str]; 5] =
        [&["play"], &["edit"], &["solve"], &["rate"], &["map", "-o", "a.png"]];
    for line in lines {
        let ran = run(&folder, &[line, &["pack.ron"]].concat());
        assert!(ran.status == 1 && ran.err.contains("describes a pack"), "{line:?}: {}", ran.err);
    }

    pack(&folder, "Pack(\n  auther: \"Ann\",\n  order: [\"frist\"],\n)", &[]);
    let ran = run(home.path(), &["check", "caves"]);
    for part in ["pack.ron:2:3", "did you mean `author`?", "pack.ron:3:11", "did you mean `first`?"]
    {
        assert!(ran.status == 1 && ran.err.contains(part), "{}", ran.err);
    }
}

#[test]
fn play_refuses_an_empty_folder_and_options_that_need_one_level() {
    let home = TempDir::new().unwrap();
    pack(&home.path().join("empty"), "Pack()", &[]);
    pack(&home.path().join("caves"), "", &["a"]);
    pack(&home.path().join("gym"), "", &["a"]);
    let error = |line: &[&str]| run(home.path(), &[&["play"], line].concat()).err;
    assert!(error(&["empty"]).contains("no .ron files of levels"));
    assert!(error(&["caves", "--checkpoint", "99"]).contains("caves is a pack"));
    assert!(error(&["gym", "--checkpoint", "99"]).contains("there is no checkpoint 99"));
}

#[test]
fn the_guides_manifest_is_one() {
    let guide = include_str!("../../docs/packs.md");
    let manifest = guide.split("```ron").nth(1).unwrap().split("```").next().unwrap();
    let folder = TempDir::new().unwrap();
    let pack = Pack::at(&pack(folder.path(), manifest, &["deep-end", "way-in"]));
    assert!(pack.diagnostics.is_empty() && pack.paths()[0].ends_with("way-in.ron"));
}

#[test]
fn an_author_is_on_the_card_and_in_no_fingerprint() {
    let signed = porch("Porch").replace("map:", "author: \"Ann Other\", map:");
    let [plain, level] = [&porch("Porch"), &signed].map(|it| level::parse("", it).level.unwrap());
    assert_eq!(Edition::of(&plain), Edition::of(&level));
    let mut desk = TestApp::at_title();
    fs::write(desk.drop_in("Signed", "", &[]).join("a.ron"), signed).unwrap();
    assert!(desk.keys(&[Enter]).click("Signed").shows("by Ann Other"));
}
