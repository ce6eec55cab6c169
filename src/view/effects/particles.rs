//! The handfuls of particles that effects are put together from.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::particle::{Particle, Shape, pixel};
use crate::{
    rules::{Pixel, Ticks},
    view::{Colour, Painter, Sheet, Stamp, sheets},
};

/// Past this many, the oldest go early.
const MOST: usize = 400;
const DEBRIS: Sheet = sheets::FX_DEBRIS;
const TWINKLE: Sheet = sheets::FX_TWINKLE;
const PAPER: [Colour; 5] = [
    Colour::GOLD,
    Colour::WHITE,
    Colour::hex(0xFF5078),
    Colour::hex(0x40E0D0),
    Colour::hex(0xFF9020),
];

/// The rows of the sheet of debris.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::view) enum Debris {
    Wood,
    Rock,
    Ice,
    Metal,
    Leaf,
    Shell,
    Streamer,
}

/// Every live particle. Its random numbers are seeded, so that a replay always looks the same.
#[derive(Resource)]
pub(in crate::view) struct Particles {
    live: Vec<Particle>,
    dice: fastrand::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), dice: fastrand::Rng::with_seed(0) }
    }
}

impl Particles {
    pub fn advance(&mut self) {
        self.live.drain(..self.live.len().saturating_sub(MOST));
        self.live.retain_mut(Particle::advance);
    }

    pub fn clear(&mut self) {
        self.live.clear();
    }

    pub fn draw(&self, painter: &mut Painter) {
        self.live.iter().for_each(|particle| particle.draw(painter));
    }

    pub fn add(&mut self, shape: Shape, at: Pixel, life: u32) -> &mut Particle {
        self.live.push_mut(Particle::new(shape, at, Ticks(life)))
    }

    /// Plays a sheet once.
    pub fn play(&mut self, sheet: Sheet, at: Pixel) -> &mut Particle {
        self.add(Shape::Flipbook { sheet, flip: false }, at, sheet.duration().0)
    }

    /// A pixel no more than `reach` from `at` along each axis.
    pub fn near(&mut self, at: Pixel, reach: i32) -> Pixel {
        at + Pixel::new(self.dice.i32(-reach..=reach), self.dice.i32(-reach..=reach))
    }

    /// Velocities spread roughly evenly round the circle, from half of `speed` up to all of it.
    fn scatter(&mut self, count: u32, speed: f32) -> Vec<Vec2> {
        let one = |index| {
            let turn = (index as f32 + self.dice.f32()) / count as f32;
            Vec2::from_angle(turn * TAU) * speed * (0.5 + self.dice.f32() / 2.0)
        };
        (0..count).map(one).collect()
    }

    pub fn debris(&mut self, kind: Debris, at: Pixel, count: u32, speed: f32) {
        for velocity in self.scatter(count, speed) {
            let (shape, life) =
                (Shape::Spinning { sheet: DEBRIS, row: kind as u32 }, self.dice.u32(30..46));
            self.add(shape, at, life).moving(velocity - Vec2::Y * speed * 0.8).falling(0.2);
        }
    }

    pub fn sparks(&mut self, colour: Colour, at: Pixel, count: u32, speed: f32) {
        for velocity in self.scatter(count, speed) {
            let life = self.dice.u32(9..16);
            self.add(Shape::Streak(colour), at, life).moving(velocity).slowing(0.13);
        }
    }

    pub fn twinkles(&mut self, at: Pixel, count: u32, speed: f32) {
        for velocity in self.scatter(count, speed) {
            let delay = self.dice.u32(0..5);
            // They start a little way out, or they would hide what they are for.
            let start = at + pixel(velocity * 4.0);
            self.play(TWINKLE, start).moving(velocity).slowing(0.08).after(delay);
        }
    }

    pub fn confetti(&mut self, at: Pixel, count: u32, speed: f32) {
        for (velocity, colour) in self.scatter(count, speed).into_iter().zip(PAPER.iter().cycle()) {
            let (life, velocity) = (self.dice.u32(70..120), velocity - Vec2::Y * speed * 0.7);
            self.add(Shape::Confetti(*colour), at, life)
                .moving(velocity)
                .falling(0.05)
                .slowing(0.06);
        }
    }

    pub fn ring(&mut self, colour: Colour, at: Pixel, radius: i32) -> &mut Particle {
        self.add(Shape::Ring(radius, colour), at, 10 + radius as u32 / 5)
    }

    /// Floats words up from over `at`. If they already show, these replace them, with a count.
    pub fn say(&mut self, words: &'static str, colour: Colour, at: Pixel) {
        let shown = self.live.extract_if(.., |particle| particle.times_said(words) > 0);
        let times = 1 + shown.map(|particle| particle.times_said(words)).sum::<u32>();
        let words = self.add(Shape::Words(words, colour, times), at - Pixel::new(0, 28), 48);
        words.moving(Vec2::NEG_Y * 1.6).slowing(0.1);
    }

    /// Throws a beaten foe off the picture, upside down.
    pub fn tumble(&mut self, figure: Vec<Stamp>, at: Pixel, away: f32) {
        let figure = Shape::Figure(figure.into_iter().map(Stamp::upturned).collect());
        self.add(figure, at, 64).moving(Vec2::new(away * 1.4, -4.2)).falling(0.26);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_are_said_again_while_they_show_become_one_label_with_a_count() {
        let mut fx = Particles::default();
        for words in ["Again", "Other", "Again", "Again"] {
            fx.say(words, Colour::GOLD, Pixel::default());
        }
        let counts: Vec<_> = fx.live.iter().map(|label| label.times_said("Again")).collect();
        assert_eq!(counts, [0, 3]);
    }
}
