//! Shows what a still picture can't: where things go and reach, and where the hero has been.

use super::{ACCENT, ERROR, GOOD, SELECTED, TEXT, WARNING};
use crate::{
    editor::{Dialog, Editor, survey::Finding},
    level::Cell,
    rules::{Area, Pixel},
    view::{self, Colour, Guide, GuideRole, GuideShape, Layer, Painter, Pen},
};

/// Past this many, guides would only hide the map, so just the one under the cursor has its own.
const MOST_GUIDES: usize = 60;
/// From one dot of a guide to the next, in pixels of the canvas.
const DOT_GAP: i32 = 6;
/// The alpha of a guide that isn't under the cursor, or of a route from before the last edit.
const FADED: u8 = 160;
const DOT: Pixel = Pixel::new(2, 2);

impl Editor {
    pub(super) fn draw_guides(&self, painter: &mut Painter) {
        let focus = match &self.dialog {
            Some(Dialog::Form(form)) => form.cell(),
            _ => self.cursor().and_then(|cell| self.thing_near(cell)),
        };
        let near = view::guides_near(self.document().level(), self.view.seen());
        for (cell, guides) in &near {
            let is_focus = Some(*cell) == focus;
            if is_focus || near.len() <= MOST_GUIDES {
                let alpha = if is_focus { u8::MAX } else { FADED };
                guides.iter().for_each(|guide| self.draw_guide(painter, guide, alpha));
            }
        }
    }

    fn draw_guide(&self, painter: &mut Painter, Guide(role, shape): &Guide, alpha: u8) {
        let colour = match role {
            GuideRole::Handle => TEXT,
            GuideRole::Track => SELECTED,
            GuideRole::Patrol => WARNING,
            GuideRole::Launch => ACCENT,
            GuideRole::Danger => ERROR,
        };
        let (colour, scene) = (colour.alpha(alpha), self.view.scene());
        match *shape {
            GuideShape::Dots(from, to) => self.dots(painter, from, to, colour),
            GuideShape::Loop(_) => {
                let dots = shape.loop_dots(|radii| 2 * self.dots_in(radii.x + radii.y).max(2));
                dots.into_iter().for_each(|at| self.dot(painter, at, colour));
            }
            GuideShape::Outline(area) => {
                painter.outline(Layer::Hud, self.view.on_canvas(area), colour)
            }
            GuideShape::Ring(at) => painter.ring(Layer::Hud, scene.to_canvas(at), 3..4, colour),
            GuideShape::Label(corner, words) => {
                let at = scene.to_canvas(corner) + Pixel::new(3, 2);
                painter.text(Layer::Hud, at, words, Pen::new(colour).outline());
            }
        }
    }

    /// A dot at a pixel of the map, with a shadow so that it shows on snow too.
    fn dot(&self, painter: &mut Painter, at: Pixel, colour: Colour) {
        let at = self.view.scene().to_canvas(at);
        if self.view.room.contains(at) {
            painter.fill(Layer::Hud, Area::new(at, DOT), Colour::INK.alpha(colour.opacity()));
            painter.fill(Layer::Hud, Area::around(at, DOT), colour);
        }
    }

    fn dots_in(&self, length: i32) -> i32 {
        (length / (DOT_GAP * self.view.zoom.factor())).max(1)
    }

    fn dots(&self, painter: &mut Painter, from: Pixel, to: Pixel, colour: Colour) {
        let way = to - from;
        let count = self.dots_in(way.length_squared().isqrt() as i32);
        for dot in 1..=count {
            self.dot(painter, from + Pixel::new(way.x * dot / count, way.y * dot / count), colour);
        }
    }

    pub(super) fn draw_survey(&self, painter: &mut Painter) {
        let mut trail = |places: &[Pixel], colour| {
            let places = places.iter().step_by(2 * self.view.zoom.factor() as usize);
            places.for_each(|&at| self.dot(painter, at, colour));
        };
        trail(&self.survey.trail, TEXT.alpha(FADED));
        let Some((finding, revision)) = &self.survey.finding else { return };
        let alpha = if *revision == self.document().revision() { u8::MAX } else { FADED };
        match finding {
            Finding::Route(places) => {
                let on_canvas: Vec<_> =
                    places.iter().step_by(2).map(|&at| self.view.scene().to_canvas(at)).collect();
                let shows = |pair: &&[Pixel]| pair.iter().any(|&at| self.view.room.contains(at));
                for (shift, colour) in [
                    (Pixel::new(1, 1), Colour::INK),
                    (Pixel::new(0, -1), GOOD),
                    (Pixel::default(), GOOD),
                ] {
                    for pair in on_canvas.windows(2).filter(shows) {
                        painter.line(
                            Layer::Hud,
                            pair[0] + shift,
                            pair[1] + shift,
                            colour.alpha(alpha),
                        );
                    }
                }
            }
            Finding::Stuck { reached, nearest } => {
                let (first, last) = Cell::span(self.view.seen());
                for cell in
                    reached.range(first..=last).filter(|cell| (first.y..=last.y).contains(&cell.y))
                {
                    painter.fill(
                        Layer::Hud,
                        self.view.on_canvas(cell.area()),
                        ACCENT.alpha(alpha / 4),
                    );
                }
                painter.ring(
                    Layer::Hud,
                    self.view.scene().to_canvas(nearest.centre()),
                    5..7,
                    ERROR.alpha(alpha),
                );
            }
        }
    }
}
