//! The ending's first scene: the Works burn, the Baron falls, and the hero makes his catch.

use std::ops::Range;

use super::{
    backdrop::LAWN,
    cutscene::{self, DECK, Keyframe, burst, eased, line, looped, thrown},
    ui::{Ui, at, wave},
};
use crate::{
    rules::{Pixel, Ticks},
    view::{Colour, Sound, Stamp, sheets, sounds},
};

pub(super) const LENGTH: Ticks = Ticks(690);
const STOPS: u32 = 70;
/// The Works blow up, and a cog flies out of them.
const BLAST: u32 = 230;
const SHIP_HIT: u32 = BLAST + 32;
const BARON_LANDS: u32 = SHIP_HIT + 76;
const LEAPS: u32 = 396;
const CATCH: u32 = LEAPS + 26;
const LANDS: u32 = CATCH + 26;

const HALL: Pixel = at(74, LAWN);
const DOME: Pixel = at(HALL.x + 42, LAWN - 96);
const HOVER: Pixel = at(296, 46);
const SHIP: [Keyframe; 2] = [(10, at(60, 110)), (150, HOVER)];
const GRIP: Pixel = at(0, 56);
const WAITING: Pixel = at(190, LAWN);
const LANDING: Pixel = at(244, LAWN);
const CRATER: Pixel = at(346, LAWN);
/// From the hero's feet to what he holds up.
pub(super) const ALOFT: Pixel = at(2, -48);
/// From the hall's origin.
const FIRES: [Pixel; 6] =
    [at(-58, -54), at(-30, -56), at(-2, -54), at(20, -86), at(62, -86), at(-46, 2)];

const NARRATION: [(Range<u32>, &str); 1] =
    [(LANDS + 20..LENGTH.0, "The Golden Tangerine is going home.")];
const BARON_SAYS: [(Range<u32>, &str); 2] = [
    (130..BLAST + 20, "Keep the Works.\nI keep the fruit!"),
    (LANDS + 70..LENGTH.0, "A rounding\nerror..."),
];
pub(super) const CUES: [(u32, Sound); 9] = [
    (1, sounds::RUMBLE),
    (STOPS - 16, sounds::SKID),
    (130, sounds::BARON_LAUGH),
    (BLAST, sounds::BOSS_SLAM),
    (SHIP_HIT, sounds::BOSS_DIE),
    (BARON_LANDS, sounds::STOMP),
    (BARON_LANDS + 10, sounds::DIZZY),
    (LEAPS, sounds::JUMP),
    (CATCH, sounds::STAR),
];

pub(super) fn paint(ui: &mut Ui) {
    let now = ui.clock.age.0;
    let ship = eased(&SHIP, now) + at(0, wave(Ticks(now.min(SHIP_HIT)), Ticks(140), 2));
    paint_ship(ui, ship, now);
    paint_works(ui, now);
    if now >= SHIP_HIT {
        paint_fall(ui, now);
    }
    paint_hero(ui, now);
    if let Some(words) = line(&BARON_SAYS, now) {
        let mouth = if now < SHIP_HIT { ship + at(-20, -8) } else { CRATER + at(-18, -26) };
        cutscene::bubble(ui, mouth, -1, words);
    }
    cutscene::caption(ui, line(&NARRATION, now));
}

fn paint_works(ui: &mut Ui, now: u32) {
    let rumble = i32::from(ui.settings.shake && (BLAST - 30..BLAST + 30).contains(&now));
    let hall = HALL + at(wave(Ticks(now), Ticks(8), 2 * rumble), 0);
    let soot = if now < BLAST + 8 { Colour::WHITE } else { Colour::hex(0x9C7078) };
    ui.stamp(Stamp::new(sheets::WORKS_HALL, hall).tint(soot));
    for (fire, lag) in FIRES.into_iter().zip((0..).step_by(11)) {
        let time = Ticks(now + lag);
        let risen = (time.0 % sheets::FX_SMOKE.duration().0) as i32;
        ui.stamp(looped(sheets::FX_SMOKE, hall + fire + at(risen / 3, -30 - risen), time).scale(2));
        ui.stamp(looped(sheets::FLAME, hall + fire, time));
    }
    let mut random = fastrand::Rng::with_seed((now / 36).into());
    let pop = hall + at(random.i32(-60..60), random.i32(-80..-20));
    burst(ui, sheets::FX_BLAST, (now / 36 * 36, pop), 1);
    burst(ui, sheets::FX_BLAST, (BLAST, DOME), 3);
    if (BLAST..SHIP_HIT).contains(&now) {
        let cogs = thrown((BLAST, DOME), (SHIP_HIT, HOVER - at(16, 14)), 40.0, now);
        ui.stamp(looped(sheets::ORNAMENT, cogs, Ticks(now * 4)).row(2));
    }
}

