//! Shows what a still picture can't: where things go and reach, and where the hero has been.

use super::{ACCENT, ERROR, GOOD, SELECTED, TEXT, WARNING};
use crate::{
    editor::{Dialog, Editor, survey::Finding},
    level::{Cell, Placed, TILE, Thing, thing::LONGEST_TRIP},
    rules::{Angle, Area, Pixel, Speed},
    sim::{
        foes::boss::arena_of,
        props::{cannon, lift},
    },
    view::{Colour, Layer, Painter, Pen},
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
        let things = &self.document().level().things;
        let has_guide = |placed: &&Placed| {
            use Thing::*;
            matches!(placed.thing, Lift(_) | Wasp(_) | Turret(_) | Guard(_) | Cannon(_) | Boss(_))
        };
        let near = things.within(self.view.seen().grown(LONGEST_TRIP * TILE));
        let near: Vec<_> = near.map(|(_, placed)| placed).filter(has_guide).collect();
        for placed in &near {
            if Some(placed.cell) == focus {
                self.draw_guide(painter, placed, u8::MAX);
            } else if near.len() <= MOST_GUIDES {
                self.draw_guide(painter, placed, FADED);
            }
        }
    }

    fn draw_guide(&self, painter: &mut Painter, Placed { cell, thing }: &Placed, alpha: u8) {
        let centre = cell.centre();
        // These may be drawn far from their cell, which is what there is to click on.
        if let Thing::Lift(_) | Thing::Wasp(_) = thing {
            painter.outline(Layer::Hud, self.view.on_canvas(cell.area()), TEXT.alpha(alpha));
        }
        match thing {
            Thing::Lift(spec) => {
                let (all, size) =
                    (lift::reach(*cell, spec), Pixel::new(spec.width * TILE, TILE / 2));
                let x = if spec.right < 0 { all.min.x } else { all.max.x - size.x };
                let y = if spec.up > 0 { all.min.y } else { all.max.y - size.y };
                let far = Area::new(Pixel::new(x, y), size);
                self.dots(
                    painter,
                    centre - Pixel::new(0, TILE / 4),
                    far.centre(),
                    SELECTED.alpha(alpha),
                );
                painter.outline(Layer::Hud, self.view.on_canvas(far), SELECTED.alpha(alpha));
            }
            Thing::Wasp(spec) => {
                self.ellipse(
                    painter,
                    centre,
                    Pixel::new(spec.across * TILE, spec.up * TILE),
                    WARNING.alpha(alpha),
                );
            }
            Thing::Turret(gun) | Thing::Guard(gun) => {
                self.ellipse(painter, centre, Pixel::new(gun.range, gun.range), ERROR.alpha(alpha));
            }
            Thing::Cannon(spec) => {
                // As far as the hero flies straight, before gravity takes hold.
                let length = Speed(cannon::SPEED.0 * cannon::FLIGHT.0 as i32 / Speed::pixels(1).0);
                let mut angles = vec![
                    spec.angle.wrapping_sub(spec.sweep),
                    spec.angle,
                    spec.angle.wrapping_add(spec.sweep),
                ];
                angles.dedup();
                for angle in angles.into_iter().map(Angle::from_degrees) {
                    let end = centre + Pixel::new(angle.cos(length).0, angle.sin(length).0);
                    self.dots(painter, centre, end, ACCENT.alpha(alpha));
                    painter.ring(
                        Layer::Hud,
                        self.view.scene().to_canvas(end),
                        3..4,
                        ACCENT.alpha(alpha),
                    );
                }
            }
            Thing::Boss(_) => {
                let arena = self.view.on_canvas(arena_of(*cell));
                painter.outline(Layer::Hud, arena, ERROR.alpha(alpha));
                painter.text(
                    Layer::Hud,
                    arena.min + Pixel::new(3, 2),
                    "arena",
                    Pen::new(ERROR.alpha(alpha)).outline(),
                );
            }
            _ => {}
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

    fn ellipse(&self, painter: &mut Painter, centre: Pixel, radii: Pixel, colour: Colour) {
        let count = 2 * self.dots_in(radii.x.abs() + radii.y.abs()).max(2) as u32;
        for angle in (0..count).map(|dot| Angle::of_turn(dot, count)) {
            self.dot(
                painter,
                centre + Pixel::new(angle.cos(Speed(radii.x)).0, angle.sin(Speed(radii.y)).0),
                colour,
            );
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
