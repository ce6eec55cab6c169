//! The picture being sculpted: lit shapes laid over one another, each shading what lies under it.

use std::cell::RefCell;

use glam::{IVec2, Vec2, Vec3, Vec4, ivec2, vec2};
use image::RgbaImage;

use super::colour::{Air, Ramp, STEEL, dither, pixel, rgb};

/// The way to the key light, which is the sprites' too.
const KEY: Vec3 = Vec3::new(-0.49, -0.68, 0.54);
/// Where a shape's shadow falls.
const SHADOW_FALL: Vec2 = vec2(1.0, 2.0);

/// The shade of a surface that faces along `normal`.
pub fn lit(normal: Vec3) -> f32 {
    let facing = normal.normalize_or_zero().dot(KEY);
    0.33 + facing * 0.4 + facing.max(0.0).powi(14) * 0.16
}

/// The shade of a ball of radius 1, at `offset` from its centre.
pub fn dome(offset: Vec2) -> Option<f32> {
    let rise = 1.0 - offset.length_squared();
    (rise > 0.0).then(|| lit(offset.extend(rise.sqrt())))
}

/// The edges at which a shape that leaves the picture comes back in on the other side.
#[derive(Clone, Copy, PartialEq)]
pub enum Wrap {
    Never,
    Across,
    Both,
}

/// A material and a shade for each pixel. They become colours in [`Relief::develop`].
pub struct Relief {
    corner: IVec2,
    size: IVec2,
    wrap: Wrap,
    dots: Vec<Option<(Ramp, f32)>>,
    glows: Vec<Vec4>,
    ramp: Ramp,
    tone: f32,
    /// How much each new shape darkens what its shadow falls on.
    pub shadow: f32,
    dice: RefCell<fastrand::Rng>,
}

impl Relief {
    pub fn new(corner: IVec2, size: IVec2, wrap: Wrap, seed: u32) -> Self {
        let area = size.element_product() as usize;
        let (dots, glows) = (vec![None; area], vec![Vec4::ZERO; area]);
        let dice = RefCell::new(fastrand::Rng::with_seed(seed.into()));
        Self { corner, size, wrap, dots, glows, ramp: STEEL, tone: 0.0, shadow: 0.09, dice }
    }

    /// The picture's next random number.
    pub fn roll(&self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.dice.borrow_mut().f32()
    }

    /// `count` places across the picture, roughly evenly spaced and in random order.
    pub fn spread(&self, count: u16) -> Vec<f32> {
        let (gap, start) = (self.size.x as f32 / f32::from(count), self.roll(0.0, 1.0));
        let place = |index| (f32::from(index) + start + self.roll(-0.3, 0.3)) * gap;
        let mut places: Vec<_> = (0..count).map(place).collect();
        self.dice.borrow_mut().shuffle(&mut places);
        places
    }

    /// Picks the material of the shapes to come, and how much lighter than usual they are.
    pub fn ink(&mut self, ramp: Ramp, tone: f32) -> &mut Self {
        (self.ramp, self.tone) = (ramp, tone);
        self
    }

    /// Paints every pixel between two corners for which `shade` has an answer.
    pub fn shape(&mut self, from: Vec2, to: Vec2, shade: impl Fn(Vec2) -> Option<f32>) {
        let covered: Vec<_> = centres(from, to).filter_map(|at| Some((at, shade(at)?))).collect();
        for (at, _) in &covered {
            if let Some((_, under)) =
                self.index(at + SHADOW_FALL).and_then(|i| self.dots[i].as_mut())
            {
                *under -= self.shadow;
            }
        }
        for (at, shade) in covered {
            self.dot(at, shade);
        }
    }

    /// [`Relief::shape`] over the whole picture.
    pub fn cover(&mut self, shade: impl Fn(Vec2) -> Option<f32>) {
        self.shape(self.corner.as_vec2(), (self.corner + self.size).as_vec2(), shade);
    }

    pub fn dot(&mut self, at: Vec2, shade: f32) {
        if let Some(index) = self.index(at) {
            self.dots[index] = Some((self.ramp, shade + self.tone));
        }
    }

    /// The material and shade at a pixel.
    pub fn at(&self, at: Vec2) -> Option<(Ramp, f32)> {
        self.dots[self.index(at)?]
    }

    /// Lightens or darkens what is already there.
    pub fn weather(&mut self, change: impl Fn(Vec2) -> f32) {
        for (at, dot) in self.pixels().zip(&mut self.dots) {
            if let Some((_, shade)) = dot {
                *shade += change(at);
            }
        }
    }

    /// Lays see-through light over the finished picture.
    pub fn glow(&mut self, colour: u32, strength: impl Fn(Vec2) -> f32) {
        for (at, glow) in self.pixels().zip(&mut self.glows) {
            *glow = glow.lerp(rgb(colour).extend(1.0), dither(strength(at), 16.0, at));
        }
    }

    /// Draws a one-pixel line of the current material's darkest shade round everything.
    pub fn outline(&mut self) {
        let beside =
            |at: Vec2| Vec2::AXES.iter().any(|&d| self.at(at + d).or(self.at(at - d)).is_some());
        let rim: Vec<_> = self.pixels().filter(|&at| self.at(at).is_none() && beside(at)).collect();
        rim.into_iter().for_each(|at| self.dot(at, -1.0));
    }

    pub fn develop(&self, air: Air) -> RgbaImage {
        let mut image = RgbaImage::new(self.size.x as u32, self.size.y as u32);
        for (index, (at, out)) in self.pixels().zip(image.pixels_mut()).enumerate() {
            let solid =
                self.dots[index].map(|(ramp, shade)| air.colour(ramp, shade, at).extend(1.0));
            let glow = self.glows[index];
            let both = glow + solid.unwrap_or_default() * (1.0 - glow.w);
            if both.w > 0.0 {
                *out = pixel((both.truncate() / both.w).extend(both.w));
            }
        }
        image
    }

    fn pixels(&self) -> impl Iterator<Item = Vec2> + use<> {
        centres(self.corner.as_vec2(), (self.corner + self.size).as_vec2())
    }

    fn index(&self, at: Vec2) -> Option<usize> {
        let at = at.floor().as_ivec2() - self.corner;
        let at = match self.wrap {
            Wrap::Never => at,
            Wrap::Across => at.with_x(at.x.rem_euclid(self.size.x)),
            Wrap::Both => at.rem_euclid(self.size),
        };
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        inside.then(|| (at.y * self.size.x + at.x) as usize)
    }
}

/// The centres of the pixels between two corners, row by row.
fn centres(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let (from, to) = (from.round().as_ivec2(), to.round().as_ivec2());
    (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| ivec2(x, y).as_vec2() + 0.5))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_that_leaves_one_side_comes_back_whole_on_the_other() {
        let ball_at = |x| {
            let mut art = Relief::new(IVec2::ZERO, ivec2(32, 16), Wrap::Across, 0);
            art.ball(vec2(x, 8.0), 6.0);
            art.develop(Air::CLEAR)
        };
        let (split, whole) = (ball_at(0.0), ball_at(16.0));
        assert_eq!(split[(31, 8)][3], 255);
        assert!(split.enumerate_pixels().all(|(x, y, dot)| *dot == whole[((x + 16) % 32, y)]));
    }
}
