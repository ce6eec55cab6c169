//! Joins the running [`Game`] to its things, its effects, its HUD and its sounds.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{
    HeroLook, Hud, Music, Mute, Paint, PaintSystems, Prompts, Shake, Sound,
    audio::{self, Streak},
    changes::{self, TickChanges},
    effects::{self, Particles, ScreenEffects},
    hud::{self, Gauges, Speech},
    scenery::secrets::{self, Reveals},
    things,
};
use crate::{sim::Game, store::Settings};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterTick;

pub(super) fn plugin(app: &mut App) {
    let advance = (effects::advance, effects::shake, secrets::advance, hud::watch, hud::listen);
    let react =
        (advance.chain().run_if(changes::time_passed), effects::advance_screen_effects, audio::cue);
    let hud = (hud::draw_speech, hud::draw_gauges, hud::draw_boss, hud::draw_banner);
    let draw = (
        things::draw,
        secrets::draw,
        effects::draw,
        effects::draw_screen_effects,
        hud.chain().run_if(hud::is_shown),
    );
    app.add_message::<Sound>()
        .init_resource::<Settings>()
        .init_resource::<Hud>()
        .init_resource::<Prompts>()
        .init_resource::<Music>()
        .init_resource::<Mute>()
        .add_systems(AfterTick, (changes::gather, react.chain()).chain())
        .add_systems(
            Paint,
            draw.chain().in_set(PaintSystems::Draw).run_if(resource_exists::<Game>),
        );
    forget(app.world_mut());
}

/// Answers what the [`Game`] just did. Call it after each tick or event, and once for a new game.
pub fn after_tick(world: &mut World) {
    if world.contains_resource::<Game>() {
        world.run_schedule(AfterTick);
    }
}

/// Takes away an iris, a flash or a sweep, which would hide a level that has stopped behind it.
pub fn uncover(world: &mut World) {
    world.insert_resource(ScreenEffects::default());
}

