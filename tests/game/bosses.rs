//! The three bosses and their arena.

use arctangutan::{
    rules::{Aim, Button::*, Coord, Pixel},
    sim::{
        Arena, Body, GameCamera, GameEvent, ReplayEvent,
        foes::{
            Foe,
            boss::{self, Boss, Stage},
        },
        hero::Hero,
    },
};

use crate::support::{Play, play_with};

/// Where the arena's walls are, in pixels.
const WALLS: (i32, i32) = (5 * 16, 27 * 16);

/// A hero who has just been shut in with a boss.
fn fight(aim: Aim) -> Play {
    let map = "
        @...............m.........G.........................
        ####################################################";
    let mut game = play_with(map, &format!("'m': Boss(aim: {aim})")).without_damage();
    game.until_it(&[Right], boss::ROARED);
    game
}

fn boss(game: &mut Play) -> Boss {
    game.bosses().remove(0).1
}

/// Skips to the start of a phase, as if the hero had done the damage.
fn wear_down(game: &mut Play, phase: usize) {
    let script = boss(game).script;
    let health = script.health * (script.phases.len() - phase) as u16 / script.phases.len() as u16;
    game.change::<Boss, Foe>(|foe| foe.health = health);
    game.until(&[], |it| self::boss(it).phase == phase);
}

/// Stands still and shoots in whichever of the eight directions is nearest to the boss.
fn shoot_at_the_boss(game: &mut Play) {
    let offset = game.bosses()[0].2.centre() - game.body().centre();
    let side = if offset.x < 0 { Left } else { Right };
    match (offset.x.abs(), -offset.y) {
        (across, up) if up > 2 * across => game.step(&[Shoot, Up]),
        (across, up) if 2 * up > across => game.step(&[Shoot, Up, side]),
        _ => game.step(&[Shoot, side]),
    };
}

#[test]
fn each_boss_falls_to_pips_after_three_phases_and_opens_the_arena_and_the_goal() {
    for aim in Aim::ALL {
        let mut game = fight(aim);
        let mut phases = Vec::new();
        while game.count(boss::DEFEATED) == 0 {
            if let Boss { stage: Stage::Moving(_), phase, .. } = boss(&mut game) {
                phases.push(phase);
            }
            assert!(phases.len() < 20_000, "{aim} never fell");
            shoot_at_the_boss(&mut game);
        }
        phases.dedup();
        assert_eq!((phases, game.get::<Arena>().0), (vec![0, 1, 2], None));

        let view = game.get::<GameCamera>().view();
        game.step(&[]);
        assert!(
            (game.get::<GameCamera>().view().min.x - view.min.x).abs() <= 4,
            "the view lurched"
        );
        game.apply(ReplayEvent::Retry);
        assert!(game.bosses().is_empty());
        game.until_it(&[Right], GameEvent::Won);
    }
}

#[test]
fn the_arena_and_the_goal_are_shut_while_a_boss_lives() {
    for aim in Aim::ALL {
        let mut game = fight(aim);
        let path = [game.hold(900, &[Right, Run]), game.hold(900, &[Left, Run])].concat();
        let xs = || path.iter().map(|body| body.feet().x);
        assert_eq!((xs().min(), xs().max()), (Some(WALLS.0 + 7), Some(WALLS.1 - 7)));
        assert!(!game.is_won());
    }
}

#[test]
fn a_death_resets_the_fight() {
    for aim in Aim::ALL {
        let mut game = fight(aim);
        wear_down(&mut game, 2);
        game.apply(ReplayEvent::Assists(Default::default()));
        game.until_it(&[], GameEvent::Appeared);
        let (_, boss, _, foe, _) = game.bosses().remove(0);
        assert_eq!((boss.stage, boss.phase, foe.health), (Stage::Waiting, 0, boss.script.health));
        assert!(game.get::<Arena>().0.is_none() && game.bullets().is_empty());
    }
}

