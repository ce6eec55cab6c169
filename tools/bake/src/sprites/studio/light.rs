//! The studio's lamps, and how each finish answers them.

use glam::{IVec3, Vec3, vec3};

use super::{Colour, Finish, Material, WHITE, scatter};

const KEY: Vec3 = vec3(-0.36, -0.68, 0.64);
/// Halfway between the key light and the viewer.
const GLINT: Vec3 = vec3(-0.28, -0.47, 0.84);
const RIM: Vec3 = vec3(0.92, 0.25, -0.3);
/// Steps of brightness between one colour of a ramp and the next.
const STEPS: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Light {
    /// The place on the material's ramp, from 0 to 1.
    tone: f32,
    glint: f32,
}

impl Light {
    /// `point` is in the piece's own space, so that its grain moves with it.
    pub fn on(material: Material, normal: Vec3, point: Vec3) -> Self {
        let key = 0.36 + 0.58 * normal.dot(KEY).max(-0.2);
        let lit = key + 0.45 * normal.dot(RIM).max(0.0).powi(3);
        // Polished metal mirrors a bright sky, a dark horizon and a dim floor.
        let mirrored = 0.17 * (normal.y * 6.5 + normal.x * 2.5 + 3.4).sin();
        let (tone, gloss) = match material.finish {
            Finish::Matte => (lit + 0.03, 0.0),
            Finish::Glossy => (lit - 0.04, 1.0),
            Finish::Fur => (lit + 0.34 * noise(point * vec3(0.85, 0.25, 0.6)), 0.0),
            Finish::Wood => (lit + 0.3 * noise(point * vec3(0.14, 0.9, 0.5)), 0.0),
            Finish::Peel => (lit + 0.1 * noise(point * 0.9), 1.0),
            Finish::Metal => (lit - 0.03 + mirrored, 1.0),
            Finish::Corroded => (lit - 0.04 + 0.2 * (noise(point * 0.3) + noise(point * 0.8)), 0.4),
            Finish::Glowing => (0.15 + 0.85 * normal.z.powi(3), 0.0),
        };
        Self { tone, glint: gloss * normal.dot(GLINT).max(0.0).powi(36) }
    }

    pub fn dimmed(self, shade: f32) -> Self {
        Self { tone: self.tone - shade, glint: self.glint * (1.0 - 2.0 * shade) }
    }

    pub fn mean(lights: impl Iterator<Item = Self>) -> Self {
        let sum: Vec3 = lights.map(|light| vec3(light.tone, light.glint, 1.0)).sum();
        Self { tone: sum.x / sum.z, glint: sum.y / sum.z }
    }

    pub fn colour(self, Material { ramp, .. }: Material) -> Colour {
        let place = (self.tone.clamp(0.0, 1.0) * 3.0 * STEPS).round() / STEPS;
        match self.glint {
            0.6.. => mix(ramp[3], WHITE, 0.8),
            0.35.. => ramp[3],
            _ => mix(ramp[place as usize], ramp[place.ceil() as usize], place.fract()),
        }
    }
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let (from, to) = (from.to_be_bytes().map(f32::from), to.to_be_bytes().map(f32::from));
    Colour::from_be_bytes([0, 1, 2, 3].map(|at| (from[at] + (to[at] - from[at]) * share) as u8))
}

/// Smooth noise from -0.5 to 0.5, with features about one unit across.
fn noise(point: Vec3) -> f32 {
    let (cell, within) = (point.floor().as_ivec3(), point - point.floor());
    let corner = |bits: i32| {
        let step = IVec3::new(bits & 1, bits >> 1 & 1, bits >> 2);
        let weight = (1.0 - step.as_vec3() - within).abs().element_product();
        weight * scatter((cell + step).dot(IVec3::new(1, 157, 9973)) as u32)
    };
    (0..8).map(corner).sum::<f32>() - 0.5
}
