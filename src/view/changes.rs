//! What has changed in the game since the view last looked.

use bevy::prelude::*;

use super::{HeroLook, effects::Feedback, things::Footwork};
use crate::{
    rules::Physics,
    sim::{Clock, Game, GameEvent, Occurrence, Rules},
};

#[derive(Resource, Default)]
pub(super) struct TickChanges {
    pub events: Vec<Occurrence>,
    /// What the responses to them ask for.
    pub feedback: Feedback,
    pub footwork: Option<Footwork>,
    /// The physics that has just come into force.
    pub flipped: Option<Physics>,
    /// False after an event that took no time, such as a flip of the physics.
    time_passed: bool,
    seen: Option<(Clock, Physics)>,
}

impl TickChanges {
    pub fn has(&self, event: GameEvent) -> bool {
        self.events.iter().any(|it| it.event == event)
    }
}

pub(super) fn gather(
    game: Res<Game>,
    mut changes: ResMut<TickChanges>,
    mut hero: ResMut<HeroLook>,
) {
    let (clock, physics) = (*game.get::<Clock>(), game.get::<Rules>().physics);
    let (then, physics_then) = changes.seen.unzip();
    *changes = TickChanges {
        flipped: physics_then.is_some_and(|old| old != physics).then_some(physics),
        time_passed: then != Some(clock),
        seen: Some((clock, physics)),
        ..default()
    };
    // The game keeps its events through an event, and they mustn't be answered twice.
    if !changes.time_passed {
        return;
    }
    changes.events = game.events().to_vec();
    changes.footwork = hero.advance(&game);
    // A replay's retry runs straight on into a tick, which wipes the event.
    if then.is_some_and(|then| clock.life < then.life) && !changes.has(GameEvent::Appeared) {
        let at = game.hero().1.feet();
        changes.events.push(Occurrence { event: GameEvent::Appeared, at, source: None });
    }
}

pub(super) fn time_passed(changes: Res<TickChanges>) -> bool {
    changes.time_passed
}
