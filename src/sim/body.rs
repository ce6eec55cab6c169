//! The box of anything that has a place and a speed.

use bevy::ecs::prelude::*;

use crate::{
    level::{Ramp, ThingId},
    rules::{Area, GROUND_SPEED, Physics, Pixel, Point, Speed, Velocity},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// The centre of the feet.
    pub at: Point,
    /// Where they were before this tick's move.
    pub was: Point,
    pub velocity: Velocity,
    pub size: Pixel,
    pub ground: Option<Ground>,
    /// The grip of the ground that it last stood on, if that was a patch with its own.
    pub patch: Option<Physics>,
}

/// What a body stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Rock,
    Ledge,
    Ramp(Ramp),
    Lift(ThingId),
}

impl Body {
    pub fn standing(feet: Pixel, size: Pixel) -> Self {
        let at = Point::at(feet);
        Self { at, was: at, velocity: Velocity::ZERO, size, ground: None, patch: None }
    }

    pub fn around(centre: Pixel, size: Pixel) -> Self {
        Self::standing(centre + Pixel::new(0, size.y / 2), size)
    }

    pub fn feet(&self) -> Pixel {
        self.at.pixel()
    }

    pub fn area(&self) -> Area {
        Area::standing(self.feet(), self.size)
    }

    pub fn centre(&self) -> Pixel {
        self.area().centre()
    }

    pub fn is_grounded(&self) -> bool {
        self.ground.is_some()
    }

    /// How well it grips, where ordinary ground has this `physics`.
    pub fn grip(&self, physics: Physics) -> Physics {
        self.patch.unwrap_or(physics)
    }

    /// The downhill pull of the ground.
    pub fn drag(&self, physics: Physics) -> Speed {
        match self.ground {
            Some(Ground::Ramp(ramp)) => physics.drag(ramp.uphill.opposite(), ramp.run),
            _ => Speed::ZERO,
        }
    }

    /// Leaves the ground at an upward `speed`.
    pub(super) fn leap(&mut self, speed: Speed) {
        self.velocity.y = speed;
        self.ground = None;
    }

    pub(super) fn land(&mut self, ground: Ground) {
        self.velocity.y = GROUND_SPEED;
        self.ground = Some(ground);
    }

    /// Goes straight to `at`, whatever is in the way.
    pub(super) fn glide_to(&mut self, at: Point) {
        self.was = self.at;
        self.velocity = at - self.at;
        self.at = at;
    }
}
