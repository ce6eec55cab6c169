//! The tools that every sprite is made with.
//!
//! Lengths are pixels: x runs right, y down and z toward the viewer. Angles are radians, and
//! clockwise on screen.

mod camera;
mod flat;
mod light;
mod material;
mod puppet;
mod shape;
mod sprite;

pub use std::f32::consts::{FRAC_PI_2, PI, TAU};

pub use glam::{FloatExt, Vec2, Vec3, vec2, vec3};

pub use self::{material::*, puppet::*, shape::*, sprite::*};

/// The two sides of anything symmetric.
pub const SIDES: [f32; 2] = [-1.0, 1.0];

/// The point `radius` from the origin at `angle`, in the plane of the screen.
pub fn polar(angle: f32, radius: f32) -> Vec3 {
    (Vec2::from_angle(angle) * radius).extend(0.0)
}

/// `count` angles spread evenly round a circle.
pub fn around(count: u32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| index as f32 * TAU / count as f32)
}

/// A repeatable number from 0 to 1 that looks random.
pub fn scatter(seed: u32) -> f32 {
    let mixed = (seed ^ 0x5BD1_E995).wrapping_mul(0x9E37_79B1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ (mixed >> 13)) & 0xFFFF) as f32 / 65535.0
}

/// `count` numbers spread evenly from `first` to `last`.
pub fn spaced(count: u32, first: f32, last: f32) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |index| first.lerp(last, index as f32 / (count - 1) as f32))
}
