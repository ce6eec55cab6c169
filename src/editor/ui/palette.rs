//! The palette, down the left side.

use super::{
    BACK, BAR, FAINT, QUIET, SCROLL_BAR, WARNING,
    widget::{BUTTON_HEIGHT, Face, Look, Widget, line_up},
};
use crate::{
    editor::{
        Editor,
        command::{Command, INK_KEYS},
        ink::Ink,
    },
    rules::{Area, Pixel},
    view::{Align, Pen},
};

const COLUMNS: i32 = 4;
/// The slots that the legend's heading takes.
const HEADING: i32 = 3;
/// From one slot to the next.
const PITCH: i32 = 25;
const MARGIN: i32 = 2;
pub(super) const WIDTH: i32 = COLUMNS * PITCH + 2 * MARGIN - 1;
/// The room under the slots, for buttons.
const FOOT: i32 = BUTTON_HEIGHT + 2 * MARGIN;

impl Editor {
    fn palette_rows(&self) -> i32 {
        ((self.view.room.size().y + SCROLL_BAR - FOOT) / PITCH).max(1)
    }

    fn own_inks_begin(&self) -> i32 {
        Ink::palette(&Default::default()).len() as i32
    }

    /// Which slot a place in the palette has. The legend's own inks start on a new row.
    fn slot_of(&self, place: i32) -> i32 {
        let begin = self.own_inks_begin();
        if place < begin { place } else { place + HEADING + (-begin - HEADING).rem_euclid(COLUMNS) }
    }

    /// How many rows don't fit.
    fn palette_overflow(&self) -> i32 {
        let last = self.own_inks_begin() + self.document().legend().0.len() as i32 - 1;
        (self.slot_of(last) / COLUMNS + 1 - self.palette_rows()).max(0)
    }

    pub(in crate::editor) fn scroll_palette(&mut self, rows: i32) {
        self.palette_scroll = (self.palette_scroll + rows).clamp(0, self.palette_overflow());
    }

    pub(in crate::editor) fn reveal_ink(&mut self) {
        let row =
            self.slot_of(self.ink.place(self.document().legend()).unwrap_or(0) as i32) / COLUMNS;
        self.palette_scroll = self.palette_scroll.clamp(row + 1 - self.palette_rows(), row);
    }

    pub(super) fn palette(&self, canvas: Area) -> Vec<Widget> {
        let area = Area {
            min: Pixel::new(0, self.view.room.min.y),
            max: Pixel::new(WIDTH, canvas.max.y - BAR),
        };
        let (legend, overflow) = (self.document().legend(), self.palette_overflow());
        let (chosen, scroll) = (self.ink.place(legend), self.palette_scroll.min(overflow));
        let corner_of = |slot: i32| {
            let row = slot / COLUMNS - scroll;
            let corner = area.min + Pixel::new(MARGIN + slot % COLUMNS * PITCH, row * PITCH);
            (0..self.palette_rows()).contains(&row).then_some(corner)
        };
        let mut widgets = vec![Widget::new(area, Face::Fill(BACK))];
        for (place, ink) in Ink::palette(legend).into_iter().enumerate() {
            if let Some(corner) = corner_of(self.slot_of(place as i32)) {
                // A brush with fields of its own shows in its kind's slot.
                let ink = if Some(place) == chosen { self.ink.clone() } else { ink };
                widgets.push(self.slot(corner, place, ink, Some(place) == chosen));
            }
        }
        if let Some(corner) =
            corner_of(self.slot_of(self.own_inks_begin()) - 1).filter(|_| !legend.0.is_empty())
        {
            let at = Pixel::new(WIDTH - 2 * MARGIN, corner.y + PITCH - Pen::LINE - 1);
            widgets.push(Widget::text(at, "the legend ↓", Pen::new(QUIET).align(Align::Right)));
        }
        if overflow > 0 {
            let (shown, all) = (self.palette_rows() * PITCH, self.palette_rows() + overflow);
            let size = Pixel::new(1, shown * self.palette_rows() / all);
            let corner = Pixel::new(WIDTH - 1, area.min.y + shown * scroll / all);
            widgets.push(Widget::new(Area::new(corner, size), Face::Fill(FAINT)));
        }

        let has_fields =
            self.ink.thing(legend).is_some_and(|thing| !thing.kind().fields.is_empty());
        let mut buttons =
            vec![Some(Widget::of(Command::Fields, None, Look::idle_unless(has_fields)))];
        if !self.problems.unused.is_empty() {
            buttons.push(Some(Widget::of(Command::Tidy, None, Look::Coloured(WARNING))));
        }
        widgets.extend(line_up(
            Pixel::new(MARGIN, area.max.y - FOOT + MARGIN),
            Align::Left,
            buttons,
        ));
        widgets
    }

    fn slot(&self, corner: Pixel, place: usize, ink: Ink, is_chosen: bool) -> Widget {
        let legend = self.document().legend();
        let (name, help) = ink.describe(legend);
        let mut help = help[..1].to_uppercase() + &help[1..] + ".";
        if let Some(key) = place.checked_sub(1).and_then(|place| INK_KEYS.chars().nth(place)) {
            help += &format!(" Key {key}.");
        }
        if ink.thing(legend).is_some_and(|thing| !thing.kind().fields.is_empty()) {
            help += " Right-click for its fields.";
        }
        let is_unused = matches!(ink, Ink::Glyph(glyph) if self.problems.unused.contains(&glyph));
        let look = if is_chosen { Look::Chosen } else { Look::idle_unless(!is_unused) };
        let area = Area::new(corner, Pixel::new(PITCH - 1, PITCH - 1));
        Widget {
            area,
            command: Some(Command::Ink(place)),
            face: Face::Slot { ink, look },
            tip: Some((name, help)),
        }
    }
}
