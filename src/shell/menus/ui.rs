//! The look that all the screens share: colours, headings, key caps and the line of hints.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};
use unicode_segmentation::UnicodeSegmentation;

use super::{clock::Clock, mouse::Click};
use crate::{
    rules::{Angle, Area, Pixel, SCREEN, Speed, Ticks},
    shell::{
        input::{Controls, Intent},
        trials::Medal,
        widgets::{Face, Widget, Widgets, rounded},
    },
    store::{Action, Device, Settings, Stars},
    view::{Align, Colour, Layer, Painter, Pen, Sheet, Stamp, sheets},
};

pub(super) const TEXT: Pen = Pen::new(Colour::hex(0xF4ECDC)).shadow();
pub(super) const FAINT: Pen = TEXT.colour(Colour::hex(0x9C94B8));
pub(super) const GOLD: Pen = TEXT.colour(GILT);
pub(super) const GOOD: Pen = TEXT.colour(Colour::hex(0x8CF58A));
pub(super) const BAD: Pen = TEXT.colour(Colour::hex(0xFF8A7A));
/// The colour of [`GOLD`], for shapes.
pub(super) const GILT: Colour = Colour::hex(0xFFD04A);
/// A notch or a star that isn't lit.
pub(super) const DULL: Colour = Colour::hex(0x6C6488);
/// Lies behind whatever is selected.
pub(super) const HIGHLIGHT: Colour = Colour::hex(0x4A3470);
/// Lies behind words that have no panel.
pub(super) const SHADE: Colour = Colour::INK.alpha(190);
/// Multiplies a sprite that has not been earned.
pub(super) const UNLIT: Colour = Colour::hex(0x484060);

pub(super) const WIDTH: i32 = SCREEN.x;
pub(super) const MIDDLE: i32 = WIDTH / 2;
/// How far below the top of a line of text the centre of an icon beside it is.
pub(super) const ICON_DROP: i32 = 4;
const HINTS: Area = area(0, 201, WIDTH, 15);
const HINT_GAP: i32 = 10;
const CAP_PADDING: i32 = 3;
const STAR_PITCH: i32 = 15;
/// A level with more stars than this shows a count in place of a row.
const MOST_STARS: u32 = 3;
const PANEL_ARRIVES: Ticks = Ticks(8);

pub(super) const fn at(x: i32, y: i32) -> Pixel {
    Pixel::new(x, y)
}

pub(super) const fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
    Area::new(at(x, y), at(width, height))
}

pub(super) const fn right(pen: Pen) -> Pen {
    pen.align(Align::Right)
}

/// Swings between `-reach` and `reach` once in `period`.
pub(super) fn wave(time: Ticks, period: Ticks, reach: i32) -> i32 {
    Angle::of_turn(time.0, period.0).sin(Speed(reach)).0
}

/// A key that a hint names.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Confirm,
    Back,
    Action(Action),
    Function(KeyCode),
    /// Arrows, which can't be clicked.
    Named(&'static str),
}

impl Key {
    fn click(self) -> Option<Click> {
        match self {
            Self::Confirm => Some(Click::Intent(Intent::Confirm)),
            Self::Back => Some(Click::Intent(Intent::Back)),
            Self::Action(action) => Intent::of_action(action).map(Click::Intent),
            Self::Function(key) => Some(Click::Key(key)),
            Self::Named(_) => None,
        }
    }
}

/// Paints on the menus' layer.
#[derive(SystemParam)]
pub(super) struct Ui<'w> {
    pub painter: ResMut<'w, Painter>,
    pub clock: Res<'w, Clock>,
    pub settings: Res<'w, Settings>,
    pub controls: Res<'w, Controls>,
    widgets: ResMut<'w, Widgets<Click>>,
}

