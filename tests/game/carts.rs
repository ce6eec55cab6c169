//! Riding a cart.

use std::sync::atomic::AtomicBool;

use arctangutan::{
    rules::{Button::*, Physics, SCREEN, Speed},
    sim::{
        GameCamera, GameEvent, ReplayEvent,
        hero::ride::CRASHED,
        props::cart::{BOARDED, Cart},
    },
    solver::{self, Options, Pace},
};

use crate::support::{Play, level, play, play_with};

const LEGEND: &str = "'c': Cart, 'l': Cart(facing: Left, speed: 0x0300), 'p': Porcupine";

/// A hero who has just got into a cart, with this ahead of it on a long floor.
fn riding(ahead: &str) -> Play {
    let mut play = play_with(&format!("\n.\n.@.c{ahead}\n{}\n", "#".repeat(120)), LEGEND);
    play.outwait_invulnerability();
    play.until_it(&[Right], BOARDED);
    play
}

#[test]
fn a_cart_keeps_its_pace_whatever_is_held_and_the_view_leads_it() {
    for physics in Physics::ALL {
        let mut play = riding("").under(physics);
        play.hold(150, &[Left, Roll, Aim]);
        assert_eq!(play.body().velocity.x, Speed(0x0400));
        assert!(play.get::<GameCamera>().view().max.x - play.feet().x > SCREEN.x * 7 / 10);
    }
}

#[test]
fn a_cart_jumps_exactly_as_the_hero_does() {
    let heights = |mut play: Play| {
        let bodies = [play.hold(9, &[Jump]), play.hold(40, &[]), play.hold(60, &[Jump])].concat();
        bodies.iter().map(|body| body.at.y).collect::<Vec<_>>()
    };
    assert_eq!(heights(riding("")), heights(play("\n.\n.@\n###\n")));
}

#[test]
fn a_cart_gains_speed_downhill_and_the_rider_stays_in_view() {
    let hill: String = (0..30).map(|y| format!("{}\\\n", "#".repeat(12 + y))).collect();
    let mut play = play_with(&format!("\n.\n.@.c\n{hill}{}\n", "#".repeat(90)), LEGEND);
    play.until(&[Right], |play| {
        assert!(play.get::<GameCamera>().view().grown(-16).contains(play.body().centre()));
        play.feet().x > 42 * 16
    });
    assert!(play.body().velocity.x > Speed(0x0680));
}

#[test]
fn a_cart_goes_unharmed_through_foes_crates_and_floor_spikes() {
    let mut play = riding("........B...X...p...^^^^^^^^...F");
    play.hold(200, &[]);
    assert_eq!((play.count(GameEvent::Bowled), play.tally().tangerines), (3, 5));
    assert_eq!((play.tally().hits, play.count(CRASHED)), (0, 0));
}

#[test]
fn a_rider_can_shoot_and_a_hit_costs_a_heart_but_not_the_cart() {
    let map = format!("\n{}t\n.\n.\n.@.c\n{}\n", ".".repeat(40), "#".repeat(90));
    let mut play = play_with(&map, "'c': Cart, 't': Turret(aim: Sharp, every: 10, speed: 0x1000)");
    play.until_it(&[Right], GameEvent::Hurt);
    play.step(&[Shoot]);
    assert_eq!((play.hero().hearts, play.pips().len()), (2, 1));
    assert!(play.hero().ride.is_some() && play.body().velocity.x > Speed(0x0300));
}

#[test]
fn a_crash_throws_the_hero_over_the_wall_unhurt_and_a_retry_brings_the_cart_back() {
    let mut play = riding("......^^^^^^#");
    play.until_it(&[], CRASHED);
    play.until_grounded(&[]);
    assert!(play.hero().ride.is_none() && play.feet().x > 18 * 16 && play.tally().hits == 0);
    assert!(play.all::<&Cart>().is_empty());
    play.apply(ReplayEvent::Retry);
    assert_eq!(play.all::<&Cart>().len(), 1);
}

#[test]
fn a_rider_changes_to_the_next_cart() {
    let mut play = riding(&format!("{}l", ".".repeat(40)));
    play.until_it(&[], BOARDED);
    assert_eq!(play.hold(90, &[])[89].velocity.x, Speed(-0x0300));
}

#[test]
fn a_reload_keeps_the_hero_in_the_cart() {
    let mut play = riding("");
    play.hold(30, &[]);
    assert_eq!(
        play.carried_into(play.level().clone(), Physics::Normal).hero().0.ride,
        play.hero().ride
    );
}

#[test]
fn the_solver_goes_back_for_the_cart_that_crosses_long_spikes_and_a_wide_gap() {
    let map = "
        .
        .c.....@....^^^^^^^^^^^^^^^^^^^^...................#.........G
        ####################################...........###############
    ";
    let level = level(map, "'c': Cart(speed: 0x0500)");
    let options =
        Options { pace: Pace::Human, most_states: 3000, parallel: false, ..Options::of(&level) };
    assert!(solver::solve(&level, &options, &AtomicBool::new(false), &|_| {}).route.is_ok());
}
