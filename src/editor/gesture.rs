//! What the mouse does on the map, from a press to its release.
//!
//! A gesture edits the document's open step as it goes, so its preview is the real thing.

use bevy::prelude::MouseButton;

use super::{
    Editor,
    document::{Block, Clip, stroke},
    ink::Ink,
    target::stretched,
    ui,
};
use crate::{
    level::{Cell, Thing},
    rules::Pixel,
    view::Sound,
};

const TICK: Sound = Sound::new("paint");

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

    fn paint(&mut self, ink: &Ink, from: Cell, to: Cell) {
        let before = self.document().revision();
        self.edit(|draft| ink.paint(draft, stroke(from, to)));
        if self.document().revision() != before {
            self.sounds.push(TICK);
        }
    }

    /// Brings the gesture up to where the mouse is now.
    pub(super) fn drag(&mut self) {
        let Some(pointer) = self.hands.pointer else { return };
        let Some(mut gesture) = self.gesture.take() else { return };
        let (to, map) = (self.view.cell_at(pointer), self.map());
        let moved = |at: &mut Cell| std::mem::replace(at, to) != to;
        match &mut gesture {
            Gesture::Stroke { ink, at } if *at != to => {
                self.paint(ink, std::mem::replace(at, to), to)
            }
            Gesture::Stroke { .. } => {}
            Gesture::Carry { at } => {
                if moved(at) {
                    self.file.document.cancel();
                    let place = self.resting_place(to);
                    self.paint(&self.ink.clone(), place, place);
                }
            }
            Gesture::Box { ink, from, at } => {
                if moved(at) {
                    self.file.document.cancel();
                    let block = map.overlap(Block::between(*from, to));
                    self.edit(|draft| block.map_or(Ok(()), |block| ink.paint_block(draft, block)));
                }
            }
            Gesture::Select { from } => {
                self.selection = map.overlap(Block::between(*from, to)).filter(|_| *from != to);
            }
            Gesture::Move { block, clip, from, at } => {
                if moved(at) {
                    self.shift(*block, clip, block.first.offset(to.x - from.x, to.y - from.y));
                }
            }
            Gesture::Paste { clip, at } => {
                let size = clip.at(to);
                let corner =
                    self.cursor().map(|it| it.offset(-size.width() / 2, -size.height() / 2));
                if std::mem::replace(at, corner) != corner {
                    self.file.document.cancel();
                    self.selection = corner.and_then(|corner| map.overlap(clip.at(corner)));
                    self.edit(|draft| corner.map_or(Ok(()), |corner| draft.paste(clip, corner)));
                }
            }
            Gesture::Resize { side, from, block } => {
                *block = stretched(map, *side, to.offset(-from.x, -from.y))
            }
            Gesture::Pan { from } => self.view.pan(std::mem::replace(from, pointer) - pointer),
            Gesture::Scroll => {
                let bar = ui::scroll_bar(self.view.room);
                let along = i64::from(pointer.x - bar.min.x) * i64::from(map.area().max.x);
                self.view.centre.x = (along / i64::from(bar.size().x)) as i32;
            }
        }
        self.gesture = Some(gesture);
    }

    /// Moves what was in `block` to `corner`, or as near as keeps all of it on the map.
    fn shift(&mut self, block: Block, clip: &Clip, corner: Cell) {
        let map = self.map();
        let corner = Block { last: map.last.offset(1 - block.width(), 1 - block.height()), ..map }
            .nearest(corner);
        self.file.document.cancel();
        self.selection = Some(clip.at(corner));
        if corner != block.first {
            self.edit(|draft| {
                Ink::AIR.paint(draft, block.cells()).and_then(|()| draft.paste(clip, corner))
            });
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
            Gesture::Carry { at }
                if !changed || self.ink == Ink::Thing(Thing::Sign(Default::default())) =>
            {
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
