//! The opening: the Baron steals the Golden Tangerine, and the hero gives chase.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    add_screen,
    backdrop::{Backdrop, Ground, LAWN},
    catalogue,
    clock::Clock,
    cutscene::{self, DECK, Keyframe, between, burst, eased, line, looped, share, thrown},
    go, launch_of, menu, start, transition,
    ui::{MIDDLE, Ui, at, wave},
};
use crate::{
    level::{Mood, Theme},
    rules::{Physics, Pixel, Ticks},
    shell::{Screen, input::Intent},
    store::Progress,
    view::{Colour, Layer, Sound, Stamp, sheets, sounds},
};

// The cues of its tune, in ticks.
const SNEAKING: u32 = 294;
const THEFT: u32 = 582;
const RESOLVE: u32 = 780;
const LAST_CHORD: u32 = 1068;
const END: u32 = 1170;

const ALIGHTS: Range<u32> = 400..455;
const SIGHTING: u32 = 470;
const GRABBED: u32 = THEFT + 10;
const WOKEN: u32 = GRABBED + 14;
const BOARDS: Range<u32> = WOKEN + 10..WOKEN + 56;
const LEAPS: u32 = 668;
const LANDS: u32 = 720;
const RUNS: u32 = RESOLVE + 20;
/// In pixels a tick.
const RUN_SPEED: i32 = 4;

const TREE: Pixel = at(136, LAWN);
const HAMMOCK: Pixel = at(TREE.x + 17, LAWN - 26);
const FRUIT: Pixel = at(TREE.x + 30, LAWN - 65);
/// Where the Baron stands to take his sighting.
const STATION: Pixel = at(244, LAWN);
const LANDING: Pixel = at(250, LAWN);
/// On the canvas, since the camera follows it.
const SHIP: [Keyframe; 8] = [
    (SNEAKING - 30, at(-60, 64)),
    (SIGHTING - 10, at(262, 48)),
    (GRABBED + 20, at(262, 48)),
    (LANDS, at(300, 40)),
    (RUNS, at(316, 44)),
    (960, at(290, 56)),
    (1000, at(290, 56)),
    (LAST_CHORD, at(470, 10)),
];
/// From the ship to the claw's grip.
const STOWED: Pixel = at(0, 54);
const SWING: [Keyframe; 7] = [
    (GRABBED + 8, at(FRUIT.x - 262, FRUIT.y - 48)),
    (GRABBED + 44, at(34, 80)),
    (LEAPS + 8, at(-52, 78)),
    (LEAPS + 34, at(16, 56)),
    (LANDS + 14, at(-10, 58)),
    (RESOLVE, at(3, 60)),
    (RUNS + 50, at(-16, 60)),
];

const NARRATION: [(Range<u32>, &str); 3] = [
    (30..SNEAKING - 20, "One tree. One Golden Tangerine. Not a care."),
    (SNEAKING + 30..THEFT - 20, "Enter Baron Vernier, surveyor."),
    (RUNS..LAST_CHORD, "He had measured everything but the ape."),
];
const BARON_SAYS: [(Range<u32>, &str); 2] = [
    (ALIGHTS.end..THEFT, "Just the thing to\npower my Works!"),
    (BOARDS.end..RESOLVE, "Finders keepers!"),
];
const CUES: [(u32, Sound); 10] = [
    (SIGHTING + 40, sounds::WARN),
    (THEFT, sounds::CANNON_FIRE),
    (GRABBED, sounds::CLANG),
    (WOKEN, sounds::ALERT),
    (BOARDS.end, sounds::BARON_LAUGH),
    (LEAPS, sounds::JUMP),
    (LANDS, sounds::LAND),
    (RUNS, sounds::SKID),
    (1000, sounds::BARON_LAUGH),
    (LAST_CHORD, sounds::ROLL),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Opening), set_the_scene);
    add_screen(app, Screen::Opening, obey, paint);
}

/// What follows the opening.
#[derive(Resource, Clone, Copy)]
pub(super) enum Then {
    FirstLevel,
    Title,
}

pub(super) fn open(world: &mut World, then: Then) {
    world.insert_resource(then);
    world.resource_mut::<Progress>().has_seen_opening = true;
    go(world, Screen::Opening);
}

fn set_the_scene(world: &mut World) {
    Backdrop::set(world, Ground::Lawn, (Theme::Jungle, Mood::Day), Physics::Normal);
    transition::open(world, Layer::Menu);
}

fn obey(world: &mut World) {
    let (now, asked) = (world.resource::<Clock>().age.0, menu::asked(world));
    cutscene::play_cues(world, &CUES);
    world.resource_mut::<Backdrop>().pan = pan(now);
    if now < END && !matches!(asked, Some(Intent::Confirm | Intent::Back | Intent::Pause)) {
        return;
    }
    let first = catalogue(world).entries().first().and_then(launch_of);
    match (*world.resource::<Then>(), first) {
        (Then::Title, _) => {
            go(world, Screen::Title);
            transition::open(world, Layer::Menu);
        }
        (Then::FirstLevel, Some(level)) if asked != Some(Intent::Back) => start(world, level),
        (Then::FirstLevel, _) => go(world, Screen::Select),
    }
}

