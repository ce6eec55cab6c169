//! Joins the running [`Game`] to its looks, its effects, its HUD and its sounds.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{
    HeroLook, Hud, Music, Mute, Paint, PaintSystems, Prompts, Shake, Sound,
    audio::{self, Streak},
    changes::{self, TickChanges},
    effects::{self, Particles, ScreenEffects},
    hud::{self, Gauges, Speech},
    things,
};
use crate::{sim::Game, store::Settings};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterTick;

pub(super) fn plugin(app: &mut App) {
    let advance = (effects::advance, effects::shake, hud::watch, hud::listen);
    let react =
        (advance.chain().run_if(changes::time_passed), effects::advance_screen_effects, audio::cue);
    let hud = (hud::draw_speech, hud::draw_gauges, hud::draw_boss, hud::draw_banner);
    let draw = (
        things::draw,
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

/// Drops all that is left over from a [`Game`] that has been replaced or rewound.
pub fn forget(world: &mut World) {
    world.insert_resource(TickChanges::default());
    world.insert_resource(HeroLook::default());
    world.insert_resource(Particles::default());
    world.insert_resource(Shake::default());
    world.insert_resource(ScreenEffects::default());
    world.insert_resource(Gauges::default());
    world.insert_resource(Speech::default());
    world.insert_resource(Streak::default());
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use bevy::ecs::system::RunSystemOnce;

    use super::*;
    use crate::{
        level::{self, ThingId},
        rules::{Aim, Angle, FALL_CAP, Physics, Pixel},
        sim::{
            GameEvent::*,
            Occurrence, Setup,
            foes::{boss, frog, guard},
            props::{cannon, crates, crumble},
        },
        view::{Layer, Painter},
    };

    fn app() -> App {
        let level = level::parse("a.ron", "Level(map: r\"\n@.B\n###\")").into_result().unwrap();
        let (setup, mut app) = (Setup::of(&level), App::new());
        app.add_plugins(crate::view::plugin).insert_resource(Game::new(Arc::new(level), setup));
        app
    }

    #[test]
    fn every_happening_is_heard_and_all_but_a_warning_throw_out_particles() {
        let (mut app, id, angle) = (app(), ThingId(0), Angle::UP);
        let world = app.world_mut();
        #[rustfmt::skip]
        let events = [
            Appeared, Jumped, Landed(FALL_CAP), Rolled, GrabbedVine, Shot(angle), Parried, Stomped,
            Bowled, Rebounded, Hurt, Died, Won, GotTangerine, GotStar, GotHeart,
            ReachedCheckpoint, Sprang, cannon::LOADED, Launched(angle), crumble::CRACKED,
            crumble::FELL, crates::BROKE, PipStopped, BulletStopped, FoeHit, ReturnHit, FoeDefeated,
            frog::HOPPED, guard::ALERTED, GunWarned, GunFired(Aim::Sharp, angle), boss::ROARED,
            boss::LANDED, boss::BLASTED, boss::DEFEATED,
        ];
        for event in events {
            forget(world);
            world.resource_mut::<TickChanges>().events =
                vec![Occurrence { event, at: Pixel::new(8, 8), source: Some(id) }];
            world.run_system_once(audio::cue).unwrap();
            assert_eq!(world.resource_mut::<Messages<Sound>>().drain().count(), 1, "{event:?}");

            world.run_system_once(effects::advance).unwrap();
            world.insert_resource(TickChanges::default());
            (0..5).for_each(|_| world.run_system_once(effects::advance).unwrap());
            crate::view::paint(world);
            let shown = world.resource::<Painter>().contents(Layer::Effects).count() > 0;
            assert_eq!(shown, event != GunWarned, "{event:?}");
        }
    }

    #[test]
    fn with_flashes_off_nothing_veils_the_picture() {
        let mut app = app();
        let world = app.world_mut();
        let changes = [Appeared, Parried, ReturnHit, Hurt, Died, boss::DEFEATED].map(Some);
        for event in changes.into_iter().chain([None]) {
            for flashes in [true, false] {
                forget(world);
                world.resource_mut::<Settings>().flashes = flashes;
                let mut changes = world.resource_mut::<TickChanges>();
                changes.events.extend(event.map(|event| Occurrence {
                    event,
                    at: default(),
                    source: None,
                }));
                changes.flipped = event.is_none().then_some(Physics::Ice);
                world.run_system_once(effects::advance_screen_effects).unwrap();
                world.insert_resource(Painter::default());
                world.run_system_once(effects::draw_screen_effects).unwrap();
                let painter = world.resource::<Painter>();
                let veiled =
                    Layer::ALL.into_iter().any(|layer| painter.contents(layer).count() > 0);
                assert_eq!(veiled, flashes, "{event:?}");
            }
        }
    }
}
