//! The figures in docs/jumps.md, measured in the real game.

use std::sync::{Arc, atomic::AtomicBool};

use arctangutan::{
    level::{self, Level, TILE},
    rules::{
        Button::{self, *},
        Buttons, Physics,
    },
    sim::{Game, GameEvent, Setup, props::cannon},
    solver::{self, Options},
};

const PAGE: &str = include_str!("../../docs/jumps.md");
/// Long enough to reach full speed on ice.
const RUN_UP: usize = 40;

/// The figures in the row of a table that begins with `name`.
fn row(name: &str) -> Vec<&'static str> {
    let mut rows = PAGE.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let cells = rows.find(|cells| cells.get(1) == Some(&name)).expect(name);
    cells[2..cells.len() - 1].to_vec()
}

fn level(physics: Physics, rows: &[String], legend: &str) -> Arc<Level> {
    let map = rows.join("\n");
    let text = format!("Level(physics: {physics}, map: r\"\n{map}\n\", legend: {{{legend}}})");
    Arc::new(level::parse("jumps.ron", &text).into_result().unwrap())
}

/// A way to leave the ground: what is placed on the hero's cell or below it, the buttons to hold
/// for so many ticks first, and those to hold until the landing.
struct Move {
    name: &'static str,
    thing: &'static str,
    before: &'static [(u32, &'static [Button])],
    then: &'static [Button],
}

const fn plain(
    name: &'static str,
    before: &'static [(u32, &'static [Button])],
    then: &'static [Button],
) -> Move {
    Move { name, thing: "Tangerine", before, then }
}

const RUNNING: (u32, &[Button]) = (200, &[Right, Run]);
const LEAPING: &[Button] = &[Right, Run, Jump];
const MOVES: [Move; 9] = [
    plain("standing jump", &[], LEAPING),
    plain("walking jump", &[(200, &[Right])], &[Right, Jump]),
    plain("running jump", &[RUNNING], LEAPING),
    plain("running jump, tapped", &[RUNNING, (1, LEAPING)], &[Right, Run]),
    plain("jump out of a roll", &[(8, &[Right, Run, Roll])], LEAPING),
    Move { thing: "Spring", ..plain("spring at a run", &[RUNNING], LEAPING) },
    Move {
        thing: "Spring",
        ..plain("spring at a run, Jump not held", &[RUNNING, (1, LEAPING)], &[Right, Run])
    },
    Move { thing: "Cannon(angle: 192, auto: true)", ..plain("cannon, straight up", &[], &[Jump]) },
    Move { thing: "Cannon(angle: 224, auto: true)", ..plain("cannon, diagonal", &[], LEAPING) },
];

/// The height and the distance of a move's flight, in tiles.
fn measure(it: &Move, physics: Physics) -> [String; 2] {
    // A cannon is by the hero's head. Springs lie everywhere, so that a jump lands on one.
    let (air, feet, launch) = match it.thing {
        "Tangerine" => ("", "@".into(), GameEvent::Jumped),
        "Spring" => ("", format!("@{}", "t".repeat(2 * RUN_UP)), GameEvent::Sprang),
        _ => ("t", "@".into(), cannon::LOADED),
    };
    let rows = [air.into(), feet, "#".repeat(3 * RUN_UP)].map(|row: String| format!("..{row}"));
    let level = level(physics, &rows, &format!("'t': {}", it.thing));
    let mut game = Game::new(level.clone(), Setup::of(&level));

    let before = it.before.iter().flat_map(|&(ticks, held)| (0..ticks).map(move |_| held));
    let (mut from, mut top) = (None, i32::MAX);
    for held in before.chain(std::iter::repeat_n(it.then, 400)) {
        game.tick(held.iter().copied().collect());
        let body = game.hero().1;
        let is_launched = game.just(launch);
        if from.is_none() && is_launched {
            from = Some(if launch == GameEvent::Jumped { body.was } else { body.at });
        }
        let Some(from) = from else { continue };
        top = top.min(body.at.y.0);
        if top < from.y.0 && (body.at.y >= from.y || is_launched && body.at.y.0 > top) {
            let tiles = |units: i32| format!("{:.1}", f64::from(units) / f64::from(256 * TILE));
            return [tiles(from.y.0 - top), tiles((body.at.x - from.x).0)];
        }
    }
    panic!("{} never lands", it.name)
}

#[test]
fn each_move_goes_as_high_and_as_far_as_the_table_says() {
    let measured = MOVES.each_ref().map(|it| {
        let [[height, normal], [_, ice]] = Physics::ALL.map(|physics| measure(it, physics));
        format!("{}: {height} {normal} {ice}", it.name)
    });
    assert_eq!(measured, MOVES.map(|it| format!("{}: {}", it.name, row(it.name).join(" "))));
}

fn is_winnable(level: &Arc<Level>, banned: Buttons) -> bool {
    let options =
        Options { banned, most_states: 200_000, ..crate::solver::unhurried(Options::of(level)) };
    solver::solve(level, &options, &AtomicBool::new(false), &|_| ()).route.is_ok()
}

fn assert_widest_gaps(name: &str, banned: Buttons) {
    for (physics, widest) in Physics::ALL.into_iter().zip(row(name)) {
        let widest: usize = widest.parse().unwrap();
        let cleared = [widest, widest + 1].map(|gap| {
            let top = format!("@{}G", ".".repeat(RUN_UP + gap + 1));
            let floor = format!("{}{}####", "#".repeat(RUN_UP), ".".repeat(gap));
            is_winnable(&level(physics, &[top, floor], ""), banned)
        });
        assert_eq!(
            cleared,
            [true, false],
            "{name} over {widest} tiles, and one more, on {physics}"
        );
    }
}

#[test]
fn a_running_jump_clears_the_gap_in_the_table_and_no_wider() {
    assert_widest_gaps("running, with no roll", Buttons::NONE.with(Roll));
}

#[test]
fn a_roll_jump_clears_the_gap_in_the_table_and_no_wider() {
    assert_widest_gaps("roll jump", Buttons::NONE);
}

#[test]
fn the_hero_gets_onto_a_floor_five_tiles_up_but_not_six() {
    assert!(PAGE.contains("a floor 5 tiles up, but not 6"));
    let climbed = [5, 6].map(|height| {
        let mut rows = vec![".........G".to_owned()];
        rows.extend(vec![".....#####".to_owned(); height - 1]);
        rows.extend([".@...#####", "##########"].map(String::from));
        is_winnable(&level(Physics::Normal, &rows, ""), Buttons::NONE)
    });
    assert_eq!(climbed, [true, false]);
}
