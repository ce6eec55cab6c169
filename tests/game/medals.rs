//! Medal times, from simulated players, for shipped levels and for anyone's.

use std::{fs, thread, time::Duration};

use arctangutan::{
    level::Catalogue,
    rules::{Physics, Ticks},
    shell::trials::{Medal, Medals, Outcome, Par, Pars, par_job},
    store::Edition,
};
use bevy::prelude::KeyCode;

use crate::{cli::run, test_app::TestApp};

const STROLL: &str = "Level(map: r\"\n......\n......\n.@..G.\n######\n\")";

#[test]
fn medals_are_in_order_and_in_reach_whoever_won() {
    let ladder = |times: [Option<u32>; 3], route: Option<u32>| {
        let times = times.map(|it| it.map(Ticks));
        let par = Par { edition: Edition::default(), physics: Physics::Normal, players: 1, times };
        Medals::new(par, route.map(Ticks)).map(|it| Vec::from_iter(it.ladder().map(|it| it.1.0)))
    };
    assert_eq!(
        ladder([Some(1790), Some(1200), Some(601)], Some(500)).unwrap(),
        [1800, 1200, 660, 500]
    );
    assert_eq!(ladder([Some(500), Some(400), Some(450)], Some(600)).unwrap(), [780, 720, 660, 600]);
    assert_eq!(ladder([None, None, Some(600)], None).unwrap(), [1020, 780, 600]);
    assert_eq!(ladder([Some(900), Some(600), None], None).unwrap(), [900, 660, 600]);
    assert_eq!(ladder([None; 3], Some(600)).unwrap(), [1380, 1020, 780, 600]);
    assert_eq!(ladder([None; 3], None), None);
}

#[test]
fn a_level_of_ones_own_gets_medals_in_the_background_and_keeps_them_until_it_changes() {
    let mut desk = TestApp::new();
    let entry = Catalogue::new(None, None).at_path(&desk.write_level("stroll.ron", STROLL));
    let level = entry.load().level.unwrap();
    desk.app.add_plugins(par_job::plugin);
    desk.begin(&entry).hold(60, &[KeyCode::ArrowRight]);
    let medals = (0..60_000).find_map(|_| {
        thread::sleep(Duration::from_millis(2));
        desk.wait(1).get::<Outcome>().medals
    });
    let medals = medals.unwrap();
    assert_eq!(medals.for_time(desk.get::<Outcome>().time), Some(Medal::Gold));
    assert_eq!(medals.time(Medal::Diamond), None);
    assert!(desk.wait(200).shows(&medals.time(Medal::Bronze).unwrap().to_string()));

    desk.flush();
    let desk = desk.restarted();
    assert_eq!(Medals::of(&entry.id, &level, Physics::Normal, desk.get()), Some(medals));
    assert_eq!(Medals::of(&entry.id, &level, Physics::Ice, desk.get()), None);
    desk.write_level("stroll.ron", &STROLL.replace("G.", ".G"));
    let edited = Edition::of(&entry.load().level.unwrap());
    assert_eq!(desk.get::<Pars>().get(edited, Physics::Normal), None);
}

#[test]
fn solve_writes_medal_times_with_the_routes_and_over_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), STROLL).unwrap();
    let solve = || run(folder.path(), &["solve", "a.ron", "--routes", "out", "--players", "2"]);
    assert_eq!([solve().status, solve().status], [0, 0]);
    let file = folder.path().join("out/medals/a.ice.ron");
    let par = Par::parse(&fs::read_to_string(&file).unwrap()).unwrap();
    let level = arctangutan::level::parse("a.ron", STROLL).into_result().unwrap();
    assert_eq!(Ok(par), Par::measure(&level, Physics::Ice, 2, false, &false.into()));
    assert!(par.times.iter().all(Option::is_some));

    fs::write(&file, STROLL).unwrap();
    assert!(solve().err.contains("isn't a file of medal times"));
    assert_eq!(fs::read_to_string(file).unwrap(), STROLL);
}
