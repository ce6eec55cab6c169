//! The search, its human pace, and the `solve` command.

use std::{
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use arctangutan::{
    level::{self, Cell, Level},
    replay::Replay,
    rules::{Physics, Ticks},
    sim::Tally,
    solver::{self, Lapse, NoRoute, Options, Outcome, Reason, RouteSpec, check_human_pace},
};

use crate::cli::run;

const HOP: &str = "Level(map: r\"\n.@.....*...C.....G\n####..############\n\")";
/// The wall is in column 9 of line 10.
const WALLED: &str = "Level(map: r\"
##############
........#.....
........#.....
........#.....
........#.....
........#.....
........#.....
........#.....
.@......#...G.
##############
\")";

fn parsed(text: &str) -> Arc<Level> {
    Arc::new(level::parse("test.ron", text).into_result().unwrap())
}

fn loaded(name: &str) -> Arc<Level> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/levels/{name}.ron"));
    Arc::new(level::load(&path).into_result().unwrap())
}

/// No test depends on how fast the machine is.
pub fn unhurried(options: Options) -> Options {
    Options { time_limit: Duration::MAX, ..options }
}

fn solve(level: &Arc<Level>, options: Options) -> Outcome {
    solver::solve(level, &unhurried(options), &AtomicBool::new(false), &|_| ())
}

fn assert_won_at_a_human_pace(name: &str) {
    let level = loaded(name);
    for physics in Physics::ALL {
        let route = solve(&level, RouteSpec::main(physics).options(&level)).route.unwrap();
        assert_eq!(route.physics, Some(physics));
        assert!(route.run(&level).is_won());
        assert_eq!(check_human_pace(&level, &route), Ok(()));
    }
}

macro_rules! levels {
    ($($name:ident)*) => {
        mod wins_at_a_human_pace_under_both_physics {
            $(#[test]
            fn $name() {
                super::assert_won_at_a_human_pace(&stringify!($name).replace('_', "-"));
            })*
        }
    };
}

levels!(tower maze run_up gauntlet lifts cannons vines crates springs rustjaw cyclone sextant);

#[test]
fn with_no_roll_the_hero_goes_back_for_a_run_up_on_ice() {
    let level = loaded("run-up");
    let banned = [arctangutan::rules::Button::Roll].into_iter().collect();
    let mut route = solve(&level, Options { banned, ..Options::of(&level) }).route.unwrap();
    route.cut(Ticks::SECOND);
    assert!(route.run(&level).hero().1.feet().x < level.start.feet().x);
}

#[test]
fn a_route_with_the_stars_has_them_all_and_the_plain_one_does_not() {
    let level = loaded("maze");
    let stars = |stars| {
        let route = solve(&level, Options { stars, ..Options::of(&level) }).route.unwrap();
        route.run(&level).get::<Tally>().stars
    };
    assert_eq!(stars(true), 3);
    assert!(stars(false) < 3);
}

#[test]
fn a_star_that_cannot_be_returned_from_is_not_reached() {
    let shaft = "###..###\n".repeat(7);
    let level = parsed(&format!("Level(map: r\"\n@......G\n{shaft}###*.###\n########\n\")"));
    let options = Options { most_states: 5_000, ..Options::of(&level) };
    assert!(solve(&level, options).route.is_ok());
    let outcome = solve(&level, Options { stars: true, ..options });
    assert!(outcome.route.is_err() && outcome.reached.contains(&Cell::new(3, 8)));
}

#[test]
fn the_route_is_the_same_on_one_core_as_on_all() {
    let level = loaded("gauntlet");
    let route = |parallel| solve(&level, Options { parallel, ..Options::of(&level) }).route;
    assert_eq!(route(true).unwrap(), route(false).unwrap());
}

#[test]
fn a_failure_says_how_near_it_got_and_what_it_reached() {
    let level = parsed(WALLED);
    let outcome = solve(&level, Options { most_states: 3_000, ..Options::of(&level) });
    let nearest = Cell::new(7, 8);
    assert_eq!(outcome.route, Err(NoRoute { nearest, objective: None, reason: Reason::GaveUp }));
    assert!(outcome.reached.contains(&Cell::new(7, 4)));
    assert!(outcome.reached.iter().all(|cell| cell.x < 8));
}

