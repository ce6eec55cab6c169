//! Rules that hold on any map, under any buttons.
//!
//! `ARCTANGUTAN_SOAK=100` runs a hundred times as many seeds.

mod oracle;
mod random;

use std::{env, ops::Range, sync::Arc};

use arctangutan::{
    level::{Catalogue, Cell, Level, Tile},
    rules::{Buttons, Physics, Pixel, Point},
    sim::{
        Assists, Body, Game, GameCamera, GameEvent, Ground, ReplayEvent, Setup, Snapshot, SpawnId,
        Terrain,
        foes::Foe,
        hero::State,
        props::cart::BOARDED,
        shots::{Serial, bullet::Bullet, pip::Pip},
    },
};
use bevy::ecs::prelude::*;
use fastrand::Rng;
use oracle::Rock;

const RUN: usize = 1000;

fn seeds(count: u64) -> Range<u64> {
    let scale = env::var("ARCTANGUTAN_SOAK").map_or(1, |it| it.parse().expect("a whole number"));
    0..count * scale
}

/// The seed picks the physics and the assists, so that every mix comes up.
fn game(level: &Arc<Level>, seed: u64) -> Game {
    let physics = Physics::ALL[(seed % 2) as usize];
    let assists = Assists {
        no_damage: !seed.is_multiple_of(3),
        forgiveness: !seed.is_multiple_of(5),
        always_run: false,
    };
    Game::new(level.clone(), Setup { physics, assists, ..Setup::of(level) })
}

/// The first rule, if any, that the tick from `before` to `now` broke.
fn broken_rule(game: &Game, before: &Snapshot, now: &Snapshot) -> Option<&'static str> {
    let rock = Rock { level: game.level(), gone: &now.get::<Terrain>().gone };
    // Only a foe that the terrain holds up is ever grounded.
    let foes = game.all::<(&Foe, &Body)>().into_iter().map(|(_, &body)| body);
    let mut walkers = foes.filter(Body::is_grounded);
    if rock.holds(now.hero().1) {
        return Some("the hero is never inside rock");
    } else if walkers.any(|body| rock.holds(&body)) {
        return Some("a walking foe is never inside rock");
    } else if game.just(GameEvent::Appeared) {
        return None;
    }

    let bullets =
        now.entities::<Serial, (Bullet,)>().iter().map(|(_, (it,))| (it.at, it.age.0, it.velocity));
    let mut flights = bullets
        .filter(|it| it.1 > 0)
        .map(|(at, _, velocity)| (Point { x: at.x - velocity.x, y: at.y - velocity.y }, at));
    let mut pips = now.entities::<Serial, (Pip,)>().iter().filter_map(|(serial, (pip,))| {
        Some((
            before.entities::<Serial, (Pip,)>().iter().find(|it| it.0 == *serial)?.1.0.at,
            pip.at,
        ))
    });
    let Pixel { x, y } = now.get::<GameCamera>().view().min - before.get::<GameCamera>().view().min;
    if flights.any(|(from, to)| rock.bars(from, to)) {
        Some("no bullet passes through a wall")
    } else if pips.any(|(from, to)| rock.bars(from, to)) {
        Some("no pip passes through a wall")
    } else if x.abs().max(y.abs()) > 8 {
        Some("the camera moves at most 8 pixels a tick")
    } else if left_a_ramp(game, &rock, before, now) {
        Some("a hero who doesn't jump stays on a ramp")
    } else {
        None
    }
}

/// Whether a hero who was on the ground now hangs, for no reason, over a slope that they could
/// have followed.
fn left_a_ramp(game: &Game, rock: &Rock, before: &Snapshot, now: &Snapshot) -> bool {
    let ((_, was), (hero, body)) = (before.hero(), now.hero());
    let thrown = game.events().iter().any(|it| {
        use GameEvent::*;
        matches!(it.event, Jumped | Sprang | Stomped | GrabbedVine | BOARDED)
    });
    let on_foot = matches!(hero.state, State::Free | State::Rolling(_))
        && matches!(before.hero().0.state, State::Free | State::Rolling(_));
    let (x, dx) = (body.at.x.0, (body.at.x - was.at.x).0);
    // The slope is unbroken if rock lies within a 45° cone under every point of the way.
    let unbroken = (0..=8).map(|part| dx * part / 8).all(|along| {
        let (x, y) = (was.at.x.0 + along, was.at.y.0);
        (y..=y + along.abs() + 1).step_by(64).chain([y + along.abs() + 1]).any(|y| rock.at(x, y))
    });
    let is_ramp = |x, y| {
        let cell = Cell::of(Pixel::new(x >> 8, y >> 8));
        matches!(game.level().grid.tile(cell), Tile::Ramp(_))
    };
    matches!(was.ground, Some(Ground::Rock | Ground::Ramp(_)))
        && (is_ramp(was.at.x.0, was.at.y.0) || is_ramp(x, was.at.y.0))
        && (on_foot && !thrown && !body.is_grounded() && unbroken)
}

