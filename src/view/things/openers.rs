//! The switch, which is a target until it is tripped, and the key.

use super::{pickups::afloat, prelude::*};
use crate::{
    level::{Placed, Things},
    sim::{foes::switch::TRIPPED, locks::GOT_KEY},
};

const SWITCH: Sheet = sheets::SWITCH;
const KEY: Sheet = sheets::KEY;
const LIT: Colour = Colour::hex(0x9CF050);

pub(super) struct SwitchView;

impl KindView for SwitchView {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(SWITCH, MIDDLE)]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        ctx.prop(Stamp::new(SWITCH, it.cell.centre()).frame(it.taken.into()));
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            TRIPPED => {
                fx.sound(sounds::SWITCH);
                fx.ring(LIT, at, 30);
            }
            GameEvent::FoeHit => fx.sparks(LIT, at, 10, 5.0),
            _ => fx.general(event, at),
        }
    }
}

pub(super) struct KeyView;

impl KindView for KeyView {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(KEY, MIDDLE)]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        if !it.taken {
            ctx.prop(afloat(KEY, it.cell.centre(), 2, it.time));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            GOT_KEY => {
                fx.sound(sounds::KEY);
                fx.ring(Colour::GOLD, at, 26);
                fx.twinkles(at, 8, 2.0);
            }
            _ => fx.general(event, at),
        }
    }
}

/// A line from a thing to the nearest cell of the door that it opens, if it opens one.
pub(super) fn wire(things: &Things, opener: &Placed) -> Option<Guide> {
    let from = opener.cell.centre();
    let doors = things.wiring.opened_by(&opener.thing)?.doors.iter();
    let to =
        doors.map(|&id| things[id].cell.centre()).min_by_key(|&to| (to - from).length_squared());
    Some(Guide(GuideRole::Track, GuideShape::Dots(from, to?)))
}