#[test]
fn a_boss_warns_before_each_of_its_attacks() {
    let mut volleys = 0;
    for (aim, phase) in Aim::ALL.into_iter().flat_map(|aim| [0, 1, 2].map(|phase| (aim, phase))) {
        let mut game = fight(aim);
        wear_down(&mut game, phase);
        let mut warned = None;
        for _ in 0..1200 {
            let was_quiet = game.bosses()[0].4.since_shot.0 > 20;
            game.step(&[]);
            warned =
                if game.just(GameEvent::GunWarned) { Some(0) } else { warned.map(|it| it + 1) };
            // A shot that follows hard on another is warned of by that one.
            if was_quiet && game.bosses()[0].4.since_shot.is_zero() {
                assert_eq!(warned, Some(20), "phase {phase} of {aim}");
                volleys += 1;
            }
        }
    }
    assert!(volleys > 9);
}

/// Whether a hero who is pinned at `x` is ever hurt in a few rounds of a phase.
fn is_hurt(aim: Aim, phase: usize, x: i32) -> bool {
    let mut game = fight(aim);
    wear_down(&mut game, phase);
    let mut pinned = game.players()[0];
    (pinned.2.at.x, pinned.2.velocity.x) = (Coord::at(x), Default::default());
    pinned.1.invulnerability = Default::default();
    (0..2000).any(|_| {
        game.change::<Hero, Hero>(|hero| *hero = pinned.1);
        game.rig(|body| *body = pinned.2);
        game.step(&[]);
        game.just(GameEvent::Hurt)
    })
}

#[test]
fn no_place_in_an_arena_is_safe_for_long() {
    for (aim, phase) in Aim::ALL.into_iter().flat_map(|aim| [0, 1, 2].map(|phase| (aim, phase))) {
        for x in (WALLS.0 + 7..=WALLS.1 - 7).step_by(13) {
            assert!(is_hurt(aim, phase, x), "phase {phase} of {aim} is blind at {x}");
        }
    }
}

#[test]
fn no_boss_can_be_bounced_on() {
    for aim in Aim::ALL {
        let mut game = fight(aim);
        game.until(&[], |it| boss(it).stage == Stage::Moving(0));
        let boss = game.bosses()[0].2;
        game.rig(|body| {
            *body = Body::standing(Pixel::new(boss.feet().x, boss.area().min.y - 4), body.size)
        });
        game.hold(14, &[]);
        assert_eq!((game.count(GameEvent::Stomped), game.count(GameEvent::Hurt)), (0, 1), "{aim}");
    }
}

#[test]
fn a_fall_out_of_the_bottom_of_a_shut_arena_is_a_pit() {
    let (air, rock) = (format!("{}\n", ".".repeat(30)), "#".repeat(30));
    let map = format!(
        "\n@...............M.............\n#########..{}\n{}{rock}",
        &rock[11..],
        air.repeat(5)
    );
    let mut game = play_with(&map, "").without_damage();
    game.until_it(&[Right], boss::ROARED);
    game.until_it(&[Right], GameEvent::Died);
    assert_eq!((game.body().area().min.y - game.get::<Arena>().0.unwrap().max.y - 1) / 8, 0);
    game.until_it(&[], GameEvent::Appeared);
    assert_eq!(game.get::<Arena>().0, None);
}

#[test]
fn the_view_follows_a_hero_who_climbs_out_of_the_top_of_an_arena_and_comes_back() {
    let vine = ".......|......................\n".repeat(24);
    let map = format!("\n{vine}.......@........M.............\n{}", "#".repeat(30));
    let mut game = play_with(&map, "").without_damage();
    game.until_it(&[], boss::ROARED);
    game.hold(20, &[]);
    let (arena, view) = (game.get::<Arena>().0, |game: &Play| game.get::<GameCamera>().view());
    game.until(&[Up, Run], |it| {
        assert!(view(it).contains(it.body().centre()));
        it.feet().y < 48
    });
    game.until_grounded(&[Down]);
    game.until(&[], |it| Some(view(it)) == arena);
}
