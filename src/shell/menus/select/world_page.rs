//! A world's page: the hero runs from flag to flag, toward the boss.

use bevy::prelude::*;

use super::world_map::{MapNode, Page, WorldMap};
use crate::{
    level::{Theme, catalogue::Group},
    rules::{Pixel, Ticks},
    shell::{
        menus::{
            backdrop::Backdrop,
            mouse::Click,
            ui::{DULL, FAINT, GILT, GOLD, HIGHLIGHT, TEXT, UNLIT, Ui, WIDTH, area, at, wave},
        },
        trials::Pars,
    },
    store::Progress,
    view::{Colour, Stamp, sheets},
};

/// From the canvas's edge to the first node, and to the last.
const MARGIN: i32 = 48;
/// The hero stands this far short of a flag.
const BESIDE_A_FLAG: i32 = 21;
const BESIDE_A_BOSS: i32 = 46;
const FLAG_HEIGHT: i32 = 42;
/// The least that the hero moves in a tick, in pixels. A long way is run faster.
const PACE: i32 = 4;
const DOT_PITCH: usize = 12;
/// How far above the ground the centre of a boss is.
const BOSS_HEIGHT: i32 = 28;
const CLOSED: Colour = Colour::hex(0x9C94B8);
const BOB: Ticks = Ticks(50);

/// The hero on the map, who goes no farther than the levels that are open.
#[derive(Resource, Default)]
pub(super) struct Walker {
    page: Option<Page>,
    x: Option<i32>,
    stride: i32,
}

fn x_of(map: &WorldMap, place: usize) -> i32 {
    let page = map.page_round(place);
    let gaps = page.len().max(super::BOSS.into()) - 1;
    MARGIN + (WIDTH - 2 * MARGIN) * (place - page.start) as i32 / gaps as i32
}

fn is_boss(node: &MapNode) -> bool {
    matches!(node.entry.group, Group::Campaign { number: super::BOSS, .. })
}

pub(super) fn walk(mut walker: ResMut<Walker>, map: Res<WorldMap>, progress: Res<Progress>) {
    let page = map.page_at(map.cursor);
    let goal = (map.page_round(map.cursor).start..=map.cursor)
        .rfind(|&place| page != Page::Extras && map.gate(place, &progress).is_none())
        .map(|place| {
            x_of(&map, place)
                - if is_boss(&map.nodes[place]) { BESIDE_A_BOSS } else { BESIDE_A_FLAG }
        });
    if walker.page.replace(page) != Some(page) {
        walker.x = goal.map(|goal| goal - MARGIN);
    }
    let gap = goal.zip(walker.x).map_or(0, |(goal, x)| goal - x);
    let pace = PACE.max(gap.abs() / 16);
    walker.stride = gap.clamp(-pace, pace);
    walker.x = goal.map(|goal| goal - gap + walker.stride);
}

