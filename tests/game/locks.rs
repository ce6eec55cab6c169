//! Doors, and the switches and keys that open them.

use std::sync::{Arc, atomic::AtomicBool};

use arctangutan::{
    editor::document::{Block, Document},
    level::{self, Cell, Level, Thing, Tile, thing},
    rating::{self, Finding},
    replay::Replay,
    rules::{Button::*, Physics},
    sim::{
        GameEvent, ReplayEvent, Tally, Terrain,
        foes::switch::TRIPPED,
        locks::{GOT_KEY, UNLOCKED},
    },
    solver::{self, Options, Pace},
};

use crate::support::{self, Play};

const LEGEND: &str = "'D': Door, 'E': Door, 's': Switch(opens: 'D'), 'k': Key(opens: 'E')";

/// A tunnel with these two rows.
fn tunnel(upper: &str, lower: &str) -> String {
    let rock = "#".repeat(lower.len());
    format!("\n{rock}\n{upper}\n{lower}\n{rock}\n")
}

fn play(upper: &str, lower: &str) -> Play {
    support::play_with(&tunnel(upper, lower), LEGEND)
}

fn is_shut(game: &Play, column: i32) -> bool {
    game.get::<Terrain>().tile(Cell::new(column, 2)) == Tile::Rock
}

pub fn warnings(map: &str, legend: &str) -> Vec<String> {
    let loaded = level::parse("test.ron", &format!("Level(map: r\"{map}\", legend: {{{legend}}})"));
    let messages = loaded.diagnostics.iter().map(|it| it.message.to_string());
    messages.filter(|it| !it.contains("not on the map")).collect()
}

pub fn sample(name: &str) -> Arc<Level> {
    let path = format!("{}/tests/levels/{name}.ron", env!("CARGO_MANIFEST_DIR"));
    let loaded = level::load(path.as_ref());
    assert!(loaded.diagnostics.is_empty(), "{}", loaded.diagnostics);
    Arc::new(loaded.level.unwrap())
}

pub fn human_route(level: &Arc<Level>, stars: bool) -> Replay {
    let (time_limit, most_states) = (std::time::Duration::MAX, 20_000);
    let options =
        Options { pace: Pace::Human, stars, time_limit, most_states, ..Options::of(level) };
    solver::solve(level, &options, &AtomicBool::new(false), &|_| {}).route.unwrap()
}

#[test]
fn a_switch_ignores_a_touch_and_a_shot_opens_only_its_own_door() {
    let mut game = play(".........D..E..", ".@...s...D..E.G");
    game.hold(40, &[Right, Roll]);
    game.hold(40, &[Left, Jump]);
    game.hold(120, &[Right]);
    assert_eq!((game.feet().x, game.count(TRIPPED), game.tally().hits), (9 * 16 - 7, 0, 0));
    game.hold(4, &[Left]);
    game.hold(60, &[Shoot]);
    assert_eq!([TRIPPED, UNLOCKED, GameEvent::FoeDefeated].map(|it| game.count(it)), [1, 1, 0]);
    assert_eq!([9, 12].map(|column| is_shut(&game, column)), [false, true]);
}

#[test]
fn the_aim_bends_to_a_switch_and_a_door_stops_pips() {
    let mut game = support::play_with("\n........s.\n..........\n.@........\n##########", LEGEND);
    game.until_it(&[Shoot], TRIPPED);
    let mut game = play("....D....", ".@..D.s..");
    game.hold(90, &[Shoot]);
    assert_eq!(game.count(TRIPPED), 0);
}

#[test]
fn a_returned_bullet_trips_a_switch_in_its_way() {
    let mut game = play("..............D", ".@.....s...T..D");
    game.until(&[], |game| {
        let x = game.feet().x;
        game.bullets().iter().any(|(_, bullet)| bullet.at.pixel().x < x + 30)
    });
    game.hold(40, &[Roll]);
    assert_eq!((game.count(GameEvent::Parried), game.count(TRIPPED)), (1, 1));
}

#[test]
fn a_key_is_held_through_a_death_and_opens_its_door_without_checking_a_run() {
    let mut game = play("....................E....", ".@..k...............E...G");
    game.until_it(&[Right], GOT_KEY);
    game.apply(ReplayEvent::Retry);
    assert!(is_shut(&game, 20) && game.tally().keys == ['E']);
    game.hold(60, &[Right, Run]);
    game.until(&[Right, Run], |game| {
        assert!(game.body().at.x > game.body().was.x);
        game.feet().x > 21 * 16
    });
    game.apply(ReplayEvent::Retry);
    assert!(!is_shut(&game, 20) && game.tally().keys.is_empty());
    assert_eq!((game.count(GOT_KEY), game.count(UNLOCKED)), (1, 1));
}

