//! The fireworks over the ending.

use super::ui::{Ui, WIDTH, area, at};
use crate::{
    rules::{Angle, Speed, Ticks},
    view::Colour,
};

const ROCKET_EVERY: u32 = 22;
const ROCKET_LASTS: u32 = 66;
const SPARKS: u32 = 18;
const SPARK_COLOURS: [u32; 5] = [0xFFD04A, 0xFF7A9C, 0x7AE8FF, 0x9CFF8A, 0xFF9C3C];

/// Each burst is a ring from the sine table, as a boss would fire it.
pub(super) fn paint(ui: &mut Ui, time: Ticks) {
    let latest = time.0 / ROCKET_EVERY;
    for rocket in (latest + 1).saturating_sub(ROCKET_LASTS / ROCKET_EVERY)..=latest {
        let mut random = fastrand::Rng::with_seed(rocket.into());
        let centre = at(random.i32(24..WIDTH - 24), random.i32(20..100));
        let colour = Colour::hex(SPARK_COLOURS[rocket as usize % SPARK_COLOURS.len()]);
        let (age, lasts) = ((time.0 - rocket * ROCKET_EVERY) as i32, ROCKET_LASTS as i32);
        let fade = (2 * 255 * (lasts - age) / lasts).min(255) as u8;
        let (radius, sag) = (52 * age / (age + 12), age * age / 300);
        for spark in 0..SPARKS {
            // A bright head, and a tail of smaller sparks behind it.
            for (percent, side) in [(100, 3), (86, 2), (72, 2), (56, 1), (40, 1)] {
                let way = Angle::of_turn(spark, SPARKS).velocity(Speed(radius * percent / 100));
                let place = centre + at(way.x.0, way.y.0 + sag * percent / 100);
                let colour = if side == 3 { colour.mix(Colour::WHITE, 110) } else { colour };
                ui.fill(area(place.x, place.y, side, side), colour.alpha(fade));
            }
        }
    }
}