/// Drops all that is left over from a [`Game`] that has been replaced or rewound.
pub fn forget(world: &mut World) {
    world.insert_resource(TickChanges::default());
    world.insert_resource(HeroLook::default());
    world.insert_resource(Particles::default());
    world.insert_resource(Shake::default());
    uncover(world);
    world.insert_resource(Gauges::default());
    world.insert_resource(Speech::default());
    world.insert_resource(Reveals::default());
    world.insert_resource(Streak::default());
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use bevy::ecs::system::RunSystemOnce;

    use super::*;
    use crate::{
        level::{self, KINDS, Kind, Thing, ThingId, thing},
        rules::{Aim, Angle, Button, Buttons, FALL_CAP, Physics, Pixel},
        sim::{
            GameEvent::{self, *},
            Occurrence, Setup,
            foes::{Foe, boss, frog},
            props::{cannon, crates, crumble},
        },
        view::{Layer, Painter},
    };

    /// A walled room with one thing in it.
    fn game(kind: &Kind) -> Game {
        let air = "#.........#\n".repeat(4);
        let (glyph, legend) = level::row_of([kind]);
        let text = format!("Level(map: r\"\n{air}#.@...{glyph}...#\n###########\", {legend})");
        let level = level::parse("a.ron", &text).into_result().unwrap();
        let mut setup = Setup::of(&level);
        setup.assists.no_damage = true;
        Game::new(Arc::new(level), setup)
    }

    fn app(kind: &Kind) -> App {
        let mut app = App::new();
        app.add_plugins(crate::view::plugin).insert_resource(game(kind));
        app
    }

    /// Responds to one event of the room's thing, and to nothing else.
    fn respond(world: &mut World, event: GameEvent) {
        forget(world);
        let occurrence = Occurrence { event, at: Pixel::new(8, 8), source: Some(ThingId(0)) };
        world.resource_mut::<TickChanges>().events.push(occurrence);
        world.run_system_once(effects::advance).unwrap();
    }

    /// How many sounds an event plays, and whether it throws out particles.
    fn heard_and_seen(world: &mut World, event: GameEvent) -> (usize, bool) {
        respond(world, event);
        world.run_system_once(audio::cue).unwrap();
        let sounds = world.resource_mut::<Messages<Sound>>().drain().count();
        world.insert_resource(TickChanges::default());
        (0..5).for_each(|_| world.run_system_once(effects::advance).unwrap());
        world.insert_resource(Painter::default());
        world.run_system_once(effects::draw).unwrap();
        (sounds, world.resource::<Painter>().contents(Layer::Effects).count() > 0)
    }

    #[test]
    fn every_general_event_is_heard_and_all_but_a_warning_throw_out_particles() {
        let (mut app, angle) = (app(Thing::Beetle(thing::Beetle::default()).kind()), Angle::UP);
        #[rustfmt::skip]
        let events = [
            Appeared, Jumped, Landed(FALL_CAP), Rolled, GrabbedVine, Shot(angle), Parried, Stomped,
            Bowled, Rebounded, Hurt, Died, Won, GotTangerine, GotStar, GotHeart, ReachedCheckpoint,
            Sprang, Launched(angle), PipStopped, BulletStopped, FoeHit, ReturnHit, FoeDefeated,
            GunWarned, GunFired(Aim::Sharp, angle),
        ];
        for event in events {
            assert_eq!(
                heard_and_seen(app.world_mut(), event),
                (1, event != GunWarned),
                "{event:?}"
            );
        }
    }

    /// What the room's thing sends while the hero stands, then runs about, and then wins any fight.
    fn events_in_play(kind: &Kind, seed: u64) -> Vec<GameEvent> {
        let (mut game, mut dice) = (game(kind), fastrand::Rng::with_seed(seed));
        let (mut held, mut events) = (Buttons::NONE, Vec::new());
        for tick in 0..900 {
            if tick > 150 && tick % 15 == 0 {
                let way = if dice.u8(..3) == 0 { Button::Left } else { Button::Right };
                let acts = [Button::Jump, Button::Roll, Button::Shoot].into_iter();
                held = acts.filter(|_| dice.u8(..3) == 0).chain([way]).collect();
            }
            if tick == 700 {
                let world = game.world_mut();
                world.query::<&mut Foe>().iter_mut(world).for_each(|mut foe| foe.health = 0);
            }
            game.tick(held);
            events.extend(game.events().iter().filter_map(|it| it.source.map(|_| it.event)));
        }
        events
    }

    #[test]
    fn each_event_that_a_kind_sends_in_play_is_heard_or_seen() {
        let mut played = Vec::new();
        for kind in KINDS.iter().filter(|kind| !kind.is_ground) {
            let mut app = app(kind);
            let sent = (0..3).flat_map(|seed| events_in_play(kind, seed));
            for event in rustc_hash::FxHashSet::from_iter(sent) {
                let response = heard_and_seen(app.world_mut(), event);
                assert_ne!(response, (0, false), "{}'s view ignores {event:?}", kind.name);
                played.push(event);
            }
        }
        for cue in [frog::HOPPED, cannon::LOADED, crumble::FELL, crates::BROKE, boss::DEFEATED] {
            assert!(played.contains(&cue), "the play is too timid to bring out {cue:?}");
        }
        // Only Rustjaw leaps, and the glyph places another boss.
        assert_eq!(
            heard_and_seen(
                app(Thing::Boss(thing::Boss::default()).kind()).world_mut(),
                boss::LANDED
            ),
            (1, true)
        );
    }

    #[test]
    fn with_flashes_off_nothing_covers_the_picture() {
        let mut app = app(Thing::Boss(thing::Boss::default()).kind());
        let world = app.world_mut();
        let events = [Appeared, Parried, ReturnHit, Hurt, Died, boss::DEFEATED].map(Some);
        for event in events.into_iter().chain([None]) {
            for flashes in [true, false] {
                forget(world);
                match event {
                    Some(event) => respond(world, event),
                    None => world.resource_mut::<TickChanges>().flipped = Some(Physics::Ice),
                }
                world.resource_mut::<Settings>().flashes = flashes;
                world.run_system_once(effects::advance_screen_effects).unwrap();
                world.insert_resource(Painter::default());
                world.run_system_once(effects::draw_screen_effects).unwrap();
                let painter = world.resource::<Painter>();
                let covered =
                    Layer::ALL.into_iter().any(|layer| painter.contents(layer).count() > 0);
                assert_eq!(covered, flashes, "{event:?}");
            }
        }
    }
}
