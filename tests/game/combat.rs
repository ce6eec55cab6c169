//! What the hero does to foes, and they to the hero.

use arctangutan::{
    rules::{Aim, Angle, Button::*, Coord, Physics, Side, Speed, Ticks},
    sim::{
        Game, GameEvent,
        foes::{frog, guard},
        hero::{CURLED, STANDING, State, shooter::MOUTH},
    },
};

use crate::support::{Play, play, play_with};

const STILL: &str = "'b': Beetle(speed: 0)";

fn is_rolling(game: &Play) -> bool {
    matches!(game.hero().state, State::Rolling(_))
}

#[test]
fn a_roll_sets_its_speed_at_once_and_lasts_32_ticks() {
    for (buttons, speed) in [(&[Roll][..], 0x0300), (&[Roll, Run], 0x0400)] {
        let mut game = play("\n@...........\n############");
        let body = game.step(buttons);
        assert_eq!((body.velocity.x, body.size), (Speed(speed), CURLED));
        assert_eq!(1 + game.until(buttons, |it| !is_rolling(it)), 32);
        assert_eq!(game.body().size, STANDING);
    }
}

#[test]
fn a_roll_hangs_for_nine_ticks_off_a_ledge_and_allows_one_jump_in_mid_air() {
    let mut game = play("\n@.........\n##........\n..........\n..........\n##########");
    game.until_airborne(&[Roll]);
    assert!(game.hold(8, &[]).iter().all(|body| body.at.y == Coord::at(16)));
    assert_eq!(game.step(&[]).velocity.y, Speed(0x0070));
    assert_eq!(game.step(&[Jump]).velocity.y, Speed(-1720));
    game.step(&[]);
    game.step(&[Jump]);
    assert_eq!(game.count(GameEvent::Jumped), 1);
}

#[test]
fn each_foe_that_is_bowled_over_speeds_a_roll_up_to_a_cap() {
    let mut game = play_with("\n@..b..b..b..b..b..b........\n###########################", STILL);
    let speeds = [(); 6].map(|()| {
        game.until_it(&[Roll, Run], GameEvent::Bowled);
        game.step(&[Roll, Run]).velocity.x.0
    });
    assert_eq!(speeds, [0x500, 0x600, 0x700, 0x800, 0x800, 0x800]);
    assert_eq!((game.beetles().len(), game.hero().hearts), (0, 3));
}

#[test]
fn a_roll_carries_on_through_a_one_tile_gap_until_there_is_room() {
    let mut game = play(
        "
        ..##########...
        @..............
        ###############",
    );
    game.step(&[Roll]);
    game.hold(30, &[]);
    assert!(game.until(&[Jump], |it| !is_rolling(it)) > 30);
    assert!(game.body().area().min.x >= 12 * 16);
}

#[test]
fn a_roll_comes_back_out_of_a_dead_end_and_rebounds_only_once() {
    let mut game = play("\n..#####\n@.....#\n#######");
    game.hold(90, &[Right, Roll]);
    game.until(&[], |it| !is_rolling(it));
    assert!(game.body().area().max.x <= 32);
    assert_eq!(game.count(GameEvent::Rebounded), 1);
}

/// A hero who is about to be hit by a turret's first bullet, `lead` ticks from now.
fn under_fire(lead: u32) -> Play {
    let begin = || play_with("\n..@.......t\n###########", "'t': Turret(every: 3000)");
    let impact = begin().until_it(&[], GameEvent::Hurt);
    let mut game = begin();
    game.hold(impact - lead, &[]);
    game
}

#[test]
fn a_roll_sends_a_bullet_back_at_whoever_fired_it() {
    let mut game = under_fire(12);
    game.until_it(&[Roll], GameEvent::Parried);
    game.until_it(&[], GameEvent::ReturnHit);
    assert!(game.turrets().is_empty());
    assert_eq!(game.hero().hearts, 3);
}

#[test]
fn only_the_first_ticks_of_a_roll_return_a_bullet() {
    let mut game = under_fire(52);
    game.hold(32, &[Roll]);
    assert_eq!((game.count(GameEvent::Parried), game.count(GameEvent::Hurt)), (0, 1));
}

