//! Climbing, and getting on and off a vine.

use arctangutan::{
    rules::{Button::*, Coord, Physics, Pixel, Speed},
    sim::{GameEvent, hero::State},
};

use crate::support::{Play, play};

fn on_the_vine() -> Play {
    let mut game = play(&format!("\n{}.@.....\n#######", ".|.....\n".repeat(8)));
    game.hold(40, &[Up]);
    game
}

#[test]
fn a_vine_is_climbed_at_its_own_speeds() {
    for (buttons, speed) in [
        (&[Up][..], -0x0180),
        (&[Up, Run], -0x0280),
        (&[Down], 0x0280),
        (&[Down, Run], 0x0380),
        (&[], 0),
    ] {
        let mut game = on_the_vine();
        let body = game.step(buttons);
        assert_eq!((game.hero().state, body.at.y - body.was.y), (State::Climbing, Speed(speed)));
    }
}

#[test]
fn a_climb_stops_at_the_top_and_ends_on_the_ground() {
    let mut game = on_the_vine();
    game.hold(200, &[Up]);
    assert_eq!((game.hero().state, game.feet().y), (State::Climbing, 21));
    game.until_grounded(&[Down]);
    assert_eq!(game.hero().state, State::Free);
}

#[test]
fn a_jump_off_a_vine_is_a_full_jump_that_leaves_it() {
    let mut game = on_the_vine();
    assert_eq!(game.step(&[Right, Jump]).velocity.y, Speed(-1720));
    game.until_grounded(&[Right]);
    assert_eq!(game.count(GameEvent::GrabbedVine), 1);
}

#[test]
fn a_vine_catches_a_jump_but_not_a_walk() {
    let map = "\n...|..\n...|..\n...|..\n...|..\n...|..\n...|..\n...|..\n@..|..\n######";
    for (buttons, grabs) in [(&[Right, Jump][..], 1), (&[Right], 0)] {
        let mut game = play(map);
        game.hold(90, buttons);
        assert_eq!(game.count(GameEvent::GrabbedVine), grabs);
    }
}

/// A vine under `top`, in a floor that is 32 pixels down.
fn ladder(top: char) -> String {
    format!("\n.......\n..@....\n###{top}###\n{}#######", "...|...\n".repeat(4))
}

#[test]
fn down_climbs_from_a_floor_onto_the_vine_under_it_from_anywhere_over_it() {
    for (top, x) in ['=', '~', '|'].into_iter().flat_map(|it| [48, 53, 58, 63].map(|x| (it, x))) {
        let mut game = play(&ladder(top));
        game.rig(|body| body.at.x = Coord::at(x));
        assert!(game.until_it(&[Down], GameEvent::GrabbedVine) <= 4);
        game.until(&[Down], |it| it.hero().state != State::Climbing);
        assert_eq!((game.feet(), game.body().is_grounded()), (Pixel::new(56, 112), true), "{top}");
    }
}

#[test]
fn down_over_a_vine_only_aims_while_shooting_or_walking() {
    for buttons in [[Down, Shoot], [Down, Right]] {
        let mut game = play(&ladder('='));
        game.rig(|body| body.at.x = Coord::at(52));
        game.hold(30, &buttons);
        assert_eq!((game.feet().y, game.count(GameEvent::GrabbedVine)), (32, 0));
    }
}

#[test]
fn up_climbs_through_a_ledge_and_stands_on_it() {
    for buttons in [&[Up][..], &[Up, Run]] {
        let mut game = play("\n...\n...\n#=#\n.|.\n.|.\n.|.\n.@.\n###");
        game.until_grounded(buttons);
        assert!(game.hold(20, buttons).iter().all(|it| it.feet().y == 32 && it.is_grounded()));
    }
}

#[test]
fn a_vine_that_goes_on_above_a_ledge_is_climbed_past_it_both_ways() {
    let mut game = play("\n.|.\n.|.\n.|.\n.|.\n===\n.|.\n.|.\n.@.\n###");
    game.hold(100, &[Up]);
    assert_eq!((game.hero().state, game.feet().y), (State::Climbing, 20));
    game.hold(50, &[Down]);
    assert_eq!(game.feet().y, 128);
}

#[test]
fn a_side_steps_off_the_top_of_a_vine_onto_a_floor_level_with_it_or_just_below() {
    for (floor, down) in ['#', '='].into_iter().flat_map(|it| [0, 1, 2].map(|down| (it, down))) {
        for (physics, side) in Physics::ALL.into_iter().flat_map(|it| [(it, Left), (it, Right)]) {
            let row = |y| {
                ".....|.....\n".replace('.', &(if y == down { floor } else { '.' }).to_string())
            };
            let rows: String = (0..6).map(row).collect();
            let mut game = play(&format!("\n.\n.\n{rows}.....@.....\n###########")).under(physics);
            game.hold(100, &[Up]);
            game.hold(30, &[side, Shoot]);
            assert_eq!(game.hero().state, State::Climbing, "that is aiming");
            game.hold(40, &[side]);
            let (body, about) = (game.body(), format!("{floor} {down} {physics} {side:?}"));
            assert_eq!((body.feet().y, body.is_grounded()), (32 + 16 * down, true), "{about}");
            assert!((body.feet().x - 88).abs() > 16, "{about}");
        }
    }
}

#[test]
fn a_side_leaves_the_hero_on_a_vine_whose_top_has_no_floor_beside_it() {
    let mut game = on_the_vine();
    game.hold(200, &[Up, Right]);
    assert_eq!((game.hero().state, game.feet().y), (State::Climbing, 21));
}
