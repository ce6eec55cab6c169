//! Walls, ceilings, ramps and ledges.

use arctangutan::{
    rules::{
        Button::{self, *},
        Coord, Physics, Speed,
    },
    sim::{Body, GameEvent, Ground},
};

use crate::support::{Play, play};

#[test]
fn a_wall_or_the_edge_of_the_map_stops_the_box_and_zeroes_its_speed() {
    let mut game = play("\n..@..#\n######");
    for (button, x) in [(Right, 80 - 7), (Left, 7)] {
        game.hold(60, &[button, Run]);
        assert_eq!((game.body().at.x, game.body().velocity.x), (Coord::at(x), Speed::ZERO));
    }
}

#[test]
fn a_ceiling_zeroes_the_rise_and_leaves_the_run() {
    let mut game = play(
        "
        ######
        ......
        ......
        .@....
        ######",
    );
    let bump = game.hold(4, &[Right, Jump])[3];
    assert_eq!((bump.at.y, bump.velocity.y), (Coord::at(16 + 28), Speed::ZERO));
    assert_eq!(bump.velocity.x, Speed(211));
    assert_eq!(game.step(&[]).velocity.y, Speed(0x0070));
}

#[test]
fn a_toe_is_enough_to_stand_on() {
    for (x, stands) in [(Coord::at(16 + 7) - Speed(1), true), (Coord::at(16 + 7), false)] {
        let mut game = play("\n@..\n#..\n###");
        game.rig(|body| body.at.x = x);
        assert_eq!(game.step(&[]).is_grounded(), stands);
    }
}

#[test]
fn the_seams_of_a_floor_change_nothing() {
    let seams = play("\n@.....................\n#=#=#==##X#X=X#=######").hold(100, &[Right, Run]);
    let smooth = play("\n@.....................\n######################").hold(100, &[Right, Run]);
    let motion = |body: &Body| (body.at, body.velocity);
    assert!(seams.iter().map(motion).eq(smooth.iter().map(motion)));
}

#[test]
fn sliding_down_the_seams_of_a_wall_is_a_free_fall() {
    let shaft = format!("\n#@#\n{}###", "#.#\nX.X\n".repeat(6));
    let heights = |buttons| play(&shaft).hold(40, buttons).iter().map(|it| it.at.y).collect();
    let free: Vec<_> = heights(&[]);
    assert_eq!(heights(&[Left, Run]), free);
    assert_eq!(heights(&[Right, Run]), free);
}

#[test]
fn the_fastest_fall_stops_on_a_thin_floor() {
    for (floor, fraction) in ["#", "=", "X"].into_iter().flat_map(|it| (0..8).map(move |n| (it, n)))
    {
        let mut game = play(&format!("\n@\n{}{floor}\n.\n.", ".\n".repeat(9)));
        game.rig(|body| body.at.y = body.at.y + Speed(fraction * 257));
        game.until_it(&[], GameEvent::Landed(Speed(0x0800)));
        assert_eq!(game.body().at.y, Coord::at(160));
    }
}

/// Hills of one gradient, with a sharp crest, a sharp valley and flat ones.
fn hills(run: usize) -> String {
    let map = "
        ...ud.......u#d...
        @.u##du#d..u###d..
        ##################";
    let stretch = |glyph| match glyph {
        'u' => "/".repeat(run),
        'd' => "\\".repeat(run),
        '.' | '#' => glyph.to_string().repeat(run),
        '@' => format!("@{}", ".".repeat(run - 1)),
        _ => glyph.to_string(),
    };
    map.chars().map(stretch).collect()
}

#[test]
fn a_hero_stays_grounded_over_every_gradient_both_ways_at_any_speed() {
    for (run, physics) in (1..=4).flat_map(|run| Physics::ALL.map(|physics| (run, physics))) {
        for (pace, rolls) in [(Down, false), (Run, false), (Down, true), (Run, true)] {
            let mut game = play(&hills(run)).under(physics);
            for (way, end) in [(Right, game.level().grid.area().max.x - 7), (Left, 7)] {
                let mut highest = i32::MAX;
                for tick in 0..2000 {
                    let roll = if rolls && tick % 2 == 0 { Roll } else { way };
                    let body = game.step(&[way, pace, roll]);
                    assert!(body.is_grounded(), "1 in {run}, {physics}: {body:?}");
                    highest = highest.min(body.feet().y);
                }
                assert_eq!((game.feet().x, highest), (end, 0), "1 in {run}, {physics}");
            }
        }
    }
}

