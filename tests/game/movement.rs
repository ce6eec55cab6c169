//! The hero's tick, to the last bit, and the forgiveness that is laid over it.

use arctangutan::{
    rules::{
        Button::{self, *},
        Coord,
        Physics::{self, Ice, Normal},
        Pixel, Point, Speed,
    },
    sim::{Assists, Body, GameEvent, ReplayEvent},
};

use crate::support::{Play, play, runway};

fn vx(bodies: &[Body]) -> Vec<i32> {
    bodies.iter().map(|body| body.velocity.x.0).collect()
}

fn vy(bodies: &[Body]) -> Vec<i32> {
    bodies.iter().map(|body| body.velocity.y.0).collect()
}

#[test]
fn the_hero_starts_on_the_bottom_of_the_cell_at_the_ground_speed() {
    let body = play("\n..@\n###").body();
    assert_eq!(body.at, Point::at(Pixel::new(40, 16)));
    assert_eq!((body.velocity.x, body.velocity.y), (Speed::ZERO, Speed(0x0300)));
    assert!(body.is_grounded());
}

#[test]
fn speeding_up_and_stopping_match_the_table() {
    // The first four speeds, the target, ticks to reach it, and ticks and tenths of a pixel to stop.
    for (physics, buttons, first, target, up, down, slide) in [
        (Normal, &[Right][..], [64, 120, 169, 211], 0x200, 37, 36, 136),
        (Normal, &[Left], [-64, -120, -169, -212], -0x200, 36, 37, 142),
        (Normal, &[Right, Run], [96, 180, 253, 317], 0x300, 40, 39, 205),
        (Ice, &[Right], [8, 15, 22, 29], 0x200, 166, 173, 1045),
        (Ice, &[Right, Run], [12, 23, 34, 45], 0x300, 193, 198, 1646),
        (Ice, &[Left, Run], [-12, -24, -36, -48], -0x300, 198, 193, 1963),
    ] {
        let mut game = runway(physics);
        assert_eq!(vx(&game.hold(4, buttons)), first);
        assert_eq!(4 + game.until(buttons, |it| it.body().velocity.x.0 == target), up);
        let let_go = game.body().at.x;
        assert_eq!(game.until(&[], |it| it.body().velocity.x == Speed::ZERO), down);
        assert_eq!(((game.body().at.x - let_go).abs().0 * 10 + 128) / 256, slide);
    }
}

#[test]
fn the_last_seven_units_come_at_once_to_the_right_but_creep_to_the_left() {
    assert!(vx(&runway(Normal).hold(37, &[Right])).ends_with(&[0x01F8, 0x01F9, 0x0200]));
    assert!(vx(&runway(Normal).hold(36, &[Left])).ends_with(&[-0x01FE, -0x01FF, -0x0200]));
}

#[test]
fn both_directions_at_once_are_neither() {
    let (mut both, mut neither) = (runway(Normal), runway(Normal));
    both.hold(20, &[Right]);
    neither.hold(20, &[Right]);
    assert_eq!(both.hold(40, &[Left, Right, Run]), neither.hold(40, &[]));
}

#[test]
fn the_air_has_the_same_grip_as_the_ground() {
    for physics in Physics::ALL {
        let in_the_air = runway(physics).hold(45, &[Right, Jump]);
        assert_eq!(vx(&in_the_air), vx(&runway(physics).hold(45, &[Right])));
    }
}

#[test]
fn jumps_match_the_table() {
    for (held, first, apex, apex_tick, lands) in [
        (49, [-1720, -1648, -1576], 83 * 256 + 160, 24, 49),
        (1, [-1720, -1608, -1496], 55 * 256, 16, 32),
    ] {
        let mut game = runway(Normal);
        let floor = game.body().at.y;
        let arc = [game.hold(held, &[Jump]), game.hold(lands - held, &[])].concat();
        assert_eq!(vy(&arc[..3]), first);
        let (tick, top) = (1..).zip(&arc).min_by_key(|(_, body)| body.at.y).unwrap();
        assert_eq!(((floor - top.at.y).0, tick), (apex, apex_tick));
        assert_eq!(arc.iter().position(Body::is_grounded), Some(arc.len() - 1));
        assert_eq!((game.body().at.y, game.body().velocity.y), (floor, Speed(0x0300)));
    }
}

