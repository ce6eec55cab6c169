//! Colour ramps, ordered dither, and the air that a picture is seen through.

use glam::{Vec2, Vec3, Vec4};
use image::Rgba;

use super::noise::{mix, progress};

/// The colours of one material, from its deepest shadow to its highlight.
#[derive(Clone, Copy)]
pub struct Ramp {
    stops: &'static [u32],
    /// Gives its own light, so that dusk and haze hardly dim it.
    glows: bool,
}

impl Ramp {
    /// Shades between one stop and the next. Few enough that the dither shows.
    const STEPS: f32 = 3.0;

    pub const fn new(stops: &'static [u32]) -> Self {
        Self { stops, glows: false }
    }

    pub const fn glowing(stops: &'static [u32]) -> Self {
        Self { stops, glows: true }
    }

    /// The colour of `shade` (0 to 1) at a pixel.
    pub fn colour(self, shade: f32, at: Vec2) -> Vec3 {
        let last = self.stops.len() - 1;
        let place = dither(shade, last as f32 * Self::STEPS, at) * last as f32;
        let below = (place as usize).min(last - 1);
        rgb(self.stops[below]).lerp(rgb(self.stops[below + 1]), place - below as f32)
    }
}

/// What lies between a layer and the eye.
#[derive(Clone, Copy)]
pub struct Air {
    /// The colour of the daylight.
    pub light: u32,
    pub fog: u32,
    /// How much of the fog's colour everything takes on.
    pub haze: f32,
    /// The heights between which mist thickens toward the ground.
    pub mist: (f32, f32),
}

impl Air {
    pub const CLEAR: Self = Self::hazy(0, 0.0);
    /// How much of what the haze leaves is hidden by the thickest mist.
    const MIST: f32 = 0.6;

    /// Even haze under white light.
    pub const fn hazy(fog: u32, haze: f32) -> Self {
        Self { light: 0xffffff, fog, haze, mist: (f32::MAX / 2.0, f32::MAX) }
    }

    pub fn colour(self, ramp: Ramp, shade: f32, at: Vec2) -> Vec3 {
        let colour = ramp.colour(shade, at);
        if ramp.glows {
            return colour.lerp(rgb(self.fog), self.haze * 0.6);
        }
        let mist = dither(progress(at.y, self.mist.0, self.mist.1), 6.0, at);
        (colour * rgb(self.light)).lerp(rgb(self.fog), mix(self.haze, 1.0, mist * Self::MIST))
    }
}

/// Rounds `value` (0 to 1) to one of `steps` steps, by a threshold that varies from pixel to pixel.
pub fn dither(value: f32, steps: f32, at: Vec2) -> f32 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    let cell = at.floor().as_ivec2() & 3;
    let nudge = (f32::from(BAYER[cell.y as usize][cell.x as usize]) - 7.5) / 24.0;
    ((value * steps + nudge).round() / steps).clamp(0.0, 1.0)
}

pub fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red.into(), green.into(), blue.into()) / 255.0
}

pub fn pixel(colour: Vec4) -> Rgba<u8> {
    Rgba((colour * 255.0).round().to_array().map(|channel| channel as u8))
}

pub const LEAF: Ramp = Ramp::new(&[0x06202a, 0x0f4a38, 0x2a8038, 0x6cb840, 0xd0ec78]);
pub const FROND: Ramp = Ramp::new(&[0x05202e, 0x0a4c48, 0x178458, 0x48bc68, 0xb4f09c]);
pub const GRASS: Ramp = Ramp::new(&[0x08281e, 0x16642a, 0x3ca428, 0x8cd836, 0xe4fa80]);
pub const BARK: Ramp = Ramp::new(&[0x160e1a, 0x3e2824, 0x6e4a30, 0xa47a48, 0xdcb878]);
pub const SANDSTONE: Ramp = Ramp::new(&[0x1c0c18, 0x4c2422, 0x8a4c2c, 0xc4823e, 0xf4cc82]);
pub const RUIN: Ramp = Ramp::new(&[0x141a24, 0x38443e, 0x6c745a, 0xa8a67c, 0xe8dcac]);
pub const PETAL: Ramp = Ramp::new(&[0x1c1c58, 0x4048a8, 0x7c94e8, 0xe0ecff]);
pub const SPORE: Ramp = Ramp::glowing(&[0x083848, 0x108888, 0x40d8c0, 0xd0fff0]);
pub const WATER: Ramp = Ramp::glowing(&[0x0c3c50, 0x1c7888, 0x58b8c0, 0xc8f4ec]);
pub const SNOW: Ramp = Ramp::new(&[0x34448c, 0x6480c4, 0xa4bce8, 0xdce8fa, 0xffffff]);
pub const SLATE: Ramp = Ramp::new(&[0x0c0e28, 0x242c58, 0x44568c, 0x7490bc, 0xc0d8ec]);
pub const ICE: Ramp = Ramp::new(&[0x0c2468, 0x1460b4, 0x30a8e4, 0x8ce8fc, 0xffffff]);
pub const CRYSTAL: Ramp = Ramp::glowing(&[0x141c60, 0x24489c, 0x3888cc, 0x70d0ec, 0xdcfcff]);
pub const NEEDLE: Ramp = Ramp::new(&[0x060e28, 0x0c2c40, 0x185458, 0x3c8474]);
pub const STEEL: Ramp = Ramp::new(&[0x0e0c18, 0x2a2c40, 0x525a72, 0x8c98ac, 0xe0e8f0]);
pub const BRASS: Ramp = Ramp::new(&[0x20100e, 0x5c3818, 0xa07028, 0xdcb048, 0xfff0a8]);
pub const COPPER: Ramp = Ramp::new(&[0x1a0c14, 0x4c2220, 0x88442c, 0xc47848, 0xf4c498]);
pub const VERDIGRIS: Ramp = Ramp::new(&[0x0c141c, 0x203838, 0x3c6460, 0x6c9888, 0xc0dcc4]);
pub const BRICK: Ramp = Ramp::new(&[0x160c14, 0x3c2024, 0x6c3830, 0x9c5c44, 0xcc9468]);
pub const SMOKE: Ramp = Ramp::new(&[0x302834, 0x5c5058, 0x948480, 0xd4c8b8]);
pub const FIRE: Ramp = Ramp::glowing(&[0x481010, 0xb03810, 0xf48820, 0xffd060, 0xfff8d0]);
pub const BLOOD: Ramp = Ramp::new(&[0x400810, 0xa81820, 0xf04030, 0xffa080]);
pub const TIMBER: Ramp = Ramp::new(&[0x200e10, 0x5c3018, 0x9c6028, 0xd49c48, 0xf8dc90]);
