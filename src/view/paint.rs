//! The list of everything in the next picture.

use bevy::prelude::*;

use super::{Colour, Layer, Scene, Sheet, Stamp, stamp::Quad};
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

    /// Draws all of another picture in one layer, with its pixel `from` at `to`, at `part` /
    /// `whole` of its size.
    pub fn inset(
        &mut self,
        layer: Layer,
        picture: &Self,
        (from, to): (Pixel, Pixel),
        (part, whole): (i32, i32),
        tint: Colour,
    ) {
        let scaled = |length: i32| (length * part).div_euclid(whole);
        let place = |at: Pixel| to + Pixel::new(scaled(at.x - from.x), scaled(at.y - from.y));
        for mut quad in picture.layers.iter().flatten().copied() {
            quad.target = Area { min: place(quad.target.min), max: place(quad.target.max) };
            quad.look.tint = quad.look.tint.tinted(tint);
            self.push(layer, quad);
        }
    }

    /// The smallest box that holds everything, unless there is nothing.
    pub fn bounds(&self) -> Option<Area> {
        self.layers.iter().flatten().map(|quad| quad.target).reduce(Area::union)
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        self.layers.iter_mut().for_each(Vec::clear);
    }

    /// The name of the sheet and the box covered, for each thing in a layer, back to front.
    pub fn contents(&self, layer: Layer) -> impl Iterator<Item = (&'static str, Area)> {
        self.layers[layer as usize]
            .iter()
            .map(|quad| (quad.sheet.map_or("white", Sheet::name), quad.target))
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