#[test]
fn a_ramp_leaves_the_speed_alone_and_is_read_under_the_centre_of_the_feet() {
    let flat = play("\n@........\n#########").hold(45, &[Right]);
    let climb = play("\n@.////###\n#########").hold(45, &[Right]);
    for (flat, climb) in flat.iter().zip(climb) {
        assert_eq!((climb.at.x, climb.velocity), (flat.at.x, flat.velocity));
        assert_eq!(climb.at.y.0, 16 * 256 - (climb.at.x.0 - 32 * 256).max(0) / 4);
    }
}

#[test]
fn only_ice_drags_a_hero_down_a_ramp_and_by_a_pixel_over_its_run() {
    for run in 1..=4 {
        for (glyph, downhill) in [("/", -1), ("\\", 1)] {
            let map = format!("\n.@\n.{}..\n{}", glyph.repeat(run), "#".repeat(run + 3));
            for (physics, drag) in
                [(Physics::Normal, 0), (Physics::Ice, downhill * 0x100 / run as i32)]
            {
                let mut game = play(&map).under(physics);
                game.until_grounded(&[]);
                assert_eq!(game.step(&[]).velocity.x.0, drag >> 6);
                assert_eq!(game.hero().pull.unwrap().drag.0, drag);
            }
        }
    }
}

#[test]
fn a_ramp_that_ends_at_a_wall_a_low_ceiling_or_the_edge_stops_the_hero() {
    // Each has the place where the hero comes to rest.
    for (map, x, y) in [
        ("\n....#\n@../#\n#####", 64 - 7, 32 - 9),
        ("\n.....\n@..//\n#####", 80 - 7, 32 - 13),
        ("\n#########\n.........\n@.////###\n#########", 32 + 16, 48 - 4),
    ] {
        for physics in Physics::ALL {
            let mut game = play(map).under(physics);
            assert!(game.hold(200, &[Right, Run]).iter().all(Body::is_grounded));
            assert_eq!((game.feet().x, game.feet().y), (x, y), "{map}");
            game.hold(200, &[Left]);
            assert_eq!(game.feet().x, 7, "wedged in {map}");
        }
    }
}

#[test]
fn the_back_and_the_underside_of_a_ramp_are_rock() {
    let mut game = play("\n@..\\.\n#####");
    game.hold(60, &[Right]);
    assert_eq!(game.feet().x, 48 - 7);

    let mut game = play("\n///\n...\n...\n.@.\n###");
    assert_eq!(game.hold(30, &[Jump]).iter().map(|it| it.area().min.y).min(), Some(16));
}

#[test]
fn a_fall_onto_the_tip_of_a_ramp_above_another_never_enters_it() {
    let mut game = play("\n.@..\n.../\n.\\\\\\\n####");
    game.rig(|body| (body.at.x, body.at.y) = (Coord::at(45), Coord::at(30)));
    game.until_grounded(&[]);
    // The box reaches 4 pixels over the upper ramp, where that is 4 pixels thick.
    assert!(game.body().at.y <= Coord::at(32 - 4 + 8));
}

const SHELF: &str = "
    ===#
    ....
    .@..
    ####";

fn on_the_shelf() -> Play {
    let mut game = play(SHELF);
    game.step(&[Jump]);
    game.until_grounded(&[Jump]);
    game.step(&[]);
    game
}

#[test]
fn a_ledge_is_jumped_through_from_below_and_stood_on() {
    let body = on_the_shelf().body();
    assert_eq!((body.at.y, body.ground), (Coord::at(0), Some(Ground::Ledge)));
}

#[test]
fn down_and_jump_drops_through_a_ledge_unless_shooting_or_on_rock() {
    let lands_at = |x, buttons: &[Button]| {
        let mut game = on_the_shelf();
        game.rig(|body| body.at.x = Coord::at(x));
        game.step(&[]);
        game.step(buttons);
        game.until_grounded(&[]);
        (game.feet().y, game.count(GameEvent::Jumped))
    };
    assert_eq!(lands_at(24, &[Down, Jump]), (48, 1));
    assert_eq!(lands_at(24, &[Down, Jump, Shoot]), (0, 2));
    assert_eq!(lands_at(42, &[Down, Jump]), (0, 2));
}
