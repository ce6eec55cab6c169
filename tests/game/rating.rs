//! Simulated players on small levels: what kills them, what they find, and what `rate` reports.

use std::{
    fs,
    sync::{Arc, atomic::AtomicBool},
};

use arctangutan::{
    level::Level,
    rating::{self, Cause, Finding, Options, Rating, Skill, Skill::*},
    rules::{Physics, Ticks},
    solver::Reason,
};
use tempfile::TempDir;

use crate::{
    cli::{command, run},
    support::level,
    window::picture::Picture,
};

/// A map from its rows, each repeated so many times.
fn map(rows: &[(usize, &str)]) -> String {
    rows.iter().map(|(times, row)| format!("\n{row}").repeat(*times)).collect::<String>() + "\n"
}

/// From one end of this floor to the other, under a row that may hold guns.
fn course(roof: &str, floor: &str) -> String {
    let (air, way) = (".".repeat(floor.len()), format!(".@{}G.", ".".repeat(floor.len() - 4)));
    map(&[(1, &air), (1, &format!("{roof:.<0$}", floor.len())), (4, &air), (1, &way), (1, floor)])
}

fn floor(floor: &str) -> Arc<Level> {
    level(&course("", floor), "")
}

fn gap(tiles: usize) -> String {
    format!("#########{}######", ".".repeat(tiles))
}

fn rate(level: &Arc<Level>, skills: &[Skill], players: usize, inspects: bool) -> Rating {
    let options = Options { skills: skills.into(), players, inspects, ..Options::default() };
    rating::rate(level, &options, &AtomicBool::new(false), &|_| {}).unwrap()
}

/// Of eight players of each of these skills.
fn deaths(level: &Arc<Level>, skills: &[Skill]) -> usize {
    rate(level, skills, 8, false).attempts().map(|it| it.deaths()).sum()
}

#[track_caller]
fn assert_rising<const N: usize>(figures: [usize; N]) {
    assert!(figures.is_sorted_by(|a, b| a < b), "{figures:?}");
}

#[test]
fn nobody_is_harmed_on_flat_ground() {
    for physics in Physics::ALL {
        let level = Arc::new(Level { physics, ..(*floor(&gap(0))).clone() });
        let rating = rate(&level, &Skill::ALL, 4, true);
        assert_eq!(rating.attempts().filter(|it| it.time.is_some()).count(), 12);
        assert_eq!((rating.mishaps().count(), rating.findings.len()), (0, 0));
    }
}

#[test]
fn deaths_rise_with_a_gaps_width() {
    assert_rising([3, 8, 9].map(|tiles| deaths(&floor(&gap(tiles)), &[Novice])));
}

#[test]
fn deaths_rise_as_floors_shrink() {
    let islands = |tiles| format!("#######.....{0}.....{0}.....#####", "#".repeat(tiles));
    assert_rising([6, 3, 1].map(|tiles| deaths(&floor(&islands(tiles)), &[Novice])));
}

#[test]
fn deaths_rise_on_ice_where_the_run_up_is_short() {
    let level = floor("#####.......#####");
    let under = |physics| Arc::new(Level { physics, ..(*level).clone() });
    assert_rising([Physics::Normal, Physics::Ice].map(|it| deaths(&under(it), &[Novice])));
}

#[test]
fn deaths_rise_under_fire() {
    let gaps = "######...###...###...###";
    let gun = "'T': Turret(aim: Sharp, every: 20, spread: 3, speed: 0x0300)";
    let levels = [floor(gaps), level(&course(".....T......T......T", gaps), gun)];
    assert_rising(levels.map(|level| deaths(&level, &Skill::ALL)));
}

#[test]
fn deaths_fall_with_skill() {
    assert_rising([Expert, Regular, Novice].map(|skill| deaths(&floor(&gap(9)), &[skill])));
}

#[test]
fn a_rating_stops_when_it_is_cancelled() {
    let rating =
        rating::rate(&floor(&gap(0)), &Options::default(), &AtomicBool::new(true), &|_| {});
    assert_eq!(rating.err(), Some(Reason::Cancelled));
}

