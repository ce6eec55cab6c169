//! A tick's input, as a set of bits.

use std::{fmt, ops};

use serde::{Deserialize, Serialize};

use super::{Side, fixed::operators};

/// One of the game's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Button {
    /// Moves and aims left.
    Left,
    /// Moves and aims right.
    Right,
    /// Climbs and aims up.
    Up,
    /// Climbs and aims down.
    Down,
    /// Jumps, and lightens gravity while held.
    Jump,
    /// Raises the target speed.
    Run,
    /// Starts a roll.
    Roll,
    /// Fires while held.
    Shoot,
    /// Holds the hero still, so that the directions only aim.
    Aim,
}

impl Button {
    /// Every button.
    pub const ALL: [Self; 9] = {
        use Button::*;
        [Left, Right, Up, Down, Jump, Run, Roll, Shoot, Aim]
    };

    /// The button that moves the hero to a side.
    pub const fn toward(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}

/// A set of buttons. In a file it is a list: `[Right, Run]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Button>", into = "Vec<Button>")]
pub struct Buttons(pub u16);

impl Buttons {
    /// Nothing held.
    pub const NONE: Self = Self(0);

    /// Whether `button` is in the set.
    pub const fn has(self, button: Button) -> bool {
        self.0 & (1 << button as u8) != 0
    }

    /// The set with `button` added.
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | (1 << button as u8))
    }

    /// The set with `button` taken out.
    pub const fn without(self, button: Button) -> Self {
        Self(self.0 & !(1 << button as u8))
    }

    /// The buttons in the set.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::ALL.into_iter().filter(move |&button| self.has(button))
    }

    /// The side that is held. Both at once are neither.
    pub const fn side(self) -> Option<Side> {
        Side::of(self.has(Button::Right) as i32 - self.has(Button::Left) as i32)
    }

    /// −1 for Up, 1 for Down, and 0 for both or neither.
    pub const fn vertical(self) -> i32 {
        self.has(Button::Down) as i32 - self.has(Button::Up) as i32
    }
}

operators! {
    BitOr::bitor: Buttons, Buttons => Buttons = |a, b| Buttons(a.0 | b.0);
    Sub::sub: Buttons, Buttons => Buttons = |a, b| Buttons(a.0 & !b.0);
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Button>> for Buttons {
    fn from(buttons: Vec<Button>) -> Self {
        buttons.into_iter().collect()
    }
}

impl From<Buttons> for Vec<Button> {
    fn from(buttons: Buttons) -> Self {
        buttons.iter().collect()
    }
}

impl fmt::Debug for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
