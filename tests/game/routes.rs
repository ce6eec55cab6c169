//! The campaign is fair: the routes under routes/ prove it, and no level falls to blind luck.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use arctangutan::{
    level::{Catalogue, Level, Thing, catalogue::Group},
    replay::{Playback, Replay},
    rules::{Button, Buttons, Physics, Ticks},
    shell::trials::Par,
    sim::{
        Game, Setup, Tally,
        hero::State,
        shots::{Serial, bullet::Bullet},
    },
    solver::{Pace, RouteSpec, check_human_pace},
    store::Edition,
};

const REMEDY: &str =
    "`cargo run -- solve levels --routes routes --seconds 100 --players 6` makes the routes again";

/// The eighteen levels, and the boss rush.
fn campaign() -> Vec<(String, Arc<Level>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let catalogue = Catalogue::new(Some(&root.join("levels")), None);
    let entries = catalogue
        .entries()
        .iter()
        .filter(|it| matches!(it.group, Group::Campaign { .. } | Group::BossRush));
    let levels: Vec<_> =
        entries.map(|it| (it.id.clone(), Arc::new(it.load().into_result().unwrap()))).collect();
    assert_eq!(levels.len(), 19);
    levels
}

/// What is wrong with the committed route for a spec.
fn check(id: &str, level: &Arc<Level>, route_spec: RouteSpec) -> Result<(), String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("routes").join(route_spec.file(id));
    let route = Replay::load(&path).map_err(|_| "it is missing or unreadable")?;
    if let Some(mismatch) = route.mismatch(level) {
        return Err(mismatch.to_string());
    }
    let game = route.run(level);
    let tally = game.get::<Tally>();
    let stars = level.things.all(Thing::Star).count();
    if route.fingerprint.is_none() || route.setup(level) != route_spec.options(level).setup {
        Err("it doesn't begin as it should".into())
    } else if !game.is_won() || tally.deaths > 0 {
        Err("it doesn't win in one life".into())
    } else if route_spec.stars && tally.stars as usize != stars {
        Err(format!("it has {} of {stars} stars", tally.stars))
    } else if route_spec.pace == Pace::Human {
        check_human_pace(level, &route).map_err(|lapse| lapse.to_string())
    } else {
        Ok(())
    }
}

fn assert_proven(is_wanted: fn(&RouteSpec) -> bool) {
    let mut faults = Vec::new();
    for (id, level) in campaign() {
        for route_spec in RouteSpec::proofs(&level).filter(is_wanted) {
            faults.extend(
                check(&id, &level, route_spec).err().map(|it| format!("{id} ({route_spec}): {it}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}\n{REMEDY}", faults.join("\n"));
}

#[test]
fn every_level_is_won_at_a_human_pace_under_both_physics() {
    assert_proven(|route_spec| *route_spec == RouteSpec::main(route_spec.physics));
}

#[test]
fn every_level_is_won_from_each_checkpoint() {
    assert_proven(|route_spec| route_spec.checkpoint.is_some());
}

#[test]
fn every_level_is_won_with_all_its_stars() {
    assert_proven(|route_spec| route_spec.stars);
}

#[test]
fn every_level_has_medal_times_from_this_edition() {
    let routes = Path::new(env!("CARGO_MANIFEST_DIR")).join("routes");
    for (id, level) in campaign() {
        for physics in Physics::ALL {
            let text = std::fs::read_to_string(routes.join(Par::file(&id, physics)));
            let made_for = Par::parse(&text.unwrap_or_default()).map(|it| (it.edition, it.physics));
            assert_eq!(made_for, Some((Edition::of(&level), physics)), "{id}: {REMEDY}");
        }
    }
}

/// Each world's first three levels, with the world's index and the route under the level's own physics.
fn ordinary_routes() -> impl Iterator<Item = (usize, Arc<Level>, Replay)> {
    let ordinary = campaign().into_iter().take(18).enumerate().filter(|(index, _)| index % 6 < 3);
    ordinary.map(|(index, (id, level))| {
        let routes = Path::new(env!("CARGO_MANIFEST_DIR")).join("routes");
        let route = Replay::load(&routes.join(RouteSpec::main(level.physics).file(&id))).unwrap();
        (index / 6, level, route)
    })
}

#[test]
fn each_world_fires_more_bullets_and_the_roll_is_not_the_way_to_get_about() {
    let mut bullets = [0; 3];
    for (world, level, route) in ordinary_routes() {
        let (mut game, mut playback) =
            (Game::new(level.clone(), route.setup(&level)), Playback::new(route));
        let (mut fired, mut grounded, mut rolling) = (BTreeSet::new(), 0, 0);
        while playback.tick(&mut game) {
            fired.extend(game.all::<(&Serial, &Bullet)>().into_iter().map(|it| *it.0));
            let (hero, body) = game.hero();
            grounded += u32::from(body.is_grounded());
            rolling += u32::from(body.is_grounded() && matches!(hero.state, State::Rolling(_)));
        }
        assert!(rolling * 100 <= grounded * 35, "{}: {rolling} of {grounded}", level.name);
        bullets[world] += fired.len();
    }
    assert!(bullets[0] >= 80 && bullets[1] >= 150 && bullets[2] >= 250, "{bullets:?}");
}

#[test]
fn seven_of_the_nine_ordinary_routes_need_the_gun() {
    let needs_it = ordinary_routes().map(|(_, level, mut route)| {
        route.inputs.iter_mut().for_each(|(_, held)| *held = held.without(Button::Shoot));
        !route.run(&level).is_won()
    });
    assert!(needs_it.filter(|&needs| needs).count() >= 7);
}

/// Whether two minutes of Right and random other buttons win, deaths and checkpoints included.
fn falls_to_mashing(level: &Arc<Level>, physics: Physics, seed: u64) -> bool {
    let mut game = Game::new(level.clone(), Setup { physics, ..Setup::of(level) });
    let (mut random, mut held) = (fastrand::Rng::with_seed(seed), Buttons::NONE);
    let mashed = [Button::Jump, Button::Run, Button::Roll, Button::Shoot];
    (0..120 * Ticks::SECOND.0).any(|_| {
        if random.u8(..10) == 0 {
            held = mashed.into_iter().filter(|_| random.bool()).collect();
        }
        game.tick(held.with(Button::Right));
        game.is_won()
    })
}

#[test]
fn holding_right_and_mashing_wins_no_level_after_the_first() {
    let mut wins = Vec::new();
    for (id, level) in campaign().into_iter().skip(1) {
        for physics in Physics::ALL {
            let seed = (0..8).find(|&seed| falls_to_mashing(&level, physics, seed));
            wins.extend(seed.map(|seed| format!("{id} under {physics}, with seed {seed}")));
        }
    }
    assert!(wins.is_empty(), "{wins:#?}");
}

#[test]
fn mashing_does_win_a_level_that_asks_for_nothing() {
    let text = "Level(map: r\"\n@.....#......G\n##############\n\")";
    let level = arctangutan::level::parse("easy.ron", text).into_result().unwrap();
    assert!(falls_to_mashing(&Arc::new(level), Physics::Normal, 0));
}