/// Checks that only the first has such a finding.
#[track_caller]
fn assert_mended(faulty: Arc<Level>, mended: Arc<Level>, is_it: fn(&Finding) -> bool) {
    let [before, after] = [faulty, mended].map(|level| rate(&level, &[Regular], 3, true).findings);
    assert!(before.iter().any(is_it), "not found: {before:?}");
    assert!(!after.iter().any(is_it), "not mended: {after:?}");
}

fn pit(bottom: &str) -> String {
    map(&[(2, ".............."), (1, ".@..........G."), (8, "#####...######"), (1, bottom)])
}

#[test]
fn a_pit_with_a_floor_and_no_way_out_is_a_trap() {
    let [shut, open] = ["##############", "#####...######"].map(|it| level(&pit(it), ""));
    assert_mended(
        shut,
        open,
        |it| matches!(it, Finding::Trap { cell, .. } if (5..8).contains(&cell.x)),
    );
}

#[test]
fn spikes_that_one_rhythm_passes_are_a_shortcut_until_the_way_turns_back() {
    let (air, vine, ground) =
        ("....................", "..................|.", "####################");
    let straight = map(&[(5, air), (1, ".@.......^^.......G."), (1, ground)]);
    let (goal, shelf) = (".G................|.", "#################.|.");
    let hairpin = map(&[
        (2, air),
        (1, goal),
        (1, shelf),
        (6, vine),
        (1, ".@.......^^.......|."),
        (1, ground),
    ]);
    assert_mended(level(&straight, ""), level(&hairpin, ""), |it| {
        matches!(it, Finding::Shortcut { .. })
    });
}

#[test]
fn a_checkpoint_that_a_foe_walks_through_is_unsafe() {
    let yard = |row| {
        level(&map(&[(2, "...................."), (1, row), (1, "####################")]), "")
    };
    let is_it = |it: &Finding| matches!(it, Finding::UnsafeStart { cell, .. } if cell.x == 8);
    assert_mended(yard(".@......C...B.....G."), yard(".@......C.#.B.#...G."), is_it);
}

fn chute(bottom: &str) -> Arc<Level> {
    let rock = "####################";
    let top = [(1, rock), (2, "..........##########"), (1, ".@........##########")];
    let shaft = [(14, "######....##########"), (3, "######.............."), (1, bottom), (1, rock)];
    level(&map(&[&top[..], &shaft].concat()), "")
}

#[test]
fn spikes_under_a_long_drop_are_a_blind_drop_and_an_unseen_harm() {
    let [spiked, clear] = ["######^^^^^^^......G", "######.............G"].map(chute);
    assert_mended(spiked.clone(), clear.clone(), |it| {
        matches!(it, Finding::BlindDrop { cause: Cause::Spikes, .. })
    });
    assert_mended(spiked, clear, |it| {
        matches!(it, Finding::UnseenHarm { cause: Cause::Spikes, .. })
    });
}

/// Whether each fall of eight novices into a pit was unseen.
fn falls(level: &Arc<Level>) -> Vec<bool> {
    let rating = rate(level, &[Novice], 8, false);
    rating.mishaps().filter(|it| it.cause == Cause::Pit).map(|it| it.was_unseen).collect()
}

#[test]
fn a_missed_jump_over_a_gap_in_plain_view_is_no_unseen_harm_however_deep_the_pit() {
    let (air, ground) = (".".repeat(24), gap(9));
    for depth in [1, 12, 60] {
        let rows = [(6, &*air), (1, ".@....................G."), (depth, &*ground)];
        let falls = falls(&level(&map(&rows), ""));
        assert!(!falls.is_empty() && !falls.contains(&true), "{depth} deep: {falls:?}");
    }
}

