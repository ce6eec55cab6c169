//! What a player means to press over the next second or so.

use fastrand::Rng;

use crate::rules::{Button, Buttons, Ticks};

/// A press that has no release planned.
pub const EVER: u32 = 1000;

/// One button, held from one tick of a plan until just before another.
#[derive(Clone, Copy, Debug)]
struct Press {
    button: Button,
    from: u32,
    until: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The time of its tick 0.
    start: Ticks,
    presses: Vec<Press>,
    /// It is followed for at least this many ticks, and then until the hero has landed.
    length: u32,
}

impl Plan {
    pub fn new(start: Ticks, length: u32) -> Self {
        Self { start, presses: Vec::new(), length }
    }

    /// Adds a press, and makes the plan long enough to see what comes of it.
    pub fn press(&mut self, button: Button, from: u32, until: u32) {
        if from < until {
            self.presses.push(Press { button, from, until });
            self.last_until(from + 8);
        }
    }

    pub fn hold(&mut self, buttons: Buttons) {
        buttons.iter().for_each(|button| self.press(button, 0, EVER));
    }

    pub fn last_until(&mut self, tick: u32) {
        self.length = self.length.max(tick);
    }

    pub fn start(&self) -> Ticks {
        self.start
    }

    pub fn end(&self) -> Ticks {
        self.start + Ticks(self.length)
    }

    pub fn at(&self, time: Ticks) -> Buttons {
        let tick = (time - self.start).0;
        let held = self.presses.iter().filter(|it| (it.from..it.until).contains(&tick));
        held.map(|it| it.button).collect()
    }

    /// Puts presses off until fingers could make them: `gap` apart, unless they come together, and
    /// none before `free`. The buttons in `held` are down already.
    pub fn humanised(mut self, held: Buttons, mut free: Ticks, gap: Ticks) -> Self {
        self.presses.sort_by_key(|it| it.from);
        let mut chord = None;
        for press in self.presses.iter_mut().filter(|it| it.from > 0 || !held.has(it.button)) {
            let from = match chord {
                Some((planned, made)) if planned == press.from => made,
                _ => press.from.max((free - self.start).0),
            };
            chord = Some((press.from, from));
            (press.until, press.from) = (press.until + from - press.from, from);
            free = self.start + Ticks(from) + gap;
            self.length = self.length.max(from + 8);
        }
        self
    }

    /// The same with each jump and roll this many ticks late or, if it has none, each change.
    /// Nothing comes of it if the plan has no timing to get wrong.
    pub fn mistimed(&self, by: i32, held: Buttons) -> Option<Self> {
        let is_action = |it: &Press| {
            matches!(it.button, Button::Jump | Button::Roll)
                && (it.from > 0 || !held.has(it.button))
        };
        let has_action = self.presses.iter().any(is_action);
        let (mut plan, mut differs) = (self.clone(), false);
        for press in plan.presses.iter_mut().filter(|it| !has_action || is_action(it)) {
            let is_held = press.from == 0 && held.has(press.button);
            differs |= !is_held || press.until < EVER;
            press.from = if is_held { 0 } else { press.from.saturating_add_signed(by) };
            press.until = press.until.saturating_add_signed(by).max(press.from + 1);
        }
        plan.length += by.max(0) as u32;
        differs.then_some(plan)
    }

    /// The same with one moment of it, and half the time all that follows, moved a little.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let mut plan = self.clone();
        let times = self.presses.iter().flat_map(|it| [it.from, it.until]);
        let times: Vec<_> = times.filter(|time| (1..EVER / 2).contains(time)).collect();
        let Some(moment) = rng.choice(times) else { return plan };
        let (by, last) = (rng.i32(-7..=7), if rng.bool() { moment } else { EVER });
        for time in plan.presses.iter_mut().flat_map(|it| [&mut it.from, &mut it.until]) {
            if (moment..=last).contains(time) {
                *time = time.saturating_add_signed(by).max(1);
            }
        }
        plan
    }
}
