//! The level's name, which drops in among the gauges at the start, where it hides no play.

use bevy::prelude::*;

use super::Gauges;
use crate::{
    level::Theme,
    rules::{Area, Physics, Pixel, Ticks},
    sim::{Game, Rules},
    view::{Canvas, Colour, Layer, Painter, Pen, Sheet, Stamp, sheets},
};

pub(super) const SHOWN: Ticks = Ticks(140);
const SLIDE: Ticks = Ticks(14);
const TOP: i32 = 1;
/// How far the ribbon, and the stars whose place it takes, travel to leave the canvas.
pub(super) const DROP: i32 = 26;
/// The room at each side of the canvas that the other gauges need.
const GAUGES: i32 = 82;
/// The room between the name and each end of its ribbon.
const PADDING: i32 = 22;
/// The room before the name for the badge of the physics.
const BADGE: i32 = 16;
const NAME: Pen = Pen::new(Colour::GOLD).outline().centred();
const ORNAMENT: Sheet = sheets::ORNAMENT;

/// The colour of the ribbon's edges.
fn trim(theme: Theme) -> Colour {
    Colour::hex(match theme {
        Theme::Jungle => 0x7CD838,
        Theme::Glacier => 0x9CE4FC,
        Theme::Works => 0xFFB030,
    })
}

/// How far the ribbon has come down, up to [`DROP`], when it has this long left to show.
pub(super) fn lowered(left: Ticks) -> i32 {
    let away = SLIDE - left.min(SHOWN - left);
    DROP - DROP * away.0.pow(2) as i32 / SLIDE.0.pow(2) as i32
}

pub(in crate::view) fn draw_banner(
    (game, gauges, canvas): (Res<Game>, Res<Gauges>, Res<Canvas>),
    mut painter: ResMut<Painter>,
) {
    if gauges.banner.is_zero() {
        return;
    }
    let (name, theme, width) = (&game.level().name, game.level().theme, canvas.size().x);
    let room = width - 2 * (GAUGES + PADDING) - BADGE;
    let pen = if NAME.scale(2).clipped(name, room) == *name { NAME.scale(2) } else { NAME };
    let line = &pen.clipped(name, room);
    let size = pen.measure(line) + Pixel::new(2 * PADDING + BADGE, 2);

    let (x, top) = (width / 2, TOP - DROP + lowered(gauges.banner));
    for row in 0..size.y {
        let corner = Pixel::new(x - size.x / 2 + (size.y / 2 - row) / 2, top + row);
        let is_edge = row == 0 || row == size.y - 1;
        let colour = if is_edge { trim(theme) } else { Colour::INK.alpha(190) };
        painter.fill(Layer::Hud, Area::new(corner, Pixel::new(size.x, 1)), colour);
    }
    painter.text(Layer::Hud, Pixel::new(x + BADGE / 2, top + 3), line, pen);
    for side in [-1, 1] {
        let end = Pixel::new(x + side * (size.x / 2 - 4), top + (size.y / 2).max(11));
        let ornament = Stamp::new(ORNAMENT, end).frame(ORNAMENT.looping(SHOWN - gauges.banner));
        painter.stamp(Layer::Hud, ornament.row(theme as u32).flip_x(side < 0));
    }
    let badge = Pixel::new(x - size.x / 2 + PADDING + BADGE / 2 - 2, top + size.y / 2);
    let icy = game.get::<Rules>().physics == Physics::Ice;
    painter.stamp(Layer::Hud, Stamp::new(sheets::HUD_PHYSICS, badge).frame(icy.into()));
}
