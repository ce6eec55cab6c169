//! The roll is a tool, not the answer: what it costs, and what it can't do.

use arctangutan::{
    rules::{
        Button::{self, *},
        Physics::{self, Ice, Normal},
        Ticks,
    },
    sim::{GameEvent, hero::roll::RECOVERY},
};

use crate::support::{Play, play_with, runway};

/// The pixels gone in four seconds from rest, at a run, with Roll tapped once in `period` ticks.
fn distance(physics: Physics, side: Button, period: Option<u32>) -> i32 {
    let mut game = runway(physics);
    let from = game.feet().x;
    for tick in 0..4 * Ticks::SECOND.0 {
        let taps = period.is_some_and(|period| tick % period == 0);
        game.step(&[side, Run, Roll][..2 + usize::from(taps)]);
    }
    (game.feet().x - from).abs()
}

#[test]
fn rolling_at_any_rhythm_gains_little_on_running_and_less_on_ice() {
    for side in [Left, Right] {
        let running = distance(Normal, side, None);
        for period in 2..=80 {
            let [normal, ice] = [Normal, Ice].map(|it| distance(it, side, Some(period)));
            let about = format!("{side:?} at {period}: {running}, {normal} and {ice} px");
            assert!(normal * 100 <= running * 115 && ice * 100 <= normal * 85, "{about}");
        }
    }
}

#[test]
fn a_runner_on_ice_who_rolls_the_other_way_slides_on_for_24_pixels() {
    for (ahead, back) in [(Right, Left), (Left, Right)] {
        let mut game = runway(Ice);
        game.hold(200, &[ahead, Run]);
        let (from, sign) = (game.feet().x, game.body().velocity.x.0.signum());
        let path = game.hold(90, &[back, Run, Roll]);
        let slide = path.iter().map(|body| (body.feet().x - from) * sign).max().unwrap();
        assert!(slide >= 24 && game.count(GameEvent::Rolled) == 1, "{slide} px");
    }
}

/// Taps Roll as fast as can be, and says how many ticks it took to start one.
fn mash(game: &mut Play) -> u32 {
    let starts = |&tick: &u32| {
        game.step(&[Roll][..tick as usize % 2]);
        game.just(GameEvent::Rolled)
    };
    (1..200).find(starts).unwrap()
}

#[test]
fn a_roll_that_catches_nothing_leaves_the_hero_open() {
    let mut game = runway(Normal);
    game.until_it(&[Roll], GameEvent::Missed);
    assert_eq!(mash(&mut game), RECOVERY.0);
}

#[test]
fn a_jump_out_of_a_roll_does_not_shorten_the_wait() {
    let mut game = runway(Normal);
    game.hold(4, &[Roll]);
    game.step(&[Jump]);
    assert!(mash(&mut game) >= RECOVERY.0);
}

/// The ticks for which a hero can stand before this foe's first bullet hits, and a fresh game.
fn under_fire(foe: &str) -> (u32, Play) {
    let begin = || play_with("\n..@..........f\n##############", &format!("'f': {foe}"));
    (begin().until_it(&[], GameEvent::Hurt), begin())
}

#[test]
fn a_roll_that_catches_can_be_chained_through_a_whole_burst() {
    let (impact, mut game) = under_fire("Turret(burst: 3, gap: 22, every: 3000)");
    game.hold(impact - 12, &[]);
    for _ in 0..2 {
        assert_eq!(mash(&mut game), 1);
        game.until_it(&[], GameEvent::Parried);
        game.step(&[]);
    }
    assert_eq!((game.count(GameEvent::Missed), game.tally().hits), (0, 0));
}

#[test]
fn no_roll_returns_a_hard_bullet_or_ducks_one_that_was_aimed_at_the_chest() {
    for kind in ["Turret", "Guard", "Walrus", "Spitter"] {
        for lead in (2..24).step_by(3) {
            let (impact, mut game) = under_fire(&format!("{kind}(bullet: Hard, every: 3000)"));
            game.hold(impact - lead, &[]);
            game.hold(lead, &[Roll]);
            let outcome = (game.count(GameEvent::Parried), game.tally().hits);
            assert_eq!(outcome, (0, 1), "{kind}, {lead} ticks early");
        }
    }
}
