//! What the mouse does on the map, from a press to its release.
//!
//! A gesture edits the document's open step as it goes, so its preview is the real thing.

use bevy::prelude::MouseButton;

use super::{
    Editor,
    document::{Block, Clip, stroke},
    ink::Ink,
    ui,
};
use crate::{
    level::{Cell, START, TALLEST, Thing, WIDEST},
    rules::Pixel,
    view::Sound,
};

/// How far outside the map its edges can be taken hold of, in pixels of the canvas.
pub(super) const GRIP: i32 = 12;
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

/// `map` with the edges that lie toward `side` moved by `by`, as far as a map's size allows.
pub(super) fn stretched(map: Block, side: Pixel, by: Cell) -> Block {
    let ends = |side: i32, by: i32, first: i32, last: i32, most: usize| match side {
        ..0 => ((first + by).clamp(last + 1 - most as i32, last), last),
        0 => (first, last),
        1.. => (first, (last + by).clamp(first, first + most as i32 - 1)),
    };
    let (left, right) = ends(side.x, by.x, map.first.x, map.last.x, WIDEST);
    let (top, bottom) = ends(side.y, by.y, map.first.y, map.last.y, TALLEST);
    Block { first: Cell::new(left, top), last: Cell::new(right, bottom) }
}

impl Editor {
    /// The edge or corner of the map that the mouse is on.
    pub(super) fn grip(&self) -> Option<Pixel> {
        let map = self.view.on_canvas(self.map().area());
        let at = self.hands.pointer.filter(|&at| self.view.room.contains(at))?;
        let side = |at: i32, min, max| i32::from(at >= max) - i32::from(at < min);
        (map.grown(GRIP).contains(at) && !map.contains(at))
            .then(|| Pixel::new(side(at.x, map.min.x, map.max.x), side(at.y, map.min.y, map.max.y)))
    }

    pub(super) fn press(&mut self, button: MouseButton, pointer: Pixel) {
        let (at, erases) = (self.view.cell_at(pointer), button == MouseButton::Right);
        match self.gesture {
            Some(Gesture::Paste { .. }) if erases => return self.abandon(),
            Some(Gesture::Paste { .. }) if button == MouseButton::Left => return self.put_down(),
            Some(_) => return,
            None => {}
        }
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
            tool if tool == Tool::Box || self.hands.shift => {
                Gesture::Box { ink: ink.clone(), from: at, at }
            }
            _ if ink.trails(self.document().legend()) => Gesture::Stroke { ink: ink.clone(), at },
            _ => Gesture::Carry { at },
        };
        self.selection = None;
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

    /// The cell of the thing or the start that shows in `cell`. Most are taller than their own.
    pub(super) fn thing_near(&self, cell: Cell) -> Option<Cell> {
        let (draft, things) = (self.document().draft(), &self.document().level().things);
        let is_tall = |thing: &Thing| {
            matches!(
                thing,
                Thing::Goal | Thing::Checkpoint | Thing::Sign(_) | Thing::Guard(_) | Thing::Boss(_)
            )
        };
        let below = cell.offset(0, 1);
        if draft.glyph(cell) == START || things.at(cell).is_some() {
            Some(cell)
        } else {
            let reaches = draft.glyph(below) == START
                || things.at(below).is_some_and(|(_, it)| is_tall(&it.thing));
            Some(below).filter(|_| reaches && draft.glyph(cell) == super::document::AIR)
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
                    self.paint(&self.ink.clone(), to, to);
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
                self.ask_about(at)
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
