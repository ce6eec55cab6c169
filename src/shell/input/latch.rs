//! Makes sure that the game sees every press, however short, exactly once.

use crate::rules::{Button, Buttons};

/// More presses than this between steps are a stall's backlog, which nobody wants played out.
const MOST_OWED: u8 = 3;

const OPPOSITES: [(Button, Button); 4] = {
    use Button::*;
    [(Left, Right), (Right, Left), (Up, Down), (Down, Up)]
};

/// Both sets of buttons. Of two opposite directions the later wins, where the tick would stop.
pub(in crate::shell) fn overlay(earlier: Buttons, later: Buttons) -> Buttons {
    (earlier - opposites(later)) | later
}

fn opposites(buttons: Buttons) -> Buttons {
    OPPOSITES.into_iter().filter(|&(way, _)| buttons.has(way)).map(|(_, back)| back).collect()
}

#[derive(Default)]
pub(super) struct Latch {
    /// For each button, the presses that no step has seen.
    owed: [u8; Button::ALL.len()],
    last: Buttons,
}

impl Latch {
    pub fn press(&mut self, buttons: Buttons) {
        opposites(buttons).iter().for_each(|button| self.owed[button as usize] = 0);
        for button in buttons.iter() {
            let owed = &mut self.owed[button as usize];
            *owed = MOST_OWED.min(*owed + 1);
        }
    }

    /// The buttons for one step, given those that are really down.
    pub fn step(&mut self, held: Buttons) -> Buttons {
        let owed: Buttons =
            Button::ALL.into_iter().filter(|&it| self.owed[it as usize] > 0).collect();
        // The game finds presses by their edges, so a button that is down must come up first.
        let pressed = owed - self.last;
        pressed.iter().for_each(|button| self.owed[button as usize] -= 1);
        self.last = overlay(held - owed, pressed);
        self.last
    }
}
