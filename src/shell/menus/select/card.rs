//! The card under the map: what has been done in the selected level, and how it will be played.

use bevy::prelude::*;

use super::{
    locks::Lock,
    node::MapNode,
    world_map::{Page, WorldMap},
};
use crate::{
    platform::IS_BROWSER,
    rules::{Area, Physics, Pixel},
    shell::{
        input::Intent,
        menus::mouse::Click,
        menus::ui::{self, FAINT, GOLD, HIGHLIGHT, ICON_DROP, Key, MIDDLE, TEXT, Ui, area, at},
        play::paint_problem,
        trials::Pars,
    },
    store::{Action, Folders, LevelProgress, Progress, Rival},
    view::{Layer, sheets},
};

const CARD: Area = area(4, 134, 376, 66);
const LEFT: i32 = CARD.min.x + 10;
/// Where the column of stars and switches begins.
const SIDE: i32 = 256;
const GAP: i32 = 6;
/// The tops of the three lines.
const LINES: [i32; 3] = [144, 162, 179];

pub(super) fn paint(
    mut ui: Ui,
    map: Res<WorldMap>,
    (progress, pars): (Res<Progress>, Res<Pars>),
    folders: Res<Folders>,
) {
    let Some(node) = map.selected() else {
        let folder = ui::path(&folders.levels(), CARD.size().x - 24);
        let advice = match IS_BROWSER {
            true => "Paint one in the editor, or write one in the playground.",
            false => &format!("Paint one in the editor, or drop a .ron file into\n{folder}"),
        };
        return notice(&mut ui, "New level", advice);
    };
    if node.level().is_none() {
        return paint_problem(&mut ui.painter, Layer::Menu, CARD, &node.entry.loaded().diagnostics);
    }
    if let Some(lock) = map.lock(map.cursor, &progress) {
        let task = match (lock, node.page()) {
            (Lock::Clear(level), _) => format!("Clear “{}” to open the way.", level.entry.name()),
            (Lock::Stars { found, needed }, page @ Page::World(_)) => {
                format!(
                    "Find {needed} stars in the {} to open the way.\nYou have {found}.",
                    page.name()
                )
            }
            (Lock::Stars { found, needed }, _) => {
                format!("Find all {needed} stars to open the way.\nYou have {found}.")
            }
        };
        return notice(&mut ui, &title(&map, node), &task);
    }
    ui.panel(CARD);
    let done = progress.level(&node.entry.id);
    let mut end = paint_finds(&mut ui, node, done) - GAP;
    if let Some(earlier) = earlier(node, done) {
        ui.text(at(end, LINES[0]), &earlier, ui::right(FAINT));
        end -= FAINT.measure(&earlier).x + GAP;
    }
    paint_title(&mut ui, &title(&map, node), node, end);
    for (physics, y) in Physics::ALL.into_iter().zip([LINES[1], LINES[2]]) {
        paint_record(&mut ui, at(LEFT, y), node, physics, &progress, &pars);
    }
    let ghost = match ui.settings.rival {
        Rival::Best => "Ghost: best",
        Rival::Solver => "Ghost: solver",
        Rival::Nobody => "Ghost: off",
    };
    ui.hint(at(SIDE, LINES[1]), Key::Action(Action::Run), "Normal / Ice");
    ui.hint(at(SIDE, LINES[2]), Key::Action(Action::Retry), ghost);
}

fn title(map: &WorldMap, node: &MapNode) -> String {
    let name = node.entry.name();
    map.number(map.cursor).map_or(name.into(), |number| format!("{number}  {name}"))
}

/// The title and the author, as far as `end`. A long title leaves the author a third of the room.
fn paint_title(ui: &mut Ui, title: &str, node: &MapNode, end: i32) {
    let (corner, room) = (at(LEFT + 2, LINES[0]), end - LEFT - 2);
    let credit = node.level().and_then(|it| it.author.as_ref()).map(|it| format!("by {it}"));
    let kept = credit.as_ref().map_or(0, |it| (FAINT.measure(it).x + GAP).min(room / 3));
    let title = TEXT.clipped(title, room - kept);
    ui.text(corner, &title, GOLD);
    if let Some(credit) = credit {
        let used = TEXT.measure(&title).x + GAP;
        ui.text(corner + at(used, 0), &FAINT.clipped(&credit, room - used), FAINT);
    }
}

