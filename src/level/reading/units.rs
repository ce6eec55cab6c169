//! What a number is counted in, and what to write for one that was counted in something else.

use std::ops::{Range, RangeInclusive};

/// What a field's number is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Ticks,
    /// 256ths of a pixel a tick.
    Speed,
    Pixels,
    Tiles,
    /// 256ths of a turn.
    Angle,
    /// 256ths of a trip.
    Phase,
}

/// A way in which people count.
struct Measure {
    name: &'static str,
    suffixes: &'static [&'static str],
}

const fn measure(name: &'static str, suffixes: &'static [&'static str]) -> Measure {
    Measure { name, suffixes }
}

const TICKS: Measure = measure("ticks", &["t", "tick", "ticks", "f", "frame", "frames"]);
const SECONDS: Measure = measure("seconds", &["s", "sec", "secs", "second", "seconds"]);
const MILLISECONDS: Measure = measure("milliseconds", &["ms"]);
const PIXELS: Measure = measure("pixels", &["px", "pixel", "pixels"]);
const TILES: Measure = measure("tiles", &["tile", "tiles", "cell", "cells"]);
const PIXELS_A_TICK: Measure = measure("pixels a tick", &["px", "px/t", "px/tick", "px/frame"]);
const PIXELS_A_SECOND: Measure = measure("pixels a second", &["px/s"]);
const DEGREES: Measure = measure("degrees", &["°", "º", "deg", "degree", "degrees"]);
const TRIPS: Measure = measure("trips", &[]);
const PERCENT: Measure = measure("percent", &["%"]);

/// A measure, what one of it is worth, and the sizes of bare number that are likely to be in it.
type Conversion = (Measure, f64, Range<f64>);

const NEVER: Range<f64> = 0.0..0.0;

/// Minus signs as word processors and web pages write them.
pub(super) const DASHES: [char; 4] = ['−', '–', '—', '‑'];

impl Unit {
    const ALL: [Self; 6] =
        [Self::Ticks, Self::Speed, Self::Pixels, Self::Tiles, Self::Angle, Self::Phase];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Ticks => "ticks, 60 to a second",
            Self::Speed => "256ths of a pixel a tick",
            Self::Pixels => "pixels, 16 to a tile",
            Self::Tiles => "tiles",
            Self::Angle => "256ths of a turn",
            Self::Phase => "256ths of a trip",
        }
    }

    const fn conversions(self) -> &'static [Conversion] {
        match self {
            Self::Ticks => &[
                (TICKS, 1.0, NEVER),
                (SECONDS, 60.0, 0.0..30.0),
                (MILLISECONDS, 0.06, 3601.0..6e4),
            ],
            Self::Speed => {
                &[(PIXELS_A_TICK, 256.0, 0.0..17.0), (PIXELS_A_SECOND, 256.0 / 60.0, NEVER)]
            }
            Self::Pixels => &[(PIXELS, 1.0, NEVER), (TILES, 16.0, 0.0..25.0)],
            Self::Tiles => &[(TILES, 1.0, NEVER), (PIXELS, 1.0 / 16.0, 48.0..513.0)],
            Self::Angle => &[(DEGREES, 256.0 / 360.0, 0.0..361.0)],
            Self::Phase => {
                &[(TRIPS, 256.0, 0.0..1.0), (PERCENT, 2.56, NEVER), (DEGREES, 256.0 / 360.0, NEVER)]
            }
        }
    }

    fn guess(self, number: f64) -> Option<&'static Conversion> {
        self.conversions().iter().find(|(_, _, likely)| likely.contains(&number.abs()))
    }

    /// What a number that is in range was probably counted in, if not in this unit.
    pub(crate) fn mistaken_for(self, number: i32) -> Option<&'static str> {
        let is_suspect = match self {
            Self::Ticks => (1..10).contains(&number),
            Self::Speed | Self::Pixels => number > 0,
            Self::Angle => [45, 90, 135, 180].contains(&number),
            Self::Tiles | Self::Phase => false,
        };
        Some(self.guess(number.into()).filter(|_| is_suspect)?.0.name)
    }

    /// What to write in place of `2s`, `1.5` or the like, if what it means is in `range`.
    pub(crate) fn advice(self, text: &str, range: &RangeInclusive<i32>) -> Option<String> {
        let text = text.trim_matches('"').replace(DASHES, "-").to_lowercase();
        let suffix = text.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        let number: f64 = text[..text.len() - suffix.len()].parse().ok()?;
        let converted = |worth: f64| {
            let whole = (number * worth).round() as i32;
            let whole = if self == Self::Angle { whole.rem_euclid(256) } else { whole };
            range.contains(&whole).then_some(whole)
        };
        if !suffix.is_empty() {
            let named = |it: &&Conversion| it.0.suffixes.contains(&suffix.trim());
            return Some(format!("write {}", converted(self.conversions().iter().find(named)?.1)?));
        }
        let rounded = Some(number.round() as i32).filter(|whole| range.contains(whole));
        let is_sound = rounded.is_some_and(|it| f64::from(it) == number)
            && self.mistaken_for(number as i32).is_none();
        match self.guess(number).filter(|_| !is_sound) {
            Some((measure, worth, _)) => {
                Some(format!("if that is in {}, write {}", measure.name, converted(*worth)?))
            }
            None => Some(format!("write {}", rounded?)),
        }
    }
}

/// Whether `word`, after a number, says what that is counted in.
pub(super) fn is_suffix(word: &str) -> bool {
    Unit::ALL.iter().flat_map(|unit| unit.conversions()).any(|it| it.0.suffixes.contains(&word))
}
