//! The page of every key.

use super::{ACCENT, QUIET, TEXT, Widget, dialogs::PADDING};
use crate::{
    editor::command::{Answer, CONTROL, Command},
    rules::{Area, Pixel},
    shell::widgets::Face,
    view::{Align, Pen},
};

const SIZE: Pixel = Pixel::new(560, 308);
/// Where a column's keys end, and its words start.
const KEYS_END: i32 = 104;

type Section = (&'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const COLUMNS: [&[Section]; 2] = [
    &[
        ("Paint", &[
            ("left, right button", "paint, erase"),
            ("B  R  F  E", "brush, box, fill, erase"),
            ("Shift + drag", "a box, with the brush"),
            ("1 to 0, [  ]", "choose what to paint"),
            ("I, Ctrl + click", "paint with what is there"),
            ("Tab", "the fields of a thing"),
            ("Ctrl + Z, Y", "undo, redo"),
        ]),
        ("Select", &[
            ("V", "select, or drag a thing about"),
            ("Ctrl + A", "select everything"),
            ("Ctrl + X, C, V", "cut, copy, paste"),
            ("Delete", "clear"),
            ("H", "mirror"),
        ]),
        ("In a form", &[
            ("↑ ↓, Tab", "choose a field"),
            ("← →, wheel", "change it; by ones with Shift"),
            ("", "or just type"),
        ]),
    ],
    &[
        ("Look", &[
            ("arrows, W A S D", "scroll; faster with Shift"),
            ("middle, Space + drag", "pull the map about"),
            ("wheel, Z  X", "zoom"),
            ("Home, End", "go to the start, the goal"),
            ("G", "the grid"),
        ]),
        ("The level", &[
            ("drag an edge", "resize the map"),
            ("Ctrl + arrow", "grow that way; Shift shrinks"),
            ("N  P  T  M", "name, physics, theme, mood"),
            ("Ctrl + S", "save"),
            ("L", "share it as a link"),
            ("Esc, F2", "leave"),
        ]),
        ("Try it", &[
            ("Enter", "play from the cursor"),
            ("Shift + Enter", "play from the start"),
            ("Esc", "come back from playing"),
            ("F6", "search for a winning route"),
            ("F7", "rate it with simulated players"),
            ("F8", "go to the next problem"),
        ]),
    ],
];

pub(super) fn page(canvas: Area) -> Vec<Widget> {
    let panel = Area::around(canvas.centre(), SIZE);
    let mut widgets =
        vec![Widget::new(panel, Face::Panel).on_click(Command::Answer(Answer::Cancel))];
    for (column, sections) in (0..).zip(COLUMNS) {
        let mut at =
            panel.min + Pixel::new(PADDING + KEYS_END + column * (SIZE.x / 2 - 2), 2 * PADDING);
        for (heading, lines) in sections {
            widgets.push(Widget::text(at + Pixel::new(PADDING, 0), *heading, Pen::new(ACCENT)));
            at.y += 2;
            for (keys, meaning) in *lines {
                at.y += Pen::LINE + 1;
                widgets.push(Widget::text(
                    at,
                    keys.replace("Ctrl", CONTROL),
                    Pen::new(TEXT).align(Align::Right),
                ));
                widgets.push(Widget::text(at + Pixel::new(PADDING, 0), *meaning, Pen::new(QUIET)));
            }
            at.y += 2 * Pen::LINE;
        }
    }
    let foot = Pixel::new(panel.centre().x, panel.max.y - PADDING - Pen::LINE);
    let tip = format!(
        "The hero is two cells tall and jumps five high. On a button, ^ stands for {CONTROL}."
    );
    widgets.push(Widget::text(foot, tip, Pen::new(QUIET).centred()));
    widgets
}
