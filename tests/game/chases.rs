//! Floods, avalanches and fires.

use arctangutan::{
    level::Cell,
    rules::{Button::*, Physics},
    sim::{
        Game, GameCamera, GameEvent, Setup,
        chase::{BEGAN, Chase, Front},
    },
    view::{sounds, tune},
};

use crate::support::{Play, play_with};

fn course(chase: &str) -> Play {
    let (run, floor) = (".".repeat(40), "#".repeat(180));
    play_with(&format!("\n.\n{run}.@.a{run}C\n{floor}\n"), &format!("'a': Chase({chase})"))
}

fn front(play: &Play) -> Option<Front> {
    play.get::<Chase>().threat()
}

fn is_in_view(play: &Play) -> bool {
    let behind = front(play).unwrap().behind(play.get::<GameCamera>().view()).size();
    behind.x > 0 && behind.y > 0
}

#[test]
fn a_chase_begins_when_it_is_passed_and_kills_a_hero_who_stops() {
    for (chase, music) in [
        ("", sounds::MUSIC_AVALANCHE),
        ("of: Fire, from: Right", sounds::MUSIC_CART),
        ("of: Flood", sounds::MUSIC_FLOOD),
    ] {
        let mut play = course(chase);
        play.hold(200, &[]);
        assert_eq!(front(&play), None);
        play.until_it(&[Right], BEGAN);
        assert_eq!(tune(&play), music);
        let ticks = play.until_it(&[], GameEvent::Died);
        assert!((70..300).contains(&ticks), "{chase}: {ticks}");
    }
}

#[test]
fn it_stays_in_view_behind_a_runner_and_ends_after_its_length() {
    for physics in Physics::ALL {
        let mut play = course("length: 80").under(physics);
        play.until_it(&[Right, Run], BEGAN);
        play.hold(60, &[Right, Run]);
        play.until(&[Right, Run], |play| {
            front(play).is_none_or(|_| {
                assert!(is_in_view(play));
                false
            })
        });
        assert!((123 * 16..135 * 16).contains(&play.feet().x));
        play.hold(600, &[Left, Run]);
        assert_eq!((play.tally().deaths, play.count(BEGAN)), (0, 1));
    }
}

#[test]
fn it_waits_behind_a_checkpoint_until_the_player_moves() {
    let mut died = course("");
    died.until_it(&[Right, Run], GameEvent::ReachedCheckpoint);
    died.until_it(&[], GameEvent::Appeared);
    let level = died.level().clone();
    let fresh = Game::new(level.clone(), Setup { start: Cell::new(84, 1), ..Setup::of(&level) });
    for mut play in [died, fresh.into()] {
        let waiting = front(&play);
        play.hold(600, &[Run]);
        assert!(front(&play) == waiting && is_in_view(&play));
        play.step(&[Right]);
        assert!(play.until_it(&[], GameEvent::Died) > 80);
    }
}

#[test]
fn a_death_before_any_checkpoint_puts_it_back() {
    let mut play = course("");
    play.until_it(&[Right], BEGAN);
    play.until_it(&[], GameEvent::Appeared);
    assert_eq!(front(&play), None);
    play.until_it(&[Right], BEGAN);
}

#[test]
fn a_hero_who_passes_on_another_floor_does_not_set_it_off() {
    let mut play = play_with("\n.\n.@\n########\n.\n....a\n########\n", "'a': Chase");
    play.hold(90, &[Right]);
    assert_eq!(play.count(BEGAN), 0);
}
