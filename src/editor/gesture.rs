//! What the mouse does on the map: how each gesture begins and ends. `drag` has what lies between.
//!
//! A gesture edits the document's open step as it goes, so its preview is the real thing.

use bevy::prelude::MouseButton;

use super::{
    Editor,
    document::{Block, Clip},
    ink::Ink,
};
use crate::{
    level::Cell,
    rules::Pixel,
    view::{Sound, sounds},
};

pub(super) const TICK: Sound = sounds::PAINT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Paint,
    Box,
    Fill,
    Erase,
    Pick,
    Select,
}

/// Each holds in `at` the cell that it has got to.
#[derive(Clone, Debug)]
pub(super) enum Gesture {
    Stroke {
        ink: Ink,
        at: Cell,
    },
    /// One thing, which follows the mouse until it is let go.
    Carry {
        at: Cell,
    },
    Box {
        ink: Ink,
        from: Cell,
        at: Cell,
    },
    Select {
        from: Cell,
    },
    Move {
        block: Block,
        clip: Clip,
        from: Cell,
        at: Cell,
    },
    /// A copy, which follows the mouse until it is clicked down.
    Paste {
        clip: Clip,
        at: Option<Cell>,
    },
    /// `side` is the way that the edge or corner lies from the map.
    Resize {
        side: Pixel,
        from: Cell,
        block: Block,
    },
    Pan {
        from: Pixel,
    },
    Scroll,
}

impl Gesture {
    /// Whether it scrolls the view when it gets to the edge.
    pub fn scrolls(&self) -> bool {
        !matches!(self, Self::Paste { .. } | Self::Pan { .. } | Self::Scroll)
    }
}

impl Editor {
    pub(super) fn press(&mut self, button: MouseButton, pointer: Pixel) {
        let (at, erases) = (self.view.cell_at(pointer), button == MouseButton::Right);
        match self.gesture {
            Some(Gesture::Paste { .. }) if erases => return self.abandon(),
            Some(Gesture::Paste { .. }) if button == MouseButton::Left => return self.put_down(),
            Some(_) => return,
            None => {}
        }
        self.message.take_if(|message| !message.is_bad);
        if button == MouseButton::Middle || self.hands.space {
            self.gesture = Some(Gesture::Pan { from: pointer });
        } else if let Some(side) = self.grip().filter(|_| button == MouseButton::Left) {
            self.gesture = Some(Gesture::Resize { side, from: at, block: self.map() });
        } else if erases || button == MouseButton::Left {
            self.gesture = self.begin(at, erases);
        }
    }

    fn begin(&mut self, at: Cell, erases: bool) -> Option<Gesture> {
        let ink = if erases || self.tool == Tool::Erase { Ink::AIR } else { self.ink.clone() };
        let gesture = match self.tool {
            tool if !erases && (tool == Tool::Pick || self.hands.control) => {
                self.pick(at);
                return None;
            }
            Tool::Select if !erases => return Some(self.take_hold(at)),
            Tool::Fill if self.map().contains(at) => {
                self.step(|draft| ink.settle(draft).map(|glyph| draft.flood(at, glyph)));
                self.sounds.push(TICK);
                return None;
            }
            tool if tool == Tool::Box || self.hands.shift || ink.is_ramp() => {
                Gesture::Box { ink: ink.clone(), from: at, at }
            }
            _ if ink.trails(self.document().legend()) => Gesture::Stroke { ink: ink.clone(), at },
            _ => Gesture::Carry { at },
        };
        self.selection = None;
        let at = if let Gesture::Carry { .. } = gesture { self.resting_place(at) } else { at };
        self.paint(&ink, at, at);
        Some(gesture)
    }

    /// Starts to move the selection or a thing, or else to select.
    fn take_hold(&mut self, at: Cell) -> Gesture {
        let thing = self.thing_near(at).map(|cell| Block::between(cell, cell));
        self.selection = self.selection.filter(|block| block.contains(at)).or(thing);
        match self.selection {
            Some(block) => Gesture::Move { block, clip: self.document().copy(block), from: at, at },
            None => Gesture::Select { from: at },
        }
    }

    pub(super) fn release(&mut self) {
        let Some(gesture) = self.gesture.take_if(|it| !matches!(it, Gesture::Paste { .. })) else {
            return;
        };
        let changed = self.document().is_mid_step();
        self.file.document.commit();
        match gesture {
            Gesture::Resize { block, .. } => self.step(|draft| draft.resize(block)),
            // A click on a thing asks about it, and so does a sign with nothing on it yet.
            Gesture::Move { block, from, at, .. } if from == at && block.first == block.last => {
                self.ask_about(block.first)
            }
            Gesture::Carry { at } if !changed || self.ink.is_blank() => {
                self.ask_about(self.resting_place(at))
            }
            _ => {}
        }
    }

    fn put_down(&mut self) {
        self.gesture = None;
        self.file.document.commit();
        self.sounds.push(TICK);
    }

    /// Stops a gesture, and takes back what it did.
    pub(super) fn abandon(&mut self) {
        if self.gesture.take().is_some() {
            self.file.document.cancel();
            self.selection = None;
        }
    }
}