/// How far the camera has followed the chase.
fn pan(now: u32) -> i32 {
    now.saturating_sub(RESOLVE) as i32 * RUN_SPEED
}

fn paint(mut ui: Ui) {
    let time = ui.clock.age;
    let (now, scrolled) = (time.0, at(-pan(time.0), 0));
    let ship = eased(&SHIP, now) + at(0, wave(time, Ticks(140), 2));
    ui.stamp(Stamp::new(sheets::HOME_TREE, TREE + scrolled));
    ui.stamp(looped(sheets::AIRSHIP, ship, time));
    paint_theft(&mut ui, ship, now);
    paint_baron(&mut ui, ship, now);
    paint_hero(&mut ui, scrolled, now);
    let logo = [
        (LAST_CHORD - 12, at(MIDDLE, -44)),
        (LAST_CHORD, at(MIDDLE, 72)),
        (LAST_CHORD + 8, at(MIDDLE, 64)),
    ];
    ui.stamp(Stamp::new(sheets::LOGO, eased(&logo, now)));
    cutscene::caption(&mut ui, line(&NARRATION, now));
}

/// He flutters down to survey the tree, and is back aboard before the hero is up.
fn paint_baron(ui: &mut Ui, ship: Pixel, now: u32) {
    let deck = ship + DECK;
    let path = [
        (ALIGHTS.start, deck),
        (ALIGHTS.end, STATION),
        (BOARDS.start, STATION),
        (BOARDS.end, deck),
    ];
    let is_flying = ALIGHTS.contains(&now) || BOARDS.contains(&now);
    let sheet = if is_flying { sheets::BARON_FLY } else { sheets::BARON_GLOAT };
    let (feet, looks_back) = (eased(&path, now), now >= ALIGHTS.end && !BOARDS.contains(&now));
    ui.stamp(looped(sheet, feet, Ticks(now)).flip_x(looks_back));
    if let Some(words) = line(&BARON_SAYS, now) {
        let side = if feet == STATION { 1 } else { -1 };
        cutscene::bubble(ui, feet + at(side * 19, -26), side, words);
    }
}

/// The Baron takes a sighting, shoots the claw along it, and lets his prize swing.
fn paint_theft(ui: &mut Ui, ship: Pixel, now: u32) {
    let time = Ticks(now);
    let grip = match now < GRABBED + 8 {
        true => between(ship + STOWED, FRUIT, share(THEFT..GRABBED, now)),
        false => ship + eased(&SWING, now),
    };
    ui.stamp(looped(sheets::GOLDEN_TANGERINE, if now < GRABBED { FRUIT } else { grip }, time));
    if (SIGHTING..THEFT).contains(&now) {
        let monocle = STATION + at(-6, -24);
        let sight = between(monocle, FRUIT, share(SIGHTING..SIGHTING + 40, now));
        ui.painter.stroke(Layer::Menu, monocle, sight, 1, Colour::hex(0xFF3850));
        ui.stamp(looped(sheets::RETICLE, sight, time).scale(2));
    }
    if now >= SNEAKING - 30 {
        let frame = sheets::AIRSHIP_CLAW.once(Ticks(now.saturating_sub(GRABBED - 4) * 2));
        cutscene::claw(ui, ship, grip, frame);
    }
    burst(ui, sheets::FX_CLANG, (GRABBED, FRUIT), 2);
}

fn paint_hero(ui: &mut Ui, scrolled: Pixel, now: u32) {
    let leap = thrown((LEAPS, HAMMOCK), (LANDS, LANDING), 44.0, now);
    // He is left behind at first, gains on the ship, and rolls off after it.
    let gain = eased(&[(RUNS, at(0, 0)), (880, at(-50, 0)), (1000, at(36, 0))], now);
    let exit = at(now.saturating_sub(LAST_CHORD) as i32 * 3, 0);
    let chase = LANDING - at(pan(RUNS), 0) + gain + exit;
    let (sheet, feet) = match now {
        ..WOKEN => (sheets::HERO_SLEEP, HAMMOCK),
        WOKEN..LEAPS => {
            (sheets::HERO_STARTLED, thrown((WOKEN, HAMMOCK), (WOKEN + 20, HAMMOCK), 14.0, now))
        }
        LEAPS..LANDS if now < LEAPS.midpoint(LANDS) => (sheets::HERO_RISE, leap),
        LEAPS..LANDS => (sheets::HERO_FALL, leap),
        LANDS..RESOLVE => (sheets::HERO_LOOK_UP, LANDING),
        RESOLVE..RUNS => (sheets::HERO_CROUCH, LANDING + scrolled),
        RUNS..LAST_CHORD => (sheets::HERO_RUN, chase),
        LAST_CHORD.. => (sheets::HERO_ROLL, chase),
    };
    burst(ui, sheets::FX_DUST, (LANDS, LANDING), 2);
    for puff in (RUNS..=now).rev().filter(|tick| tick % 8 == 0).take(3) {
        burst(ui, sheets::FX_DUST, (puff, chase - at(8 + pan(now) - pan(puff), 4)), 1);
    }
    ui.stamp(looped(sheet, feet, Ticks(now)));
}