pub(super) fn paint(
    mut ui: Ui,
    backdrop: Res<Backdrop>,
    map: Res<WorldMap>,
    walker: Res<Walker>,
    (progress, pars): (Res<Progress>, Res<Pars>),
) {
    let (places, time) = (map.page_round(map.cursor), ui.clock.lively);
    let is_open = |place| map.gate(place, &progress).is_none();
    for place in places.clone().skip(1) {
        let colour = if is_open(place) { GILT } else { CLOSED };
        for x in (x_of(&map, place - 1)..x_of(&map, place)).step_by(DOT_PITCH) {
            let dot = backdrop.feet(x) + at(-2, 6);
            ui.pill(area(dot.x - 1, dot.y - 1, 6, 6), Colour::INK);
            ui.pill(area(dot.x, dot.y, 4, 4), colour);
        }
    }
    for place in places {
        let (node, feet) = (&map.nodes[place], backdrop.feet(x_of(&map, place)));
        let top =
            paint_landmark(&mut ui, feet, node, map.page_at(place), is_open(place), &progress);
        ui.target(area(feet.x - 24, top, 48, feet.y + 14 - top), Click::Choose(place));
        paint_plate(&mut ui, feet, node, place == map.cursor, &progress);
        if !is_open(place) {
            ui.stamp(Stamp::new(sheets::HUD_LOCK, feet - at(0, 12)));
        } else if let Some(medal) = node.medal(node.physics(), &progress, &pars) {
            ui.medal(feet + at(if is_boss(node) { 32 } else { 13 }, -9), medal, true);
        }
        if place == map.cursor {
            let tip = at(feet.x, (top - 16).max(20) + wave(time, BOB, 2));
            ui.text(tip, "↓", GOLD.outline().centred().scale(2));
        }
    }
    if let Some(x) = walker.x {
        let sheet = if walker.stride == 0 { sheets::HERO_IDLE } else { sheets::HERO_RUN };
        let feet = at(x, backdrop.feet(x.max(0)).y);
        ui.stamp(Stamp::new(sheet, feet).frame(sheet.looping(time)).flip_x(walker.stride < 0));
    }
}

/// A flag, raised once its level is cleared, or a boss, in shadow until the way is open. Gives its top.
fn paint_landmark(
    ui: &mut Ui,
    feet: Pixel,
    node: &MapNode,
    page: Page,
    is_open: bool,
    progress: &Progress,
) -> i32 {
    let is_cleared = progress.level(&node.entry.id).is_cleared();
    let (sheet, lift, height) = match page {
        Page::World(Theme::Jungle) if is_boss(node) => {
            (sheets::BOSS_KONAMI, BOSS_HEIGHT, 2 * BOSS_HEIGHT)
        }
        Page::World(Theme::Glacier) if is_boss(node) => {
            (sheets::BOSS_CYCLON, BOSS_HEIGHT, 2 * BOSS_HEIGHT)
        }
        Page::World(Theme::Works) if is_boss(node) => {
            (sheets::BOSS_SHARP, BOSS_HEIGHT, 2 * BOSS_HEIGHT)
        }
        _ if is_cleared => (sheets::CHECKPOINT_ON, 0, FLAG_HEIGHT),
        _ => (sheets::CHECKPOINT_OFF, 0, FLAG_HEIGHT),
    };
    let stamp = Stamp::new(sheet, feet - at(0, lift)).frame(sheet.looping(ui.clock.lively));
    let shade = match (is_open, is_boss(node)) {
        (true, _) => Colour::WHITE,
        (false, true) => UNLIT,
        (false, false) => CLOSED,
    };
    ui.stamp(stamp.flip_x(is_boss(node)).tint(shade));
    feet.y - height
}

/// The level's number and its stars, set into the ground.
fn paint_plate(ui: &mut Ui, feet: Pixel, node: &MapNode, selected: bool, progress: &Progress) {
    const MOST_STARS: u32 = 3;
    const STAR_PITCH: i32 = 8;
    let stars = node.totals().stars.min(MOST_STARS) as i32;
    let width = 24 + stars * STAR_PITCH;
    let plate = area(feet.x - width / 2, feet.y + 2, width, 11);
    ui.pill(plate.grown(1), if selected { GILT } else { Colour::INK });
    ui.pill(plate, if selected { HIGHLIGHT } else { Colour::hex(0x2A2040) });
    ui.text(plate.min + at(3, 2), &node.number().unwrap_or_default(), TEXT);
    let done = progress.level(&node.entry.id);
    let found = done.stars(node.edition());
    // An earlier edition's stars still count toward the total, and show in silver.
    let mut earlier = 0..done.most_stars() - found.count();
    for star in 0..stars {
        let pen = match found.has(star as u32) {
            true => GOLD,
            false if earlier.next().is_some() => TEXT,
            false => FAINT.colour(DULL),
        };
        ui.text(plate.min + at(22 + star * STAR_PITCH, 2), "★", pen);
    }
}
