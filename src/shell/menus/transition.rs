//! The wipe that uncovers a new scene: dark tiles that shrink away from left to right.

use bevy::prelude::*;

use super::PaintScreen;
use crate::{
    level::{Cell, TILE},
    rules::{Area, Pixel, Ticks},
    shell::{Step, StepSystems},
    store::Settings,
    view::{Canvas, Colour, Layer, Paint, PaintSystems, Painter},
};

const OPENING: Ticks = Ticks(16);
/// How many pixels a tile's side loses in a tick.
const SHRINK: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, advance.before(StepSystems::Logic))
        .add_systems(Paint, paint.in_set(PaintSystems::Draw).after(PaintScreen));
}

#[derive(Resource)]
pub(super) struct Transition {
    layer: Layer,
    age: Ticks,
}

/// Covers everything up to and with `layer`, and starts to uncover it.
pub(super) fn open(world: &mut World, layer: Layer) {
    // Walking along the map, one after another of these would flicker.
    if world.resource::<Settings>().flashes {
        world.insert_resource(Transition { layer, age: Ticks::ZERO });
    }
}

fn advance(mut commands: Commands, mut transition: If<ResMut<Transition>>) {
    transition.age.count_up();
    if transition.age >= OPENING {
        commands.remove_resource::<Transition>();
    }
}

pub(super) fn paint(
    transition: If<Res<Transition>>,
    canvas: Res<Canvas>,
    mut painter: ResMut<Painter>,
) {
    for cell in Cell::all_in(canvas.area()) {
        let side = (TILE + cell.x + cell.y - transition.age.0 as i32 * SHRINK).clamp(0, TILE);
        painter.fill(
            transition.layer,
            Area::around(cell.centre(), Pixel::new(side, side)),
            Colour::INK,
        );
    }
}
