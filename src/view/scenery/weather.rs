//! Leaves, snow, embers and the like. Where each speck is follows from the time alone.

use std::f64::consts::TAU;

use super::{Vista, dice};
use crate::{
    level::{Mood, Theme},
    rules::{Physics, Pixel, Ticks},
    view::{Layer, Painter, Sheet, Stamp, sheets},
};

/// The specks repeat over the map in patches of this size, a little larger than the canvas.
const PATCH: Pixel = Pixel::new(432, 264);
/// How far outside the view a speck can be and still show.
const MARGIN: i32 = 24;
/// How many ticks a speck takes to sway there and back.
const SWAY_TICKS: f64 = 190.0;

#[derive(Clone, Copy)]
struct Fall {
    sheet: Sheet,
    /// How many specks are in a patch.
    count: i32,
    /// Pixels a tick, across and down.
    drift: (f64, f64),
    /// Pixels to each side.
    sway: f64,
}

const LEAVES: Fall =
    Fall { sheet: sheets::WEATHER_LEAF, count: 9, drift: (-0.25, 0.3), sway: 12.0 };
const FIREFLIES: Fall =
    Fall { sheet: sheets::WEATHER_FIREFLY, count: 22, drift: (0.06, -0.04), sway: 14.0 };
const MOTES: Fall =
    Fall { sheet: sheets::WEATHER_MOTE, count: 22, drift: (0.03, -0.08), sway: 6.0 };
const SNOW: Fall = Fall { sheet: sheets::WEATHER_SNOW, count: 64, drift: (-0.3, 0.45), sway: 6.0 };
const FLURRY: Fall = Fall { count: 24, ..SNOW };
const EMBERS: Fall =
    Fall { sheet: sheets::WEATHER_EMBER, count: 20, drift: (0.2, -0.45), sway: 7.0 };
const STEAM: Fall =
    Fall { sheet: sheets::WEATHER_STEAM, count: 6, drift: (0.18, -0.25), sway: 5.0 };

impl Vista<'_> {
    /// Fills the air, in front of the hero and behind the bullets.
    pub fn paint_weather(self, painter: &mut Painter) {
        let falls: &[Fall] = match (self.level.theme, self.level.mood, self.physics) {
            (Theme::Jungle | Theme::Glacier, Mood::Deep, _) => &[MOTES],
            (Theme::Glacier, Mood::Night, _) => &[SNOW],
            (Theme::Glacier, ..) | (_, _, Physics::Ice) => &[FLURRY],
            (Theme::Jungle, Mood::Night, _) => &[FIREFLIES],
            (Theme::Jungle, ..) => &[LEAVES],
            (Theme::Works, Mood::Day | Mood::Night, _) => &[STEAM],
            (Theme::Works, ..) => &[STEAM, EMBERS],
        };
        for &fall in falls {
            (0..fall.count).for_each(|index| self.paint_speck(fall, index, painter));
        }
    }

    fn paint_speck(self, fall: Fall, index: i32, painter: &mut Painter) {
        let mut dice = dice(index, fall.count);
        let near = index % 3 == 0;
        let age = self.clock.0.wrapping_add(dice.u32(..10_000));
        let time = f64::from(age) * (0.7 + dice.f64() * 0.3) * if near { 1.4 } else { 1.0 };
        let (across, down) = (time * TAU / SWAY_TICKS).sin_cos();
        let area = self.view.grown(MARGIN);
        let copies = |start: f64, moved: f64, patch: i32, (from, to): (i32, i32)| {
            let place = start * f64::from(patch) + moved - f64::from(from);
            (from + place.rem_euclid(patch.into()) as i32..to).step_by(patch as usize)
        };
        let moved = (
            time * fall.drift.0 + across * fall.sway,
            time * fall.drift.1 + down * fall.sway / 4.0,
        );
        let columns = copies(dice.f64(), moved.0, PATCH.x, (area.min.x, area.max.x));
        for y in copies(dice.f64(), moved.1, PATCH.y, (area.min.y, area.max.y)) {
            for x in columns.clone() {
                let stamp = Stamp::new(fall.sheet, Pixel::new(x, y)).row(near.into());
                painter.stamp(Layer::Weather, stamp.frame(fall.sheet.looping(Ticks(age))));
            }
        }
    }
}
