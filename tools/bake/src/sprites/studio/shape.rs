//! Solids, each given by the distance to its surface.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

#[derive(Clone)]
enum Form {
    Egg,
    Limb { half_length: f32, radii: (f32, f32) },
    Block { bevel: f32 },
    Rod,
    Ring { radius: f32, thickness: f32 },
    Gem { corners: Vec<Vec2>, slope: f32 },
}

#[derive(Clone)]
pub struct Shape {
    form: Form,
    centre: Vec3,
    /// Takes a direction into the shape's own axes.
    unturn: Quat,
    /// Half of its size along those axes.
    half: Vec3,
}

pub fn ball(centre: Vec3, radius: f32) -> Shape {
    egg(centre, Vec3::splat(radius))
}

pub fn egg(centre: Vec3, radii: Vec3) -> Shape {
    Shape::new(Form::Egg, centre, radii)
}

/// A capsule that tapers from one radius to the other.
pub fn limb(from: Vec3, to: Vec3, from_radius: f32, to_radius: f32) -> Shape {
    let half_length = (from.distance(to) / 2.0).max(0.001);
    let half = Vec3::splat(from_radius.max(to_radius)) + Vec3::Z * half_length;
    Shape::between(Form::Limb { half_length, radii: (from_radius, to_radius) }, from, to, half)
}

pub fn block(centre: Vec3, half: Vec3, bevel: f32) -> Shape {
    Shape::new(Form::Block { bevel }, centre, half)
}

/// A cylinder with flat ends.
pub fn rod(from: Vec3, to: Vec3, radius: f32) -> Shape {
    Shape::between(Form::Rod, from, to, vec3(radius, radius, from.distance(to) / 2.0))
}

/// A short cylinder that faces the viewer.
pub fn disc(centre: Vec3, radius: f32, half_depth: f32) -> Shape {
    Shape::new(Form::Rod, centre, vec3(radius, radius, half_depth))
}

/// A torus that faces the viewer.
pub fn ring(centre: Vec3, radius: f32, thickness: f32) -> Shape {
    Shape::new(Form::Ring { radius, thickness }, centre, vec3(radius, radius, 0.0) + thickness)
}

/// A polygon whose facets rise from its edges at `slope`.
pub fn gem(centre: Vec3, corners: impl IntoIterator<Item = Vec2>, slope: f32) -> Shape {
    let corners: Vec<_> = corners.into_iter().collect();
    let half = corners.iter().fold(Vec2::ZERO, |half, corner| half.max(corner.abs()));
    Shape::new(Form::Gem { corners, slope }, centre, half.extend(half.min_element() * slope))
}

/// Everything on the `outward` side of the plane through `point`, for cutting and painting.
pub fn beyond(point: Vec3, outward: Vec3) -> Shape {
    const FAR: f32 = 400.0;
    rod(point, point + outward.normalize() * FAR, FAR)
}

impl Shape {
    fn new(form: Form, centre: Vec3, half: Vec3) -> Self {
        Self { form, centre, unturn: Quat::IDENTITY, half }
    }

    fn between(form: Form, from: Vec3, to: Vec3, half: Vec3) -> Self {
        Self::new(form, from.midpoint(to), half).facing(to - from)
    }

    /// Points the side that faced the viewer along `direction`.
    pub fn facing(self, direction: Vec3) -> Self {
        Self { unturn: Quat::from_rotation_arc(direction.normalize_or(Vec3::Z), Vec3::Z), ..self }
    }

    /// Turns it about its own centre, in the plane of the screen.
    pub fn rolled(self, angle: f32) -> Self {
        Self { unturn: self.unturn * Quat::from_rotation_z(-angle), ..self }
    }

    /// The corners of a box that holds it.
    pub(super) fn corners(&self) -> impl Iterator<Item = Vec3> {
        (0..8).map(|bits| {
            let sign = |bit: u32| if bits >> bit & 1 == 0 { -1.0 } else { 1.0 };
            self.centre + self.unturn.inverse() * (self.half * vec3(sign(0), sign(1), sign(2)))
        })
    }

    /// Negative inside.
    pub(super) fn distance(&self, point: Vec3) -> f32 {
        const ROD_BEVEL: f32 = 0.5;
        let (point, half) = (self.unturn * (point - self.centre), self.half);
        let boxed = |gap: Vec3| gap.max(Vec3::ZERO).length() + gap.max_element().min(0.0);
        match &self.form {
            Form::Egg => {
                let scaled = (point / half).length().max(0.001);
                scaled * (scaled - 1.0) / (point / (half * half)).length().max(0.0001)
            }
            &Form::Limb { half_length, radii: (from, to) } => {
                let along = point.z.clamp(-half_length, half_length);
                let radius = from + (to - from) * (along / half_length + 1.0) / 2.0;
                (point - Vec3::Z * along).length() - radius
            }
            Form::Block { bevel } => boxed(point.abs() - half + bevel) - bevel,
            Form::Rod => {
                let gap = vec2(point.xy().length() - half.x, point.z.abs() - half.z) + ROD_BEVEL;
                boxed(gap.extend(f32::MIN)) - ROD_BEVEL
            }
            Form::Ring { radius, thickness } => {
                vec2(point.xy().length() - radius, point.z).length() - thickness
            }
            Form::Gem { corners, slope } => {
                (polygon(corners, point.xy()) * slope + point.z.abs()) / slope.hypot(1.0)
            }
        }
    }
}

fn polygon(corners: &[Vec2], point: Vec2) -> f32 {
    let (mut nearest, mut sign) = (f32::MAX, 1.0);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (edge, offset) = (to - from, point - from);
        let along = (offset.dot(edge) / edge.length_squared()).clamp(0.0, 1.0);
        nearest = nearest.min(offset.distance_squared(edge * along));
        if (from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y {
            sign = -sign;
        }
    }
    nearest.sqrt() * sign
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limb_is_as_thick_at_each_end_as_it_was_told() {
        let arm = limb(Vec3::ZERO, vec3(10.0, 0.0, 0.0), 3.0, 1.0);
        assert!(arm.distance(vec3(0.0, 3.0, 0.0)).abs() < 0.01);
        assert!(arm.distance(vec3(10.0, 1.0, 0.0)).abs() < 0.01);
    }

    #[test]
    fn a_positive_roll_is_clockwise_on_screen() {
        let plank = block(Vec3::ZERO, vec3(8.0, 1.0, 1.0), 0.0).rolled(0.785);
        assert!(plank.distance(vec3(4.0, 4.0, 0.0)) < 0.0);
        assert!(plank.distance(vec3(4.0, -4.0, 0.0)) > 0.0);
    }
}
