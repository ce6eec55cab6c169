//! Measures a method against the true arctangent.

use std::f64::consts::TAU;

use crate::rules::{Aim, Pixel};

/// The largest offset that a method reads without halving it.
pub(super) const REACH: i32 = 255;

/// How wrong one shot is.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    /// In 360ths of a turn.
    pub error: f64,
    /// How far from the target the bullet passes, in pixels.
    pub miss: f64,
}

impl Shot {
    /// The shot at an offset with no negative part. The other quadrants are mirror images.
    pub fn at(method: Aim, offset: Pixel) -> Self {
        let (x, y) = (f64::from(offset.x), f64::from(offset.y));
        let fired = f64::from(method.angle(offset).0) / 65_536.0 * TAU;
        let error = (fired - y.atan2(x)).abs();
        Self { error: error.to_degrees(), miss: x.hypot(y) * error.sin() }
    }
}

/// Every offset of a quadrant but (0, 0), which has no angle.
pub(super) fn quadrant() -> impl Iterator<Item = Pixel> {
    (0..=REACH).flat_map(|y| (0..=REACH).map(move |x| Pixel::new(x, y))).skip(1)
}

pub(super) struct Summary {
    pub mean: f64,
    pub worst: f64,
    /// The worst miss.
    pub miss: f64,
}

impl Summary {
    pub fn of(method: Aim) -> Self {
        let shots: Vec<_> = quadrant().map(|offset| Shot::at(method, offset)).collect();
        Self {
            mean: shots.iter().map(|shot| shot.error).sum::<f64>() / shots.len() as f64,
            worst: shots.iter().map(|shot| shot.error).fold(0.0, f64::max),
            miss: shots.iter().map(|shot| shot.miss).fold(0.0, f64::max),
        }
    }
}
