//! What happened on the last tick, for the picture and the sound to answer.

use bevy::ecs::prelude::*;

use crate::{
    level::ThingId,
    rules::{Aim, Angle, Pixel, Speed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameEvent {
    Appeared,
    Jumped,
    /// With the speed of the fall.
    Landed(Speed),
    Rolled,
    /// A roll ended with nothing caught.
    Missed,
    GrabbedVine,
    Shot(Angle),
    /// A roll sent a bullet back.
    Parried,
    Stomped,
    /// A roll or a cannon flight ran through a foe.
    Bowled,
    /// A roll bounced off a wall or a boss.
    Rebounded,
    /// Something springy threw the hero up.
    Sprang,
    /// Something that held the hero has fired them along this angle.
    Launched(Angle),
    Hurt,
    Died,
    Won,

    GotTangerine,
    GotStar,
    GotHeart,
    ReachedCheckpoint,

    /// A hit took the weapon away.
    LostWeapon,

    PipStopped,
    /// A coconut came off rock.
    PipBounced,
    /// A shield stopped a pip.
    PipDeflected,
    BulletStopped,
    FoeHit,
    /// A returned bullet struck home.
    ReturnHit,
    FoeDefeated,
    GunWarned,
    GunFired(Aim, Angle),

    /// Something that only its source's kind does. That kind's file has a constant for it.
    Cue(&'static str),
}

/// An event, its place on the map, and the thing that it came from, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    pub event: GameEvent,
    pub at: Pixel,
    pub source: Option<ThingId>,
}

/// Each event of the last tick, in no set order.
#[derive(Resource, Debug, Default)]
pub struct GameEvents(pub Vec<Occurrence>);

impl GameEvents {
    /// Sends an event that is the hero's own doing, or the map's.
    pub(super) fn send(&mut self, event: GameEvent, at: Pixel) {
        self.0.push(Occurrence { event, at, source: None });
    }

    pub(super) fn send_from(
        &mut self,
        source: impl Into<Option<ThingId>>,
        event: GameEvent,
        at: Pixel,
    ) {
        self.0.push(Occurrence { event, at, source: source.into() });
    }
}
