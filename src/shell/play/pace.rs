//! How fast time goes: which steps have a tick in them.

use std::ops::Mul;

use crate::{
    rules::{Buttons, Ticks},
    shell::input::overlay,
    store::Settings,
};

/// How long the game holds its breath for when a bullet is sent back.
const HIT_STOP: Ticks = Ticks(4);

/// The ticks in a hundred steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(u32);

impl Pace {
    pub const FULL: Self = Self(100);
    pub const SLOW: Self = Self(25);
    /// Time moves only by [`tick`](super::tick) and [`rewind`](super::rewind()).
    pub const FROZEN: Self = Self(0);

    pub(super) fn chosen_in(settings: &Settings) -> Self {
        Self(settings.speed.get().into())
    }
}

/// One slowing on top of another.
impl Mul for Pace {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::FULL.0)
    }
}

#[derive(Default)]
pub(super) struct Governor {
    /// How much of the next tick has been earned, in hundredths.
    credit: u32,
    hit_stop: Ticks,
    /// What has been pressed since the last tick, so that a slow game loses no tap.
    unseen: Buttons,
    /// The last tick's buttons.
    last: Buttons,
}

impl Governor {
    /// The buttons for this step's tick, if it has one.
    pub fn step(&mut self, pace: Pace, held: Buttons) -> Option<Buttons> {
        self.unseen = match pace {
            Pace::FROZEN => Buttons::NONE,
            _ => overlay(self.unseen, held - self.last),
        };
        if !self.hit_stop.is_zero() {
            self.hit_stop.count_down();
            return None;
        }
        self.credit += pace.0;
        self.credit = self.credit.checked_sub(Pace::FULL.0)?;
        self.last = overlay(held, std::mem::take(&mut self.unseen));
        Some(self.last)
    }

    pub fn hold_breath(&mut self) {
        self.hit_stop = HIT_STOP;
    }
}
