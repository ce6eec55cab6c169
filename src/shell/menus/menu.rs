//! A menu: a column of rows, a pointing hand, and a sound for each move.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    mouse::{Click, Mouse},
    sound,
    ui::{self, DULL, FAINT, GOLD, HIGHLIGHT, ICON_DROP, TEXT, Ui, area, at, right},
};
use crate::{
    rules::{Area, Pixel},
    shell::input::{Controls, Intent},
    view::{Colour, Pen, Sheet, Stamp, sheets, sounds},
};

const HAND: Sheet = sheets::CURSOR;
const ROW_HEIGHT: i32 = 12;
/// From a panel's edge to its rows.
pub(super) const PADDING: i32 = 8;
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
        let (click, intent) = (world.resource::<Mouse>().click, asked(world));
        let mut menu = world.resource_mut::<Self>();
        let (before, count) = (menu.cursor, menu.items.len());
        menu.cursor = match (click, intent) {
            (Some(Click::Scroll(by)), _) => {
                before.saturating_add_signed(by as isize).min(count - 1)
            }
            (_, Some(Intent::Up)) => (before + count - 1) % count,
            (_, Some(Intent::Down)) => (before + 1) % count,
            _ => click.and_then(Click::item).filter(|&item| item < count).unwrap_or(before),
        };
        let (item, has_moved) = (menu.selected(), menu.cursor != before);
        match (click, intent) {
            (Some(Click::Adjust(_, by)), _) => return Some(Request::Adjust(item, by)),
            (_, Some(Intent::Left)) => return Some(Request::Adjust(item, -1)),
            (_, Some(Intent::Right)) => return Some(Request::Adjust(item, 1)),
            (_, Some(Intent::Confirm)) => return Some(Request::Choose(item)),
            (_, Some(Intent::Back | Intent::Pause)) => return Some(Request::Back),
            _ if has_moved => sound(world, sounds::MENU_MOVE),
            _ => {}
        }
        None
    }

    /// Draws the rows on a panel that holds them all.
    pub fn paint(&self, ui: &mut Ui, panel: Area, row: impl Fn(T) -> Row) {
        paint_rows(ui, panel, 0..self.items.len(), self.cursor, |index| row(self.items[index]));
    }
}

/// Draws the items at these places from the top of `panel`.
pub(super) fn paint_rows(
    ui: &mut Ui,
    panel: Area,
    places: Range<usize>,
    cursor: usize,
    row: impl Fn(usize) -> Row,
) {
    let room = panel.grown(-PADDING);
    for (line, index) in (0..).zip(places) {
        let place = area(room.min.x, room.min.y + line * ROW_HEIGHT, room.size().x, ROW_HEIGHT);
        paint_row(ui, place, index, row(index), index == cursor);
    }
}

/// What this step asks of a menu. A key that asks for two things gives its meaning in menus.
pub(super) fn asked(world: &World) -> Option<Intent> {
    use Intent::*;
    let controls = world.resource::<Controls>();
    [Confirm, Back, Up, Down, Left, Right, Pause, Retry, Switch]
        .into_iter()
        .find(|&it| controls.wants(it))
        .or(match world.resource::<Mouse>().click {
            Some(Click::Intent(intent)) => Some(intent),
            Some(Click::Choose(_)) => Some(Confirm),
            _ => None,
        })
}

/// Whether a key went down, or its hint was clicked.
pub(super) fn pressed(world: &World, key: KeyCode) -> bool {
    world.resource::<Controls>().key_pressed(key)
        || world.resource::<Mouse>().click == Some(Click::Key(key))
}

fn paint_row(ui: &mut Ui, place: Area, index: usize, Row { label, value }: Row, selected: bool) {
    let (y, pen) = (place.min.y + 2, if selected { GOLD } else { TEXT });
    if selected {
        ui.pill(place, HIGHLIGHT);
        let hand = Stamp::new(HAND, at(place.min.x + 9, y + ICON_DROP));
        ui.stamp(hand.frame(HAND.looping(ui.clock.lively)));
    }
    ui.target(place, Click::Choose(index));
    let taken = paint_value(ui, at(place.max.x - 4, y), index, value, selected);
    let room = place.size().x - INDENT - taken - 4;
    ui.text(at(place.min.x + INDENT, y), &TEXT.clipped(&label, room), pen);
}

/// Draws `value` up to `end`, and gives the room that it took.
fn paint_value(ui: &mut Ui, end: Pixel, index: usize, value: Value, selected: bool) -> i32 {
    let strip = |x, width| area(x, end.y - 2, width, ROW_HEIGHT);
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
            ui.target(strip(end.x - CHOICE_WIDTH, CHOICE_WIDTH), Click::Adjust(index, 1));
            ui.button(strip(end.x - CHOICE_WIDTH - 11, 14), Click::Adjust(index, -1));
            ui.button(strip(end.x - 10, 14), Click::Adjust(index, 1));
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
            // A click sets the level. Silence is just left of the first notch.
            for wanted in 0..=i32::from(most) {
                let click = Click::Adjust(index, wanted - i32::from(level));
                ui.button(strip(end.x - width + (wanted - 1) * NOTCH - 1, NOTCH), click);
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
