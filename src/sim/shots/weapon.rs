//! What each weapon fires. Each is a lesson in the game's own arithmetic: the fan in the sine table,
//! the coconut in the hero's gravity, and the seeker in the arctangent table.

use super::pip::{Pip, Shot};
use crate::{
    level::thing::WeaponKind::{self, *},
    rules::{Aim, Angle, Pixel, Point, Speed, Ticks, Velocity, fall},
    sim::Terrain,
};

const PIP_SPEED: Speed = Speed(0x0900);
const FAN_APART: Angle = Angle::from_degrees(10);
const COCONUT_SPEED: Speed = Speed(0x0400);
/// A coconut is lobbed: it leaves this much faster upward than it is aimed.
const LOB: Speed = Speed(-0x0380);
/// It comes off a floor at no less than this, so that it keeps bounding along.
const LEAST_BOUNCE: Speed = Speed(0x0340);
const SEEKER_SPEED: Speed = Speed(0x0500);
/// The most that a seeker turns in a tick.
const SEEKER_TURN: Angle = Angle::from_degrees(6);

pub const fn reload(weapon: Option<WeaponKind>) -> Ticks {
    Ticks(match weapon {
        None => 9,
        Some(Fan) => 13,
        Some(Coconut) => 20,
        Some(Seeker) => 12,
    })
}

impl Shot {
    pub(super) const fn life(self) -> Ticks {
        Ticks(match self {
            Self::Fired(None) => 22,
            Self::Fired(Some(Fan)) => 17,
            Self::Fired(Some(Coconut)) => 100,
            Self::Fired(Some(Seeker)) | Self::Returned(_) => 70,
        })
    }

    /// In pips.
    pub(super) const fn damage(self) -> u16 {
        match self {
            Self::Fired(Some(Coconut)) => 4,
            Self::Fired(_) => 1,
            Self::Returned(_) => 8,
        }
    }
}

/// The pips of one shot along `angle`, by a hero who is moving at `run`.
pub(in crate::sim) fn fire(
    weapon: Option<WeaponKind>,
    mouth: Pixel,
    angle: Angle,
    run: Speed,
) -> impl Iterator<Item = Pip> {
    let wings = i32::from(weapon == Some(Fan));
    (-wings..=wings).map(move |wing| {
        let angle = angle + FAN_APART * wing;
        let velocity = match weapon {
            None | Some(Fan) => angle.velocity(PIP_SPEED),
            Some(Seeker) => angle.velocity(SEEKER_SPEED),
            // It takes half the hero's speed with it, or a runner would overtake it.
            Some(Coconut) => Velocity {
                x: angle.cos(COCONUT_SPEED) + run / 2,
                y: angle.sin(COCONUT_SPEED) + LOB,
            },
        };
        Pip { at: Point::at(mouth), velocity, angle, age: Ticks::ZERO, shot: Shot::Fired(weapon) }
    })
}

impl Pip {
    /// Turns a seeker toward a place, as far as it can in a tick.
    pub(super) fn seek(&mut self, target: Pixel) {
        let wanted = Aim::Cyclon.angle(target - self.at.pixel());
        let turn =
            ((wanted - self.angle).0 as i16).clamp(-(SEEKER_TURN.0 as i16), SEEKER_TURN.0 as i16);
        self.angle = self.angle + Angle(turn as u16);
        self.velocity = self.angle.velocity(SEEKER_SPEED);
    }

    pub(super) fn fall(&mut self) {
        self.velocity.y = fall(self.velocity.y, true);
    }

    /// Turns a coconut back from the rock that it is about to hit.
    pub(super) fn bounce(&mut self, terrain: &Terrain) {
        let Velocity { x, y } = self.velocity;
        let is_open = |x, y| terrain.first_rock(self.at, self.at + Velocity { x, y }).is_none();
        let up = -(y.abs() * 3 / 4).max(LEAST_BOUNCE);
        self.velocity = match y > Speed::ZERO {
            true if is_open(x, up) => Velocity { x, y: up },
            false if is_open(x, -y) => Velocity { x, y: -y },
            _ => Velocity { x: -x, y },
        };
    }
}