fn notice(ui: &mut Ui, title: &str, text: &str) {
    ui.panel(CARD);
    ui.text(at(MIDDLE, LINES[0] + 4), &TEXT.clipped(title, CARD.size().x - 24), GOLD.centred());
    ui.text(at(MIDDLE, LINES[1] + 3), text, FAINT.centred());
}

/// What was done before the level or the rules changed: the latest time, and the most stars.
fn earlier(node: &MapNode, done: &LevelProgress) -> Option<String> {
    let mut others = done.editions().filter(|it| it.edition != node.edition());
    let stars = others.clone().map(|it| it.stars.count()).max()?;
    let time = others.find_map(|it| it.record(node.physics())?.time);
    let figures = time.map(|time| time.to_string()).into_iter();
    let figures: Vec<_> = figures.chain((stars > 0).then(|| format!("★{stars}"))).collect();
    Some(format!(
        "Earlier: {}",
        if figures.is_empty() { "cleared".into() } else { figures.join(" ") }
    ))
}

/// The stars and the tangerines. Long figures begin left of their column, so it gives where.
fn paint_finds(ui: &mut Ui, node: &MapNode, done: &LevelProgress) -> i32 {
    const ICON: i32 = 17;
    const LEAST_FOR_STARS: i32 = 54;
    let (totals, record) = (node.totals(), done.record(node.edition(), node.physics()));
    // Version 1 of the progress file may have brought a larger figure from another edition.
    let most = record.map_or(0, |it| it.tangerines.min(totals.tangerines));
    let tangerines = format!("{most}/{}", totals.tangerines);
    let for_stars = LEAST_FOR_STARS.max(Ui::stars_width(totals.stars) + GAP);
    let start = SIDE.min(CARD.max.x - GAP - for_stars - ICON - TEXT.measure(&tangerines).x);
    ui.stars(at(start, LINES[0]), done.stars(node.edition()), totals.stars);
    if totals.tangerines > 0 {
        ui.figure(at(start + for_stars, LINES[0]), sheets::HUD_TANGERINE, 0, &tangerines, TEXT);
    }
    start
}

fn paint_record(
    ui: &mut Ui,
    corner: Pixel,
    node: &MapNode,
    physics: Physics,
    progress: &Progress,
    pars: &Pars,
) {
    let chosen = physics == node.physics();
    let pen = if chosen { TEXT } else { FAINT };
    let band = area(corner.x - 2, corner.y - 4, SIDE - LEFT - 4, 16);
    if chosen {
        ui.pill(band, HIGHLIGHT);
    } else {
        ui.button(band, Click::Intent(Intent::Switch));
    }
    ui.figure(corner, sheets::HUD_PHYSICS, physics as u32, &physics.to_string(), pen);
    let mut editions = progress.level(&node.entry.id).editions();
    let best = node.best_time(physics, progress);
    let time = match best {
        Some(time) => time.to_string(),
        None if editions.any(|it| it.record(physics).is_some()) => "cleared".into(),
        None => "-:--.--".into(),
    };
    ui.figure(corner + at(60, 0), sheets::HUD_CLOCK, 0, &time, pen);
    if let Some(medal) = node.medal(physics, progress, pars) {
        ui.medal(corner + at(128, ICON_DROP), medal, true);
    }
    if let Some((medal, time)) = node.medals(physics, pars).and_then(|it| it.next(best)) {
        ui.text(corner + at(146, 0), "next", FAINT);
        ui.medal(corner + at(180, ICON_DROP), medal, chosen);
        ui.text(corner + at(191, 0), &time.to_string(), pen);
    }
}
