//! What a still picture can't show of a thing: where it goes, and how far it reaches.

use super::{Colour, Layer, Painter};
use crate::{
    level::TILE,
    rules::{Angle, Area, Pixel, Speed},
};

/// From one dot of a line to the next.
const DOT_GAP: usize = 4;
/// How many dots a loop has for each tile of its longer radius.
const DOTS_A_TILE: i32 = 12;

pub struct Guide(pub GuideRole, pub GuideShape);

/// What a guide means. The editor gives each a colour, and the map shows tracks and patrols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuideRole {
    /// The cell to click on, of a thing that may be drawn far from it.
    Handle,
    /// Where something friendly goes.
    Track,
    /// Where a foe goes.
    Patrol,
    /// Where the hero is thrown.
    Launch,
    Danger,
}

/// In pixels of the map.
pub enum GuideShape {
    Dots(Pixel, Pixel),
    /// A closed curve of dots, by how far round it they are.
    Loop(Box<dyn Fn(Angle) -> Pixel>),
    Outline(Area),
    /// A small mark.
    Ring(Pixel),
    /// Words, just inside a top left corner.
    Label(Pixel, &'static str),
}

impl Guide {
    /// Draws it as the map does, if it is a way that something goes.
    pub(super) fn draw_path(&self, painter: &mut Painter, colour: Colour) {
        let Self(GuideRole::Track | GuideRole::Patrol, shape) = self else { return };
        match *shape {
            GuideShape::Dots(from, to) => {
                painter.dotted(Layer::Decor, from, to, DOT_GAP, colour);
                for end in [from, to] {
                    painter.ring(Layer::Decor, end, 1..3, colour);
                }
            }
            GuideShape::Loop(_) => {
                for dot in shape.loop_dots(|radii| radii.x.max(radii.y) * DOTS_A_TILE / TILE) {
                    painter.fill(Layer::Props, Area::around(dot, Pixel::new(2, 2)), colour);
                }
            }
            _ => {}
        }
    }
}

impl GuideShape {
    pub(super) fn circle(centre: Pixel, radius: i32) -> Self {
        let radius = Speed(radius);
        Self::Loop(Box::new(move |turn| {
            centre + Pixel::new(turn.cos(radius).0, turn.sin(radius).0)
        }))
    }

    /// The dots of a loop: as many as `count` asks for, given its radii.
    pub fn loop_dots(&self, count: impl Fn(Pixel) -> i32) -> Vec<Pixel> {
        let Self::Loop(place) = self else { return Vec::new() };
        let size = Pixel::new(
            (place(Angle::RIGHT) - place(Angle::LEFT)).x.abs(),
            (place(Angle::DOWN) - place(Angle::UP)).y.abs(),
        );
        let count = count(Pixel::new(size.x / 2, size.y / 2)) as u32;
        (0..count).map(|dot| place(Angle::of_turn(dot, count))).collect()
    }
}
