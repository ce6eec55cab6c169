//! The things that never move, which are read straight from the level.

use super::context::DrawContext;
use crate::{
    level::{TILE, Theme, Thing, thing::Contents},
    rules::{Angle, Pixel, Speed, Ticks},
    sim::{Tally, Terrain},
    view::{Sheet, Stamp},
};

const TWINKLE: Sheet = Sheet("fx_twinkle");
/// One bob of a pickup, up and down.
const BOB: u32 = 96;
/// Each column is this far behind the last, so that a wave runs along a row of tangerines.
const RIPPLE: u32 = 7;

pub(super) fn draw(ctx: &mut DrawContext) {
    let (tally, terrain) = (ctx.game.get::<Tally>(), ctx.game.get::<Terrain>());
    for (id, placed) in terrain.level.things.within(ctx.near()) {
        let (taken, gone) = (tally.taken.contains(id), terrain.gone.contains(id));
        let time = ctx.clock + Ticks(placed.cell.x.unsigned_abs() * RIPPLE);
        let stamps = match placed.thing {
            Thing::Checkpoint if taken => vec![ctx.looped(Sheet("checkpoint_on"), FEET)],
            Thing::Goal if tally.bosses_left > 0 => vec![Stamp::new(Sheet("goal_shut"), FEET)],
            Thing::Tangerine | Thing::Star if taken => continue,
            _ if gone => continue,
            Thing::Star => fresh(&placed.thing, terrain.level.theme, ctx.clock),
            ref thing => fresh(thing, terrain.level.theme, time),
        };
        stamps.into_iter().for_each(|stamp| ctx.prop(stamp.moved(placed.cell.centre())));
    }
}

/// From the middle of a cell to its floor.
const FEET: Pixel = Pixel::new(0, TILE / 2);

/// A fixture that nobody has touched, about the middle of its cell.
fn fresh(thing: &Thing, theme: Theme, time: Ticks) -> Vec<Stamp> {
    let looped = |sheet: Sheet, at| Stamp::new(sheet, at).frame(sheet.looping(time));
    let afloat = |height| Pixel::new(0, Angle::of_turn(time.0, BOB).sin(Speed(height)).0);
    match thing {
        Thing::Tangerine => vec![looped(Sheet("tangerine"), afloat(1))],
        Thing::Heart => vec![looped(Sheet("heart"), afloat(2))],
        Thing::Star => {
            let corner = (time.0 / TWINKLE.duration().0) as u8;
            let glint = super::along(Angle::from_degrees(corner.wrapping_mul(102)), 11);
            vec![looped(Sheet("star"), afloat(2)), looped(TWINKLE, glint)]
        }
        Thing::Checkpoint => vec![Stamp::new(Sheet("checkpoint_off"), FEET)],
        Thing::Goal => vec![looped(Sheet("goal"), FEET)],
        Thing::Sign(_) => vec![Stamp::new(Sheet("sign"), FEET)],
        Thing::Crate(spec) => {
            let label = (spec.holds == Contents::Heart).then_some(Sheet("hud_heart"));
            let label = label.map(|sheet| Stamp::new(sheet, Pixel::new(0, 0)));
            [Stamp::new(Sheet("crate"), FEET).row(theme as u32)].into_iter().chain(label).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn icon(thing: &Thing, theme: Theme) -> Vec<Stamp> {
    let sink = match thing {
        Thing::Goal => 20,
        Thing::Checkpoint => 10,
        Thing::Sign(_) => 2,
        _ => 0,
    };
    let stamps = fresh(thing, theme, Ticks::ZERO).into_iter();
    stamps.map(|stamp| stamp.moved(Pixel::new(0, sink))).collect()
}