#[test]
fn the_slowest_lift_is_waited_for_and_ridden() {
    for (lift, physics) in [("phase: 0", Physics::Normal), ("phase: 150", Physics::Ice)] {
        let (floor, gap) = ("#".repeat(6), ".".repeat(26));
        let level = parsed(&format!(
            "Level(map: r\"\n.@....{gap}.......G\n{floor}{gap}l.{floor}\n\",
                legend: {{'l': Lift(right: -25, period: 3600, {lift})}})"
        ));
        let options = Options { most_states: 40_000, ..RouteSpec::main(physics).options(&level) };
        let route = solve(&level, options).route.unwrap();
        assert!(route.length() > Ticks(1200), "{}", route.length());
    }
}

#[test]
fn a_sky_full_of_lifts_does_not_hide_a_walk() {
    let sky = format!("{}\n", "k".repeat(30)).repeat(12);
    let (air, floor) = (".".repeat(28), "#".repeat(30));
    let level = parsed(&format!(
        "Level(map: r\"\n{sky}\n\nG{air}@\n{floor}\n\",
            legend: {{'k': Lift(right: 3, up: 3, period: 30, width: 8)}})"
    ));
    assert!(solve(&level, Options { most_states: 2_000, ..Options::of(&level) }).route.is_ok());
}

#[test]
fn solve_names_a_boss_that_it_cannot_get_to() {
    let folder = tempfile::tempdir().unwrap();
    let (air, rock) = (format!("{}\n", ".".repeat(40)), "#".repeat(40));
    let (sky, under) = (air.repeat(12), air.repeat(14));
    let map = format!("{sky}{:.>24}\n{:.>28}\n{under}.@..G\n{rock}", "M", "########");
    fs::write(folder.path().join("high.ron"), format!("Level(map: r\"\n{map}\n\")")).unwrap();
    let ran = run(folder.path(), &["solve", "high.ron", "--seconds", "2"]);
    assert_eq!(ran.status, 1);
    let named = "the goal stays shut until the boss at line 14, column 24 is beaten";
    assert!(ran.err.contains(named), "{}", ran.err);
}

#[test]
fn a_search_stops_when_it_is_cancelled_or_out_of_time() {
    let (level, cancel) = (parsed(WALLED), AtomicBool::new(false));
    let options = unhurried(Options::of(&level));
    let outcome =
        solver::solve(&level, &options, &cancel, &|_| cancel.store(true, Ordering::Relaxed));
    assert_eq!(outcome.route.unwrap_err().reason, Reason::Cancelled);
    assert!(outcome.states < 1_000, "{}", outcome.states);

    let options = Options { time_limit: Duration::ZERO, ..options };
    let outcome = solver::solve(&level, &options, &AtomicBool::new(false), &|_| ());
    assert_eq!(outcome.route.unwrap_err().reason, Reason::OutOfTime);
    assert!(outcome.states < 1_000, "{}", outcome.states);
}

/// Checks inputs on a floor that ends 160 pixels after the start, at a pit three tiles wide.
fn pace(inputs: &str) -> Result<(), Lapse> {
    let level =
        parsed("Level(map: r\"\n@.........................^\n##########...##############\n\")");
    check_human_pace(&level, &Replay::parse("r.ron", &format!("Replay({inputs})")).unwrap())
}

#[test]
fn a_human_holds_buttons_for_eight_ticks() {
    assert_eq!(pace("inputs: [(3, []), (4, [Right]), (4, [Right]), (1, [Left])]"), Ok(()));
    assert_eq!(pace("inputs: [(7, [Right]), (9, [Left])]"), Err(Lapse::Hasty(Ticks(7))));
}

