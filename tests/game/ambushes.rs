//! An ambush and its waves.

use arctangutan::{
    level::{Cell, KINDS},
    rules::{Button::*, Point, Speed, Ticks},
    sim::{
        Arena, Body, GameEvent, ReplayEvent, SpawnId, Tally,
        foes::{
            Foe,
            ambush::{CLEARED, RECALLED, SENT_A_WAVE, SHUT, WARP},
        },
        hero::{Hero, Player},
    },
};

use crate::{
    locks::{human_route, sample, warnings},
    support::{Play, play_with},
};

/// The gates of an ambush in column 16 are in columns 4 and 27.
const ROOM: &str = ".@..........B...A.....F.........B.G";

fn map(row: &str) -> String {
    let (air, floor) = (".\n".repeat(6), "#".repeat(row.len()));
    format!("\n{air}.............===\n{air}{row}\n{floor}\n")
}

/// Sets the ambush off, and puts the hero on the ledge, out of the foes' way.
fn set_off(game: &mut Play) {
    game.until_it(&[Right], SHUT);
    let at = Point::at(Cell::new(14, game.level().start.y - 8).feet());
    game.rig(|body| (body.at, body.was, body.velocity.x) = (at, at, Speed::ZERO));
}

fn ambush(row: &str, waves: &str, more: &str) -> Play {
    play_with(&map(row), &format!("'A': Ambush(waves: [{waves}]), {more}"))
}

/// The glyphs of the foes that are in the arena's columns.
fn foes(game: &Play) -> String {
    let placed =
        game.all::<(&SpawnId, &Foe)>().into_iter().map(|(id, _)| &game.level().things[id.0]);
    placed.filter(|it| it.cell.x < 27).map(|it| it.glyph).collect()
}

fn fell_all(game: &mut Play) {
    let world = game.world_mut();
    world.query::<&mut Foe>().iter_mut(world).for_each(|mut foe| foe.health = 0);
}

#[test]
fn waves_come_in_turn_and_a_cleared_ambush_stays_open() {
    let mut game = ambush(ROOM, r#""B", "F", "B""#, "");
    set_off(&mut game);
    for wave in ["B", "F", "B"] {
        assert_eq!(foes(&game), "");
        game.until_it(&[], SENT_A_WAVE);
        game.hold(200, &[]);
        assert!(foes(&game) == wave && game.get::<Arena>().0.is_some());
        fell_all(&mut game);
        game.hold(2, &[]);
    }
    game.until_it(&[], CLEARED);
    game.apply(ReplayEvent::Retry);
    game.until_it(&[Right], GameEvent::Won);
    assert_eq!((game.count(SHUT), game.count(SENT_A_WAVE), foes(&game)), (1, 3, String::new()));
}

#[test]
fn a_death_opens_it_and_starts_it_over() {
    let mut game = ambush(ROOM, r#""B", "F""#, "");
    game.until_it(&[Right], SENT_A_WAVE);
    fell_all(&mut game);
    game.change::<Player, Hero>(|hero| hero.hearts = 1);
    game.until_it(&[], GameEvent::Died);
    game.until_it(&[], GameEvent::Appeared);
    assert_eq!((game.get::<Arena>().0, foes(&game)), (None, String::new()));
    game.until_it(&[Right], SENT_A_WAVE);
    assert_eq!(foes(&game), "B");
}

#[test]
fn every_kind_of_foe_warps_in_harmless_and_unharmed() {
    for kind in KINDS.iter().filter(|kind| kind.is_foe) {
        let legend = format!("'x': {}", kind.name);
        let mut game = ambush("........@x......A..................", r#""x""#, &legend);
        game.change::<Player, Hero>(|hero| hero.invulnerability = Ticks::ZERO);
        game.until_it(&[Shoot], SENT_A_WAVE);
        let health = game.all::<&Foe>()[0].health;
        for _ in 0..WARP.0 {
            let at = game.all::<(&Foe, &Body)>()[0].1.at;
            game.rig(|body| body.at = at);
            game.step(&[Shoot]);
        }
        let state = (game.tally().hits, game.bullets().len(), game.all::<&Foe>()[0].health);
        assert_eq!(state, (0, 0, health), "{}", kind.name);
        game.step(&[]);
        assert!(game.all::<&Foe>().iter().all(|foe| foe.is_open()), "{}", kind.name);
    }
}

#[test]
fn the_gates_keep_walkers_in_and_others_out() {
    let mut game = ambush(ROOM, r#""B""#, "");
    set_off(&mut game);
    game.until_it(&[], SENT_A_WAVE);
    for _ in 0..1500 {
        game.step(&[]);
        let columns = game.beetles().into_iter().map(|(_, _, body, _)| body.feet().x / 16);
        assert_eq!(columns.filter(|column| (4..28).contains(column)).count(), 1);
    }
    assert_eq!(game.count(CLEARED), 0);
}

#[test]
fn a_foe_that_flies_off_or_falls_does_not_keep_it_shut() {
    let mut game = ambush(".@..........x...A..................", r#""x""#, "'x': Wasp(across: 30)");
    game.until_it(&[Right], SHUT);
    game.until_it(&[], CLEARED);
    assert_eq!((game.count(RECALLED), foes(&game)), (1, String::new()));

    let pit = format!(
        "\n{}.@..........B...A..................\n##########.....####################\n",
        ".\n".repeat(12)
    );
    let mut game = play_with(&pit, r#"'A': Ambush(waves: ["B"])"#);
    game.until_it(&[Right], SHUT);
    game.until_it(&[], CLEARED);
}

#[test]
fn the_fight_waits_for_a_hero_who_climbs_far_out_of_it() {
    let tall = format!("\n{}{}", ".\n".repeat(60), &map(ROOM)[1..]);
    let mut game = play_with(&tall.replace('F', "."), r#"'A': Ambush(waves: ["B"])"#);
    set_off(&mut game);
    game.until_it(&[], SENT_A_WAVE);
    for _ in 0..200 {
        game.change::<Player, Body>(|body| {
            (body.velocity.y, body.ground) = (Speed::pixels(-5), None)
        });
        game.step(&[]);
    }
    assert!(game.feet().y < 30 * 16);
    game.until_grounded(&[]);
    assert_eq!((foes(&game), game.count(CLEARED)), ("B".to_owned(), 0));
}

#[test]
fn check_finds_missing_foes_and_an_arena_that_does_not_fit() {
    for (row, waves, expected) in [
        (ROOM, r#""B", "BF""#, None),
        (ROOM, "", Some("this ambush has no waves")),
        (ROOM, r#""B", "W""#, Some("wave 2 of this ambush has no foes")),
        (ROOM, r#""B@""#, Some("wave 1 names '@', which is no foe in this arena")),
        (
            ".@..............A...............B.G",
            r#""B""#,
            Some("wave 1 of this ambush has no foes"),
        ),
        (".@.B.A.............G", r#""B""#, Some("this ambush's arena doesn't fit on the map")),
    ] {
        let legend = format!("'A': Ambush(waves: [{waves}])");
        assert_eq!(warnings(&map(row), &legend), Vec::from_iter(expected));
    }
}

#[test]
fn the_solver_beats_waves_on_every_side_unhurt() {
    let level = sample("ambush");
    let game = human_route(&level, false).run(&level);
    let (tally, ambush) =
        (game.get::<Tally>(), level.things.wiring.ambushes.keys().next().unwrap());
    assert_eq!((tally.taken.contains(*ambush), tally.hits), (true, 0));
}
