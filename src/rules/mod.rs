//! The arithmetic of moving and aiming: small pure functions, with no Bevy and no floats.
//!
//! One tick of a run on ice, and one shot:
//!
//! ```
//! use arctangutan::rules::{Aim, Physics, Pixel, RUN, Speed, approach};
//!
//! assert_eq!(approach(Speed::ZERO, RUN, Physics::Ice), Speed(12));
//!
//! let angle = Aim::Cyclon.angle(Pixel::new(100, 40));
//! assert_eq!(angle.degrees(), 16);
//! let velocity = angle.velocity(Speed(0x0200));
//! assert_eq!((velocity.x, velocity.y), (Speed(474), Speed(196)));
//! ```
//!
//! x grows to the right and y grows down. A tick is 1/60 s, and a circle has 256 degrees.

#![deny(clippy::float_arithmetic, missing_docs)]

pub mod aim;
mod angle;
mod buttons;
mod fixed;
mod movement;
mod pixel;
pub mod tables;
mod ticks;

pub use aim::Aim;
pub use angle::Angle;
pub use buttons::{Button, Buttons};
pub use fixed::{Coord, Point, Speed, Velocity};
pub use movement::*;
pub use pixel::{Area, Pixel, SCREEN, Side};
pub use ticks::Ticks;
