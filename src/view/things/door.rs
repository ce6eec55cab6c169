//! A door bears the mark of what opens it, and slides up. One that opens out of view is pointed to.

use super::prelude::*;
use crate::{
    level::{Lock, Things},
    sim::{
        Tally,
        locks::{OPENED, UNLOCKED},
    },
    view::Pen,
};

const DOOR: Sheet = sheets::DOOR;
/// Its frames.
const PLAIN: u32 = 0;
const KEYHOLE: u32 = 1;
const TARGET: u32 = 2;
const SLIDE: Ticks = Ticks(16);
const HINT: Ticks = Ticks(150);
/// From the edge of the view to the middle of a hint. It clears the gauges.
const HINT_INSET: i32 = 40;
/// A door that is taller than this slides as several would.
const TALLEST: i32 = 16;

pub(super) struct View;

impl KindView for View {
    fn icon(&self, theme: Theme) -> Vec<Stamp> {
        vec![Stamp::new(DOOR, Pixel::new(-TILE / 2, -TILE / 2)).row(theme as u32)]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        ctx.prop(panel(ctx, it.cell));
    }

    fn draw(ctx: &mut DrawContext) {
        let wiring = &ctx.game.level().things.wiring;
        let openings = ctx.game.get::<Tally>().openings.iter().rev();
        let recent = openings.map(|&it| (it, ctx.game.time() - it.time));
        for (opening, since) in Vec::from_iter(recent.take_while(|&(_, since)| since < HINT)) {
            let Some(lock) = wiring.lock(opening.glyph) else { continue };
            if since < SLIDE {
                draw_sliding(ctx, lock, since);
            }
            if !opening.was_seen {
                draw_hint(ctx, lock, since);
            }
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            UNLOCKED => {
                fx.sound(sounds::DOOR_OPEN);
                fx.shake(2);
            }
            OPENED => {
                fx.play(Effects::DUST, at);
                fx.twinkles(at, 2, 1.2);
            }
            _ => fx.general(event, at),
        }
    }
}

/// How many cells of the same door follow this one, a step at a time.
fn run(things: &Things, cell: Cell, (x, y): (i32, i32)) -> i32 {
    let glyph = |steps: i32| things.at(cell.offset(x * steps, y * steps)).map(|(_, it)| it.glyph);
    (1..TALLEST).take_while(|&steps| glyph(steps) == glyph(0)).count() as i32
}

/// The mark is at eye level, and in the middle of a door that is wide.
fn panel(ctx: &DrawContext, cell: Cell) -> Stamp {
    let things = &ctx.game.level().things;
    let [up, down, left, right] =
        [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|by| run(things, cell, by));
    let lock = things.at(cell).and_then(|(_, door)| things.wiring.lock(door.glyph));
    let opener = lock.and_then(|lock| lock.openers.first()).map(|&id| things[id].thing.kind());
    let frame = match opener.filter(|_| down == (up + down).min(1) && left == (left + right) / 2) {
        Some(kind) if kind.touch_height.is_some() => KEYHOLE,
        Some(_) => TARGET,
        None => PLAIN,
    };
    Stamp::new(DOOR, cell.area().min).frame(frame).row(ctx.theme_row())
}

fn draw_sliding(ctx: &mut DrawContext, lock: &Lock, since: Ticks) {
    let things = &ctx.game.level().things;
    for cell in lock.doors.iter().map(|&id| things[id].cell) {
        if ctx.near().overlaps(cell.area()) {
            let [up, down] = [(0, -1), (0, 1)].map(|by| run(things, cell, by));
            let risen = (up + down + 1) * TILE * since.0 as i32 / SLIDE.0 as i32;
            let hidden = (risen - up * TILE).clamp(0, TILE);
            let shown = Area { min: Pixel::new(0, hidden), max: Pixel::new(TILE, TILE) };
            ctx.prop(panel(ctx, cell).crop(shown).moved(Pixel::new(0, -risen)));
        }
    }
}

/// A little door and an arrow at the edge of the view, if no part of the real one is in it.
fn draw_hint(ctx: &mut DrawContext, lock: &Lock, since: Ticks) {
    let (things, view) = (&ctx.game.level().things, ctx.view);
    let doors = lock.doors.iter().map(|&id| things[id].cell.centre());
    let nearest = doors.clone().min_by_key(|&door| (door - view.centre()).length_squared());
    let Some(door) = nearest.filter(|_| !doors.clone().any(|it| view.contains(it))) else { return };
    let Area { min, max } = view.grown(-HINT_INSET);
    let at = Pixel::new(door.x.min(max.x).max(min.x), door.y.min(max.y).max(min.y));
    let (arrow, angle) = match door - at {
        Pixel { x, y } if x >= y.abs() => ("→", Angle::RIGHT),
        Pixel { x, y } if -x >= y.abs() => ("←", Angle::LEFT),
        Pixel { y: ..0, .. } => ("↑", Angle::UP),
        _ => ("↓", Angle::DOWN),
    };
    let frame = Area::around(at, Pixel::new(TILE, TILE));
    ctx.painter.fill(Layer::Marks, frame.grown(2), Colour::INK);
    ctx.painter.outline(Layer::Marks, frame.grown(1), Colour::GOLD);
    let risen = (since.0 as i32 / 2 % 25 - TILE / 2).max(0);
    let shown = Area { min: Pixel::new(0, risen), max: Pixel::new(TILE, TILE) };
    let little = Stamp::new(DOOR, frame.min - Pixel::new(0, risen)).row(ctx.theme_row());
    ctx.painter.stamp(Layer::Marks, little.crop(shown));
    let tip = at + along(angle, 20 + (since.0 / 6 % 4) as i32) - Pixel::new(0, 8);
    let pen = Pen::new(Colour::GOLD).outline().centred().scale(2);
    ctx.painter.text(Layer::Marks, tip, arrow, pen);
}
