//! One short-lived piece of an effect, and how it moves.

use bevy::math::Vec2;

use crate::{
    rules::{Area, Pixel, Ticks},
    view::{Colour, Layer, Painter, Pen, Sheet, Stamp, things::share},
};

/// The last ticks of a particle that has no ending of its own are a fade.
const FADE: Ticks = Ticks(10);
/// A streak is as long as this many ticks of its flight.
const STREAK_TICKS: f32 = 2.5;

#[derive(Clone, Debug)]
pub(in crate::view) enum Shape {
    /// Plays a sheet once.
    Flipbook { sheet: Sheet, flip: bool },
    /// Goes round one row of a sheet.
    Spinning { sheet: Sheet, row: u32 },
    /// Stamps about (0, 0).
    Figure(Vec<Stamp>),
    /// A line along the way that it flies.
    Streak(Colour),
    /// A scrap of paper that turns over as it falls.
    Confetti(Colour),
    /// Spreads to this radius.
    Ring(i32, Colour),
    /// Words, and how many times they have been said.
    Words(&'static str, Colour, u32),
}

/// Speeds are in pixels a tick.
#[derive(Clone, Debug)]
pub(in crate::view) struct Particle {
    shape: Shape,
    at: Vec2,
    velocity: Vec2,
    gravity: f32,
    /// The share of its speed that it loses on each tick.
    drag: f32,
    /// Until it shows.
    delay: Ticks,
    age: Ticks,
    life: Ticks,
}

impl Particle {
    pub fn new(shape: Shape, at: Pixel, life: Ticks) -> Self {
        let (at, zero) = (Vec2::new(at.x as f32, at.y as f32), Ticks::ZERO);
        Self {
            shape,
            at,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            drag: 0.0,
            delay: zero,
            age: zero,
            life,
        }
    }

    pub fn moving(&mut self, velocity: Vec2) -> &mut Self {
        self.velocity = velocity;
        self
    }

    pub fn falling(&mut self, gravity: f32) -> &mut Self {
        self.gravity = gravity;
        self
    }

    pub fn slowing(&mut self, drag: f32) -> &mut Self {
        self.drag = drag;
        self
    }

    pub fn after(&mut self, ticks: u32) -> &mut Self {
        self.delay = Ticks(ticks);
        self
    }

    /// How many times it stands for these words.
    pub fn times_said(&self, words: &str) -> u32 {
        match self.shape {
            Shape::Words(own, _, times) if own == words => times,
            _ => 0,
        }
    }

    /// Runs one tick, and says whether the particle lives on.
    pub fn advance(&mut self) -> bool {
        if self.delay.is_zero() {
            self.velocity = self.velocity * (1.0 - self.drag) + Vec2::Y * self.gravity;
            self.at += self.velocity;
            self.age.count_up();
        }
        self.delay.count_down();
        self.age < self.life
    }

    pub fn draw(&self, painter: &mut Painter) {
        if !self.delay.is_zero() {
            return;
        }
        let (at, fade, layer) = (pixel(self.at), share(self.life - self.age, FADE), Layer::Effects);
        match self.shape {
            Shape::Flipbook { sheet, flip } => {
                painter
                    .stamp(layer, Stamp::new(sheet, at).frame(sheet.once(self.age)).flip_x(flip));
            }
            Shape::Spinning { sheet, row } => {
                // Its life is a matter of chance, which puts the pieces of one burst out of step.
                let frame = sheet.looping(self.life - self.age);
                painter.stamp(layer, Stamp::new(sheet, at).frame(frame).row(row).alpha(fade));
            }
            Shape::Figure(ref stamps) => {
                stamps.iter().for_each(|stamp| painter.stamp(layer, stamp.moved(at).alpha(fade)));
            }
            Shape::Streak(colour) => {
                let tail = self.at - self.velocity * STREAK_TICKS.min(self.age.0 as f32);
                painter.line(layer, at, pixel(tail), colour);
            }
            Shape::Confetti(colour) => {
                let turn = (self.life - self.age).0 as usize / 4 % 4;
                let size = Pixel::new([4, 3, 2, 3][turn], [2, 3, 4, 3][turn]);
                painter.fill(layer, Area::around(at, size), colour.alpha(fade));
            }
            Shape::Ring(reach, colour) => {
                let left = 1.0 - self.age.0 as f32 / self.life.0 as f32;
                let radius = (reach as f32 * (1.0 - 0.8 * left * left)) as i32;
                let width = 1 + (3.0 * left) as i32;
                painter.ring(layer, at, radius - width..radius, colour.alpha(fade));
            }
            Shape::Words(words, colour, times) => {
                let pen = Pen::new(colour.alpha(fade)).outline().centred();
                let count = if times > 1 { format!(" ×{times}") } else { String::new() };
                painter.text(Layer::Weather, at, &format!("{words}{count}"), pen);
            }
        }
    }
}

pub(super) fn pixel(at: Vec2) -> Pixel {
    Pixel::new(at.x.round() as i32, at.y.round() as i32)
}
