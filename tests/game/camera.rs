//! What is in view, and what is awake round it.

use arctangutan::{
    rules::{Area, Button::*, SCREEN},
    sim::GameCamera,
};

use crate::support::{Play, play};

fn view(game: &Play) -> Area {
    game.get::<GameCamera>().view()
}

/// A floor in the middle of a map of several screens each way.
fn field(row: &str) -> Play {
    let sky = ".\n".repeat(20);
    play(&format!("\n{sky}{row}\n{}\n{sky}", "#".repeat(100)))
}

#[test]
fn a_level_smaller_than_the_screen_has_a_steady_picture() {
    let mut game = play("\n..@...\n######");
    let first = view(&game);
    assert_eq!((first.centre().x, first.max.y), (48, 32));
    for buttons in [&[Right, Run, Jump][..], &[Left, Roll], &[Up], &[Down]] {
        for _ in 0..80 {
            game.step(buttons);
            assert_eq!(view(&game), first);
        }
    }
}

#[test]
fn the_view_leads_a_run_and_meets_the_edges_of_the_map_without_a_jerk() {
    let mut game = field("@");
    for (way, sign, edge) in [(Right, 1, 1600 - SCREEN.x), (Left, -1, 0)] {
        for tick in 0..600 {
            let before = view(&game).min.x;
            game.step(&[way, Run]);
            assert!((0..=5).contains(&((view(&game).min.x - before) * sign)));
            assert!(tick != 300 || (view(&game).centre().x - game.feet().x) * sign > 40);
        }
        assert_eq!(view(&game).min.x, edge);
    }
}

#[test]
fn the_view_stays_level_through_a_jump() {
    let mut game = field("@");
    let top = view(&game).min.y;
    for _ in 0..60 {
        game.step(&[Right, Jump]);
        assert_eq!(view(&game).min.y, top);
    }
}

#[test]
fn a_thing_is_awake_only_near_the_view() {
    let mut game = field(&format!("@{}S", ".".repeat(50)));
    assert!(game.springs().is_empty());
    game.until(&[Right], |it| it.springs().len() == 1);
    assert!(!view(&game).overlaps(game.springs()[0].2.area()));
    game.until(&[Right], |it| it.springs().is_empty());
    game.until(&[Left], |it| it.springs().len() == 1);
}
