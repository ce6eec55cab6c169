//! Photographs a puppet: marches rays at each piece, then settles on one colour for each pixel.

use glam::{IVec2, Vec3, ivec2, vec3};
use image::RgbaImage;

use super::{Material, Piece, Puppet, flat, light};
use crate::sheet::Layout;

/// Rays along each side of a pixel.
const OVERSAMPLE: i32 = 3;
/// How many of a pixel's rays must hit for it to be drawn.
const SOLID: usize = 5;
/// How far one piece must stand in front of another to be edged with a line.
const CONTOUR_DEPTH: f32 = 1.2;
const CONTOUR_SHADE: f32 = 0.4;

#[derive(Clone, Copy)]
struct Hit {
    piece: usize,
    material: Material,
    depth: f32,
    light: light::Light,
}

/// What was hit at each point of a grid.
struct Film {
    size: IVec2,
    hits: Vec<Option<Hit>>,
}

impl Film {
    fn get(&self, at: IVec2) -> Option<&Hit> {
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        inside.then(|| self.hits[(at.y * self.size.x + at.x) as usize].as_ref())?
    }
}

fn grid(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..high.y).flat_map(move |y| (low.x..high.x).map(move |x| ivec2(x, y)))
}

pub fn photograph(puppet: &Puppet, layout: Layout) -> RgbaImage {
    let size = ivec2(layout.cell.0 as i32, layout.cell.1 as i32);
    let origin = IVec2::from(layout.origin);
    let rays = expose(puppet, size, origin);
    let pixels = Film { size, hits: grid(IVec2::ZERO, size).map(|at| settle(&rays, at)).collect() };
    let mut image = RgbaImage::new(layout.cell.0, layout.cell.1);
    for at in grid(IVec2::ZERO, size) {
        let Some(hit) = pixels.get(at) else { continue };
        let mut neighbours = flat::NEIGHBOURS.iter().filter_map(|&step| pixels.get(at + step));
        let edged =
            neighbours.any(|it| it.piece != hit.piece && it.depth > hit.depth + CONTOUR_DEPTH);
        let shade = if edged { CONTOUR_SHADE } else { 0.0 };
        flat::plot(&mut image, at, hit.light.dimmed(shade).colour(hit.material));
    }
    for decal in &puppet.decals {
        for (at, colour) in flat::text_art(decal.art, decal.centre.truncate() + origin.as_vec2()) {
            if pixels.get(at).is_none_or(|hit| hit.depth < decal.centre.z + 2.0) {
                flat::plot(&mut image, at, colour);
            }
        }
    }
    flat::outlined(&image)
}

fn expose(puppet: &Puppet, size: IVec2, origin: IVec2) -> Film {
    let (size, scale) = (size * OVERSAMPLE, OVERSAMPLE as f32);
    let mut hits: Vec<Option<Hit>> = vec![None; size.element_product() as usize];
    let to_film = |at: Vec3| ((at.truncate() + origin.as_vec2()) * scale).as_ivec2();
    for (index, piece) in puppet.pieces.iter().enumerate() {
        let (low, high) = piece.bounds();
        let unplace = piece.placement.inverse();
        let forward = unplace.transform_vector3(Vec3::NEG_Z);
        for at in grid(to_film(low).max(IVec2::ZERO), to_film(high).min(size)) {
            let slot = &mut hits[(at.y * size.x + at.x) as usize];
            let start = ((at.as_vec2() + 0.5) / scale - origin.as_vec2()).extend(high.z);
            let start = unplace.transform_point3(start);
            let reach = high.z - slot.map_or(low.z, |hit| hit.depth.max(low.z));
            let Some(travel) = march(piece, start, forward, reach) else { continue };
            let point = start + forward * travel;
            let normal =
                (unplace.matrix3.transpose() * gradient(piece, point)).normalize_or(Vec3::Z);
            let material = piece.material_at(point);
            let light = light::Light::on(material, normal, point);
            *slot = Some(Hit { piece: index, material, depth: high.z - travel, light });
        }
    }
    Film { size, hits }
}

/// How many `step`s from `start` the surface is, if it is within `reach` of them.
fn march(piece: &Piece, start: Vec3, step: Vec3, reach: f32) -> Option<f32> {
    const TOUCHING: f32 = 0.03;
    let (mut travel, pace) = (0.0, step.length_recip());
    while travel < reach {
        let gap = piece.distance(start + step * travel) * pace;
        if gap < TOUCHING {
            return Some(travel);
        }
        travel += gap.max(TOUCHING * 2.0);
    }
    None
}

fn gradient(piece: &Piece, point: Vec3) -> Vec3 {
    let corners = [vec3(1.0, -1.0, -1.0), vec3(-1.0, -1.0, 1.0), vec3(-1.0, 1.0, -1.0), Vec3::ONE];
    corners.iter().map(|&corner| corner * piece.distance(point + corner * 0.08)).sum()
}

/// A pixel takes its commonest surface rather than the mean of all, which keeps edges crisp.
fn settle(rays: &Film, pixel: IVec2) -> Option<Hit> {
    let samples = grid(pixel * OVERSAMPLE, (pixel + 1) * OVERSAMPLE);
    let hits: Vec<_> = samples.filter_map(|at| Some((at, *rays.get(at)?))).collect();
    let like = |one: Hit| {
        hits.iter().filter(move |(_, hit)| hit.piece == one.piece && hit.material == one.material)
    };
    let &(_, commonest) = hits.iter().max_by_key(|(_, hit)| like(*hit).count())?;
    let lights = like(commonest).map(|(at, hit)| hit.light.dimmed(occlusion(rays, *at, hit.depth)));
    (hits.len() >= SOLID).then(|| Hit { light: light::Light::mean(lights), ..commonest })
}

/// How much nearer surfaces shade a point: all round it, and most from the key light's side.
fn occlusion(rays: &Film, at: IVec2, depth: f32) -> f32 {
    const PROBES: [(i32, i32); 7] =
        [(4, 0), (0, 4), (-4, 0), (0, -4), (-2, -3), (-3, -5), (-4, -7)];
    const STRENGTH: f32 = 0.04;
    let nearer = PROBES.iter().filter_map(|&step| rays.get(at + IVec2::from(step)));
    nearer.map(|hit| ((hit.depth - depth - 1.0) / 1.5).clamp(0.0, 1.0) * STRENGTH).sum()
}
