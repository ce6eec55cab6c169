//! The boss's name and health, along the bottom.

use bevy::prelude::*;

use super::Gauges;
use crate::{
    rules::{Area, Pixel},
    sim::{
        Game,
        foes::{
            Foe,
            boss::{Boss, Stage},
        },
    },
    view::{Canvas, Colour, Layer, Painter, Pen},
};

const SIZE: Pixel = Pixel::new(180, 5);
/// From the bottom of the canvas to the bottom of the bar.
const MARGIN: i32 = 7;
/// How many pixels it fills by on each tick of the boss's entrance.
const FILL_RATE: f32 = 3.0;
/// How many pixels of the pale stretch that a hit leaves drain on each tick.
const DRAIN_RATE: f32 = 0.25;
const EMPTY: Colour = Colour::hex(0x40284C);
/// For each state of wear.
const HEALTH: [Colour; 3] = [Colour::hex(0xFFB428), Colour::hex(0xFF7428), Colour::hex(0xF02848)];

/// How long the bar was a moment ago, in pixels.
#[derive(Default)]
pub(super) struct Bar(f32);

impl Bar {
    pub fn follow(&mut self, game: &Game) {
        self.0 = fight(game).map_or(0.0, |(_, length)| {
            (length as f32).clamp(self.0 - DRAIN_RATE, self.0 + FILL_RATE)
        });
    }
}

/// The boss that is being fought, and the length of bar that its health fills.
fn fight(game: &Game) -> Option<(&Boss, i32)> {
    let mut bosses = game.all::<(&Boss, &Foe)>().into_iter();
    let (boss, foe) = bosses.find(|(boss, _)| boss.stage != Stage::Waiting)?;
    let length = (u32::from(foe.health) * SIZE.x as u32).div_ceil(boss.script.health.into());
    Some((boss, length as i32))
}

pub(in crate::view) fn draw_boss(
    (game, gauges, canvas): (Res<Game>, Res<Gauges>, Res<Canvas>),
    mut painter: ResMut<Painter>,
) {
    let Some((boss, length)) = fight(&game) else { return };
    let bar = Area::standing(Pixel::new(canvas.size().x / 2, canvas.size().y - MARGIN), SIZE);
    let (lately, colour) = (gauges.bar.0 as i32, HEALTH[boss.wear()]);
    let part = |length, height| Area::new(bar.min, Pixel::new(length, height));
    let phases = boss.script.phases.len() as i32;
    let notch =
        |phase| Area::new(bar.min + Pixel::new(SIZE.x * phase / phases, 0), Pixel::new(1, SIZE.y));
    for (area, colour) in [
        (bar.grown(3), Colour::INK),
        (bar.grown(2), Colour::hex(0xD8B070)),
        (bar.grown(1), Colour::INK),
        (bar, EMPTY),
        (part(lately, SIZE.y), Colour::WHITE),
        (part(length.min(lately), SIZE.y), colour.mix(Colour::INK, 70)),
        (part(length.min(lately), SIZE.y - 2), colour),
        (part(length.min(lately), 1), colour.mix(Colour::WHITE, 130)),
    ] {
        painter.fill(Layer::Hud, area, colour);
    }
    (1..phases).for_each(|phase| painter.fill(Layer::Hud, notch(phase), Colour::INK));
    let above = Pixel::new(bar.centre().x, bar.min.y - Pen::LINE - 2);
    painter.text(Layer::Hud, above, &boss.script.name, Pen::new(Colour::WHITE).outline().centred());
}
