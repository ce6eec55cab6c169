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
    app.add_systems(Step, draw_back.before(StepSystems::Logic))
        .add_systems(Paint, paint.in_set(PaintSystems::Draw).after(PaintScreen));
}

#[derive(Resource)]
struct Curtain {
    layer: Layer,
    age: Ticks,
}

/// Covers everything up to and with `layer`, and starts to uncover it.
pub(super) fn open(world: &mut World, layer: Layer) {
    // Walking along the map, one after another of these would flicker.
    if world.resource::<Settings>().flashes {
        world.insert_resource(Curtain { layer, age: Ticks::ZERO });
    }
}

fn draw_back(mut commands: Commands, mut curtain: If<ResMut<Curtain>>) {
    curtain.age.count_up();
    if curtain.age >= OPENING {
        commands.remove_resource::<Curtain>();
    }
}

fn paint(curtain: If<Res<Curtain>>, canvas: Res<Canvas>, mut painter: ResMut<Painter>) {
    for cell in Cell::all_in(canvas.area()) {
        let side = (TILE + cell.x + cell.y - curtain.age.0 as i32 * SHRINK).clamp(0, TILE);
        painter.fill(
            curtain.layer,
            Area::around(cell.centre(), Pixel::new(side, side)),
            Colour::INK,
        );
    }
}
