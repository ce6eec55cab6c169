//! A sign's words, in a panel that opens over it while the hero is near.

use bevy::prelude::*;

use super::{Prompts, prompts::Caption};
use crate::{
    level::{Placed, Thing, ThingId},
    rules::{Area, Pixel, Ticks},
    sim::Game,
    store::Settings,
    view::{Canvas, Colour, Layer, Painter, Scene},
};

/// The box round the hero that a sign must be in to start speaking.
const EARSHOT: Pixel = Pixel::new(96, 88);
/// It goes on in this larger one, so that a runner has time to read.
const LINGER: Pixel = Pixel::new(176, 176);
const OPENING: Ticks = Ticks(6);
const WIDEST: i32 = 190;
const PADDING: Pixel = Pixel::new(9, 7);
/// From a sign's foot to the bottom of its panel, which clears the hero's head.
const HEIGHT: i32 = 44;
/// The panel keeps this far from the canvas's sides, and from its top, where the gauges are.
const KEEP_CLEAR: Pixel = Pixel::new(4, 22);
const TAIL: i32 = 5;
const TAIL_COLOUR: Colour = Colour::hex(0xE8B050);

#[derive(Resource, Default)]
pub(in crate::view) struct Speech {
    sign: Option<ThingId>,
    /// From nothing up to [`OPENING`].
    open: Ticks,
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
        }
    }
}

pub(in crate::view) fn draw_speech(
    (game, speech): (Res<Game>, Res<Speech>),
    (scene, canvas, settings, prompts): (Res<Scene>, Res<Canvas>, Res<Settings>, Res<Prompts>),
    mut painter: ResMut<Painter>,
) {
    let Some(sign) = speech.sign.map(|id| &game.level().things[id]) else { return };
    let caption = Caption::new(words(sign).unwrap_or_default(), WIDEST, &settings, prompts.device);
    let whole = caption.size() + PADDING + PADDING;
    let grown = |side: i32| side * speech.open.0 as i32 / OPENING.0 as i32;

    let tip = scene.to_canvas(sign.cell.feet()) - Pixel::new(0, HEIGHT);
    let side = whole.x / 2 + KEEP_CLEAR.x;
    let foot =
        Pixel::new(tip.x.min(canvas.size().x - side).max(side), tip.y.max(whole.y + KEEP_CLEAR.y));
    let panel = Area::standing(foot, Pixel::new(grown(whole.x), grown(whole.y)));
    painter.panel(Layer::Hud, panel);
    if speech.open < OPENING {
        return;
    }
    caption.draw(&mut painter, panel.min + PADDING);
    for row in (0..TAIL).filter(|_| foot.y == tip.y) {
        let strip = Area::around(tip + Pixel::new(0, row - 1), Pixel::new(2 * (TAIL - row), 1));
        painter.fill(
            Layer::Hud,
            Area::around(strip.centre() + Pixel::new(0, 1), strip.size()),
            Colour::INK,
        );
        painter.fill(Layer::Hud, strip, TAIL_COLOUR);
    }
}