#[test]
fn a_hole_in_the_floor_under_a_long_drop_is_an_unseen_harm() {
    let rock = "####################";
    let top = [(1, rock), (2, "..........##########"), (1, ".@........##########")];
    let shaft =
        [(14, "######....##########"), (3, "######.............."), (1, "######.............G")];
    let [holed, whole] = ["######......########", rock]
        .map(|floor| map(&[&top[..], &shaft, &[(6, floor)]].concat()));
    assert_mended(level(&holed, ""), level(&whole, ""), |it| {
        matches!(it, Finding::UnseenHarm { cause: Cause::Pit, .. })
    });
}

#[test]
fn a_gun_whose_range_misses_the_way_is_silent() {
    let yard = course("..............T", &"#".repeat(30));
    let [short, long] =
        ["0x08", "200"].map(|it| level(&yard, &format!("'T': Turret(range: {it}, every: 30)")));
    assert_mended(short, long, |it| {
        matches!(it, Finding::SilentGun { fired_at: 0, passed: 3, .. })
    });
}

fn folder_with(map: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.ron"), format!("Level(map: r\"{map}\")")).unwrap();
    folder
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn a_seed_gives_the_same_report_on_any_number_of_cores() {
    let folder = folder_with(&course("", &gap(8)));
    let report = |cores, seed| {
        let line = format!("rate a.ron --skill novice --players 5 --seed {seed}");
        let ran = command(folder.path(), &words(&line)).env("RAYON_NUM_THREADS", cores).output();
        String::from_utf8(ran.unwrap().stdout).unwrap()
    };
    let alone = report("1", 7);
    assert!(alone.contains("by simulated players"), "{alone}");
    assert_eq!(report("4", 7), alone);
    assert_ne!(report("4", 8), alone);
}

#[test]
fn a_saved_run_wins_in_trace_at_the_rated_time() {
    let folder = folder_with(&course("", &gap(9)));
    let rated =
        run(folder.path(), &words("rate a.ron --skill novice --players 1 --quick --replays runs"));
    let traced = run(folder.path(), &words("trace a.ron --inputs runs/a.novice.1.ron"));
    let last = traced.out.lines().last().unwrap();
    assert!(last.ends_with(",won") && traced.err.is_empty(), "{last} {}", traced.err);
    let time = Ticks(last.split(',').next().unwrap().parse().unwrap());
    assert!(rated.out.contains(&format!(" {time} ")), "{time}: {}", rated.out);
}

#[test]
fn the_csv_has_a_row_of_figures_for_each_skill() {
    let map = pit("##############");
    let ran = run(folder_with(&map).path(), &words("rate a.ron --csv --players 2"));
    let rows: Vec<Vec<_>> = ran.out.lines().map(|row| row.split(',').collect()).collect();
    let columns = "level physics skill players cleared median_seconds deaths hits traps shortcuts";
    assert_eq!((&rows[0], rows.len()), (&words(columns), 4));
    for (row, group) in rows[1..].iter().zip(rate(&level(&map, ""), &Skill::ALL, 2, false).groups) {
        let (skill, cleared) = (group.skill, group.times().len());
        let seconds = f64::from(group.median_time().unwrap().0) / 60.0;
        assert_eq!(
            row.join(" "),
            format!("a normal {skill} 2 {cleared} {seconds:.1} 0.00 0.00 1 0")
        );
    }
}

#[test]
fn the_picture_labels_a_finding_over_its_cell_and_has_a_key() {
    let folder = folder_with(&pit("##############"));
    let ran = run(folder.path(), &words("rate a.ron --skill expert --players 1 --png a.png"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    let picture = Picture(image::open(folder.path().join("a.png")).unwrap().into_rgba8());
    let label = picture.find_text("trap").unwrap();
    assert!((4..8).contains(&(label.x / 16)) && label.y < 14 * 16, "{label:?}");
    assert!(
        ["expert", "deaths", "neither win nor die"]
            .iter()
            .all(|it| picture.find_text(it).is_some())
    );
    assert!(run(folder.path(), &words("rate a.ron --png a.ron")).err.contains("isn't a PNG"));
    assert!(
        run(folder.path(), &words("rate a.ron 1-1 --png b.png")).err.contains("takes one level")
    );
}
