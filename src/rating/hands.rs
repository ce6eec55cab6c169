//! Turns the buttons that a player means to hold into those that it does: each a little early or late.

use fastrand::Rng;

use super::Skill;
use crate::rules::{Button, Buttons, Ticks};

/// No finger goes down and up, or up and down, in less.
const QUICKEST: Ticks = Ticks(2);

pub struct Hands {
    skill: Skill,
    /// For each tick so far, and each that it is too late to change.
    meant: Vec<Buttons>,
    /// When the last press is meant to come.
    last_press: Option<Ticks>,
    /// The presses and releases that are on their way. Each turns one button over.
    moves: Vec<(Ticks, Button)>,
    held: Buttons,
}

impl Hands {
    pub fn new(skill: Skill) -> Self {
        let meant = vec![Buttons::NONE; skill.reaction().0 as usize];
        Self { skill, meant, last_press: None, moves: Vec::new(), held: Buttons::NONE }
    }

    /// What is meant from `now` on, as far as that is settled.
    pub fn meant_from(&self, now: Ticks) -> &[Buttons] {
        &self.meant[now.0 as usize..]
    }

    /// The first time at which another press could be made.
    pub fn free(&self) -> Ticks {
        self.last_press.map_or(Ticks::ZERO, |last| last + self.skill.press_gap())
    }

    /// Settles the buttons of the first tick that is still open.
    pub fn commit(&mut self, buttons: Buttons, rng: &mut Rng) {
        let (time, before) = (Ticks(self.meant.len() as u32), self.meant[self.meant.len() - 1]);
        for button in ((buttons - before) | (before - buttons)).iter() {
            // The sum of twelve lots is near enough normal, and is the same on every machine.
            let normal = (0..12).map(|_| rng.f32()).sum::<f32>() - 6.0;
            let error = (normal * self.skill.timing_error()).round() as i32;
            let last = self.moves.iter().rfind(|it| it.1 == button).map(|it| it.0 + QUICKEST);
            let when = Ticks(time.0.saturating_add_signed(error)).max(last.unwrap_or_default());
            self.moves.push((when, button));
        }
        if buttons - before != Buttons::NONE {
            self.last_press = Some(time);
        }
        self.meant.push(buttons);
    }

    /// What is really held on the tick that begins at `now`.
    pub fn held(&mut self, now: Ticks) -> Buttons {
        for (_, button) in self.moves.extract_if(.., |it| it.0 <= now) {
            let held = self.held;
            self.held = if held.has(button) { held.without(button) } else { held.with(button) };
        }
        self.held
    }
}
