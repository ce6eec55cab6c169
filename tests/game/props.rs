//! Springs, cannons, lifts, crumbling ledges, crates and pickups.

use arctangutan::{
    level::{Cell, Tile},
    rules::{Angle, Button::*, Coord, Physics, Speed},
    sim::{
        GameEvent, Ground, ReplayEvent, Terrain,
        hero::State,
        props::{cannon, crates, crumble},
    },
};

use crate::support::{Play, play, play_with};

#[test]
fn a_spring_throws_higher_with_jump_held() {
    for (buttons, speed) in [(&[][..], -0x0600), (&[Jump], -0x0A00)] {
        let mut game = play("\n@\n.\n.\nS\n#");
        game.until_it(buttons, GameEvent::Sprang);
        assert_eq!(game.body().velocity.y, Speed(speed));
    }
}

fn loaded(map: &str, fields: &str) -> Play {
    let mut game = play_with(map, &format!("'c': Cannon({fields})"));
    game.until_it(&[], cannon::LOADED);
    game
}

#[test]
fn a_cannon_waits_for_jump_and_then_fires_for_sixteen_ticks_without_gravity() {
    let mut game = loaded("\n@...............\nc...............\n################", "angle: 240");
    game.hold(100, &[Right]);
    assert!(matches!(game.hero().state, State::Loaded(_)));
    game.step(&[Jump]);
    let velocity = Angle::from_degrees(240).velocity(Speed(0x0900));
    assert!(game.hold(16, &[]).iter().all(|body| body.at - body.was == velocity));
    assert_eq!(game.step(&[]).velocity.y, velocity.y + Speed(0x0070));
}

#[test]
fn the_coast_after_a_cannon_is_the_same_on_ice() {
    let [normal, ice] = Physics::ALL.map(|physics| {
        let map = "\n@...................\nc...................\n####################";
        loaded(map, "auto: true").under(physics).hold(70, &[])
    });
    assert!(normal == ice && normal[69].feet().x > 100);
}

#[test]
fn a_cannon_shot_stops_at_a_thin_wall() {
    let mut game = loaded("\n@...#..\nc...#..\n#######", "angle: 0, auto: true");
    assert_eq!(game.hold(60, &[]).iter().map(|it| it.at.x).max(), Some(Coord::at(64 - 7)));
}

fn riding(map: &str, fields: &str) -> Play {
    let mut game = play_with(map, &format!("'l': Lift({fields})"));
    game.until(&[], |it| matches!(it.body().ground, Some(Ground::Lift(_))));
    game
}

#[test]
fn a_lift_carries_its_rider_across_up_and_down_faster_than_a_fall() {
    let map = format!("\n..@.........\n..l.........\n{}", "............\n".repeat(14));
    for fields in ["right: 6, period: 90", "right: 0, up: 8", "right: 2, up: -12, period: 50"] {
        let mut game = riding(&map, fields);
        let seat = |game: &mut Play| game.body().at - game.lifts()[0].2.at;
        let (first, start) = (seat(&mut game), game.body().at);
        let mut farthest = Speed::ZERO;
        for _ in 0..400 {
            let body = game.step(&[]);
            assert!(body.is_grounded() && seat(&mut game) == first, "{fields}: {body:?}");
            farthest = farthest.max((body.at.x - start.x).abs()).max((body.at.y - start.y).abs());
        }
        assert!(farthest > Speed::pixels(64));
    }
}

#[test]
fn a_lift_that_meets_a_ceiling_is_a_plain_death() {
    let mut game = riding("\n###\n...\n...\n.@.\n.l.\n###", "right: 0, up: 4");
    game.until_it(&[], GameEvent::Died);
    assert!((16..20).contains(&game.body().area().min.y));
    game.until_it(&[], GameEvent::Appeared);
}

#[test]
fn a_lift_that_sinks_through_a_floor_leaves_its_rider_on_it() {
    let mut game = riding("\n.@.\n.l.\n###\n...\n...", "right: 0, up: -3");
    game.hold(150, &[]);
    assert_eq!((game.feet().y, game.body().ground), (32, Some(Ground::Rock)));
}

