//! The Baron on the map: at the far edge of each world that is still to be escaped, with a taunt.

use bevy::prelude::*;

use super::world_map::{Page, WorldMap};
use crate::{
    level::Theme,
    rules::{Pixel, Ticks},
    shell::menus::{
        cutscene::{bubble, looped},
        ui::{Ui, at, wave},
    },
    store::Progress,
    view::sheets,
};

const PERCH: Pixel = at(362, 58);
const FLAP: Ticks = Ticks(90);

fn taunt(theme: Theme) -> &'static str {
    match theme {
        Theme::Jungle => "Too slow, ape! I timed it.",
        Theme::Glacier => "I had the ice polished.",
        Theme::Works => "Your lunch runs my Works!",
    }
}

pub(super) fn paint(mut ui: Ui, map: Res<WorldMap>, progress: Res<Progress>) {
    let Page::World(theme) = map.page_at(map.cursor) else { return };
    let mut nodes = map.nodes[map.page_round(map.cursor)].iter();
    if nodes.rfind(|it| it.entry.group.is_on_road()).is_some_and(|it| it.is_cleared(&progress)) {
        return;
    }
    let time = ui.clock.lively;
    let feet = PERCH + at(0, wave(time, FLAP, 2));
    ui.stamp(looped(sheets::GOLDEN_TANGERINE, feet + at(6, 6), time));
    ui.stamp(looped(sheets::BARON_FLY, feet, time).flip_x(true));
    bubble(&mut ui, PERCH + at(-17, -30), -1, taunt(theme));
}