#[test]
fn a_human_jump_has_three_ticks_to_spare_each_way() {
    let jump_at = |tick: u32| pace(&format!("inputs: [({tick}, [Right]), (60, [Right, Jump])]"));
    let verdicts: Vec<_> = (40..100).map(|tick| (tick, jump_at(tick))).collect();
    let lands = |&&(_, verdict): &&(u32, Result<(), Lapse>)| !matches!(verdict, Err(Lapse::Hit(_)));
    let landing: Vec<_> = verdicts.iter().filter(lands).collect();
    // The last three presses that get across are tight, and the one before them isn't.
    let [.., (_, safe), a, b, c] = landing[..] else { panic!("{verdicts:?}") };
    assert_eq!(*safe, Ok(()));
    for &(tick, verdict) in [a, b, c] {
        assert_eq!(verdict, Err(Lapse::Tight(Ticks(tick))));
    }
    // So are the first three after those that fall short.
    let short = verdicts.iter().rposition(|it| it.0 < a.0 && !lands(&it)).unwrap();
    let after: Vec<_> = verdicts[short + 1..][..4].iter().map(|(_, it)| it.is_ok()).collect();
    assert_eq!(after, [false, false, false, true]);
}

#[test]
fn a_human_takes_no_hit_and_no_help_and_makes_no_roll_jump() {
    let into_spikes = pace("inputs: [(70, [Right]), (200, [Right, Jump])]");
    assert!(matches!(into_spikes, Err(Lapse::Hit(_))), "{into_spikes:?}");
    let off_the_edge = "inputs: [(70, [Right]), (16, [Right, Roll]), (50, [Right, Jump])]";
    assert_eq!(pace(off_the_edge), Err(Lapse::RollJump(Ticks(86))));
    assert_eq!(pace("assists: (no_damage: true), inputs: []"), Err(Lapse::Assisted));
}

#[test]
fn solve_writes_a_replay_that_trace_wins_with() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hop.ron"), HOP).unwrap();
    let all = ["--physics", "ice", "--human", "--stars", "--checkpoints", "-o", "won.ron"];
    let ran = run(folder.path(), &[&["solve", "hop.ron"], &all[..]].concat());
    assert_eq!((ran.status, &*ran.err), (0, ""));
    assert!(ran.out.contains("hop.ron (Ice, human pace, every star): won in 0:0"), "{}", ran.out);
    assert!(ran.out.contains("(Ice, human pace, from checkpoint 1): won"), "{}", ran.out);
    let trace = run(folder.path(), &["trace", "hop.ron", "--inputs", "won.ron"]);
    assert!(trace.out.ends_with(",won\n") && trace.err.is_empty(), "{}", trace.err);
}

#[test]
fn solve_fails_with_a_place_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let cell = "Level(map: r\"\n####\n#.##\n#@#G\n####\n\")";
    fs::write(folder.path().join("shut.ron"), cell).unwrap();
    let ran = run(folder.path(), &["solve", "shut.ron", "--seconds", "0.2", "-o", "won.ron"]);
    assert_eq!((ran.status, &*ran.out), (1, ""));
    assert!(ran.err.contains("shut.ron:4:2: no route found"), "{}", ran.err);
    assert!(!folder.path().join("won.ron").exists());
    for seconds in ["0", "nan", "1e99", "soon"] {
        assert_eq!(run(folder.path(), &["solve", "shut.ron", "--seconds", seconds]).status, 2);
    }
}

#[test]
fn solve_fills_a_folder_of_routes_and_skips_a_level_with_no_goal() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    fs::write(folder.path().join("mine/hop.ron"), HOP).unwrap();
    fs::write(folder.path().join("mine/yard.ron"), HOP.replace('G', ".")).unwrap();
    let ran = run(folder.path(), &["solve", "mine", "--routes", "routes", "--players", "1"]);
    assert_eq!((ran.status, ran.out.lines().count()), (0, 6), "{}", ran.err);
    assert!(ran.err.contains("yard.ron: skipped"), "{}", ran.err);
    for file in ["hop.normal.ron", "hop.ice.ron", "stars/hop.ice.ron", "checkpoints/hop.1.ice.ron"]
    {
        let route = Replay::load(&folder.path().join("routes").join(file)).unwrap();
        assert!(route.run(&parsed(HOP)).is_won(), "{file}");
    }
}
