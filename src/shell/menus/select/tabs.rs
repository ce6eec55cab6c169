//! The bar along the top of the map: a tab for each page, but one for all packs, and the stars.

use bevy::prelude::*;

use super::{
    locks::ALL_STARS,
    pack_page,
    world_map::{Page, WorldMap},
};
use crate::{
    shell::menus::{
        mouse::Click,
        ui::{FAINT, GOLD, HIGHLIGHT, Key, SHADE, TEXT, Ui, WIDTH, area, at},
    },
    store::Progress,
    view::sheets,
};

/// The most room that the name of the only pack takes.
const PACK_WIDTH: i32 = 72;

struct Tab {
    name: String,
    /// The place that a click on it selects.
    place: usize,
    is_current: bool,
}

fn tabs(map: &WorldMap) -> Vec<Tab> {
    let tab = |place| {
        let page = map.page_at(place);
        Tab { name: page.name(), place, is_current: page == map.page_at(map.cursor) }
    };
    let packs = map.packs();
    let firsts = (0..packs.start).filter(|&place| map.page_round(place).start == place);
    let mut tabs: Vec<_> = firsts.map(tab).collect();
    if let Some(last) = map.nodes[packs.clone()].last() {
        let first = tab(packs.start);
        tabs.push(match (map.page_at(map.cursor), last.page(), last.entry.pack()) {
            (_, Page::Pack(0), Some(only)) => {
                Tab { name: TEXT.clipped(&only.name, PACK_WIDTH), ..first }
            }
            (Page::Pack(number), Page::Pack(last), _) => Tab {
                name: format!("Pack {}/{}", number + 1, last + 1),
                place: if number == last { packs.start } else { map.page_round(map.cursor).end },
                is_current: true,
            },
            _ => first,
        });
    }
    tabs.push(tab(packs.end));
    tabs
}

pub(super) fn paint(mut ui: Ui, map: Res<WorldMap>, progress: Res<Progress>) {
    ui.fill(area(0, 0, WIDTH, 18), SHADE);
    let mut x = 6;
    for Tab { name, place, is_current } in tabs(&map) {
        let width = TEXT.measure(&name).x + 14;
        if is_current {
            ui.pill(area(x, 2, width, 14), HIGHLIGHT);
        }
        ui.text(at(x + 7, 5), &name, if is_current { GOLD } else { FAINT });
        ui.button(area(x, 2, width, 14), Click::Select(place));
        x += width + 2;
    }
    // An error has the hints' room, and with a tab for packs this needs the stars'.
    if map.selected().is_some_and(|node| node.entry.loaded().draft.is_some()) {
        ui.hint(
            at((x + 8).min(WIDTH - 4 - ui.hint_width(Key::Confirm, "Mend")), 5),
            Key::Confirm,
            "Mend",
        );
        if !map.packs().is_empty() {
            return;
        }
    }
    let (found, all) = match map.page_at(map.cursor) {
        Page::Pack(_) => pack_page::stars(&map.nodes[map.page_round(map.cursor)], &progress),
        _ => (map.stars(&progress), ALL_STARS),
    };
    if all > 0 {
        let stars = format!("{found}/{all}");
        ui.figure(at(WIDTH - 22 - TEXT.measure(&stars).x, 5), sheets::HUD_STAR, 0, &stars, TEXT);
    }
}
