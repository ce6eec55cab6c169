//! What the story's scenes are made with. Each picture is a pure function of the scene's age.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    clock::Clock,
    mouse::Click,
    sound,
    ui::{Key, TEXT, Ui, WIDTH, area, at},
};
use crate::{
    rules::{Area, Pixel, SCREEN, Ticks},
    shell::input::Intent,
    view::{Colour, Layer, Pen, Sheet, Sound, Stamp, sheets},
};

/// Each world's boss, and how far above the ground its centre is.
pub(super) const BOSSES: [(Sheet, i32); 3] =
    [(sheets::BOSS_JAW, 32), (sheets::BOSS_TOP, 36), (sheets::BOSS_ORRERY, 36)];
/// From the airship's centre.
pub(super) const DECK: Pixel = at(2, 19);
const ROPE_RING: Pixel = at(0, 31);
/// From the middle of the claw's grip.
const CLAW_RING: Pixel = at(0, -20);
const PAPER: Colour = Colour::hex(0xFFF8E4);
const BAND: i32 = 18;

/// Where something is at a tick.
pub(super) type Keyframe = (u32, Pixel);

/// The point on a path at `now`. It slows to a stop at each keyframe, and waits at either end.
pub(super) fn eased(path: &[Keyframe], now: u32) -> Pixel {
    let next = path.partition_point(|key| key.0 <= now);
    let ((start, from), (end, to)) = (path[next.saturating_sub(1)], path[next.min(path.len() - 1)]);
    let share = share(start..end, now);
    between(from, to, share * share * (3.0 - 2.0 * share))
}

/// The point at `now` of something thrown, which rises `height` over the straight line.
pub(super) fn thrown((start, from): Keyframe, (end, to): Keyframe, height: f32, now: u32) -> Pixel {
    let share = share(start..end, now);
    between(from, to, share) - at(0, (4.0 * height * share * (1.0 - share)) as i32)
}

/// How much of a span has gone by, from 0 to 1.
pub(super) fn share(span: Range<u32>, now: u32) -> f32 {
    (now.clamp(span.start, span.end) - span.start) as f32 / span.len().max(1) as f32
}

pub(super) fn between(from: Pixel, to: Pixel, share: f32) -> Pixel {
    let part = |length: i32| (length as f32 * share).round() as i32;
    from + at(part(to.x - from.x), part(to.y - from.y))
}

pub(super) fn looped(sheet: Sheet, origin: Pixel, time: Ticks) -> Stamp {
    Stamp::new(sheet, origin).frame(sheet.looping(time))
}

/// Plays an effect through once, from the tick `start`.
pub(super) fn burst(ui: &mut Ui, sheet: Sheet, (start, centre): Keyframe, scale: i32) {
    let age = ui.clock.age.0.checked_sub(start).map(Ticks);
    if let Some(age) = age.filter(|&age| age < sheet.duration()) {
        ui.stamp(looped(sheet, centre, age).scale(scale));
    }
}

/// The claw on its rope, gripping at `grip` with a frame from open to shut.
pub(super) fn claw(ui: &mut Ui, ship: Pixel, grip: Pixel, frame: u32) {
    for (width, colour) in [(3, Colour::INK), (1, PAPER)] {
        ui.painter.stroke(Layer::Menu, ship + ROPE_RING, grip + CLAW_RING, width, colour);
    }
    ui.stamp(Stamp::new(sheets::AIRSHIP_CLAW, grip).frame(frame));
}

/// Words in a balloon, to the left of whoever says them if `side` is −1, and to the right if it is 1.
pub(super) fn bubble(ui: &mut Ui, mouth: Pixel, side: i32, words: &str) {
    const TAIL: i32 = 5;
    let pen = Pen::new(Colour::INK).centred();
    let size = pen.measure(words) + at(8, 3);
    let balloon = Area::around(mouth + at(side * (TAIL + size.x / 2), 0), size);
    for (edge, colour) in [(1, Colour::INK), (0, PAPER)] {
        ui.pill(balloon.grown(edge), colour);
        for out in 1..=TAIL + 1 {
            let column = area(mouth.x + side * out, mouth.y - out / 2, 1, out / 2 * 2 + 1);
            ui.fill(column.grown(edge), colour);
        }
    }
    ui.text(at(balloon.min.x + size.x / 2, balloon.min.y + 3), words, pen);
}

/// The line that is due at `now`, if any.
pub(super) fn line(lines: &[(Range<u32>, &'static str)], now: u32) -> Option<&'static str> {
    lines.iter().find(|(span, _)| span.contains(&now)).map(|&(_, words)| words)
}

/// The band along the bottom, with the narrator's words and the way out. A click anywhere skips.
pub(super) fn caption(ui: &mut Ui, words: Option<&str>) {
    let top = SCREEN.y - BAND;
    ui.fill(area(0, top, WIDTH, BAND), Colour::INK);
    ui.text(at(10, top + 5), words.unwrap_or_default(), TEXT);
    ui.target(area(0, 0, WIDTH, SCREEN.y), Click::Intent(Intent::Confirm));
    ui.hint(at(WIDTH - 8 - ui.hint_width(Key::Confirm, "Skip"), top + 5), Key::Confirm, "Skip");
}

/// Plays the sounds that are due on this tick.
pub(super) fn play_cues(world: &mut World, cues: &[(u32, Sound)]) {
    let now = world.resource::<Clock>().age.0;
    cues.iter().filter(|cue| cue.0 == now).for_each(|&(_, cue)| sound(world, cue));
}
