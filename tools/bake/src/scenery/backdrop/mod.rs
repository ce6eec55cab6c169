//! Backdrops: a sky and three layers that slide past it, for each theme in each mood.

mod glacier;
mod jungle;
mod sky;
mod works;

use std::ops::Range;

use glam::{IVec2, ivec2};
use image::{RgbaImage, imageops};
use rayon::prelude::*;

use super::{
    colour::Air,
    plan::{PERIOD, SINKS},
    relief::{Relief, Wrap},
};
use crate::sheet::{Layout, Sheet};

const SCREEN: IVec2 = ivec2(384, 216);
/// Each layer's name, and how far it sinks as the camera climbs. It is drawn that much taller.
const LAYERS: [(&str, i32); 4] =
    [("sky", 0), ("far", SINKS[0]), ("mid", SINKS[1]), ("near", SINKS[2])];
/// How hazy each layer is, and the heights between which its mist thickens.
const DISTANCES: [(f32, (f32, f32)); 3] =
    [(0.5, (85.0, 150.0)), (0.42, (115.0, 185.0)), (0.36, (150.0, 260.0))];

struct Backdrop {
    name: &'static str,
    light: u32,
    /// The colour of the air in front of the far, middle and near layers.
    fog: [u32; 3],
    /// Draws each of [`LAYERS`].
    layers: [fn(&mut Relief); 4],
    motion: Option<Motion>,
}

/// An animation that travels with the middle layer, just behind it.
#[derive(Clone, Copy)]
struct Motion {
    corner: IVec2,
    size: IVec2,
    frames: u32,
    draw: fn(&mut Relief, f32),
}

pub fn sheets() -> Vec<Sheet> {
    let all: Vec<_> = [jungle::MOODS, glacier::MOODS, works::MOODS].into_iter().flatten().collect();
    let pictures: Vec<_> = all.par_iter().map(Backdrop::pictures).collect();
    all.iter().zip(pictures).flat_map(|(backdrop, pictures)| backdrop.sheets(&pictures)).collect()
}

impl Backdrop {
    fn air(&self, layer: usize) -> Air {
        layer.checked_sub(1).map_or(Air::CLEAR, |index| {
            let (haze, mist) = DISTANCES[index];
            Air { light: self.light, fog: self.fog[index], haze, mist }
        })
    }

    fn pictures(&self) -> [RgbaImage; 4] {
        let seed: u32 = self.name.bytes().map(u32::from).sum();
        std::array::from_fn(|layer| {
            let sink = LAYERS[layer].1;
            let (width, wrap) =
                if layer == 0 { (SCREEN.x, Wrap::Never) } else { (PERIOD, Wrap::Across) };
            let mut art = Relief::new(
                ivec2(0, -sink),
                ivec2(width, SCREEN.y + sink),
                wrap,
                seed + layer as u32,
            );
            self.layers[layer](&mut art);
            art.develop(self.air(layer))
        })
    }

    fn sheets(&self, pictures: &[RgbaImage; 4]) -> Vec<Sheet> {
        let layer = |(index, (name, sink)): (usize, (&str, i32))| {
            let (picture, rows) = (&pictures[index], band(&pictures[index..]));
            let cell = (picture.width(), rows.end - rows.start);
            let band = imageops::crop_imm(picture, 0, rows.start, cell.0, cell.1).to_image();
            let layout = Layout {
                cell,
                origin: (0, sink - rows.start as i32),
                frames: 1,
                rows: 1,
                ticks: 1,
            };
            Sheet::new(format!("{}_{name}", self.name), layout, move |_, _| band.clone())
        };
        let motion = self.motion.map(|Motion { corner, size, frames, draw }| {
            let (cell, air) = (size.as_uvec2().into(), self.air(2));
            let layout = Layout { cell, origin: (-corner).into(), frames, rows: 1, ticks: 4 };
            Sheet::new(format!("{}_motion", self.name), layout, move |frame, _| {
                let mut art = Relief::new(corner, size, Wrap::Never, 0);
                draw(&mut art, frame as f32 / frames as f32);
                art.develop(air)
            })
        });
        LAYERS.into_iter().enumerate().map(layer).chain(motion).collect()
    }
}

/// The rows of the first layer that can ever be seen, given the layers in front of it.
///
/// With every layer fully sunk, a picture's rows are the screen's, and the nearer layers hide least.
fn band(layers: &[RgbaImage]) -> Range<u32> {
    let solid_from = |layer: &RgbaImage| {
        let gap = layer.rows().rposition(|mut row| row.any(|dot| dot[3] < u8::MAX));
        let row = gap.map_or(0, |row| row as u32 + 1);
        (row < SCREEN.y as u32).then_some(row)
    };
    let first = layers[0].rows().position(|mut row| row.any(|dot| dot[3] > 0)).unwrap_or_default();
    first as u32..layers[1..].iter().filter_map(solid_from).min().unwrap_or(layers[0].height())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seam_of_a_layer_is_no_rougher_than_the_rest_of_it() {
        for backdrop in [jungle::MOODS, glacier::MOODS, works::MOODS].into_iter().flatten() {
            for layer in &backdrop.pictures()[1..] {
                let step = |x: u32| -> u32 {
                    let pairs = (0..layer.height())
                        .map(|y| (layer[(x, y)], layer[((x + 1) % layer.width(), y)]));
                    pairs
                        .flat_map(|(a, b)| a.0.into_iter().zip(b.0))
                        .map(|(a, b)| u32::from(a.abs_diff(b)))
                        .sum()
                };
                let seam = layer.width() - 1;
                assert!(Some(step(seam)) <= (0..seam).map(step).max(), "{}", backdrop.name);
            }
        }
    }
}