#[test]
fn pressing_jump_anew_in_mid_air_lightens_gravity_again() {
    let mut game = runway(Normal);
    let arc = [game.step(&[Jump]), game.step(&[]), game.step(&[Jump]), game.step(&[])];
    assert_eq!(vy(&arc), [-1720, -1608, -1536, -1424]);
}

#[test]
fn a_jump_takes_a_new_press() {
    let mut game = runway(Normal);
    game.hold(200, &[Jump]);
    assert_eq!(game.count(GameEvent::Jumped), 1);
    game.step(&[]);
    game.step(&[Jump]);
    assert_eq!(game.count(GameEvent::Jumped), 2);
}

#[test]
fn always_run_is_the_same_as_holding_run() {
    let mut game = runway(Normal);
    game.apply(ReplayEvent::Assists(Assists { always_run: true, ..Assists::default() }));
    assert_eq!(game.hold(50, &[Right]), runway(Normal).hold(50, &[Right, Run]));
}

const CLIFF: &str = "
    .@..........
    ###.........
    ###.........
    ###.........
    ###.........
    ###.........
    ###.........
    ############";

#[test]
fn a_fall_from_a_ledge_starts_at_the_ground_speed_and_is_capped() {
    for (buttons, first) in [(&[Right][..], 0x0370), (&[Right, Jump], 0x0348)] {
        let mut game = play(CLIFF);
        game.hold(60, &buttons[1..]);
        game.until_airborne(buttons);
        assert_eq!((game.body().velocity.y.0, game.body().at.y.0), (first, 16 * 256 + first));
    }
    let mut game = play(CLIFF);
    game.until_airborne(&[Right]);
    assert!(vy(&game.hold(13, &[])).ends_with(&[0x07D0, 0x0800, 0x0800, 0x0800]));
}

/// Whether Jump works on the `late`th tick after walking off the cliff.
fn jumps_late(mut game: Play, late: u32) -> bool {
    game.until_airborne(&[Right]);
    game.hold(late - 1, &[Right]);
    game.step(&[Right, Jump]).velocity.y == Speed(-1720)
}

#[test]
fn a_jump_works_for_four_ticks_after_the_ledge() {
    let works = [1, 2, 3, 4, 5].map(|late| jumps_late(play(CLIFF), late));
    assert_eq!(works, [true, true, true, true, false]);
    assert!(!jumps_late(play(CLIFF).unforgiving(), 1));
}

#[test]
fn grace_gives_no_second_jump() {
    let mut game = runway(Normal);
    for buttons in [&[Jump][..], &[], &[Jump], &[], &[Jump]] {
        game.step(buttons);
    }
    assert_eq!(game.count(GameEvent::Jumped), 1);
}

/// Whether Jump, pressed `early` ticks before the tick of landing, jumps on the tick after it.
fn jumps_early(mut game: Play, early: u32, after: &[Button]) -> bool {
    // At the fastest fall the button doesn't change when the hero lands.
    game.rig(|body| {
        (body.at.y, body.ground) = (body.at.y - Speed::pixels(8 * 20), None);
        body.velocity.y = Speed(0x0800);
    });
    game.hold(19 - early, &[]);
    game.step(&[Jump]);
    assert_eq!(game.until_grounded(after), early);
    game.step(after).velocity.y == Speed(-1720)
}

#[test]
fn a_press_up_to_eight_ticks_before_landing_jumps_if_it_is_still_held() {
    assert_eq!(
        [1, 8, 9].map(|early| jumps_early(runway(Normal), early, &[Jump])),
        [true, true, false]
    );
    assert!(!jumps_early(runway(Normal), 2, &[]));
    assert!(!jumps_early(runway(Normal).unforgiving(), 1, &[Jump]));
}

#[test]
fn a_head_that_clips_a_corner_by_up_to_four_pixels_slides_round_it() {
    let map = "
        ..#..
        .....
        .....
        @....
        #####";
    let free = vy(&runway(Normal).hold(20, &[Jump]));
    let jump = |mut game: Play, x| {
        game.rig(|body| body.at.x = Coord::at(x));
        (vy(&game.hold(20, &[Jump])) == free, game.feet().x)
    };
    // The block spans 32 to 48, and the box reaches 7 to each side.
    assert_eq!(jump(play(map), 25 + 4), (true, 25));
    assert_eq!(jump(play(map), 55 - 4), (true, 55));
    assert_eq!(jump(play(map), 25 + 5), (false, 30));
    assert_eq!(jump(play(map).unforgiving(), 25 + 1), (false, 26));
}
