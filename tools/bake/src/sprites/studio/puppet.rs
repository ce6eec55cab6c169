//! Shapes moulded into pieces, and pieces posed as puppets.

use glam::{Affine3A, FloatExt, Vec3, vec3};

use super::{Material, Shape, limb};

#[derive(Clone, Copy)]
enum Stroke {
    /// Adds clay, smoothing the join over `blend` pixels.
    Add {
        material: Material,
        blend: f32,
    },
    Cut,
    Paint(Material),
}

/// One seamless lump. A line is drawn where it passes in front of another.
#[derive(Clone)]
pub struct Piece {
    strokes: Vec<(Shape, Stroke)>,
    /// What the latest clay was made of.
    material: Material,
    pub(super) placement: Affine3A,
}

/// Text art pinned to a puppet, for details that must land on whole pixels.
#[derive(Clone)]
pub(super) struct Decal {
    pub centre: Vec3,
    pub art: &'static str,
}

#[derive(Clone, Default)]
pub struct Puppet {
    pub(super) pieces: Vec<Piece>,
    pub(super) decals: Vec<Decal>,
}

impl Shape {
    pub fn of(self, material: Material) -> Piece {
        Piece { strokes: vec![], material, placement: Affine3A::IDENTITY }.with(self, 0.0)
    }
}

/// A tube through `points` that tapers from one radius to the other.
pub fn strand(points: &[Vec3], from_radius: f32, to_radius: f32, material: Material) -> Piece {
    let radius = |at: usize| from_radius.lerp(to_radius, at as f32 / (points.len() - 1) as f32);
    let link = |at: usize| limb(points[at], points[at + 1], radius(at), radius(at + 1));
    (1..points.len() - 1).fold(link(0).of(material), |tube, at| tube.with(link(at), 0.0))
}

impl Piece {
    /// Adds more of the latest material.
    pub fn with(self, shape: Shape, blend: f32) -> Self {
        let material = self.material;
        self.join(shape, material, blend)
    }

    pub fn join(self, shape: Shape, material: Material, blend: f32) -> Self {
        Self { material, ..self }.stroke(shape, Stroke::Add { material, blend })
    }

    pub fn cut(self, shape: Shape) -> Self {
        self.stroke(shape, Stroke::Cut)
    }

    /// Colours whatever surface lies inside `shape`.
    pub fn paint(self, shape: Shape, material: Material) -> Self {
        self.stroke(shape, Stroke::Paint(material))
    }

    pub fn paint_all(self, shapes: impl IntoIterator<Item = Shape>, material: Material) -> Self {
        shapes.into_iter().fold(self, |piece, shape| piece.paint(shape, material))
    }

    fn stroke(mut self, shape: Shape, stroke: Stroke) -> Self {
        self.strokes.push((shape, stroke));
        self
    }

    pub(super) fn distance(&self, point: Vec3) -> f32 {
        self.strokes.iter().fold(f32::MAX, |total, (shape, stroke)| match *stroke {
            Stroke::Add { blend, .. } => smooth_min(total, shape.distance(point), blend),
            Stroke::Cut => total.max(-shape.distance(point)),
            Stroke::Paint(_) => total,
        })
    }

    pub(super) fn material_at(&self, point: Vec3) -> Material {
        let (mut nearest, mut found) = (f32::MAX, self.material);
        for (shape, stroke) in &self.strokes {
            match (*stroke, shape.distance(point)) {
                (Stroke::Add { material, .. }, distance) if distance < nearest => {
                    (nearest, found) = (distance, material);
                }
                (Stroke::Paint(material), ..0.0) => found = material,
                _ => {}
            }
        }
        found
    }

    /// The least and greatest corners of a box round it, as placed.
    pub(super) fn bounds(&self) -> (Vec3, Vec3) {
        /// Smooth joins swell a little beyond their shapes.
        const SWELL: f32 = 0.7;
        let clay = self.strokes.iter().filter(|(_, stroke)| matches!(stroke, Stroke::Add { .. }));
        clay.flat_map(|(shape, _)| shape.corners())
            .map(|corner| self.placement.transform_point3(corner))
            .fold((Vec3::MAX, Vec3::MIN), |(low, high), at| {
                (low.min(at - SWELL), high.max(at + SWELL))
            })
    }
}

fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = (blend - (a - b).abs()).max(0.0);
    a.min(b) - overlap * overlap / (4.0 * blend).max(0.001)
}

impl From<Piece> for Puppet {
    fn from(piece: Piece) -> Self {
        Self { pieces: vec![piece], decals: vec![] }
    }
}

impl<Part: Into<Puppet>> FromIterator<Part> for Puppet {
    fn from_iter<Parts: IntoIterator<Item = Part>>(parts: Parts) -> Self {
        parts.into_iter().fold(Self::default(), Self::and)
    }
}

/// Putting together and moving about, for pieces and puppets alike. Turns are about the origin.
pub trait Posable: Into<Puppet> {
    fn and(self, other: impl Into<Puppet>) -> Puppet {
        let (mut puppet, other) = (self.into(), other.into());
        puppet.pieces.extend(other.pieces);
        puppet.decals.extend(other.decals);
        puppet
    }

    fn and_all<Part: Into<Puppet>>(self, parts: impl IntoIterator<Item = Part>) -> Puppet {
        self.and(Puppet::from_iter(parts))
    }

    /// Pins on text art, which stays upright and is hidden by whatever is nearer than `centre`.
    fn decal(self, centre: Vec3, art: &'static str) -> Puppet {
        self.and(Puppet { pieces: vec![], decals: vec![Decal { centre, art }] })
    }

    fn placed(self, change: Affine3A) -> Puppet {
        let mut puppet = self.into();
        for piece in &mut puppet.pieces {
            piece.placement = change * piece.placement;
        }
        for decal in &mut puppet.decals {
            decal.centre = change.transform_point3(decal.centre);
        }
        puppet
    }

    fn at(self, offset: Vec3) -> Puppet {
        self.placed(Affine3A::from_translation(offset))
    }

    fn roll(self, angle: f32) -> Puppet {
        self.placed(Affine3A::from_rotation_z(angle))
    }

    /// Turns the side that faced the viewer to the right.
    fn yaw(self, angle: f32) -> Puppet {
        self.placed(Affine3A::from_rotation_y(angle))
    }

    /// Tips the top toward the viewer.
    fn pitch(self, angle: f32) -> Puppet {
        self.placed(Affine3A::from_rotation_x(-angle))
    }

    fn scaled(self, factor: f32) -> Puppet {
        self.placed(Affine3A::from_scale(Vec3::splat(factor)))
    }

    /// Leaves it as it is for a `side` of 1, and swaps its left and right for -1.
    fn sided(self, side: f32) -> Puppet {
        self.placed(Affine3A::from_scale(vec3(side, 1.0, 1.0)))
    }

    /// Makes it `factor` times as tall, and narrower to match.
    fn stretched(self, factor: f32) -> Puppet {
        self.placed(Affine3A::from_scale(vec3(1.0 / factor, factor, 1.0)))
    }
}

impl<Thing: Into<Puppet>> Posable for Thing {}
