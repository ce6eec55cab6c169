//! What each gesture does as the mouse moves.

use super::{
    Editor,
    document::{Block, Clip, stroke},
    gesture::{Gesture, TICK},
    ink::Ink,
    target::stretched,
    ui,
};
use crate::level::Cell;

impl Editor {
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
                    self.shift(*block, clip, block.first + (to - *from));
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
            Gesture::Resize { side, from, block } => *block = stretched(map, *side, to - *from),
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

    pub(super) fn paint(&mut self, ink: &Ink, from: Cell, to: Cell) {
        let before = self.document().revision();
        self.edit(|draft| ink.paint(draft, stroke(from, to)));
        if self.document().revision() != before {
            self.sounds.push(TICK);
        }
    }
}