/// It gets away, and is brought down in flames beyond the edge of the picture.
fn paint_ship(ui: &mut Ui, ship: Pixel, now: u32) {
    let time = Ticks(now);
    if now < SHIP_HIT {
        ui.stamp(looped(sheets::AIRSHIP, ship, time));
        ui.stamp(looped(sheets::BARON_GLOAT, ship + DECK, time).flip_x(now > 120));
        ui.stamp(looped(sheets::GOLDEN_TANGERINE, ship + GRIP, time));
        return cutscene::claw(ui, ship, ship + GRIP, 3);
    }
    let wreck = |tick| thrown((SHIP_HIT, ship), (SHIP_HIT + 70, at(450, 130)), 24.0, tick);
    for puff in (SHIP_HIT..SHIP_HIT + 70).step_by(6) {
        burst(ui, sheets::FX_SMOKE, (puff, wreck(puff) - at(24, 16)), 2);
    }
    ui.stamp(Stamp::new(sheets::AIRSHIP, wreck(now)).tint(Colour::hex(0x8C6C78)));
    for fire in [at(-20, -18), at(8, -22)] {
        ui.stamp(looped(sheets::FLAME, wreck(now) + fire, time));
    }
    burst(ui, sheets::FX_BLAST, (SHIP_HIT, ship - at(12, 10)), 2);
}

fn paint_fall(ui: &mut Ui, now: u32) {
    let time = Ticks(now);
    if now < BARON_LANDS {
        let feet = thrown((SHIP_HIT, HOVER + DECK), (BARON_LANDS, CRATER), 76.0, now);
        return ui.stamp(looped(sheets::BARON_FALL, feet, time).flip_x(true));
    }
    let feet = thrown((BARON_LANDS, CRATER), (BARON_LANDS + 18, CRATER), 12.0, now);
    ui.stamp(Stamp::new(sheets::BARON_FALL, feet + at(0, 3)).flip_x(true));
    burst(ui, sheets::FX_DUST, (BARON_LANDS, CRATER), 3);
    for lag in [0, 20, 40].map(|lag| Ticks(now + lag)) {
        let orbit = at(wave(lag, Ticks(60), 14), wave(lag + Ticks(15), Ticks(60), 4));
        ui.stamp(looped(sheets::FX_TWINKLE, feet + at(0, -40) + orbit, lag));
    }
}

fn paint_hero(ui: &mut Ui, now: u32) {
    let run = eased(&[(0, HALL + at(42, 0)), (STOPS, WAITING)], now);
    let leap = |tick| thrown((LEAPS, WAITING), (LANDS, LANDING), 52.0, tick);
    let (sheet, feet) = match now {
        ..STOPS if now < STOPS - 16 => (sheets::HERO_RUN, run),
        ..STOPS => (sheets::HERO_SKID, run),
        STOPS..LEAPS if now < LEAPS - 12 => (sheets::HERO_LOOK_UP, WAITING),
        STOPS..LEAPS => (sheets::HERO_CROUCH, WAITING),
        LEAPS..CATCH => (sheets::HERO_RISE, leap(now)),
        CATCH.. => (sheets::HERO_WIN, leap(now)),
    };
    ui.stamp(looped(sheet, feet, Ticks(now)));
    let caught = (CATCH, leap(CATCH) + ALOFT);
    let fruit = match now {
        ..SHIP_HIT => return,
        SHIP_HIT..CATCH => thrown((SHIP_HIT, HOVER + GRIP), caught, 190.0, now),
        CATCH.. => feet + ALOFT,
    };
    burst(ui, sheets::FX_PARRY, caught, 1);
    ui.stamp(looped(sheets::GOLDEN_TANGERINE, fruit, Ticks(now)));
}