#[test]
fn a_reload_keeps_keys_and_open_doors_and_so_does_its_replay() {
    let mut game = play("......D.......E.", ".@.k.sD.......E.");
    game.until(&[Right, Shoot], |game| game.feet().x >= 6 * 16 + 8);
    // A new door comes first among the glyphs.
    let map = tunnel("......D...A...E.", ".@.k.sD...A...E.");
    let edited = support::level(&map, &format!("{LEGEND}, 'A': Door"));
    let carried = Play::from(game.carried_into(edited.clone(), Physics::Normal));
    let text = Replay::begin(&edited, carried.setup()).to_ron();
    for carried in [Play::from(Replay::parse("a.ron", &text).unwrap().run(&edited)), carried] {
        assert_eq!([6, 10, 14].map(|column| is_shut(&carried, column)), [false, true, true]);
        assert_eq!((carried.feet(), &carried.tally().keys), (game.feet(), &vec!['E']));
    }
}

#[test]
fn check_finds_what_can_never_be_opened() {
    let behind = |name| format!("this {name} is shut behind a door that can't be opened first");
    for (lower, expected) in [
        (".@.s.D.k.E.G", vec![]),
        (".@.k.D...E.G", vec!["nothing opens this door".to_owned()]),
        (".@.s.D...EkG", vec![behind("key")]),
        (".@.k.D...EsG", vec![behind("switch")]),
        (".@...Dk..EsG", vec![behind("key"), behind("switch")]),
        (".@.s.D.k...G", vec!["this key opens 'E', which is no door on the map".to_owned()]),
    ] {
        let upper = lower.replace(['@', 's', 'k', 'G'], ".");
        assert_eq!(warnings(&tunnel(&upper, lower), LEGEND), expected, "{lower}");
    }
}

#[test]
fn swapping_two_doors_changes_the_fingerprint() {
    let print = |row| support::level(&tunnel(".", row), LEGEND).fingerprint();
    assert_ne!(print("@skDE"), print("@skED"));
}

#[test]
fn the_editor_gives_each_opener_its_door_and_keeps_pasted_doors_apart() {
    let blank = || Document::new("a.ron", "Level(map: r\"@.....\n######\")").unwrap();
    let (mut document, mut glyphs) = (blank(), String::new());
    let key = Thing::Key(thing::Key { opens: 'Z' });
    for (thing, x) in [Thing::Door, Thing::Door, key, Thing::Door, Thing::Door].iter().zip(1..) {
        let paint = |draft: &mut arctangutan::editor::document::Draft| {
            let glyph = draft.glyph_for(thing)?;
            glyphs.push(glyph);
            crate::editor_text::paint(draft, x, 0, glyph)
        };
        document.edit(paint).unwrap();
    }
    assert_eq!(glyphs, "DDkZZ");
    let (clip, mut other) = (document.copy(Block::sized(Cell::new(1, 0), 5, 1)), blank());
    other.edit(|draft| draft.paste(&clip, Cell::new(1, 0))).unwrap();
    assert!(other.text().contains("@DDkZZ"), "{}", other.text());
}

#[test]
fn the_solver_opens_just_the_doors_that_its_way_needs() {
    let level = sample("locks");
    for (stars, opened) in [(false, "DEH"), (true, "DEHQ")] {
        let game = human_route(&level, stars).run(&level);
        let mut glyphs = Vec::from_iter(game.get::<Tally>().openings.iter().map(|it| it.glyph));
        glyphs.sort_unstable();
        assert_eq!(String::from_iter(glyphs), opened);
    }
}

#[test]
fn a_drop_that_leaves_a_needed_key_behind_is_a_trap() {
    let traps = |top: &str, bottom: &str| {
        let shaft = "######....########\n".repeat(9);
        let map = format!(
            "\n##################\n..........########\n{top}\n{shaft}\
             ######.......E....\n{bottom}\n##################\n"
        );
        let options = rating::Options { skills: Vec::new(), ..rating::Options::default() };
        let rating =
            rating::rate(&support::level(&map, LEGEND), &options, &AtomicBool::new(false), &|_| {});
        let findings = rating.unwrap().findings;
        findings.iter().filter(|it| matches!(it, Finding::Trap { opener: Some(_), .. })).count()
    };
    assert_eq!(traps("k..@......########", "######.......E..G."), 1);
    assert_eq!(traps("...@......########", "######.....k.E..G."), 0);
    // To die is to try again, unless a checkpoint has been reached.
    assert_eq!(traps("k..@......########", "######^......E..G."), 0);
    assert_eq!(traps("k..@......########", "######^....C.E..G."), 1);
}
