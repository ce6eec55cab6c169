//! A named animation: its cells, how they are drawn, and the check that each drawing fits.

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};
use glam::{Vec2, vec2};
use image::{GenericImageView, Rgba, RgbaImage};

use super::{Colour, INK, Puppet, TAU, camera, flat};
use crate::sheet::{Layout, Sheet};

/// Which cell is being drawn.
#[derive(Clone, Copy)]
pub struct Cue {
    pub frame: usize,
    pub row: usize,
    /// The frame's share of the way through the sheet: from 0, and short of 1.
    pub time: f32,
}

impl Cue {
    /// The frame as an angle, for loops and for sheets of directions.
    pub fn phase(self) -> f32 {
        self.time * TAU
    }
}

/// A sprite that has a name and a size but no drawing yet.
#[derive(Clone, Copy)]
pub struct Plan {
    name: &'static str,
    layout: Layout,
    /// Whether it is meant to run up to its cell's edges, as a tile does.
    bleeds: bool,
}

pub struct Sprite {
    plan: Plan,
    draw: Arc<dyn Fn(Cue) -> RgbaImage + Send + Sync>,
}

/// A sprite with its origin in the middle of the cell.
pub fn centred(name: &'static str, width: u32, height: u32) -> Plan {
    let origin = (width as i32 / 2, height as i32 / 2);
    let layout = Layout { cell: (width, height), origin, frames: 1, rows: 1, ticks: 2 };
    Plan { name, layout, bleeds: false }
}

/// A sprite with its origin between its feet, and a little room below them.
pub fn standing(name: &'static str, width: u32, height: u32) -> Plan {
    centred(name, width, height).origin(width as i32 / 2, height as i32 - 3)
}

impl Plan {
    pub fn origin(self, x: i32, y: i32) -> Self {
        Self { layout: Layout { origin: (x, y), ..self.layout }, ..self }
    }

    pub fn frames(self, frames: u32, ticks: u32) -> Self {
        Self { layout: Layout { frames, ticks, ..self.layout }, ..self }
    }

    pub fn rows(self, rows: usize) -> Self {
        Self { layout: Layout { rows: rows as u32, ..self.layout }, ..self }
    }

    pub fn bleeding(self) -> Self {
        Self { bleeds: true, ..self }
    }

    /// Draws each cell by photographing a puppet.
    pub fn posed(self, pose: impl Fn(Cue) -> Puppet + Send + Sync + 'static) -> Sprite {
        Sprite {
            plan: self,
            draw: Arc::new(move |cue| camera::photograph(&pose(cue), self.layout)),
        }
    }

    /// Draws each cell by asking for the colour at each pixel's centre, measured from the origin.
    pub fn painted(
        self,
        paint: impl Fn(Cue, Vec2) -> Option<Colour> + Send + Sync + 'static,
    ) -> Sprite {
        let Layout { cell: (width, height), origin, .. } = self.layout;
        let corner = 0.5 - vec2(origin.0 as f32, origin.1 as f32);
        let draw = move |cue| {
            RgbaImage::from_fn(width, height, |x, y| {
                paint(cue, corner + vec2(x as f32, y as f32)).map_or(Rgba([0; 4]), flat::opaque)
            })
        };
        Sprite { plan: self, draw: Arc::new(draw) }
    }
}

impl Sprite {
    /// Outlines a painted sprite. Photographs are outlined already.
    pub fn outlined(self) -> Self {
        Self { plan: self.plan, draw: Arc::new(move |cue| flat::outlined(&(self.draw)(cue))) }
    }

    pub fn sheet(&self) -> Sheet {
        let (Plan { name, layout, .. }, draw) = (self.plan, self.draw.clone());
        Sheet::new(name, layout, move |frame, row| {
            let time = frame as f32 / layout.frames as f32;
            draw(Cue { frame: frame as usize, row: row as usize, time })
        })
    }

    /// Describes the first cell of its file in `folder` that is empty or cut off.
    pub fn fault(&self, folder: &Path) -> Result<Option<String>> {
        let path = folder.join(format!("{}.png", self.plan.name));
        let image = image::open(&path).with_context(|| format!("reading {}", path.display()))?;
        Ok(self.plan.fault(&image.into_rgba8()))
    }
}

impl Plan {
    fn fault(self, sheet: &RgbaImage) -> Option<String> {
        let Layout { cell: (width, height), frames, rows, .. } = self.layout;
        if sheet.dimensions() != (width * frames, height * rows) {
            return Some(format!("{} is not the size that its layout gives", self.name));
        }
        (0..frames * rows).find_map(|index| {
            let (frame, row) = (index % frames, index / frames);
            let cell = sheet.view(frame * width, row * height, width, height);
            let mut drawn =
                cell.pixels().filter(|(.., it)| it[3] > 0 && *it != flat::opaque(INK)).peekable();
            drawn
                .peek()
                .map_or(Some("empty".into()), |_| None)
                .or_else(|| {
                    let on_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
                    let (x, y, _) = drawn.find(|&(x, y, _)| !self.bleeds && on_edge(x, y))?;
                    Some(format!("cut off at ({x}, {y})"))
                })
                .map(|fault: String| {
                    format!("{}, frame {frame} of row {row}, is {fault}", self.name)
                })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{super::*, *};

    fn fault_with_a_ball_at(x: f32) -> Option<String> {
        let plan = centred("ball", 12, 12);
        plan.fault(&camera::photograph(&ball(Vec3::X * x, 4.0).of(RED).into(), plan.layout))
    }

    #[test]
    fn a_drawing_inside_its_cell_passes() {
        assert_eq!(fault_with_a_ball_at(0.0), None);
    }

    #[test]
    fn a_drawing_that_crosses_the_edge_is_reported() {
        assert!(fault_with_a_ball_at(3.0).is_some_and(|fault| fault.contains("cut off")));
    }

    #[test]
    fn a_drawing_that_misses_its_cell_is_reported() {
        assert!(fault_with_a_ball_at(30.0).is_some_and(|fault| fault.contains("empty")));
    }
}