#[test]
fn pips_fly_in_eight_directions() {
    for (buttons, degrees) in [
        (&[][..], 0),
        (&[Right, Down], 32),
        (&[Down], 64),
        (&[Left, Down], 96),
        (&[Left], 128),
        (&[Left, Up], 160),
        (&[Up], 192),
        (&[Right, Up], 224),
    ] {
        let mut game = play("\n.@.\n###");
        game.step(&[buttons, &[Shoot]].concat());
        assert_eq!(game.pips()[0].1.angle, Angle::from_degrees(degrees));
    }
}

#[test]
fn a_shot_bends_to_the_nearest_foe_in_its_cone_that_is_in_sight() {
    let shot = |map| {
        let mut game = play_with(map, "'t': Turret(range: 0)");
        let mouth = game.step(&[Shoot]).feet() + MOUTH;
        let lock = game.players()[0].3.lock.map(|id| game.level().things[id].cell);
        let aimed = lock.map(|cell| Aim::Cyclon.angle(cell.centre() - mouth));
        assert_eq!(game.pips()[0].1.angle, aimed.unwrap_or(Angle::RIGHT));
        lock.map(|cell| cell.x)
    };
    assert_eq!(shot("\n.......t..\n..........\n@........t\n##########"), Some(7));
    assert_eq!(shot("\n...t......\n..........\n@........t\n##########"), Some(9));
    assert_eq!(shot("\n.......t..\n.....#....\n@.........\n##########"), None);
}

#[test]
fn three_pips_fell_a_beetle() {
    let mut game = play_with("\n@......b\n########", STILL);
    game.until(&[Shoot], |it| it.beetles().is_empty());
    assert_eq!(game.count(GameEvent::FoeHit), 3);
}

#[test]
fn two_foes_are_stomped_at_once_with_one_bounce() {
    let mut game = play_with("\n.@..\n....\n....\n.bb.\n####", STILL);
    game.rig(|body| body.at.x = Coord::at(32));
    game.until_it(&[], GameEvent::Stomped);
    assert_eq!(game.body().velocity.y, Speed(-0x0720));
    assert!(game.beetles().is_empty());
}

#[test]
fn a_hit_costs_a_heart_and_knocks_back_no_farther_on_ice() {
    let knocks = Physics::ALL.map(|physics| {
        let mut game = play("\n........@......B\n################").under(physics);
        game.until_it(&[], GameEvent::Hurt);
        let from = game.feet().x;
        game.until(&[], |it| it.hero().state == State::Free);
        assert_eq!(game.hero().hearts, 2);
        from - game.feet().x
    });
    assert!(knocks[0] > 8 && knocks[0] == knocks[1], "{knocks:?}");
}

#[test]
fn mercy_follows_a_hit_and_the_third_hit_kills() {
    let mut game = play_with("\n@.t\n###", "'t': Turret(every: 1)");
    assert!(game.until_it(&[], GameEvent::Hurt) >= 60);
    assert!(game.until_it(&[], GameEvent::Hurt) >= 110);
    game.until_it(&[], GameEvent::Died);
    assert_eq!((game.tally().hits, game.tally().deaths), (3, 1));
}

#[test]
fn without_damage_a_hit_costs_nothing_but_a_pit_still_kills() {
    let mut game = play("\n@\n^\n#").without_damage();
    game.until_it(&[], GameEvent::Hurt);
    assert_eq!(game.hero().hearts, 3);
    play("\n@\n.").without_damage().until_it(&[], GameEvent::Died);
}

#[test]
fn a_hit_on_the_tick_of_touching_the_goal_is_still_a_win() {
    for (goal, outcome) in [('.', (false, 2)), ('G', (true, 3))] {
        let mut game = play_with(&format!("\n@..{goal}b\n#####"), STILL);
        game.outwait_invulnerability();
        game.rig(|body| body.at.x = Coord::at(64));
        game.step(&[]);
        assert_eq!((game.is_won(), game.hero().hearts), outcome);
    }
}