impl Ui<'_> {
    pub fn text(&mut self, at: Pixel, text: &str, pen: Pen) {
        self.painter.text(Layer::Menu, at, text, pen);
    }

    pub fn stamp(&mut self, stamp: Stamp) {
        self.painter.stamp(Layer::Menu, stamp);
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.painter.fill(Layer::Menu, area, colour);
    }

    /// Fills a box but for its corners.
    pub fn pill(&mut self, area: Area, colour: Colour) {
        rounded(&mut self.painter, Layer::Menu, area, colour);
    }

    /// Makes a part of the picture a button, which glows under the pointer.
    pub fn button(&mut self, area: Area, click: Click) {
        self.widgets.push(Widget::new(area, Face::Hotspot).on_click(click));
    }

    /// Makes a part of the picture clickable. It shows by itself when it is selected.
    pub fn target(&mut self, area: Area, click: Click) {
        self.widgets.push(Widget::new(area, Face::Fill(Colour::INK.alpha(0))).on_click(click));
    }

    pub fn panel(&mut self, area: Area) {
        self.painter.panel(Layer::Menu, area);
    }

    /// Dims the game, and brings in a panel under a heading. Gives the place that it has reached.
    pub fn dialog(&mut self, heading: &str, place: Area) -> Area {
        let shade = 150 - self.clock.arriving(150, PANEL_ARRIVES);
        self.fill(Area::new(at(0, 0), SCREEN), Colour::INK.alpha(shade as u8));
        let lag = self.clock.arriving(24, PANEL_ARRIVES);
        self.heading(place.min.y - 22 - lag, heading);
        let place = Area::new(place.min + at(0, lag), place.size());
        self.panel(place);
        place
    }

    /// Large gold letters with a darker edge beneath.
    pub fn heading(&mut self, y: i32, text: &str) {
        let pen = GOLD.outline().centred().scale(2);
        self.text(at(MIDDLE, y + 2), text, pen);
        self.text(at(MIDDLE, y), text, pen);
        self.text(at(MIDDLE, y + 1), text, Pen::new(Colour::hex(0xD8641C)).centred().scale(2));
        self.text(at(MIDDLE, y), text, Pen::new(GILT).centred().scale(2));
    }

    /// An icon with `text` to its right.
    pub fn figure(&mut self, corner: Pixel, icon: Sheet, frame: u32, text: &str, pen: Pen) {
        self.stamp(Stamp::new(icon, corner + at(7, ICON_DROP)).frame(frame));
        self.text(corner + at(17, 0), text, pen);
    }

    pub fn medal(&mut self, centre: Pixel, medal: Medal, earned: bool) {
        let tint = if earned { Colour::WHITE } else { UNLIT.mix(Colour::WHITE, 50) };
        self.stamp(Stamp::new(sheets::MEDAL, centre).frame(medal as u32).tint(tint));
    }

    /// A level's `total` stars, with those that have been `found` lit.
    pub fn stars(&mut self, corner: Pixel, found: &Stars, total: u32) {
        const STAR: Sheet = sheets::HUD_STAR;
        if total > MOST_STARS {
            return self.figure(
                corner,
                STAR,
                0,
                &format!("{}/{total}", found.count().min(total)),
                TEXT,
            );
        }
        for star in 0..total {
            let corner = corner + at(star as i32 * STAR_PITCH, 0);
            self.figure(corner, STAR, u32::from(!found.has(star)), "", TEXT);
        }
    }

    /// The most room that [`stars`](Self::stars) takes.
    pub fn stars_width(total: u32) -> i32 {
        match total > MOST_STARS {
            true => STAR_PITCH + TEXT.measure(&format!("{total}/{total}")).x,
            false => total as i32 * STAR_PITCH,
        }
    }

    /// Draws a key's cap round `name`, and gives the room that it took.
    pub fn cap(&mut self, corner: Pixel, name: &str) -> i32 {
        let width = cap_width(name);
        self.pill(area(corner.x, corner.y - 1, width - 2, 12), Colour::hex(0x7C7498));
        self.pill(area(corner.x, corner.y - 1, width - 2, 10), Colour::hex(0xE4DEF0));
        self.text(corner + at(CAP_PADDING, 0), name, Pen::new(Colour::INK));
        width
    }

    /// A key and what it does. Gives the room that they took.
    pub fn hint(&mut self, corner: Pixel, key: Key, meaning: &str) -> i32 {
        let caps = self.caps(key).iter().fold(0, |x, name| x + self.cap(corner + at(x, 0), name));
        self.text(corner + at(caps + 2, 0), meaning, TEXT);
        let width = self.hint_width(key, meaning);
        if let Some(click) = key.click() {
            self.button(area(corner.x - 3, corner.y - 3, width + 6, 15), click);
        }
        width
    }

    /// The line along the bottom of a screen.
    pub fn hints(&mut self, hints: &[(Key, &str)]) {
        self.fill(HINTS, SHADE);
        let has_keys = self.controls.device() != Device::Touch;
        let hints = hints.iter().filter(|(key, _)| has_keys || !matches!(key, Key::Function(_)));
        let width: i32 =
            hints.clone().map(|&(key, text)| self.hint_width(key, text) + HINT_GAP).sum();
        let mut x = MIDDLE - (width - HINT_GAP) / 2;
        for &(key, meaning) in hints {
            x += self.hint(at(x, HINTS.min.y + 3), key, meaning) + HINT_GAP;
        }
    }

    /// A line of explanation, above the hints.
    pub fn explain(&mut self, text: &str) {
        let band = area(0, HINTS.min.y - 15, WIDTH, 15);
        self.fill(band, SHADE);
        self.text(at(MIDDLE, band.min.y + 4), text, TEXT.centred());
    }

    pub fn hint_width(&self, key: Key, meaning: &str) -> i32 {
        self.caps(key).iter().map(|name| cap_width(name)).sum::<i32>() + 2 + TEXT.measure(meaning).x
    }

    /// What `key` is called on the device in the player's hands.
    fn caps(&self, key: Key) -> Vec<String> {
        let device = self.controls.device();
        // The player's own key for a menu, unless the menus have their own use for it.
        let with_own = |fixed: &str, action| {
            let own =
                self.settings.bindings.of(action, device).find(|&it| Intent::fixed(it).is_none());
            own.map(|it| self.settings.key_caps.name(it))
                .into_iter()
                .chain([fixed.into()])
                .collect()
        };
        match (key, device) {
            (Key::Confirm, Device::Keyboard) => with_own("Enter", Action::Jump),
            (Key::Back, Device::Keyboard) => vec!["Esc".into()],
            (Key::Confirm, Device::Pad) => vec!["(A)".into()],
            (Key::Back, Device::Pad) => vec!["(B)".into()],
            (Key::Confirm, Device::Touch) => vec![self.settings.prompt(Action::Jump, device)],
            (Key::Back, Device::Touch) => vec![self.settings.prompt(Action::Shoot, device)],
            (Key::Action(action), _) => vec![self.settings.prompt(action, device)],
            (Key::Function(key), _) => vec![format!("{key:?}")],
            (Key::Named(name), _) => vec![name.into()],
        }
    }
}

pub(super) fn cap_width(name: &str) -> i32 {
    TEXT.measure(name).x + 2 * CAP_PADDING + 2
}

/// A path that fits in `width`: from `~` if it is at home, and with its start left out if need be.
pub(super) fn path(path: &Path, width: i32) -> String {
    let at_home = std::env::home_dir()
        .and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    let backward = |text: &str| text.graphemes(true).rev().collect::<String>();
    backward(&TEXT.clipped(&backward(&at_home.as_deref().unwrap_or(path).to_string_lossy()), width))
}
