//! Everything that is fired: the foes' bullets and the hero's pips.

pub mod bullet;
pub mod pip;
pub mod weapon;

use bullet::{Bullet, Discharge};

use super::prelude::*;
use crate::rules::{Area, Point, Speed, Ticks, Velocity};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShotQueue>()
        .snapshot_resource::<ShotQueue>()
        .snapshot_entities::<Serial, (Bullet,)>()
        .snapshot_entities::<Serial, (pip::Pip,)>()
        .add_systems(
            Tick,
            (pip::fly, bullet::fly, bullet::launch).chain().in_set(TickSystems::Shots),
        );
}

/// Numbers shots in the order that they were fired.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(pub u32);

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ShotQueue {
    fired: u32,
    /// From this time on no bullet is launched.
    pub ceasefire: Option<Ticks>,
    /// This tick's shots, which wait to be put in order before their bullets are numbered.
    pub volley: Vec<Discharge>,
}

impl ShotQueue {
    pub fn serial(&mut self) -> Serial {
        self.fired = self.fired.wrapping_add(1);
        Serial(self.fired)
    }
}

/// The first point of one tick's flight that is in `target`.
///
/// It looks every few pixels from end to end, so that no speed carries a shot through.
fn first_touch(from: Point, velocity: Velocity, target: Area) -> Option<Point> {
    const STRIDE: Speed = Speed::pixels(2);
    let longest = velocity.x.abs().max(velocity.y.abs());
    if !target.grown(longest.0 / 256 + 1).contains(from.pixel()) {
        return None;
    }
    let looks = longest.0 / STRIDE.0 + 1;
    (0..=looks)
        .map(|look| from + Velocity { x: velocity.x * look / looks, y: velocity.y * look / looks })
        .find(|point| target.contains(point.pixel()))
}
