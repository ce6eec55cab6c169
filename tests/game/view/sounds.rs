//! Which sounds are asked for.

use arctangutan::{
    rules::{Button::*, Physics},
    sim::ReplayEvent,
    view::Mute,
};

use super::{Show, floor};

#[test]
fn a_streak_of_tangerines_climbs_a_pentatonic_scale_and_a_gap_starts_it_again() {
    let mut show = Show::new(&floor(".@.ooooo..........oo."), "");
    show.hold(200, &[Right]);
    let notes = show.heard.iter().filter(|sound| sound.name == "tangerine");
    assert_eq!(Vec::from_iter(notes.map(|sound| sound.semitones as u8)), [0, 2, 4, 7, 9, 0, 2]);
}

#[test]
fn the_five_tangerines_of_a_crate_sound_once() {
    let mut show = Show::new(&floor(".@..X...."), "");
    show.hold(30, &[Roll]);
    assert_eq!((show.times_heard("crate"), show.times_heard("tangerine")), (1, 1));
}

#[test]
fn a_flip_of_the_physics_sounds_but_does_not_repeat_the_last_tick() {
    let mut show = Show::new(&floor(".@..."), "");
    show.hold(1, &[Jump]);
    show.apply(ReplayEvent::Physics(Physics::Ice));
    assert_eq!((show.times_heard("jump"), show.times_heard("freeze")), (1, 1));
}

#[test]
fn a_muted_game_makes_no_sound() {
    let mut show = Show::new(&floor(".@.ooo.B..."), "");
    show.heard.clear();
    *show.resource() = Mute(true);
    show.hold(90, &[Right, Jump, Shoot]);
    assert_eq!(show.heard, []);
}
