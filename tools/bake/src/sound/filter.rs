//! A resonant two-pole filter that stays stable while its cutoff moves.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use glam::Vec2;

use super::RATE;

/// The sharpest `q` that doesn't ring.
pub const FLAT: f32 = FRAC_1_SQRT_2;

/// A state-variable filter, integrated by the trapezium rule.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    slope: f32,
    damping: f32,
    band: Vec2,
    low: Vec2,
}

/// One frame, split three ways at the cutoff.
pub struct Bands {
    pub low: Vec2,
    pub band: Vec2,
    pub high: Vec2,
}

impl Filter {
    pub fn new(hertz: f32, q: f32) -> Self {
        let mut filter = Self { damping: q.recip(), ..Self::default() };
        filter.tune(hertz);
        filter
    }

    pub fn tune(&mut self, hertz: f32) {
        self.slope = (PI * (hertz / RATE).min(0.45)).tan();
    }

    pub fn split(&mut self, input: Vec2) -> Bands {
        /// Keeps a dying tail out of the subnormal numbers, which are very slow.
        const BIAS: f32 = 1e-15;
        let feedback = self.damping + self.slope;
        let high = (input + BIAS - self.band * feedback - self.low) / (1.0 + self.slope * feedback);
        let band = self.band + high * self.slope;
        let low = self.low + band * self.slope;
        self.band = band + high * self.slope;
        self.low = low + band * self.slope;
        Bands { low, band, high }
    }
}
