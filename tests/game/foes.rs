//! Each world's own foes, and the rule that each teaches.

use arctangutan::{
    rules::{Button::*, Coord, Speed},
    sim::{
        Body, GameEvent,
        foes::{Foe, icicle, penguin, saw, spitter, walrus},
    },
};

use crate::support::{Play, play_with};

/// A floor with one foe on it, so many tiles to the right of the hero.
fn facing(foe: &str, tiles: usize) -> Play {
    let map = format!("\n........@{}f\n{}", ".".repeat(tiles - 1), "#".repeat(40));
    play_with(&map, &format!("'f': {foe}"))
}

fn foe(game: &Play) -> Option<(Foe, Body)> {
    game.all::<(&Foe, &Body)>().first().map(|&(&foe, &body)| (foe, body))
}

fn place(game: &Play) -> i32 {
    foe(game).unwrap().1.feet().x
}

fn drop_on_the_foe(game: &mut Play) {
    let head = foe(game).unwrap().1.area().min.y;
    let (x, y) = (Coord::at(place(game)), Coord::at(head - 4));
    game.rig(|body| (body.at.x, body.at.y, body.ground) = (x, y, None));
    game.hold(8, &[]);
}

#[test]
fn a_prickly_foe_hurts_a_roll_and_a_stomp() {
    for kind in ["Porcupine(speed: 0)", "Spitter(range: 0)", "Saw(speed: 0x40)", "Icicle(range: 0)"]
    {
        let attacks: [fn(&mut Play); 2] = [|game| _ = game.hold(24, &[Roll]), drop_on_the_foe];
        for attack in attacks {
            let mut game = facing(kind, 4);
            game.outwait_invulnerability();
            let health = foe(&game).unwrap().0.health;
            attack(&mut game);
            assert_eq!((game.tally().hits, foe(&game).unwrap().0.health), (1, health), "{kind}");
        }
    }
}

#[test]
fn pips_fell_a_prickly_foe() {
    for (kind, pips) in [("Porcupine", 4), ("Saw", 6), ("Icicle(range: 0)", 1)] {
        let mut game = facing(kind, 11);
        game.until_it(&[Shoot], GameEvent::FoeDefeated);
        assert_eq!((game.count(GameEvent::FoeHit), game.tally().hits), (pips, 0), "{kind}");
    }
}

#[test]
fn a_spitter_stops_pips_until_it_opens_to_fire() {
    let mut game = facing("Spitter", 8);
    game.until_it(&[Shoot], spitter::OPENED);
    assert!(game.count(GameEvent::PipDeflected) > 0 && game.count(GameEvent::FoeHit) == 0);
    game.until_it(&[Shoot], GameEvent::FoeDefeated);
    assert_eq!(game.count(spitter::OPENED), 1);
}

#[test]
fn a_penguin_squawks_and_then_slides_behind_a_helmet_that_a_roll_gets_past() {
    let mut game = facing("Penguin", 10);
    game.until_it(&[], penguin::SQUAWKED);
    game.until(&[], |it| foe(it).unwrap().1.velocity.x < Speed(-0x0300));
    game.step(&[Shoot]);
    game.until_it(&[], GameEvent::PipDeflected);
    game.until(&[], |it| place(it) - it.feet().x < 50);
    game.until_it(&[Roll], GameEvent::FoeDefeated);
    assert_eq!((game.count(GameEvent::FoeHit), game.tally().hits), (0, 0));
}

#[test]
fn a_walruss_shield_stops_pips_and_turns_a_roll_back_but_not_a_stomp() {
    let mut game = facing("Walrus(range: 0)", 4);
    game.until_it(&[Shoot], GameEvent::PipDeflected);
    game.until_it(&[Roll], GameEvent::Rebounded);
    game.hold(60, &[]);
    assert_eq!((foe(&game).unwrap().0.health, game.tally().hits), (4, 0));
    drop_on_the_foe(&mut game);
    assert!(foe(&game).is_none());
}

#[test]
fn a_walrus_is_open_from_behind_and_holds_its_fire_until_it_has_turned() {
    let behind = || play_with("\n..f....@\n########", "'f': Walrus");
    let mut game = behind();
    game.step(&[Left]);
    game.until_it(&[Shoot], GameEvent::FoeDefeated);
    assert_eq!(game.count(walrus::TURNED), 0);

    let mut game = behind();
    assert_eq!(game.until_it(&[], walrus::TURNED), 55);
    assert_eq!(game.count(GameEvent::GunWarned), 0);
    assert!(game.until(&[], |it| !it.bullets().is_empty()) >= 20);
}

#[test]
fn a_returned_bullet_gets_through_any_shield() {
    for kind in ["Walrus", "Spitter"] {
        let mut game = facing(kind, 12);
        game.until(&[], |it| {
            it.bullets().first().is_some_and(|b| b.1.at.pixel().x < it.feet().x + 40)
        });
        game.until_it(&[Roll], GameEvent::FoeDefeated);
        assert_eq!(game.count(GameEvent::ReturnHit), 1, "{kind}");
    }
}

#[test]
fn an_icicle_shakes_when_the_hero_nears_and_breaks_on_the_floor() {
    let map = "\n..........f\n.\n.\n.\n.\n@\n####################";
    let mut game = play_with(map, "'f': Icicle(range: 64)");
    game.hold(100, &[]);
    game.until_it(&[Right], icicle::CRACKED);
    assert!((62..=64).contains(&(place(&game) - game.feet().x)));
    let hung = foe(&game).unwrap().1.at;
    assert_eq!(game.until(&[], |it| foe(it).unwrap().1.at != hung), icicle::SHAKE.0 + 1);
    game.until_it(&[], GameEvent::FoeDefeated);
    assert_eq!(game.tally().hits, 0);
}

#[test]
fn a_saw_skids_past_a_hero_who_jumps_it_and_comes_back() {
    let mut game = facing("Saw", 10);
    game.until_it(&[], saw::REVVED);
    game.until(&[], |it| place(it) - it.feet().x < 40);
    game.until_grounded(&[Jump]);
    game.until(&[], |it| foe(it).unwrap().1.velocity.x > Speed::ZERO);
    assert!(place(&game) < game.feet().x - 24 && game.tally().hits == 0);
}

#[test]
fn a_drone_follows_the_hero_for_six_tiles_and_fires() {
    let map = format!("\n........f\n.\n.\n.\n....@\n{}", "#".repeat(30));
    let mut game = play_with(&map, "'f': Drone").without_damage();
    let post = place(&game);
    game.until_it(&[], GameEvent::Hurt);
    game.until(&[Right], |it| it.feet().x > post + 170);
    let places = [(); 300].map(|()| {
        game.step(&[]);
        place(&game) - post
    });
    assert!((90..=96).contains(places.iter().max().unwrap()), "{places:?}");
}
