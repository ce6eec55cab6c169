//! Patches of ice and grit, and false walls.

use arctangutan::{
    level::{Cell, Level},
    rules::{Button::*, Physics, Speed},
};

use crate::support::{Play, level, play_with};

const LEGEND: &str = "'i': Ice, 'g': Grit, 'w': FalseWall";

fn on(floor: &str, physics: Physics) -> Play {
    play_with(&format!("\n.\n.@\n{}\n", floor.repeat(80)), LEGEND).under(physics)
}

#[test]
fn a_patch_moves_the_hero_exactly_as_its_physics_does_under_either() {
    let path = |mut play: Play| {
        let moves: [&[_]; 6] =
            [&[Right, Run], &[Right, Jump], &[Left], &[], &[Left, Roll], &[Right, Aim]];
        let bodies = moves.into_iter().flat_map(|held| play.hold(50, held));
        bodies.map(|body| body.at).collect::<Vec<_>>()
    };
    for physics in Physics::ALL {
        assert_eq!(path(on("i", physics)), path(on("#", Physics::Ice)));
        assert_eq!(path(on("g", physics)), path(on("#", Physics::Normal)));
    }
    assert_ne!(path(on("i", Physics::Normal)), path(on("g", Physics::Normal)));
}

#[test]
fn a_jump_keeps_the_grip_of_the_ground_that_it_left_until_it_lands() {
    let mut play = play_with("\n.\n.@\nii##########\n", LEGEND);
    play.step(&[Right, Run, Jump]);
    play.until(&[Right, Run, Jump], |play| {
        assert_eq!(play.hero().pull.unwrap().grip, Physics::Ice);
        play.body().is_grounded()
    });
    play.step(&[]);
    assert_eq!(play.hero().pull.unwrap().grip, Physics::Normal);
}

#[test]
fn a_ramp_has_the_grip_of_the_rock_under_it() {
    for (under, physics, slides) in [("i", Physics::Normal, true), ("g", Physics::Ice, false)] {
        let mut play =
            play_with(&format!("\n.\n.@\n#\\....\n#{under}####\n"), LEGEND).under(physics);
        play.until_grounded(&[]);
        assert_eq!(play.hold(5, &[])[4].velocity.x > Speed::ZERO, slides);
    }
}

#[test]
fn walking_foes_take_a_patchs_grip() {
    let walk = |floor: &str, physics| {
        let mut play =
            play_with(&format!("\n.\n@.........B\n{}\n", floor.repeat(12)), LEGEND).under(physics);
        // It has yet to touch the ground on its first tick.
        play.hold(20, &[]);
        play.beetles()[0].2.velocity.x.abs()
    };
    assert!(walk("i", Physics::Normal) < walk("#", Physics::Normal) * 2 / 3);
    assert!(walk("g", Physics::Ice) > walk("#", Physics::Ice) * 2);
}

#[test]
fn each_ground_has_its_own_fingerprint_and_is_no_thing() {
    let levels = ["#", ".", "i", "g", "w"].map(|it| level(&format!("@{it}"), LEGEND));
    let prints: std::collections::BTreeSet<_> = levels.iter().map(|it| it.fingerprint()).collect();
    assert_eq!(prints.len(), levels.len());
    assert!(levels.iter().all(|it| it.things.iter().len() == 0));
}

fn hidden(level: &Level, y: i32) -> String {
    let glyph = |x| if level.secret_at(Cell::new(x, y)).is_some() { 'x' } else { '.' };
    (0..level.grid.width()).map(glyph).collect()
}

#[test]
fn a_false_wall_hides_the_room_that_only_it_leads_to() {
    let room = level("\n...#########\n...w...w.#..\n.@.w.*.w.#..\n############\n", LEGEND);
    assert_eq!(hidden(&room, 2), "...xxxxxx...");
    assert_eq!(room.secret_at(Cell::new(3, 1)), room.secret_at(Cell::new(8, 2)));

    let skylit = level("\n...##.##\n...w...#\n.@.w.*.#\n########\n", LEGEND);
    assert_eq!(hidden(&skylit, 2), "...x....");
    let cell = level("\n#######\n#..w..#\n#@.w..#\n#######\n", LEGEND);
    assert_eq!(hidden(&cell, 2), "...xxx.", "the start's room is never hidden");
    let (rock, hall) = ("#".repeat(204), ".".repeat(200));
    let cave = level(&format!("\n{rock}\n...w{hall}\n.@.w{hall}\n{rock}\n"), LEGEND);
    assert_eq!(hidden(&cave, 2).matches('x').count(), 1, "nor is the rest of a level");
}

#[test]
fn a_gun_in_a_secret_room_holds_its_fire_until_the_hero_comes_in() {
    let map = "
        .....#######
        .....w.....#
        @....w....t#
        ############";
    let mut game = crate::support::play_with(map, "'w': FalseWall, 't': Turret");
    game.hold(200, &[]);
    assert_eq!(game.count(arctangutan::sim::GameEvent::GunWarned), 0);
    game.until_it(&[arctangutan::rules::Button::Right], arctangutan::sim::GameEvent::GunWarned);
}
