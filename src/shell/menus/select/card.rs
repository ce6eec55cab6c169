//! The card under the map: what has been done in the selected level, and how it will be played.

use bevy::prelude::*;

use super::atlas::{Atlas, Stop};
use crate::{
    level::{Level, Thing},
    rules::{Area, Physics, Pixel},
    shell::{
        menus::ui::{self, FAINT, GOLD, HIGHLIGHT, ICON_DROP, Key, MIDDLE, TEXT, Ui, area, at},
        play::paint_problem,
    },
    sim::pickups::tangerines_in,
    store::{Action, Folders, Progress, Rival},
    view::{Layer, Sheet},
};

const CARD: Area = area(4, 134, 376, 66);
const LEFT: i32 = CARD.min.x + 10;
/// Where the column of stars and switches begins.
const SIDE: i32 = 256;
/// The tops of the three lines.
const LINES: [i32; 3] = [144, 162, 179];

pub(super) fn paint(mut ui: Ui, atlas: Res<Atlas>, progress: Res<Progress>, folders: Res<Folders>) {
    let Some(stop) = atlas.selected() else {
        let folder = ui::path(&folders.levels(), CARD.size().x - 24);
        return notice(
            &mut ui,
            "New level",
            &format!("Paint one in the editor, or drop a .ron file into\n{folder}"),
        );
    };
    let Some(level) = stop.level() else {
        return paint_problem(&mut ui.painter, Layer::Menu, CARD, &stop.entry.loaded().diagnostics);
    };
    if let Some(gate) = atlas.gate(atlas.cursor, &progress) {
        return notice(
            &mut ui,
            &title(stop),
            &format!("Clear “{}” to open the way.", gate.entry.name()),
        );
    }
    ui.panel(CARD);
    ui.text(at(LEFT + 2, LINES[0]), &TEXT.clipped(&title(stop), SIDE - LEFT - 8), GOLD);
    paint_finds(&mut ui, stop, level, &progress);
    for (physics, y) in Physics::ALL.into_iter().zip([LINES[1], LINES[2]]) {
        paint_record(&mut ui, at(LEFT, y), stop, physics, &progress);
    }
    let ghost = match ui.settings.rival {
        Rival::Best => "Ghost: best",
        Rival::Solver => "Ghost: solver",
        Rival::Nobody => "Ghost: off",
    };
    ui.hint(at(SIDE, LINES[1]), Key::Action(Action::Run), "Normal / Ice");
    ui.hint(at(SIDE, LINES[2]), Key::Action(Action::Retry), ghost);
}

fn title(stop: &Stop) -> String {
    let name = stop.entry.name();
    stop.number().map_or(name.into(), |number| format!("{number}  {name}"))
}

fn notice(ui: &mut Ui, title: &str, text: &str) {
    ui.panel(CARD);
    ui.text(at(MIDDLE, LINES[0] + 4), &TEXT.clipped(title, CARD.size().x - 24), GOLD.centred());
    ui.text(at(MIDDLE, LINES[1] + 3), text, FAINT.centred());
}

fn paint_finds(ui: &mut Ui, stop: &Stop, level: &Level, progress: &Progress) {
    let done = progress.level(&stop.entry.id);
    ui.stars(at(SIDE, LINES[0]), done.stars, level.things.all(Thing::Star).count() as u32);
    if let total @ 1.. = tangerines_in(level) {
        let most = done.record(stop.physics()).most_tangerines;
        ui.figure(
            at(SIDE + 54, LINES[0]),
            Sheet("hud_tangerine"),
            0,
            &format!("{most}/{total}"),
            TEXT,
        );
    }
}

fn paint_record(ui: &mut Ui, corner: Pixel, stop: &Stop, physics: Physics, progress: &Progress) {
    let chosen = physics == stop.physics();
    let pen = if chosen { TEXT } else { FAINT };
    if chosen {
        ui.pill(area(corner.x - 2, corner.y - 4, SIDE - LEFT - 4, 16), HIGHLIGHT);
    }
    ui.figure(corner, Sheet("hud_physics"), physics as u32, &physics.to_string(), pen);
    let record = progress.level(&stop.entry.id).record(physics);
    let best = stop.best_time(physics, progress);
    let time = match best {
        Some(time) => time.to_string(),
        None if record.cleared => "cleared".into(),
        None => "-:--.--".into(),
    };
    ui.figure(corner + at(60, 0), Sheet("hud_clock"), 0, &time, pen);
    if let Some(medal) = stop.medal(physics, progress) {
        ui.medal(corner + at(128, ICON_DROP), medal, true);
    }
    if let Some((medal, time)) = stop.medals(physics).and_then(|it| it.next(best)) {
        ui.text(corner + at(146, 0), "next", FAINT);
        ui.medal(corner + at(180, ICON_DROP), medal, chosen);
        ui.text(corner + at(191, 0), &time.to_string(), pen);
    }
}
