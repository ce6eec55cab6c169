//! What happened on the last tick, for the picture and the sound to answer.

use bevy::ecs::prelude::*;

use crate::{
    level::ThingId,
    rules::{Aim, Angle, Pixel, Speed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Appeared,
    Jumped,
    /// With the speed of the fall.
    Landed(Speed),
    Rolled,
    GrabbedVine,
    Shot(Angle),
    /// A roll sent a bullet back.
    Parried,
    Stomped,
    /// A roll or a cannon flight ran through a foe.
    Bowled,
    /// A roll bounced off a wall or a boss.
    Rebounded,
    Hurt,
    Died,
    Won,

    GotTangerine,
    GotStar,
    GotHeart,
    ReachedCheckpoint(ThingId),

    Sprang,
    CannonLoaded,
    CannonFired(Angle),
    LedgeCracked,
    LedgeFell,
    CrateBroke,

    PipStopped,
    BulletStopped,
    FoeHit,
    /// A returned bullet struck home.
    ReturnHit,
    FoeDefeated(ThingId),
    FrogHopped,
    GuardAlerted,
    GunWarned,
    GunFired(Aim, Angle),

    BossRoared,
    BossLanded,
    /// One of the blasts of a boss that is going down.
    BossBlasted,
    BossDefeated,
}

/// Each happening of the last tick, with its place on the map, in no set order.
#[derive(Resource, Debug, Default)]
pub struct Happenings(pub Vec<(Happening, Pixel)>);

impl Happenings {
    pub(super) fn tell(&mut self, happening: Happening, at: Pixel) {
        self.0.push((happening, at));
    }
}

pub(super) fn forget(mut log: ResMut<Happenings>) {
    log.0.clear();
}
