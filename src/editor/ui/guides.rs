//! Shows what a still picture can't: where things go and reach, and where the hero has been.

use bevy::prelude::*;

use super::{ACCENT, ERROR, GOOD, SELECTED, TEXT, WARNING};
use crate::{
    editor::{
        dialog::OpenDialog,
        play_test::PlayedPath,
        solver_job::{Finding, SolverJob},
        target::MapView,
    },
    level::Cell,
    rules::{Area, Pixel},
    view::{Colour, Guide, GuideRole, GuideShape, Layer, Painter, Pen},
};

/// Past this many, guides would only hide the map, so just the one under the cursor has its own.
const MOST_GUIDES: usize = 60;
/// From one dot of a guide to the next, in pixels of the canvas.
const DOT_GAP: i32 = 6;
/// The alpha of a guide that isn't under the cursor, or of a route from before the last edit.
const FADED: u8 = 160;
const DOT: Pixel = Pixel::new(2, 2);

pub(super) fn draw_guides(view: MapView, dialog: Res<OpenDialog>, mut painter: ResMut<Painter>) {
    let (view, painter) = (&view, &mut *painter);
    let focus = match dialog.form() {
        Some(form) => form.cell(),
        _ => view.cursor().and_then(|cell| view.document().thing_near(cell)),
    };
    let near = crate::view::guides_near(view.document().level(), view.camera.seen());
    for (cell, guides) in &near {
        let is_focus = Some(*cell) == focus;
        if is_focus || near.len() <= MOST_GUIDES {
            let alpha = if is_focus { u8::MAX } else { FADED };
            guides.iter().for_each(|guide| draw_guide(view, painter, guide, alpha));
        }
    }
}

fn draw_guide(view: &MapView, painter: &mut Painter, Guide(role, shape): &Guide, alpha: u8) {
    let colour = match role {
        GuideRole::Handle => TEXT,
        GuideRole::Track => SELECTED,
        GuideRole::Patrol => WARNING,
        GuideRole::Launch => ACCENT,
        GuideRole::Danger => ERROR,
    };
    let (colour, scene) = (colour.alpha(alpha), view.camera.scene());
    match *shape {
        GuideShape::Dots(from, to) => dots(view, painter, from, to, colour),
        GuideShape::Loop(_) => {
            let dots = shape.loop_dots(|radii| 2 * dots_in(view, radii.x + radii.y).max(2));
            dots.into_iter().for_each(|at| dot(view, painter, at, colour));
        }
        GuideShape::Outline(area) => {
            painter.outline(Layer::Hud, view.camera.on_canvas(area), colour)
        }
        GuideShape::Ring(at) => painter.ring(Layer::Hud, scene.to_canvas(at), 3..4, colour),
        GuideShape::Label(corner, words) => {
            let at = scene.to_canvas(corner) + Pixel::new(3, 2);
            painter.text(Layer::Hud, at, words, Pen::new(colour).outline());
        }
    }
}

/// A dot at a pixel of the map, with a shadow so that it shows on snow too.
fn dot(view: &MapView, painter: &mut Painter, at: Pixel, colour: Colour) {
    let at = view.camera.scene().to_canvas(at);
    if view.camera.room.contains(at) {
        painter.fill(Layer::Hud, Area::new(at, DOT), Colour::INK.alpha(colour.opacity()));
        painter.fill(Layer::Hud, Area::around(at, DOT), colour);
    }
}

fn dots_in(view: &MapView, length: i32) -> i32 {
    (length / (DOT_GAP * view.camera.zoom.factor())).max(1)
}

fn dots(view: &MapView, painter: &mut Painter, from: Pixel, to: Pixel, colour: Colour) {
    let way = to - from;
    let count = dots_in(view, way.length_squared().isqrt() as i32);
    for place in 1..=count {
        dot(view, painter, from + Pixel::new(way.x * place / count, way.y * place / count), colour);
    }
}

pub(super) fn draw_paths(
    view: MapView,
    played: Res<PlayedPath>,
    job: Res<SolverJob>,
    mut painter: ResMut<Painter>,
) {
    let (view, painter) = (&view, &mut *painter);
    for &at in played.0.iter().step_by(2 * view.camera.zoom.factor() as usize) {
        dot(view, painter, at, TEXT.alpha(FADED));
    }
    let Some((finding, revision)) = &job.finding else { return };
    let alpha = if *revision == view.document().revision() { u8::MAX } else { FADED };
    match finding {
        Finding::Route(places) => {
            let on_canvas: Vec<_> =
                places.iter().step_by(2).map(|&at| view.camera.scene().to_canvas(at)).collect();
            let shows = |pair: &&[Pixel]| pair.iter().any(|&at| view.camera.room.contains(at));
            for (shift, colour) in [
                (Pixel::new(1, 1), Colour::INK),
                (Pixel::new(0, -1), GOOD),
                (Pixel::default(), GOOD),
            ] {
                for pair in on_canvas.windows(2).filter(shows) {
                    painter.line(Layer::Hud, pair[0] + shift, pair[1] + shift, colour.alpha(alpha));
                }
            }
        }
        Finding::Stuck { reached, nearest, .. } => {
            let (first, last) = Cell::span(view.camera.seen());
            for cell in
                reached.range(first..=last).filter(|cell| (first.y..=last.y).contains(&cell.y))
            {
                painter.fill(
                    Layer::Hud,
                    view.camera.on_canvas(cell.area()),
                    ACCENT.alpha(alpha / 4),
                );
            }
            painter.ring(
                Layer::Hud,
                view.camera.scene().to_canvas(nearest.centre()),
                5..7,
                ERROR.alpha(alpha),
            );
        }
    }
}
