//! A sign's words, in a panel that is open while the hero is near.
//!
//! The panel opens where it hides the least, and moves if that changes for long. It is never over
//! spikes, and all that moves is drawn in front of it.

use bevy::prelude::*;

use super::{Prompts, placement::Obstacles, prompts::Caption};
use crate::{
    level::{Placed, ThingId},
    rules::{Area, Pixel, Ticks},
    sim::{Game, GameCamera},
    store::{Device, Settings},
    view::{Align, Colour, Layer, Painter, Pen, things::sign},
};

/// The box round the hero that a sign must be in to start speaking.
const EARSHOT: Pixel = Pixel::new(96, 88);
/// It goes on in this larger one, so that a runner has time to read.
const LINGER: Pixel = Pixel::new(176, 176);
const OPENING: Ticks = Ticks(6);
/// The most pixels across and lines down that a page may have, best first.
const SHAPES: [(i32, usize); 4] = [(320, 3), (150, 4), (320, 1), (100, 2)];
/// What each step down that list adds to the cost of a place.
const WORSE_SHAPE: i32 = 40;
/// How often the panel looks for a better place, and how much less that must cost.
const PATIENCE: Ticks = Ticks(24);
const WORTH_MOVING: i32 = 100;
const PADDING: Pixel = Pixel::new(9, 7);
/// A page shows for this long, and for two ticks more for each three pixels of its writing.
const GLANCE: Ticks = Ticks(45);
const PAGE_NUMBER: Pen = Pen::new(Colour::GOLD).shadow().align(Align::Right);

#[derive(Resource, Default)]
pub(in crate::view) struct Speech {
    sign: Option<ThingId>,
    has_just_begun: bool,
    /// The words in each of [`SHAPES`], with the buttons of this device.
    captions: Vec<Caption>,
    device: Device,
    /// Absent while there is no place for one.
    panel: Option<Panel>,
    /// From nothing up to [`OPENING`].
    open: Ticks,
    /// Until the next look for a better place.
    patience: Ticks,
    /// Whether the last look found one.
    is_restless: bool,
    page: usize,
    /// How long this page has shown.
    read: Ticks,
}

#[derive(Clone, Copy)]
struct Panel {
    /// On the screen.
    area: Area,
    shape: usize,
}

impl Speech {
    pub fn has_just_begun(&self) -> bool {
        self.has_just_begun
    }

    fn lay_out(&mut self, words: &str, settings: &Settings, device: Device) {
        let captions = SHAPES.map(|shape| Caption::new(words, shape, settings, device)).into();
        self.device = device;
        if self.captions != captions {
            (self.captions, self.panel, self.patience) = (captions, None, Ticks::ZERO);
        }
    }

    /// Moves the panel at once if spikes have come under it, or if two looks find a better place.
    fn keep_clear(&mut self, obstacles: &Obstacles) {
        let cost =
            |panel: Panel| Some(obstacles.cost(panel.area)? + panel.shape as i32 * WORSE_SHAPE);
        let present = self.panel.and_then(cost);
        self.patience.count_down();
        if !self.patience.is_zero() && present.is_some() == self.panel.is_some() {
            return;
        }
        self.patience = PATIENCE;
        let panels = self.captions.iter().enumerate().filter_map(|(shape, caption)| {
            Some(Panel { area: obstacles.place(panel_size(caption))?, shape })
        });
        let best = panels.min_by_key(|&panel| cost(panel));
        let is_better = present.zip(best.and_then(cost)).is_some_and(|(a, b)| a - b > WORTH_MOVING);
        let was_restless = std::mem::replace(&mut self.is_restless, is_better);
        if present.is_none() || (is_better && was_restless) {
            if self.panel.map(|panel| panel.shape) != best.map(|panel| panel.shape) {
                (self.page, self.read) = (0, Ticks::ZERO);
            }
            (self.panel, self.open, self.is_restless) = (best, Ticks::ZERO, false);
        }
    }

    /// After the last page comes the first again.
    fn turn_page(&mut self) {
        let Some(caption) = self.panel.map(|panel| &self.captions[panel.shape]) else { return };
        self.read.count_up();
        if self.read > GLANCE + Ticks(caption.length(self.page) as u32 * 2 / 3) {
            (self.page, self.read) = ((self.page + 1) % caption.pages(), Ticks::ZERO);
        }
    }
}

fn words(placed: &Placed) -> Option<&str> {
    sign::text(&placed.thing).filter(|text| !text.is_empty())
}

fn page_number(caption: &Caption, page: usize) -> Option<String> {
    let pages = caption.pages();
    (pages > 1).then(|| format!(" {}/{pages}", page + 1))
}

fn panel_size(caption: &Caption) -> Pixel {
    let last = page_number(caption, caption.pages() - 1).unwrap_or_default();
    caption.size() + PADDING + PADDING + Pixel::new(PAGE_NUMBER.measure(&last).x, 0)
}

/// The sign that should be speaking, given the one that is.
fn audible(game: &Game, speaking: Option<ThingId>) -> Option<ThingId> {
    let (hero, body) = game.hero();
    let nearest = (game.level().things.within(Area::around(body.feet(), EARSHOT)))
        .filter(|(_, placed)| words(placed).is_some())
        .min_by_key(|(_, placed)| (placed.cell.feet() - body.feet()).length_squared())
        .map(|(id, _)| id);
    let lingers = |&id: &ThingId| {
        Area::around(body.feet(), LINGER).contains(game.level().things[id].cell.centre())
    };
    nearest.or(speaking.filter(lingers)).filter(|_| hero.is_in_play())
}

pub(in crate::view) fn listen(
    (game, settings, prompts): (Res<Game>, Res<Settings>, Res<Prompts>),
    mut speech: ResMut<Speech>,
) {
    let sign = audible(&game, speech.sign);
    speech.has_just_begun = false;
    if sign == speech.sign {
        speech.open = OPENING.min(speech.open + Ticks(1));
    } else {
        speech.open.count_down();
        if speech.open.is_zero() {
            *speech = Speech { sign, has_just_begun: sign.is_some(), ..default() };
        }
    }
    let Some(words) = speech.sign.and_then(|id| words(&game.level().things[id])) else { return };
    if speech.has_just_begun || settings.is_changed() || prompts.device != speech.device {
        speech.lay_out(words, &settings, prompts.device);
    }
    speech.keep_clear(&Obstacles::of(&game));
    speech.turn_page();
}

pub(in crate::view) fn draw_speech(
    (game, speech): (Res<Game>, Res<Speech>),
    mut painter: ResMut<Painter>,
) {
    let Some(Panel { area, shape }) = speech.panel else { return };
    let area = Area::new(area.min + game.get::<GameCamera>().view().min, area.size());
    let grown = |side: i32| side * speech.open.0 as i32 / OPENING.0 as i32;
    let size = Pixel::new(grown(area.size().x), grown(area.size().y));
    painter.panel(Layer::Speech, Area::around(area.centre(), size));
    if speech.open == OPENING {
        let caption = &speech.captions[shape];
        caption.draw(&mut painter, area.min + PADDING, speech.page);
        if let Some(number) = page_number(caption, speech.page) {
            let corner = area.max - PADDING - Pixel::new(0, Pen::LINE + 1);
            painter.text(Layer::Speech, corner, &number, PAGE_NUMBER);
        }
    }
}
