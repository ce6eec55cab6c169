//! Makes sure that the game sees every press, however short, exactly once.

use crate::rules::{Button, Buttons};

/// More presses than this between steps are a stall's backlog, which nobody wants played out.
const MOST_OWED: u8 = 3;

#[derive(Default)]
pub(super) struct Latch {
    /// For each button, the presses that no step has seen.
    owed: [u8; Button::ALL.len()],
    last: Buttons,
}

impl Latch {
    pub fn press(&mut self, buttons: Buttons) {
        for button in buttons.iter() {
            let owed = &mut self.owed[button as usize];
            *owed = MOST_OWED.min(*owed + 1);
        }
    }

    /// The buttons for one step, given those that are really down.
    pub fn step(&mut self, held: Buttons) -> Buttons {
        let is_down = |&button: &Button| match &mut self.owed[button as usize] {
            0 => held.has(button),
            // The game finds presses by their edges, so the button must come up first.
            _ if self.last.has(button) => false,
            owed => {
                *owed -= 1;
                true
            }
        };
        self.last = Button::ALL.into_iter().filter(is_down).collect();
        self.last
    }
}
