//! Which way spikes point, and when they hurt.

use arctangutan::{
    level::Cell,
    rules::{Button::*, Physics, Side},
    sim::{GameEvent, Pointing, ReplayEvent, Spikes},
};

use crate::support::{level, play, play_with};

const BED: &str = "
    ###############
    ...............
    .@..^^^^^^^^.G.
    ###############";

#[test]
fn spikes_hurt_a_hero_who_has_only_just_appeared() {
    let mut game = play(BED);
    for _ in 0..2 {
        assert_eq!(game.until_it(&[Right, Run], GameEvent::Hurt), 20);
        game.apply(ReplayEvent::Retry);
    }
}

#[test]
fn a_hero_who_stays_on_spikes_loses_a_heart_every_40_ticks() {
    let mut game = play("\n###\n...\n.@.\n^^^\n###");
    game.until_it(&[], GameEvent::Hurt);
    assert_eq!(game.until_it(&[], GameEvent::Hurt), 40);
    assert_eq!(game.until_it(&[], GameEvent::Died), 40);
}

#[test]
fn one_heart_does_not_buy_a_run_across_a_bed_of_spikes() {
    let mut game = play(BED);
    game.until(&[Right, Run], |it| !it.hero().is_in_play());
    assert!(game.tally().hits > 1);
}

#[test]
fn there_is_time_to_jump_out_of_a_bed_of_spikes() {
    let mut game = play("\n....@....\n.........\n#^^^^^^^#\n#########");
    game.until_it(&[], GameEvent::Hurt);
    game.until_grounded(&[]);
    game.hold(6, &[Left]);
    game.until_grounded(&[Left, Run, Jump]);
    assert_eq!((game.feet().y, game.hero().hearts), (32, 2));
}

#[test]
fn the_mercy_after_a_foes_hit_is_no_help_against_spikes() {
    let mut game = play_with("\n..@.b.^..\n#########", "'b': Beetle(speed: 0)");
    game.outwait_invulnerability();
    game.until_it(&[Right], GameEvent::Hurt);
    game.until_it(&[Right], GameEvent::Hurt);
    assert!(game.feet().x > 90 && game.time().0 < 60 + 110);
}

#[test]
fn spikes_in_a_notch_hurt_whoever_goes_over_it() {
    for (floor, pace) in ["####^####", "====^===="].into_iter().zip([Run, Up]) {
        for physics in Physics::ALL {
            let mut game = play(&format!("\n@........\n{floor}\n#########")).under(physics);
            game.until_it(&[Right, pace], GameEvent::Hurt);
            assert!((62..66).contains(&game.feet().x), "{floor}");
        }
    }
}

#[test]
fn spikes_in_a_notch_of_a_wall_or_a_ceiling_hurt_whoever_touches_it() {
    for (map, button) in [
        ("\n...##\n@..^#\n#####", Right),
        ("\n##...\n#^..@\n#####", Left),
        ("\n###\n#^#\n...\n.@.\n###", Jump),
    ] {
        let mut game = play(map);
        game.hold(30, &[]);
        assert_eq!(game.hero().hearts, 3, "{map}");
        game.until_it(&[button], GameEvent::Hurt);
    }
}

#[test]
fn spikes_on_a_wall_hurt_all_the_way_up_and_throw_the_hero_away_from_it() {
    for (row, start, way, back) in
        [("...^#\n", "@..^#", Right, Side::Left), ("#^...\n", "#^..@", Left, Side::Right)]
    {
        for buttons in [&[way][..], &[way, Jump]] {
            let mut game = play(&format!("\n{}{start}\n#####", row.repeat(8)));
            game.until_it(buttons, GameEvent::Hurt);
            assert_eq!(game.body().velocity.x.side(), Some(back));
        }
    }
}

#[test]
fn spikes_point_away_from_what_holds_them() {
    let expected = "
        @.######...........
        ...vv.<#>...^...#>.
        ......<#>..........
        ..^^..<#>..#^^^#...
        ########=..........";
    let level = level(&expected.replace(['v', '<', '>'], "^"), "");
    for (row, y) in expected.split_whitespace().zip(0..) {
        for (glyph, x) in row.chars().zip(0..) {
            let pointing = Spikes::at(&level.grid, Cell::new(x, y)).map(|it| it.pointing);
            let ways = [Pointing::Up, Pointing::Down, Pointing::Left, Pointing::Right];
            assert_eq!(pointing, "^v<>".find(glyph).map(|it| ways[it]), "at {x}, {y}");
        }
    }
}