#[test]
fn down_and_jump_drops_through_every_kind_of_ledge() {
    let lifts = ["right: 0", "right: 3", "up: 3, period: 60", "up: -8, period: 40"];
    let lifts = lifts.map(|fields| ('l', fields));
    for (ledge, fields) in [('=', ""), ('~', "")].into_iter().chain(lifts) {
        for wait in [1, 9, 25] {
            let map = format!("\n..@...\n..{ledge}...\n{}######", "......\n".repeat(10));
            let mut game = play_with(&map, &format!("'l': Lift({fields})"));
            game.until_grounded(&[]);
            game.hold(wait, &[]);
            game.step(&[Down, Jump]);
            game.until_grounded(&[]);
            let outcome = (game.feet().y, game.count(GameEvent::Jumped));
            assert_eq!(outcome, (12 * 16, 0), "{ledge} {fields}, after {wait}");
        }
    }
}

#[test]
fn a_lift_that_was_dropped_through_can_be_jumped_onto_again() {
    let mut game = riding("\n.@.\n.l.\n...\n...\n###", "right: 0");
    game.step(&[Down, Jump]);
    game.until_grounded(&[]);
    game.until_grounded(&[Jump]);
    assert_eq!(game.feet().y, 16);
}

#[test]
fn down_and_jump_on_a_lift_is_a_jump_with_a_toe_on_rock() {
    let mut game = riding("\n.@..\n.l#.\n....\n####", "right: 0, width: 1");
    game.rig(|body| body.at.x = Coord::at(30));
    assert_eq!(game.step(&[Down, Jump]).velocity.y, Speed(-1720));
}

#[test]
fn a_crumbling_ledge_gives_way_and_grows_back() {
    let mut game = play("\n@\n~\n.\n.\n#");
    game.until_it(&[], crumble::CRACKED);
    assert_eq!(game.until_airborne(&[]), 34);
    game.until(&[], |it| it.get::<Terrain>().tile(Cell::new(0, 1)) == Tile::Ledge);
}

#[test]
fn a_crate_is_a_wall_until_a_roll_or_a_pip_breaks_it() {
    for (buttons, passes) in
        [(&[Right][..], false), (&[Right, Roll], true), (&[Right, Shoot], true)]
    {
        let mut game = play("\n@..X...\n#######");
        game.hold(90, buttons);
        assert_eq!((game.feet().x > 64, game.tally().tangerines), (passes, 5 * u32::from(passes)));
    }
}

#[test]
fn a_roll_loses_no_speed_to_a_crate() {
    let mut game = play("\n...X.X.X..\n.@.X.X.X..\n##########");
    let mut clear = play("\n..........\n.@........\n##########");
    let speeds = |game: &mut Play| [(); 32].map(|()| game.step(&[Roll]).velocity.x);
    assert_eq!(speeds(&mut game), speeds(&mut clear));
}

#[test]
fn what_was_used_up_is_back_after_a_death_but_pays_only_once() {
    let mut game = play("\n@.X..B.....L\n###~###.....");
    let state =
        |it: &mut Play| (it.get::<Terrain>().gone.clone(), it.lifts(), it.crumbles(), it.beetles());
    let fresh = state(&mut game);
    for _ in 0..2 {
        game.until_it(&[Right, Shoot], crumble::CRACKED);
        game.until_it(&[Shoot], crumble::FELL);
        game.until_it(&[Right], GameEvent::Appeared);
        assert_eq!(state(&mut game), fresh);
    }
    assert_eq!((game.count(crates::BROKE), game.tally().tangerines), (2, 5));
}

#[test]
fn a_heart_is_left_until_it_is_needed() {
    let mut game = play("\n@.H.....^.\n##########");
    game.until_it(&[Right], GameEvent::Hurt);
    assert_eq!(game.count(GameEvent::GotHeart), 0);
    game.until_it(&[Left], GameEvent::GotHeart);
    assert_eq!(game.hero().hearts, 3);
}

#[test]
fn a_checkpoint_counts_for_a_jump_over_it_but_not_through_a_floor() {
    for (map, x) in [("\n@.C...\n######", 40), ("\n@.....\n######\n......\n..C...\n######", 8)] {
        let mut game = play(map);
        game.hold(49, &[Right, Run, Jump]);
        game.apply(ReplayEvent::Retry);
        assert_eq!(game.feet().x, x);
    }
}
