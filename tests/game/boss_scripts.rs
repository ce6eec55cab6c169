//! A boss that a level writes for itself.

use arctangutan::{
    level,
    rules::{Aim, Button::*, Pixel, Point},
    sim::{
        GameEvent,
        foes::{
            Foe,
            boss::{self, Boss, Stage},
        },
    },
};

use crate::support::{Play, play_with};

const MAP: &str = "
    ........@.......m.........G...
    ##############################";
/// The middle of the arena's floor.
const FLOOR: Pixel = Pixel::new(16 * 16, 16);

/// A fight whose first move is about to begin.
fn fight(fields: &str) -> Play {
    let mut game = play_with(MAP, &format!("'m': Boss({fields})")).without_damage();
    game.until(&[], |it| it.bosses()[0].1.stage == Stage::Moving(0));
    game
}

fn feet(game: &mut Play) -> Pixel {
    game.bosses()[0].2.feet()
}

#[test]
fn a_boss_of_ones_own_has_its_name_health_and_phases_and_bars_the_goal() {
    let mut game = fight(r#"name: "Tin", body: Top, health: 6, phases: [[Rest(9)], [Brace(9)]]"#);
    assert_eq!(&*game.bosses()[0].1.script.name, "Tin");
    game.until_it(&[Shoot], boss::ROARED);
    assert_eq!((game.count(GameEvent::FoeHit), game.bosses()[0].1.phase), (3, 1));
    game.until_it(&[Shoot], boss::DEFEATED);
    assert_eq!(game.count(GameEvent::FoeHit), 6);
    game.until_it(&[Right], GameEvent::Won);
}

#[test]
fn go_ends_at_its_place_and_a_pounce_where_the_hero_was() {
    let mut game = fight("phases: [[Go(x: 100, y: 60, time: 20), Pounce(time: 30), Rest(600)]]");
    game.hold(20, &[]);
    assert_eq!(feet(&mut game), FLOOR + Pixel::new(100, -60));
    let hero = game.feet();
    assert_eq!(game.until_it(&[Right], boss::LANDED), 30);
    assert_eq!(feet(&mut game), hero);
}

#[test]
fn no_move_takes_a_boss_through_its_arenas_walls() {
    for moves in ["Go(x: -160)", "Pounce", "Charge(speed: 0x0800)"] {
        let mut game = fight(&format!("body: Jaw, phases: [[{moves}]]"));
        let edges = [(); 300].map(|()| {
            game.step(&[Left]);
            game.bosses()[0].2.area().min.x
        });
        assert_eq!(edges.iter().min(), Some(&(FLOOR.x - 11 * 16)), "{moves}");
    }
}

#[test]
fn a_boss_that_never_stops_moving_still_gets_to_its_next_phase() {
    let mut game = fight("health: 10, phases: [[Pounce], [Rest(60)]]");
    game.hold(10, &[]);
    game.change::<Boss, Foe>(|foe| foe.health = 5);
    game.until_it(&[], boss::ROARED);
    assert_eq!((game.bosses()[0].1.phase, feet(&mut game).y), (1, FLOOR.y));
}

#[test]
fn fire_gives_exactly_its_volleys_by_the_bosss_method_and_no_false_warning() {
    for (pattern, shots) in [("volleys: 3, every: 30", 3), ("every: 25, burst: 4, gap: 12", 4)] {
        let mut game = fight(&format!("aim: Sharp, phases: [[Fire({pattern}), Rest(600)]]"));
        let is_shot = |_: &u32| {
            game.step(&[]);
            game.events().iter().any(|it| matches!(it.event, GameEvent::GunFired(Aim::Sharp, _)))
        };
        assert_eq!((0..400).filter(is_shot).count(), shots, "{pattern}");
        assert_eq!(game.count(GameEvent::GunWarned), if shots == 3 { 3 } else { 1 });
    }
}

#[test]
fn start_fire_goes_on_through_the_next_move_and_fire_does_not() {
    let moved = ["Fire", "StartFire"].map(|name| {
        let mut game = fight(&format!("phases: [[{name}, Go(x: 100), Rest(600)]]"));
        game.until(&[], |it| !it.bullets().is_empty());
        feet(&mut game) != FLOOR
    });
    assert_eq!(moved, [false, true]);
}

#[test]
fn a_shield_stops_pips_from_the_sides_that_it_covers() {
    let hurts = ["Off", "Front", "All"].map(|cover| {
        [Right, Left].map(|side| {
            let mut game = fight(&format!("phases: [[Shield({cover}), Rest(600), Fire]]"));
            if side == Left {
                game.rig(|body| body.at = Point::at(FLOOR + Pixel::new(90, 0)));
            }
            game.step(&[side]);
            game.hold(40, &[Shoot]);
            game.count(GameEvent::FoeHit) > 0
        })
    });
    assert_eq!(hurts, [[true, true], [false, true], [false, false]]);
}

#[test]
fn a_boss_hurts_a_hero_who_rolls_into_it() {
    for body in ["Jaw", "Top", "Orrery"] {
        let mut game = fight(&format!("body: {body}, health: 9, phases: [[Rest(600)]]"));
        game.hold(30, &[Roll, Run]);
        assert_eq!((game.tally().hits, game.bosses()[0].3.health), (1, 9), "{body}");
    }
}

#[test]
fn a_phase_that_is_empty_or_cannot_be_shot_is_an_error() {
    let errors = |phase: &str| {
        let legend = format!("'m': Boss(phases: [[Rest(60)], [{phase}]])");
        let text = format!("Level(map: r\"{MAP}\", legend: {{{legend}}})");
        level::parse("a.ron", &text).into_result().err().map(|why| why.to_string())
    };
    assert!(errors("").unwrap().contains("error: phase 2 of this boss has no moves"));
    let shut = errors("Shield(All), Fire(bullet: Hard)").unwrap();
    assert!(shut.contains("error: this boss can't be shot in phase 2"), "{shut}");
    for phase in ["Shield(All), Fire", "Shield(All), Rest(60), Shield(Off), Rest(60)"] {
        assert_eq!(errors(phase), None);
    }
}

#[test]
fn a_field_that_a_bosss_gun_ignores_gets_a_warning() {
    let warns = |phase: &str| {
        let text = format!("Level(map: r\"{MAP}\", legend: {{'m': Boss(phases: [[{phase}]])}})");
        level::parse("a.ron", &text).diagnostics.to_string().contains("do nothing in phase 1")
    };
    assert_eq!(
        ["Fire(rest: 60)", "StartFire(range: 90)", "Fire(ring: 8)"].map(warns),
        [true, true, false]
    );
}
