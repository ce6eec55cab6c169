//! Turns steps into ticks: who holds the buttons, and what stops the game.

use bevy::prelude::*;

use super::{Finished, Pace, Purpose, Session, Ticked, UnrankedReason, restart};
use crate::{
    rules::{Buttons, Ticks},
    shell::{
        Notices, Screen, Step, StepSystems,
        input::{Controls, Intent, Interrupted},
    },
    sim::{Game, GameEvent, ReplayEvent, Rules, Tally},
    store::Settings,
    view,
};

/// From a win to its results.
const CELEBRATION: Ticks = Ticks(130);

pub(super) fn plugin(app: &mut App) {
    let playing = in_state(Screen::Play).and_then(resource_exists::<Session>);
    app.add_systems(
        Step,
        (
            (follow_assists, obey, run, pause_if_interrupted).chain().run_if(playing),
            run.run_if(|session: Option<Res<Session>>| {
                session.is_some_and(|it| it.launch.purpose == Purpose::Attract)
            }),
        )
            .chain()
            .in_set(StepSystems::Logic),
    );
}

/// Runs one tick, with the replay's buttons if one is playing, and else with these.
pub fn tick(world: &mut World, buttons: Buttons) {
    let was_won = world.resource::<Game>().is_won();
    world.resource_scope(|world, mut session: Mut<Session>| {
        let mut game = world.resource_mut::<Game>();
        if was_won {
            return game.tick(Buttons::NONE);
        }
        if !session.playback.as_mut().is_some_and(|playback| playback.tick(&mut game)) {
            game.tick(buttons);
            session.recording.hold(Ticks(1), buttons);
            if session.playback.take().is_some() && session.launch.purpose == Purpose::Play {
                let news = "The replay is over: you have control.";
                world.resource_mut::<Notices>().0.push_back(news.into());
            }
        }
        session.past.follow(&mut world.resource_mut::<Game>());
    });
    view::after_tick(world);
    if !was_won {
        world.run_schedule(Ticked);
        if world.resource::<Game>().is_won() {
            world.run_schedule(Finished);
        }
    }
}

/// Does something to the run, and records it. A replay that was playing stops here.
pub fn apply(world: &mut World, event: ReplayEvent) {
    world.resource_scope(|world, mut session: Mut<Session>| {
        let mut game = world.resource_mut::<Game>();
        if session.playback.take().is_some() {
            session.recording.cut(game.time());
        }
        if let ReplayEvent::Physics(physics) = event {
            session.unrank(UnrankedReason::Physics);
            session.launch.physics = Some(physics);
        }
        session.recording.note(event);
        game.apply(event);
    });
    if event == ReplayEvent::Retry {
        view::after_tick(world);
    }
}

fn follow_assists(world: &mut World) {
    let (settings, game) = (world.resource::<Settings>(), world.resource::<Game>());
    let (chosen, slowed) = (settings.assists, Pace::chosen_in(settings) != Pace::FULL);
    if world.resource::<Session>().is_playback() || game.is_won() {
        return;
    }
    if game.get::<Rules>().assists != chosen {
        apply(world, ReplayEvent::Assists(chosen));
    }
    // Going without forgiveness only makes the game harder, so that keeps its records.
    if chosen.no_damage || chosen.always_run || slowed {
        world.resource_mut::<Session>().unrank(UnrankedReason::Assists);
    }
}

/// Pause, Retry, and the end of a celebration.
fn obey(world: &mut World) {
    let (controls, session) = (world.resource::<Controls>(), world.resource::<Session>());
    let game = world.resource::<Game>();
    let or_editor =
        |screen| if session.launch.purpose == Purpose::Test { Screen::Editor } else { screen };
    let tally = game.get::<Tally>();
    if controls.wants(Intent::Retry) {
        // Before any checkpoint, a retry may as well stop the clock too.
        let start = session.launch.start.unwrap_or(game.level().start);
        match session.is_playback() || game.is_won() || tally.checkpoint == start {
            true => restart(world),
            false => apply(world, ReplayEvent::Retry),
        }
    } else if let Some(won) = tally.time {
        if game.time() >= won + CELEBRATION || controls.wants(Intent::Pause) {
            or_editor(Screen::Results).show(world);
        }
    } else if controls.wants(Intent::Pause) {
        or_editor(Screen::Pause).show(world);
    }
}

fn run(world: &mut World) {
    let held = world.resource::<Controls>().buttons();
    let assisted = Pace::chosen_in(world.resource());
    let leaving = !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged);
    let mut session = world.resource_mut::<Session>();
    if session.pace != Pace::FULL {
        session.unrank(UnrankedReason::Lab);
    }
    let pace = if session.is_playback() { session.pace } else { session.pace * assisted };
    let held = if session.launch.purpose == Purpose::Attract { Buttons::NONE } else { held };
    if !leaving && let Some(buttons) = session.governor.step(pace, held) {
        tick(world, buttons);
        if world.resource::<Game>().just(GameEvent::Parried) {
            world.resource_mut::<Session>().governor.hold_breath();
        }
    }
}

fn pause_if_interrupted(
    mut interruptions: MessageReader<Interrupted>,
    (session, game): (Res<Session>, Res<Game>),
    mut screen: ResMut<NextState<Screen>>,
) {
    if let Some(cause) = interruptions.read().last()
        && !session.is_playback()
        && !game.is_won()
    {
        let unplugged =
            *cause == Interrupted::PadUnplugged && session.launch.purpose == Purpose::Play;
        screen.set(if unplugged { Screen::Pause } else { Screen::Away });
    }
}