#[test]
fn control_is_back_within_a_second_of_a_death_at_the_last_checkpoint() {
    let mut game = play("\n@.C..C.....\n#######...#");
    game.until_it(&[Right], GameEvent::Died);
    assert!(game.until_it(&[], GameEvent::Appeared) + 1 < Ticks::SECOND.0);
    assert_eq!((game.feet().x, game.hero().hearts), (5 * 16 + 8, 3));
    assert_eq!(game.step(&[Jump]).velocity.y, Speed(-1720));
}

#[test]
fn a_checkpoint_beside_spikes_and_under_fire_is_no_death_loop() {
    let mut game = play_with("\n.....t\n......\n@.C^.B\n######", "'t': Turret(every: 30)");
    game.until(&[Right], |it| it.tally().checkpoint.x == 2);
    game.until_it(&[], GameEvent::Died);
    let hits = game.tally().hits;
    game.hold(1200, &[]);
    assert_eq!((game.tally().hits, game.tally().deaths), (hits, 1));
}

#[test]
fn nothing_is_counted_twice_after_a_death_and_a_restart_begins_afresh() {
    let mut game = play("\n@.C.o*.....\n#######...#");
    let counts = |game: &Play| (game.tally().tangerines, game.tally().stars, game.feet().x);
    for _ in 0..2 {
        game.until_it(&[Right], GameEvent::Appeared);
        assert_eq!(counts(&game), (1, 1, 40));
    }
    let mut game = Play::from(Game::new(game.level().clone(), game.setup()));
    assert_eq!(counts(&game), (0, 0, 8));
    game.until_it(&[Right], GameEvent::Appeared);
    assert_eq!(counts(&game), (1, 1, 40));
}

#[test]
fn a_beetle_turns_at_edges_walls_and_spikes_and_skids_on_ice() {
    for map in ["\n@...B.....\n#.######..", "\n@#..B...#.\n##########", "\n@^..B...^.\n##########"]
    {
        let turns = Physics::ALL.map(|physics| {
            let mut game = play(map).under(physics);
            let mut turns = Vec::new();
            for _ in 0..1500 {
                game.step(&[]);
                let (_, beetle, body, _) = game.beetles()[0];
                assert!(
                    body.is_grounded() && (30..130).contains(&body.feet().x),
                    "{map}: {body:?}"
                );
                turns.push(beetle.facing);
            }
            turns.dedup();
            turns.len()
        });
        assert!(turns[0] > turns[1] && turns[1] > 3, "{map}: {turns:?}");
    }
}

#[test]
fn a_frog_hops_toward_the_hero_under_the_heros_gravity() {
    let mut game = play("\nF.........@\n###########");
    game.until_it(&[], frog::HOPPED);
    let (_, frog, first, _) = game.frogs()[0];
    game.step(&[]);
    let second = game.frogs()[0].2;
    assert_eq!((frog.facing, second.velocity.x.side()), (Side::Right, Some(Side::Right)));
    assert_eq!(second.velocity.y - first.velocity.y, Speed(0x0048));
}

#[test]
fn a_wasp_flies_round_its_cell_once_a_period() {
    let mut game =
        play_with("\n@.....w...\n##########", "'w': Wasp(across: 2, up: 1, period: 120)");
    let path = [(); 4].map(|()| {
        game.hold(30, &[]);
        let centre = game.wasps()[0].2.centre();
        (centre.x - 104, centre.y - 8)
    });
    assert_eq!(path, [(0, -16), (-32, 0), (0, 16), (32, 0)]);
}

#[test]
fn a_wasp_cannot_be_stomped() {
    let mut game = play_with("\n@..\n#w.\n#..\n###", "'w': Wasp(up: 0)");
    game.outwait_invulnerability();
    game.rig(|body| (body.at.x, body.at.y, body.ground) = (Coord::at(24), Coord::at(0), None));
    game.until_it(&[], GameEvent::Hurt);
    assert_eq!(game.wasps()[0].3.health, 5);
}

#[test]
fn a_guard_patrols_until_it_spots_the_hero_and_then_stops_and_fires() {
    let mut game = play_with("\n@...........u\n#############", "'u': Guard(range: 120)");
    assert!(game.until_it(&[], guard::ALERTED) > 100);
    game.until(&[], |it| !it.bullets().is_empty());
    game.hold(20, &[]);
    assert_eq!(game.guards()[0].2.velocity.x, Speed::ZERO);
}
