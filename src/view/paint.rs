//! The list of everything in the next picture.

use bevy::prelude::*;

use super::{Colour, Layer, Scene, Stamp, stamp::Quad};
use crate::rules::{Area, Pixel};

/// Collects a picture's stamps, shapes and text. It is wiped before each picture.
#[derive(Resource, Default)]
pub struct Painter {
    layers: [Vec<Quad>; Layer::ALL.len()],
}

impl Painter {
    /// Draws a cell of a sheet.
    pub fn stamp(&mut self, layer: Layer, stamp: Stamp) {
        self.push(layer, stamp.quad());
    }

    /// Fills a box.
    pub fn fill(&mut self, layer: Layer, area: Area, colour: Colour) {
        self.push(layer, Quad::filled(area, colour));
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        self.layers.iter_mut().for_each(Vec::clear);
    }

    /// The name of the sheet and the box covered, for each thing in a layer, back to front.
    pub fn contents(&self, layer: Layer) -> impl Iterator<Item = (&'static str, Area)> {
        self.layers[layer as usize].iter().map(|quad| (quad.art.name, quad.target))
    }

    fn push(&mut self, layer: Layer, quad: Quad) {
        if !quad.is_blank() {
            self.layers[layer as usize].push(quad);
        }
    }

    /// What shows on a canvas of this size, back to front.
    pub(super) fn visible(
        &self,
        scene: &Scene,
        canvas: Pixel,
    ) -> impl Iterator<Item = (Layer, Quad)> {
        let (map, canvas) = (scene.view(canvas), Area::new(Pixel::new(0, 0), canvas));
        Layer::ALL.into_iter().zip(&self.layers).flat_map(move |(layer, quads)| {
            let view = if layer.is_in_map() { map } else { canvas };
            quads.iter().filter(move |quad| quad.target.overlaps(view)).map(move |&q| (layer, q))
        })
    }
}
