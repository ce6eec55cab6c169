//! Guards that no kind of thing can slip past, since their level is made from the table of kinds.

use std::{collections::BTreeSet, sync::Arc};

use bevy::ecs::resource::IsResource;

use super::{
    Game, Setup,
    kind::{KindSystems, Roster},
    prelude::*,
    snapshot::Savers,
};
use crate::{
    level::{self, KINDS, Level},
    rules::Buttons,
};

/// Each kind of thing on a floor of its own, and again all in one crowd.
fn zoos() -> impl Iterator<Item = Arc<Level>> {
    let all = KINDS.iter().filter(|kind| kind.name != "Goal");
    let rows = all.clone().map(|kind| level::row_of([kind])).chain([level::row_of(all)]);
    rows.map(|(row, legend)| {
        let (sky, floor) = (".\n".repeat(12), "#".repeat(80));
        let text = format!("Level(map: r\"\n{sky}...........@...{row}\n{floor}\n\", {legend})");
        Arc::new(level::parse("zoo.ron", &text).into_result().unwrap())
    })
}

fn play(level: &Arc<Level>, adjust: fn(&mut App)) -> Game {
    let mut game = Game::with(level.clone(), Setup::of(level), adjust);
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let held = Buttons(rng.u16(..256));
        (0..10).for_each(|_| game.tick(held));
    }
    game
}

/// How many sets of components the game has had that a snapshot would lose or mix up.
fn unsaved(mut game: Game) -> usize {
    let savers = std::mem::take(&mut game.savers);
    let world = game.world_mut();
    let saved: Vec<BTreeSet<_>> =
        savers.layouts(world).into_iter().map(Vec::from_iter).map(BTreeSet::from_iter).collect();
    // These are the same on every tick, or are wiped by it.
    let exempt = world.register_bundle::<(IsResource, Roster, Savers, Schedules, GameEvents)>();
    let mut exempt: BTreeSet<_> = exempt.explicit_components().iter().copied().collect();
    exempt.extend(App::empty().world().archetypes().iter().flat_map(|it| it.components()));
    let is_unsaved = |components: &BTreeSet<_>| {
        let matching: Vec<_> = saved.iter().filter(|layout| layout.is_subset(components)).collect();
        !components.is_empty() && matching != [components]
    };
    let archetypes = world.archetypes().iter().map(|it| it.components().iter().copied());
    archetypes.map(|all| all.filter(|id| !exempt.contains(id)).collect()).filter(is_unsaved).count()
}

#[derive(Component)]
struct Stray;

#[test]
fn every_component_and_resource_is_kept_in_snapshots() {
    for level in zoos() {
        assert_eq!(unsaved(play(&level, |_| {})), 0, "{:?}", level.things);
    }
    let mut game = play(&zoos().last().unwrap(), |_| {});
    game.world_mut().spawn(Stray);
    assert_eq!(unsaved(game), 1);
}

#[test]
fn the_order_of_the_foes_systems_makes_no_difference() {
    let level = zoos().last().unwrap();
    let reverse = |app: &mut App| app.world_mut().non_send_mut::<KindSystems>().0.reverse();
    assert_eq!(play(&level, |_| {}).snapshot(), play(&level, reverse).snapshot());
}

#[test]
#[should_panic(expected = "conflicting data access")]
fn two_unordered_systems_that_move_the_hero_are_an_error() {
    let meddle = |app: &mut App| {
        app.add_systems(Tick, (|_: Query<&mut Body>| {}).in_set(TickSystems::Movement));
    };
    play(&zoos().last().unwrap(), meddle);
}
