//! The boss rush's page: the three bosses in a row, in shadow until every star is found.

use bevy::prelude::*;

use super::{
    locks::Lock,
    world_map::{Page, WorldMap},
    world_page::paint_price,
};
use crate::{
    shell::menus::{
        backdrop::Backdrop,
        cutscene::{BOSSES, looped},
        mouse::Click,
        ui::{MIDDLE, UNLIT, Ui, WIDTH, area, at},
    },
    store::Progress,
    view::{Colour, sheets},
};

const BOSS_PITCH: i32 = 92;

pub(super) fn paint(
    mut ui: Ui,
    (map, backdrop, progress): (Res<WorldMap>, Res<Backdrop>, Res<Progress>),
) {
    if map.page_at(map.cursor) != Page::BossRush {
        return;
    }
    let (lock, time, middle) =
        (map.lock(map.cursor, &progress), ui.clock.lively, backdrop.feet(MIDDLE));
    let shade = if lock.is_some() { UNLIT } else { Colour::WHITE };
    for ((sheet, lift), place) in BOSSES.into_iter().zip(-1..) {
        let centre = middle + at(place * BOSS_PITCH, -lift);
        ui.stamp(looped(sheet, centre, time).flip_x(true).tint(shade));
    }
    match lock {
        Some(Lock::Stars { found, needed }) => {
            paint_price(&mut ui, middle + at(0, 12), found, needed)
        }
        _ => ui.stamp(looped(sheets::HERO_IDLE, at(32, middle.y), time)),
    }
    ui.heading(24, "Boss rush");
    ui.target(area(0, 20, WIDTH, middle.y - 10), Click::Choose(map.cursor));
}
