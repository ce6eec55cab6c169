//! Standing to aim, running and gunning, and the three weapons.

use arctangutan::{
    level::thing::WeaponKind::{self, *},
    rules::{
        Angle,
        Button::{Aim, Jump, Right, Run, Shoot, Up},
        Physics, Speed,
    },
    sim::{GameEvent, ReplayEvent, props::weapon::TAKEN},
};

use crate::support::{Play, play, play_with, runway};

const LEGEND: &str = "'t': Turret(range: 0), 'v': Walrus(range: 0)";

/// A hero who has dropped through a weapon at `w`, and landed.
fn armed(shot: WeaponKind, map: &str) -> Play {
    let mut game = play_with(map, &format!("'w': Weapon(shot: {shot:?}), {LEGEND}"));
    game.until_it(&[], TAKEN);
    game.until_grounded(&[]);
    game
}

fn weapon(game: &mut Play) -> Option<WeaponKind> {
    game.players()[0].3.weapon
}

#[test]
fn aim_holds_the_hero_still_on_the_ground_but_not_in_the_air() {
    let mut game = runway(Physics::Normal);
    let from = game.feet();
    game.hold(12, &[Aim, Shoot, Right, Up]);
    assert_eq!((game.feet(), game.pips()[0].1.angle), (from, Angle::from_degrees(224)));
    game.hold(12, &[Aim, Right, Jump]);
    assert!(game.feet().x > from.x);
}

#[test]
fn aim_is_no_brake_on_ice() {
    let [aiming, coasting] = [&[Aim, Right][..], &[]].map(|buttons| {
        let mut game = runway(Physics::Ice);
        game.hold(60, &[Right, Run]);
        game.hold(60, buttons)
    });
    assert_eq!(aiming, coasting);
}

#[test]
fn running_at_a_lone_guard_with_shoot_held_mostly_ends_unhurt() {
    for physics in Physics::ALL {
        let is_unhurt = |&gap: &usize| {
            let map = format!("\n@{}U........G\n{}", ".".repeat(gap), "#".repeat(gap + 11));
            let mut game = play(&map).under(physics);
            game.outwait_invulnerability();
            game.until_it(&[Right, Run, Shoot], GameEvent::Won);
            game.tally().hits == 0
        };
        let unhurt = (20..44).filter(is_unhurt).count();
        assert!(unhurt > 12, "{unhurt} of 24 under {physics}");
    }
}

#[test]
fn the_fan_is_three_seeds_and_all_hit_from_close_up() {
    let mut game = armed(Fan, "\n@\n.\nw.t\n####");
    game.step(&[Shoot]);
    let angles: Vec<_> = game.pips().iter().map(|it| it.1.angle).collect();
    let apart = Angle::from_degrees(10);
    assert_eq!(angles, [angles[1] - apart, angles[1], angles[1] + apart]);
    game.hold(10, &[]);
    assert_eq!(game.count(GameEvent::FoeHit), 3);
}

#[test]
fn a_coconut_falls_by_the_heros_gravity_and_bounces() {
    let mut game = armed(Coconut, &format!("\n@\n.\nw\n{}", "#".repeat(30)));
    game.step(&[Shoot]);
    let first = game.pips()[0].1.velocity;
    game.step(&[]);
    assert_eq!(game.pips()[0].1.velocity.y - first.y, Speed(0x0048));
    game.until_it(&[], GameEvent::PipBounced);
    let bounced = game.pips()[0].1.velocity;
    assert!(bounced.y < Speed::ZERO && bounced.x == first.x);
}

#[test]
fn a_falling_coconut_gets_over_a_shield_and_is_worth_four_pips() {
    let mut game = armed(Coconut, "\n@\n.\nw......v\n#########");
    game.step(&[Shoot]);
    game.until_it(&[], GameEvent::FoeDefeated);
    assert_eq!((game.count(GameEvent::FoeHit), game.count(GameEvent::PipDeflected)), (1, 0));
}

#[test]
fn a_seeker_finds_a_foe_that_a_pip_misses() {
    let hits = [Fan, Seeker].map(|shot| {
        let mut game = armed(shot, "\n......t\n.\n.\n@\n.\nw\n############");
        game.step(&[Shoot]);
        game.hold(70, &[]);
        game.count(GameEvent::FoeHit)
    });
    assert_eq!(hits, [0, 1]);
}

#[test]
fn a_weapon_is_lost_on_a_hit_and_is_back_in_its_place_after_a_death() {
    for shot in [Fan, Coconut, Seeker] {
        let mut game = armed(shot, "\n@\n.\nw..^\n####");
        assert_eq!(weapon(&mut game), Some(shot));
        game.until_it(&[Right], GameEvent::Hurt);
        assert_eq!((weapon(&mut game), game.count(GameEvent::LostWeapon)), (None, 1));

        let mut game = armed(shot, "\n@\n.\nw..\n#..");
        game.until_it(&[Right], GameEvent::Died);
        game.until_it(&[], GameEvent::Appeared);
        assert_eq!(weapon(&mut game), None);
        game.until_it(&[], TAKEN);
        game.apply(ReplayEvent::Retry);
        assert_eq!(weapon(&mut game), None);
    }
}
