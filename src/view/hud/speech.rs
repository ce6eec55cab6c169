//! A sign's words, in a panel that opens clear of the play while the hero is near.

use bevy::prelude::*;

use super::{Prompts, prompts::Caption};
use crate::{
    level::{Cell, Placed, Thing, ThingId, Tile},
    rules::{Area, Pixel, Ticks},
    sim::{Game, GameCamera},
    store::Settings,
    view::{Canvas, Layer, Painter},
};

/// The box round the hero that a sign must be in to start speaking.
const EARSHOT: Pixel = Pixel::new(96, 88);
/// It goes on in this larger one, so that a runner has time to read.
const LINGER: Pixel = Pixel::new(176, 176);
const OPENING: Ticks = Ticks(6);
const WIDEST: i32 = 320;
const PADDING: Pixel = Pixel::new(9, 7);
/// From the panel to the bottom of the canvas.
const MARGIN: i32 = 3;
/// A sign speaks at the top unless the view is solid rock this far down, where the panel would be.
const COVERED_FROM: i32 = 188;
/// The camera may yet rise to the sign, which would put the panel this far under its foot.
const COVERED_DEPTH: i32 = 40;
/// How many cells to each side of the sign must be rock.
const COVERED_CELLS: i32 = 7;
/// The top of the panel there, under the gauges and the level's name.
const UNDER_GAUGES: i32 = 26;

#[derive(Resource, Default)]
pub(in crate::view) struct Speech {
    sign: Option<ThingId>,
    /// From nothing up to [`OPENING`].
    open: Ticks,
    /// Settled as it opens, so that the panel doesn't jump about while it is read.
    at_top: bool,
}

impl Speech {
    pub fn has_just_begun(&self) -> bool {
        self.sign.is_some() && self.open.is_zero()
    }
}

fn words(placed: &Placed) -> Option<&str> {
    let Thing::Sign(sign) = &placed.thing else { return None };
    Some(sign.text.trim()).filter(|text| !text.is_empty())
}

fn would_hide_play(game: &Game, sign: ThingId) -> bool {
    let (level, top) = (game.level(), game.get::<GameCamera>().view().min.y);
    let feet = level.things[sign].cell.feet();
    let under = Cell::of(Pixel::new(feet.x, (top + COVERED_FROM).min(feet.y + COVERED_DEPTH)));
    (-COVERED_CELLS..=COVERED_CELLS).map(|x| under.offset(x, 0)).any(|cell| {
        level.grid.area().contains(cell.centre()) && level.grid.tile(cell) != Tile::Rock
    })
}

pub(in crate::view) fn listen(game: Res<Game>, mut speech: ResMut<Speech>) {
    let (hero, body) = game.hero();
    let nearest = (game.level().things.within(Area::around(body.feet(), EARSHOT)))
        .filter(|(_, placed)| hero.is_in_play() && words(placed).is_some())
        .min_by_key(|(_, placed)| (placed.cell.feet() - body.feet()).length_squared())
        .map(|(id, _)| id);
    let lingers = |&id: &ThingId| {
        Area::around(body.feet(), LINGER).contains(game.level().things[id].cell.centre())
    };
    let nearest = nearest.or(speech.sign.filter(|id| hero.is_in_play() && lingers(id)));
    if nearest.is_some() && nearest == speech.sign {
        speech.open = OPENING.min(speech.open + Ticks(1));
    } else {
        speech.open.count_down();
        if speech.open.is_zero() {
            speech.sign = nearest;
            speech.at_top = nearest.is_some_and(|id| would_hide_play(&game, id));
        }
    }
}

pub(in crate::view) fn draw_speech(
    (game, speech): (Res<Game>, Res<Speech>),
    (canvas, settings, prompts): (Res<Canvas>, Res<Settings>, Res<Prompts>),
    mut painter: ResMut<Painter>,
) {
    let Some(sign) = speech.sign.map(|id| &game.level().things[id]) else { return };
    let caption = Caption::new(words(sign).unwrap_or_default(), WIDEST, &settings, prompts.device);
    let whole = caption.size() + PADDING + PADDING;
    let grown = |side: i32| side * speech.open.0 as i32 / OPENING.0 as i32;

    let top = if speech.at_top { UNDER_GAUGES } else { canvas.size().y - MARGIN - whole.y };
    let centre = Pixel::new(canvas.size().x / 2, top + whole.y / 2);
    let panel = Area::around(centre, Pixel::new(grown(whole.x), grown(whole.y)));
    painter.panel(Layer::Hud, panel);
    if speech.open == OPENING {
        caption.draw(&mut painter, panel.min + PADDING);
    }
}