/// Plays `ticks` of random buttons, and checks every rule after each.
fn soak(mut game: Game, seed: u64, ticks: usize, about: &str) {
    let mut before = game.snapshot();
    for (tick, held) in random::buttons(Rng::with_seed(seed)).take(ticks).enumerate() {
        game.tick(held);
        let now = game.snapshot();
        if let Some(rule) = broken_rule(&game, &before, &now) {
            let (was, is) = (before.hero(), now.hero());
            panic!("{rule}, but not on tick {tick} of seed {seed}\n{about}\n{was:?}\n{is:?}");
        }
        before = now;
    }
}

#[test]
fn the_rules_of_collision_hold_on_random_maps() {
    for seed in seeds(100) {
        let (level, text) = random::level(&mut Rng::with_seed(seed));
        soak(game(&level, seed), seed, RUN, &text);
    }
}

#[test]
fn the_rules_of_collision_hold_on_the_shipped_levels() {
    let catalogue = Catalogue::new(None, None);
    let levels = catalogue.entries().iter().map(|it| Arc::new(it.load().into_result().unwrap()));
    let levels: Vec<_> = levels.collect();
    for seed in seeds(32) {
        // Each level has two seeds in a row, one for each physics.
        let level = &levels[seed as usize / 2 % levels.len()];
        soak(game(level, seed), seed, 2 * RUN, &level.name);
    }
}

fn states(game: &mut Game, inputs: &[Buttons]) -> Vec<Snapshot> {
    let state = |&held| {
        game.tick(held);
        game.snapshot()
    };
    inputs.iter().map(state).collect()
}

#[test]
fn the_same_inputs_give_the_same_states() {
    for seed in seeds(10) {
        let (level, text) = random::level(&mut Rng::with_seed(seed));
        let inputs: Vec<_> = random::buttons(Rng::with_seed(seed)).take(RUN).collect();
        let run = || states(&mut game(&level, seed), &inputs);
        assert!(run() == run(), "seed {seed}\n{text}");
    }
}

/// The entities are shuffled, so this also shows that no result depends on
/// the order of a query.
#[test]
fn a_restored_snapshot_runs_on_as_it_did_the_first_time() {
    for seed in seeds(20) {
        let (level, text) = random::level(&mut Rng::with_seed(seed));
        let (mut own, mut other) = (game(&level, seed), game(&level, seed + 1));
        let inputs: Vec<_> = random::buttons(Rng::with_seed(seed)).take(RUN).collect();
        for (part, inputs) in inputs.chunks(100).enumerate() {
            let start = own.snapshot();
            let first = states(&mut own, inputs);
            own.restore(&start);
            assert!(states(&mut own, inputs) == first, "part {part} of seed {seed}\n{text}");

            other.apply(ReplayEvent::Retry);
            other.restore(&start);
            shuffle(&mut other, seed);
            assert!(states(&mut other, inputs) == first, "part {part} of seed {seed}\n{text}");
        }
    }
}

/// Puts the entities in another order, by replacing each with a copy.
fn shuffle(game: &mut Game, seed: u64) {
    let world = game.world_mut();
    let mut query = world.query_filtered::<Entity, Or<(With<SpawnId>, With<Serial>)>>();
    let mut entities: Vec<_> = query.iter(world).collect();
    Rng::with_seed(seed).shuffle(&mut entities);
    for entity in entities {
        world.entity_mut(entity).clone_and_spawn();
        world.despawn(entity);
    }
}
