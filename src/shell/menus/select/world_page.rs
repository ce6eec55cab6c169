//! A world's page: a road past three flags and the boss to the way out, and an island over it.

use bevy::prelude::*;

use super::{
    locks::{Lock, STARS_IN_A_LEVEL},
    node::MapNode,
    walker::spot,
    world_map::{Page, WorldMap},
};
use crate::{
    level::{Theme, catalogue::Group},
    rules::{Area, Pixel, Ticks},
    shell::{
        menus::{
            backdrop::Backdrop,
            cutscene::{BOSSES, looped},
            mouse::Click,
            ui::{BAD, DULL, FAINT, GILT, GOLD, HIGHLIGHT, SHADE, TEXT, UNLIT, Ui, area, at, wave},
        },
        trials::Pars,
    },
    store::Progress,
    view::{Colour, Stamp, sheets},
};

pub(super) const DOT_PITCH: usize = 12;
const CLOSED: Colour = Colour::hex(0x9C94B8);
const BOB: Ticks = Ticks(50);

pub(super) fn paint(
    mut ui: Ui,
    (map, backdrop): (Res<WorldMap>, Res<Backdrop>),
    (progress, pars): (Res<Progress>, Res<Pars>),
) {
    let Page::World(theme) = map.page_at(map.cursor) else { return };
    let places = map.page_round(map.cursor);
    paint_crest(&mut ui, theme);
    let mut road = None;
    for place in places.clone() {
        let (end, is_open) = (spot(&map, &backdrop, place), map.lock(place, &progress).is_none());
        let dots: Vec<_> = match map.nodes[place].entry.group.is_on_road() {
            true => (road.replace(end.x).unwrap_or(end.x)..end.x)
                .step_by(DOT_PITCH)
                .map(|x| backdrop.feet(x) + at(0, 6))
                .collect(),
            false => (end.y + 22..backdrop.feet(end.x).y)
                .step_by(DOT_PITCH)
                .map(|y| at(end.x, y))
                .collect(),
        };
        dots.into_iter().for_each(|dot| paint_dot(&mut ui, dot, is_open));
    }
    for place in places {
        let feet = spot(&map, &backdrop, place);
        paint_stop(&mut ui, &map, place, (feet, theme), (&progress, &pars));
    }
}

pub(super) fn paint_dot(ui: &mut Ui, dot: Pixel, is_open: bool) {
    ui.pill(area(dot.x - 3, dot.y - 1, 6, 6), Colour::INK);
    ui.pill(area(dot.x - 2, dot.y, 4, 4), if is_open { GILT } else { CLOSED });
}

/// A level on the road: its landmark, its plate, and its medal or its lock.
pub(super) fn paint_stop(
    ui: &mut Ui,
    map: &WorldMap,
    place: usize,
    (feet, theme): (Pixel, Theme),
    (progress, pars): (&Progress, &Pars),
) {
    let (node, lock) = (&map.nodes[place], map.lock(place, progress));
    let top = paint_landmark(ui, feet, node, theme, lock.is_none(), progress);
    ui.target(area(feet.x - 24, top, 48, feet.y + 14 - top), Click::Choose(place));
    paint_plate(ui, feet, map, place, progress);
    match (lock, node.medal(node.physics(), progress, pars)) {
        (Some(Lock::Stars { found, needed }), _) => paint_price(ui, feet, found, needed),
        (Some(_), _) => ui.stamp(Stamp::new(sheets::HUD_LOCK, feet - at(0, 12))),
        (None, Some(medal)) => ui.medal(feet + at(21, -9), medal, true),
        (None, None) => {}
    }
    if place == map.cursor {
        let tip = at(feet.x, (top - 16).max(18) + wave(ui.clock.lively, BOB, 2));
        ui.text(tip, "↓", GOLD.outline().centred().scale(2));
    }
}

/// A padlock, and how many of the stars that open it have been found.
pub(super) fn paint_price(ui: &mut Ui, feet: Pixel, found: u32, needed: u32) {
    let price = format!("★{found}/{needed}");
    let width = TEXT.measure(&price).x + 22;
    let tag = area(feet.x - width / 2, feet.y - 16, width, 13);
    ui.pill(tag, Colour::INK.alpha(220));
    ui.figure(tag.min + at(1, 3), sheets::HUD_LOCK, 0, &price, GOLD);
}

/// The world's number between its ornaments, in the corner of the sky that is free.
fn paint_crest(ui: &mut Ui, theme: Theme) {
    const CREST: Pixel = at(52, 32);
    ui.pill(Area::around(CREST, at(60, 13)), SHADE);
    ui.text(CREST - at(0, 3), &format!("World {}", theme as u8 + 1), GOLD.centred());
    for side in [-1, 1] {
        let ornament = looped(sheets::ORNAMENT, CREST + at(side * 35, 0), ui.clock.lively);
        ui.stamp(ornament.row(theme as u32).flip_x(side < 0));
    }
}

/// What stands for a level, in shadow until the way is open. Gives its top.
fn paint_landmark(
    ui: &mut Ui,
    feet: Pixel,
    node: &MapNode,
    theme: Theme,
    is_open: bool,
    progress: &Progress,
) -> i32 {
    let (time, is_cleared) = (ui.clock.lively, node.is_cleared(progress));
    let (stamp, height, shade) = match node.entry.group.number() {
        Some(Group::BOSS) => {
            let (sheet, lift) = BOSSES[theme as usize];
            (looped(sheet, feet - at(0, lift), time).flip_x(true), 66, UNLIT)
        }
        Some(Group::ESCAPE) => (Stamp::new(sheets::MAP_ESCAPE, feet).row(theme as u32), 38, CLOSED),
        // Its price takes the place of a shut branch's star.
        Some(Group::BRANCH) => (looped(sheets::STAR, feet + at(13, -16), time), 22, UNLIT.alpha(0)),
        _ if is_cleared => (looped(sheets::CHECKPOINT_ON, feet, time), 42, CLOSED),
        _ => (Stamp::new(sheets::CHECKPOINT_OFF, feet), 42, CLOSED),
    };
    ui.stamp(stamp.tint(if is_open { Colour::WHITE } else { shade }));
    feet.y - height
}

/// The level's number and its stars, set into the ground.
fn paint_plate(ui: &mut Ui, feet: Pixel, map: &WorldMap, place: usize, progress: &Progress) {
    const STAR_PITCH: i32 = 8;
    let (node, selected) = (&map.nodes[place], place == map.cursor);
    let number = map.number(place).unwrap_or_default();
    // The campaign's plates are all of a size.
    let digits = if node.entry.group.is_pack() { TEXT.measure(&number).x } else { 16 };
    let stars = node.totals().stars.min(STARS_IN_A_LEVEL) as i32;
    let width = digits + 6 + stars * STAR_PITCH + 2 * stars.signum();
    let plate = area(feet.x - width / 2, feet.y + 2, width, 11);
    ui.pill(plate.grown(1), if selected { GILT } else { Colour::INK });
    ui.pill(plate, if selected { HIGHLIGHT } else { Colour::hex(0x2A2040) });
    ui.text(plate.min + at(3, 2), &number, if node.level().is_some() { TEXT } else { BAD });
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
        ui.text(plate.min + at(digits + 6 + star * STAR_PITCH, 2), "★", pen);
    }
}
