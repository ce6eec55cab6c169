//! The one menu widget: a column of rows, a pointing hand, and a sound for each move.

use bevy::prelude::*;

use super::{
    sound,
    ui::{self, DULL, FAINT, GILT, GOLD, HIGHLIGHT, ICON_DROP, TEXT, UNLIT, Ui, area, at, right},
};
use crate::{
    rules::{Area, Pixel},
    shell::input::{Controls, Intent},
    view::{Colour, Pen, Sheet, Stamp, sheets, sounds},
};

const HAND: Sheet = sheets::CURSOR;
const ROW_HEIGHT: i32 = 12;
/// From a panel's edge to its rows.
const PADDING: i32 = 8;
/// The room to the left of the labels, for the hand.
const INDENT: i32 = 20;
/// The room that a choice has between its arrows.
const CHOICE_WIDTH: i32 = 52;
const NOTCH: i32 = 6;

/// The height of a panel that holds so many rows.
pub(super) const fn height(rows: usize) -> i32 {
    rows as i32 * ROW_HEIGHT + 2 * PADDING
}

/// A screen's items, and which of them the hand is on.
#[derive(Resource)]
pub(super) struct Menu<T: Send + Sync + 'static> {
    pub items: Vec<T>,
    pub cursor: usize,
}

/// What the player asks of a menu.
pub(super) enum Request<T> {
    Choose(T),
    /// Left is −1, and right is 1.
    Adjust(T, i32),
    Back,
}

/// How an item looks.
pub(super) struct Row {
    label: String,
    value: Value,
}

/// What is at the right-hand end of a row.
pub(super) enum Value {
    Note(String, Pen),
    /// One of several, which left and right go through.
    Choice(String),
    Meter {
        level: u8,
        most: u8,
    },
    Caps(Vec<String>),
}

impl Row {
    pub fn new(label: &str) -> Self {
        Self::with(label, Value::Note(String::new(), TEXT))
    }

    pub fn with(label: &str, value: Value) -> Self {
        Self { label: label.into(), value }
    }
}

impl<T: Copy + Send + Sync + 'static> Menu<T> {
    /// There must be at least one item.
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self { items: items.into_iter().collect(), cursor: 0 }
    }

    pub fn selected(&self) -> T {
        self.items[self.cursor]
    }

    /// Moves the hand of the world's menu, and passes on what else this step asks for.
    pub fn work(world: &mut World) -> Option<Request<T>> {
        let intent = asked(world)?;
        let mut menu = world.resource_mut::<Self>();
        let (item, count) = (menu.selected(), menu.items.len());
        match intent {
            Intent::Up => menu.cursor = (menu.cursor + count - 1) % count,
            Intent::Down => menu.cursor = (menu.cursor + 1) % count,
            Intent::Left => return Some(Request::Adjust(item, -1)),
            Intent::Right => return Some(Request::Adjust(item, 1)),
            Intent::Confirm => return Some(Request::Choose(item)),
            Intent::Back | Intent::Pause => return Some(Request::Back),
            Intent::Retry | Intent::Switch => return None,
        }
        sound(world, sounds::MENU_MOVE);
        None
    }

    /// Draws the rows that fit on `panel`, scrolled to keep the hand in the middle.
    pub fn paint(&self, ui: &mut Ui, panel: Area, row: impl Fn(T) -> Row) {
        let (room, count) = (panel.grown(-PADDING), self.items.len());
        let fit = (room.size().y / ROW_HEIGHT) as usize;
        let first = self.cursor.saturating_sub(fit / 2).min(count.saturating_sub(fit));
        for (line, index) in (0..).zip(first..count.min(first + fit)) {
            let place = area(room.min.x, room.min.y + line * ROW_HEIGHT, room.size().x, ROW_HEIGHT);
            paint_row(ui, place, row(self.items[index]), index == self.cursor);
        }
        if count > fit {
            let along = |index: usize| room.size().y * index as i32 / count as i32;
            ui.fill(area(room.max.x, room.min.y, 2, room.size().y), UNLIT);
            let thumb = area(room.max.x, room.min.y + along(first), 2, along(fit).max(2));
            ui.fill(thumb, GILT);
        }
    }
}

/// What this step asks of a menu. A key that asks for two things gives its meaning in menus.
pub(super) fn asked(world: &World) -> Option<Intent> {
    use Intent::*;
    let controls = world.resource::<Controls>();
    [Confirm, Back, Up, Down, Left, Right, Pause, Retry, Switch]
        .into_iter()
        .find(|&it| controls.wants(it))
}

fn paint_row(ui: &mut Ui, place: Area, Row { label, value }: Row, selected: bool) {
    let (y, pen) = (place.min.y + 2, if selected { GOLD } else { TEXT });
    if selected {
        ui.pill(place, HIGHLIGHT);
        let hand = Stamp::new(HAND, at(place.min.x + 9, y + ICON_DROP));
        ui.stamp(hand.frame(HAND.looping(ui.clock.lively)));
    }
    let taken = paint_value(ui, at(place.max.x - 4, y), value, selected);
    let room = place.size().x - INDENT - taken - 4;
    ui.text(at(place.min.x + INDENT, y), &TEXT.clipped(&label, room), pen);
}

/// Draws `value` up to `end`, and gives the room that it took.
fn paint_value(ui: &mut Ui, end: Pixel, value: Value, selected: bool) -> i32 {
    match value {
        Value::Note(text, pen) => {
            ui.text(end, &text, right(pen));
            pen.measure(&text).x
        }
        Value::Choice(text) => {
            let pen = if selected { TEXT } else { FAINT };
            ui.text(end - at(CHOICE_WIDTH / 2 + 4, 0), &text, pen.centred());
            if selected {
                ui.text(end - at(CHOICE_WIDTH + 4, 0), "←", GOLD.centred());
                ui.text(end, "→", right(GOLD));
            }
            CHOICE_WIDTH + 8
        }
        Value::Meter { level, most } => {
            let width = i32::from(most) * NOTCH;
            for notch in 0..most {
                let lit =
                    Colour::hex(0xFF8C28).mix(Colour::hex(0xFFE060), notch * (u8::MAX / most));
                let (x, tall) =
                    (end.x - width + i32::from(notch) * NOTCH, 4 + i32::from(notch) / 2);
                let colour = if notch < level { lit } else { DULL };
                ui.fill(area(x, end.y + 8 - tall, NOTCH - 2, tall), colour);
            }
            width
        }
        Value::Caps(names) => {
            let width = names.iter().map(|name| ui::cap_width(name)).sum();
            names.iter().fold(end.x - width + 2, |x, name| x + ui.cap(at(x, end.y - 1), name));
            width
        }
    }
}
