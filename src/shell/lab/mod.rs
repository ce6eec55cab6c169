//! The lab: the game's arithmetic drawn over it, and control of time.

mod arcs;
mod boxes;
mod guns;
mod numbers;
mod tools;

pub use arcs::Oracle;
use bevy::prelude::*;

use super::{Screen, Step, StepSystems, play::Session};
use crate::{
    rules::{Pixel, Ticks},
    sim::Body,
    view::{Canvas, Colour, Hud, Layer, Paint, PaintSystems, Painter, Scene},
};

const KEY: Colour = Colour::hex(0xFFD866);
const DIM: Colour = Colour::hex(0x8F9BB8);
const GLASS: Colour = Colour::INK.alpha(215);
/// The height of the line of keys along the bottom.
const KEYS_HEIGHT: i32 = 12;

pub(super) fn plugin(app: &mut App) {
    let in_play = || {
        resource_exists::<Session>.and_then(in_state(Screen::Play).or_else(in_state(Screen::Away)))
    };
    let shows = |part| move |lab: Res<Lab>| !lab.hidden.contains(&part);
    app.init_resource::<Lab>()
        .add_plugins(numbers::plugin)
        .add_systems(Paint, make_room.in_set(PaintSystems::Frame).run_if(in_play()))
        .add_systems(
            Step,
            tools::work.after(StepSystems::Input).before(StepSystems::Logic).run_if(in_play()),
        )
        .add_systems(
            Paint,
            (
                dim,
                boxes::paint.run_if(shows(Part::Boxes)),
                arcs::paint.run_if(shows(Part::Arcs)),
                guns::paint.run_if(shows(Part::Guns)),
                numbers::paint.run_if(shows(Part::Numbers)),
                tools::paint,
            )
                .chain()
                .in_set(PaintSystems::Draw)
                .run_if(in_play().and_then(|lab: Res<Lab>| lab.open)),
        );
}

/// Has the lab up when play goes on.
pub(super) fn open(world: &mut World) {
    world.resource_mut::<Lab>().open = true;
}

#[derive(Resource, Default)]
struct Lab {
    open: bool,
    hidden: Vec<Part>,
    /// Since the step key or the rewind key went down.
    stepping: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Boxes,
    Arcs,
    Guns,
    Numbers,
}

/// Drops all but the `most` that are nearest to the hero, since a crowd would hide everything.
fn keep_nearest<T>(all: &mut Vec<T>, most: usize, hero: &Body, place: impl Fn(&T) -> Pixel) {
    if all.len() > most {
        all.select_nth_unstable_by_key(most, |it| (place(it) - hero.centre()).length_squared());
        all.truncate(most);
    }
}

/// The HUD and the signs would cover the lines.
fn make_room(lab: Res<Lab>, mut hud: ResMut<Hud>) {
    hud.shown = !lab.open;
}

/// Dims the backdrop, so that thin lines read against it.
fn dim(scene: Res<Scene>, canvas: Res<Canvas>, mut painter: ResMut<Painter>) {
    painter.fill(Layer::Decor, scene.view(canvas.size()), Colour::INK.alpha(150));
}
